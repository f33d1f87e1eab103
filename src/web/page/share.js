// The dialog with a game's links: one for each open seat, and one for watching.

import { attempt, button, byId, fill, make, openDialog, toast } from "./dom.js";
import { nameOf } from "./words.js";

/** @import {Session} from "./session.js" */

/** @param {string} title @param {string} link @param {string} help */
function linkField(title, link, help) {
  const input = make("input");
  Object.assign(input, { readOnly: true, value: link });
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

/** Whether a name means something only on this machine, or may. @param {string} name */
const isLocal = (name) => /^([^.:]+|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(name);

/** @param {Session} session @param {HTMLDialogElement} dialog @param {number[]} offered Seats that were open earlier. */
async function drawLinks(session, dialog, offered) {
  const { watch, invitations, url, nearby } = await session.ask("links");
  if (!dialog.open) return;
  const here = isLocal(location.hostname);
  const base = url || (here && nearby) || location.href;
  const link = (/** @type {string} */ route) => new URL(`#${route}`, base).href;
  const drawSeat = (/** @type {string} */ token, /** @type {number} */ index) => {
    const seat = index + 1;
    if (!token)
      return (
        offered.includes(seat) && make("p", "", `${nameOf(session.state, seat)} has taken seat ${seat}.`)
      );
    offered.push(seat);
    return linkField(
      `Invitation to seat ${seat}`,
      link(`join/${token}`),
      "The first person to open it takes the seat.",
    );
  };
  fill(
    byId("links"),
    ...invitations.map(drawSeat),
    linkField("Link for watchers", link(`game/${watch}`), "They see only what is public, and cannot move."),
  );
  byId("reach").hidden = Boolean(url || nearby) || !here;
}

/** @param {Session} session */
export function openShare(session) {
  if (document.querySelector("dialog")) return;
  const dialog = openDialog("share");
  byId("reach").hidden = true;
  /** @type {number[]} */
  const offered = [];
  let drawn = "";
  let drawing = Promise.resolve();
  session.onChange(() => {
    const kinds = String(session.state.seats.map(({ kind }) => kind));
    if (dialog.open && kinds !== drawn)
      drawing = drawing.then(() => attempt(() => drawLinks(session, dialog, offered)));
    drawn = kinds;
  });
}
