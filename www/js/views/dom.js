/** Small helpers over the DOM. Whatever they are given goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean | null>} Attributes Null removes one. */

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

/** @type {<T extends Element>(element: T, attributes: Attributes) => T} */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
  return element;
}

/** @type {<T extends Element>(element: T, attributes: Attributes, children: (Node | string)[]) => T} */
function fill(element, attributes, children) {
  element.append(...children);
  return setAttributes(element, attributes);
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: Attributes, ...children: Node[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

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

/** @type {HTMLElement | undefined} */
let lastClicked;

/** @param {Record<string, () => void>} handlers By the id of their button. */
export function onClicks(handlers) {
  for (const [id, handle] of Object.entries(handlers)) {
    const button = byId(id);
    button.addEventListener("click", ({ detail: presses }) => {
      // The second half of a double click must not press a button that has just taken the first one's place.
      const isStray = presses > 1 && lastClicked !== button;
      if (isStray || button.getAttribute("aria-disabled") === "true") return;
      lastClicked = button;
      handle();
    });
  }
}

/** @type {(id: string, handle: () => void) => void} */
export function onSubmit(id, handle) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/**
 * Skips a drawing whose arguments are those of the last call.
 * @type {<Args extends unknown[]>(draw: (...args: Args) => void) => (...args: Args) => void}
 */
export function onChange(draw) {
  /** @type {unknown[] | undefined} */
  let last;
  return (...args) => {
    if (last?.every((argument, index) => argument === args[index])) return;
    last = args;
    draw(...args);
  };
}
