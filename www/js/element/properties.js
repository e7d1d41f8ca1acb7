/** The element's properties that only mirror an attribute. */

/** @import { Level } from "../core/bindings.js" */
/** @import { Name } from "./attributes.js" */

/** A server that renders a page imports this too, and has no DOM. */
const Base = globalThis.HTMLElement ?? Object;

/** @type {(element: Element, name: Name, value: string | number | null | undefined) => void} */
export function reflect(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

export class Reflecting extends Base {
  get opening() {
    return this.getAttribute("opening");
  }

  set opening(opening) {
    reflect(this, "opening", opening);
  }

  get clock() {
    return this.getAttribute("clock");
  }

  set clock(clock) {
    reflect(this, "clock", clock);
  }

  get level() {
    return /** @type {Level | null} */ (this.getAttribute("level"));
  }

  set level(level) {
    reflect(this, "level", level);
  }

  get side() {
    return /** @type {"X" | "O" | "black" | "white" | null} */ (this.getAttribute("side"));
  }

  set side(side) {
    reflect(this, "side", side);
  }

  get look() {
    return /** @type {"stones" | "marks" | null} */ (this.getAttribute("look"));
  }

  set look(look) {
    reflect(this, "look", look);
  }

  get marks() {
    return this.getAttribute("marks");
  }

  set marks(marks) {
    reflect(this, "marks", marks);
  }

  get puzzle() {
    const text = this.getAttribute("puzzle");
    return /** @type {number | "defend" | null} */ (Number(text) || text);
  }

  set puzzle(puzzle) {
    // Some frameworks clear a property with an empty text.
    reflect(this, "puzzle", String(puzzle) === "" ? null : puzzle);
  }

  get readonly() {
    return this.hasAttribute("readonly");
  }

  set readonly(readonly) {
    this.toggleAttribute("readonly", Boolean(readonly));
  }

  get flipped() {
    return this.hasAttribute("flipped");
  }

  set flipped(flipped) {
    this.toggleAttribute("flipped", Boolean(flipped));
  }

  get numbers() {
    return this.hasAttribute("numbers");
  }

  set numbers(numbers) {
    this.toggleAttribute("numbers", Boolean(numbers));
  }

  get steps() {
    return this.hasAttribute("steps");
  }

  set steps(steps) {
    this.toggleAttribute("steps", Boolean(steps));
  }
}
