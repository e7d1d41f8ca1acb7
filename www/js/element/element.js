/** `<tic-tac-toe-board>`: its attributes, properties and events. npm/board.d.ts documents them. */

/** @import { Level } from "../core/bindings.js" */
import "../library/core.js";
import { afterAction } from "../core/game.js";
import { isOver, nameOf, press, winnerOf } from "../logic/game.js";
import { LANGUAGES } from "../logic/language.js";
import { textsFor } from "../texts/languages.js";
import { canMove, exerciseOf, isComputersTurn, playFrom, readPlay } from "./exercise.js";
import { createOpponent } from "./opponent.js";
import { createView } from "./view.js";

const TAG = "tic-tac-toe-board";
const PROPERTIES = /** @type {const} */ (["position", "level", "readonly", "flipped", "look"]);

/** A server that renders a page imports this too, and has no DOM. */
const Base = globalThis.HTMLElement ?? Object;

export class TicTacToeBoard extends Base {
  static observedAttributes = PROPERTIES;

  #play = readPlay(null);
  #think = createOpponent((cell) => this.#move(cell));
  #render = createView(this.attachShadow({ mode: "open" }), {
    choose: (cell, unsure) => this.#choose(cell, unsure),
    restart: () => this.restart(),
  });
  #languageWatcher = new MutationObserver(() => this.#update());

  get position() {
    return "fault" in this.#play ? (this.getAttribute("position") ?? "") : this.#play.game.position;
  }

  set position(position) {
    this.#reflect("position", position);
  }

  get level() {
    return /** @type {Level | null} */ (this.getAttribute("level"));
  }

  set level(level) {
    this.#reflect("level", level);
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

  get look() {
    return /** @type {"stones" | "marks" | null} */ (this.getAttribute("look"));
  }

  set look(look) {
    this.#reflect("look", look);
  }

  restart() {
    if ("fault" in this.#play) return;
    this.#play = playFrom(this.#play.start);
    this.#update();
  }

  connectedCallback() {
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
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
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, _before, value) {
    // A framework may hand back the position of each move, which must not make the player change sides.
    const isEcho = !("fault" in this.#play) && value === this.#play.game.position;
    if (name === "position" && !isEcho) this.#play = readPlay(value);
    this.#update();
  }

  /** @type {(name: string, value: string | null | undefined) => void} */
  #reflect(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /** Reads the attributes, since a property that was set too early may still hide its accessor. */
  #shown() {
    return exerciseOf(this.#play, {
      level: this.getAttribute("level"),
      readonly: this.hasAttribute("readonly"),
      flipped: this.hasAttribute("flipped"),
      look: this.getAttribute("look"),
    });
  }

  #update() {
    if (!this.isConnected) return;
    const shown = this.#shown();
    const language = LANGUAGES.find((language) => this.matches(`:lang(${language})`)) ?? "en";
    this.#render(shown, textsFor(language, "fault" in shown ? null : shown.look.black));
    this.#think("fault" in shown ? null : shown);
  }

  /** @type {(cell: number, unsure: boolean) => void} */
  #choose(cell, unsure) {
    const shown = this.#shown();
    if ("fault" in shown || !canMove(shown)) return;
    const { start, game, preview } = shown;
    const pressed = press(game, cell, { preview, unsure });
    if (pressed === "plays") return this.#move(cell);
    this.#play = { start, game, ...pressed };
    this.#update();
  }

  /** @param {number} cell */
  #move(cell) {
    const before = this.#shown();
    if ("fault" in before) return;
    const game = afterAction(before.game, cell);
    this.#play = { start: before.start, game, preview: null };
    this.#update();

    const { position } = game;
    const byComputer = isComputersTurn(before);
    this.#fire("move", { cell, name: nameOf(game, cell), mark: before.game.turn, byComputer, position });
    if (isOver(game)) this.#fire("end", { winner: winnerOf(game), line: [...game.line], position });
  }

  /** @type {(type: "move" | "end", detail: object) => void} */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// A page may load the element twice, such as by a script tag and in its bundle.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, TicTacToeBoard);
