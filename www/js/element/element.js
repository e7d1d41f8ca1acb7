/** `<tic-tac-toe-board>`: ties a session to the DOM, the workers and the time. npm/board.d.ts documents it. */

/** @import { Name } from "./attributes.js" */
import "../library/core.js";
import { Stopwatch } from "../adapters/stopwatch.js";
import { untilNextSecond } from "../logic/clock.js";
import { LANGUAGES } from "../logic/language.js";
import { textsFor } from "../texts/languages.js";
import { ATTRIBUTES } from "./attributes.js";
import { Reflecting, reflect } from "./properties.js";
import { isChecking } from "./puzzle.js";
import { Session } from "./session.js";
import { createThinker } from "./thinking.js";
import { createView } from "./view.js";

const TAG = "tic-tac-toe-board";

export class TicTacToeBoard extends Reflecting {
  static observedAttributes = ATTRIBUTES;

  /** @type {Stopwatch} */
  #stopwatch = new Stopwatch(() => this.#session.runClock());
  #session = new Session({
    // A property that was set too early may still hide its accessor, so the attributes are read.
    attributes: (name) => this.getAttribute(name),
    stopwatch: this.#stopwatch,
    isConnected: () => this.isConnected,
    update: () => this.#update(),
    fire: (type, detail) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  });
  #think = createThinker((answer) => this.#session.take(answer));
  #render = createView(this.attachShadow({ mode: "open" }), this.#session);
  #languageWatcher = new MutationObserver(() => this.#update());

  get position() {
    return this.#session.position;
  }

  set position(position) {
    reflect(this, "position", position);
  }

  get step() {
    return this.#session.step;
  }

  set step(step) {
    reflect(this, "step", step);
  }

  get canUndo() {
    return this.#session.canUndo;
  }

  /** @param {number | string} cell */
  play(cell) {
    this.#session.play(cell);
  }

  undo() {
    this.#session.undo();
  }

  restart() {
    this.#session.restart();
  }

  connectedCallback() {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#languageWatcher.observe(this.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
    this.#update();
  }

  disconnectedCallback() {
    this.#languageWatcher.disconnect();
    this.#think(null);
    this.#stopwatch.setAlarm(null);
  }

  /** @type {(name: Name, before: string | null) => void} */
  attributeChangedCallback(name, before) {
    this.#session.attributeChanged(name, before);
  }

  #update() {
    if (!this.isConnected) return;
    const { shown, question } = this.#session;
    const exercise = "fault" in shown ? null : shown;
    const language = LANGUAGES.find((language) => this.matches(`:lang(${language})`)) ?? "en";
    this.#render(shown, textsFor(language, exercise?.look.black ?? null));
    this.#think(question, exercise !== null && !isChecking(exercise) && question?.kind !== "solution");
    this.#stopwatch.setAlarm(exercise && untilNextSecond(exercise));
  }
}

// A page may load the element twice, such as by a script tag and in its bundle.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, TicTacToeBoard);
