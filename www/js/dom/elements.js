/** Makes and patches elements. Whatever they are given goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean | null>} Attributes Null removes one. */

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
