// Small helpers. All text reaches the page through text nodes and attributes, never as markup.

import { Refusal } from "./protocol.js";
import { sentence } from "./words.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {Child[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * Like `fill`, but keeps each child that would come out the same. One that is replaced loses its focus, and a
 * click that has begun on it.
 * @param {Element} element @param {Child[]} children
 */
export function refill(element, ...children) {
  const fresh = [...make("div", "", ...children).childNodes];
  for (const [index, old] of [...element.childNodes].entries()) {
    if (index >= fresh.length) old.remove();
    else if (!old.isEqualNode(fresh[index])) old.replaceWith(fresh[index]);
  }
  element.append(...fresh.slice(element.childNodes.length));
}

/** Whether a key is meant for the game, and not for a field or the browser. @param {KeyboardEvent} event */
export function isShortcut({ target, defaultPrevented, ctrlKey, metaKey, altKey }) {
  const typing = target instanceof Element && target.closest("input, select, dialog");
  return !(typing || defaultPrevented || ctrlKey || metaKey || altKey);
}

/** For a menu that acts at once: on a closed one, an arrow or a letter would choose unseen. @param {HTMLSelectElement} menu */
export function openByKeys(menu) {
  menu.onkeydown = (event) => {
    if (!/^(\S|Arrow.*|Page.*|Home|End)$/.test(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    menu.showPicker?.(); // in Safari, Space opens it
  };
}

/** @param {string} label @param {string} className @param {() => unknown} action */
export function button(label, className, action) {
  const element = make("button", className, label);
  element.type = "button";
  element.onclick = () => attempt(action);
  return element;
}

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {Type} */ (element);
}

/** @param {string} id */
export const template = (id) => document.importNode(byId(id, HTMLTemplateElement).content, true);

/** Shows a template's dialog until it is closed, or its screen is left. @param {string} id */
export function openDialog(id) {
  const dialog = /** @type {HTMLDialogElement} */ (template(id).firstElementChild);
  byId("screen").append(dialog);
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
  return dialog;
}

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  element.togglePopover(true);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.togglePopover(false), 3000 + 40 * message.length);
}

/** Says what went wrong, unless it is a fault of the page's own. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return sentence(error.message);
  throw error;
}

/** Does something that the server may refuse, and shows why if it does. @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) toast(explain(error));
  }
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
