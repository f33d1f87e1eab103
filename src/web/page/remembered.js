// What this browser remembers between visits.

/** @typedef {{token: string, opened: number}} Visit */

/** The games that were opened here, the latest first. @returns {Visit[]} */
export const visits = () => JSON.parse(localStorage.getItem("games") ?? "[]");

/** @param {Visit[]} list */
const keep = (list) => localStorage.setItem("games", JSON.stringify(list.slice(0, 200)));

/** @param {string} token */
const othersThan = (token) => visits().filter((visit) => visit.token !== token);

/** @param {string} token */
export const rememberGame = (token) => keep([{ token, opened: Date.now() }, ...othersThan(token)]);

/** @param {string} token */
export const forgetGame = (token) => keep(othersThan(token));

/** The pace that was last chosen, for the next game. */
export const chosenPace = () => JSON.parse(localStorage.getItem("pace") ?? "null");

/** @param {number} pace */
export const rememberPace = (pace) => localStorage.setItem("pace", String(pace));

/** Proves that an invitation is being opened in the same browser as before. */
export function browserKey() {
  const key = localStorage.getItem("key") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  localStorage.setItem("key", key);
  return key;
}
