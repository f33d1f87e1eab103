// The dialog with a game's links: one for each open seat, and one for watching.

import { button, byId, fill, make, openDialog, toast } from "./dom.js";

/** @import {Session} from "./session.js" */

/** @param {string} title @param {string} route @param {string} help */
function linkField(title, route, help) {
  const input = make("input");
  Object.assign(input, { readOnly: true, value: new URL(`#${route}`, location.href).href });
  input.ariaLabel = title;
  input.onfocus = () => input.select();
  const copy = button("Copy", "", async () => {
    input.focus();
    // Browsers keep the clipboard from pages that come over a network without encryption.
    if (!window.isSecureContext) return toast("The link is selected: copy it from there.");
    await navigator.clipboard.writeText(input.value);
    copy.textContent = "Copied";
  });
  return make(
    "div",
    "field",
    make("span", "", title),
    make("div", "link", input, copy),
    make("small", "", help),
  );
}

/** @param {Session} session */
export async function openShare(session) {
  const { watch, invitations } = await session.ask("links");
  openDialog("share");
  fill(
    byId("links"),
    ...invitations.map(
      (token, index) =>
        token !== "" &&
        linkField(
          `Invitation to seat ${index + 1}`,
          `join/${token}`,
          "The first person to open it takes the seat.",
        ),
    ),
    linkField("Link for watchers", `game/${watch}`, "They see only what is public, and cannot move."),
  );
  byId("reach").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
}
