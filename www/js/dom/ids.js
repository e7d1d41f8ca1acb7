/** The elements of index.html, by their ids. */

import { setAttributes } from "./elements.js";

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Leaves equal text alone, so that a screen reader does not hear it again.
 * @type {(id: string, text: string | number) => void}
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @type {(id: string, shown: boolean) => void} */
export function show(id, shown) {
  byId(id).toggleAttribute("hidden", !shown);
}

/**
 * A button that is off keeps its place and the focus, which `disabled` would drop.
 * @type {(id: string, enabled: boolean) => void}
 */
export function enable(id, enabled) {
  setAttributes(byId(id), { "aria-disabled": !enabled });
}

/** @param {Record<string, () => void>} handlers By the id of their button. */
export function onClicks(handlers) {
  for (const [id, handle] of Object.entries(handlers)) {
    const button = byId(id);
    button.addEventListener("click", () => button.getAttribute("aria-disabled") === "true" || handle());
  }
}

/** @type {(id: string, handle: () => void) => void} */
export function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}
