/** `<tic-tac-toe-board>`: its attributes, properties and events. npm/board.d.ts documents them. */

/** @import { Action, Level } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
import "../library/core.js";
import { Stopwatch } from "../adapters/stopwatch.js";
import { afterAction, afterTime } from "../core/game.js";
import { afterLap, charged, isOutOfTime, untilNextSecond } from "../logic/clock.js";
import { isOver, nameOf, press, winnerOf } from "../logic/game.js";
import { LANGUAGES } from "../logic/language.js";
import { textsFor } from "../texts/languages.js";
import { canMove, exerciseOf, isComputersTurn, playFrom, readPlay, withGame } from "./exercise.js";
import { createOpponent } from "./opponent.js";
import { createView } from "./view.js";

const TAG = "tic-tac-toe-board";
const PROPERTIES = /** @type {const} */ ([
  "position",
  "opening",
  "clock",
  "level",
  "readonly",
  "flipped",
  "look",
]);

/** A server that renders a page imports this too, and has no DOM. */
const Base = globalThis.HTMLElement ?? Object;

export class TicTacToeBoard extends Base {
  static observedAttributes = PROPERTIES;

  /** Where the game starts. The attribute may be an echo of a later position. */
  #position = this.getAttribute("position");
  #play = this.#readPlay();
  #think = createOpponent((actions, ms) => this.#act(actions, ms));
  #stopwatch = new Stopwatch(() => this.#runClock());
  #render = createView(this.attachShadow({ mode: "open" }), {
    choose: (cell, unsure) => this.#choose(cell, unsure),
    decide: ({ action }) => action === null || this.#act([action]),
    restart: () => this.restart(),
  });
  #languageWatcher = new MutationObserver(() => this.#update());

  get position() {
    return "fault" in this.#play ? (this.getAttribute("position") ?? "") : this.#play.game.position;
  }

  set position(position) {
    this.#reflect("position", position);
  }

  get opening() {
    return this.getAttribute("opening");
  }

  set opening(opening) {
    this.#reflect("opening", opening);
  }

  get clock() {
    return this.getAttribute("clock");
  }

  set clock(clock) {
    this.#reflect("clock", clock);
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
    this.#stopwatch.setAlarm(null);
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(name, before, value) {
    // A framework may hand back the position of each move, which must not make the player change sides.
    const isEcho = !("fault" in this.#play) && value === this.#play.game.position;
    const isNewMatch = (name === "opening" || name === "clock") && value !== before;
    if (name === "position" && !isEcho) this.#position = value;
    if (isNewMatch || (name === "position" && !isEcho)) this.#play = this.#readPlay();
    this.#update();
  }

  /** @type {(name: string, value: string | null | undefined) => void} */
  #reflect(name, value) {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  #readPlay() {
    return readPlay({
      position: this.#position,
      opening: this.getAttribute("opening"),
      clock: this.getAttribute("clock"),
    });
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
    this.#stopwatch.setAlarm("fault" in shown ? null : untilNextSecond(shown));
  }

  /** @type {(cell: number, unsure: boolean) => void} */
  #choose(cell, unsure) {
    const shown = this.#shown();
    if ("fault" in shown || !canMove(shown)) return;
    const { game, preview } = shown;
    const pressed = press(game, cell, { preview, unsure });
    if (pressed === "plays") return this.#act([cell]);
    this.#play = { ...this.#play, ...pressed };
    this.#update();
  }

  /** Only a person's flag falls here. The computer is charged for its thinking alone. */
  #runClock() {
    const before = this.#shown();
    const shown = this.#stopwatch.lap((lap) => ("fault" in before ? before : afterLap(before, lap)));
    if ("fault" in shown) return;
    this.#play = shown;
    if (isOutOfTime(shown) && !isComputersTurn(shown)) this.#advance(charged(shown));
    else this.#update();
  }

  /**
   * Takes the actions of one turn. A listener may start another game between them.
   * @param {Action[]} actions
   * @param {number} [computersMs]
   */
  #act(actions, computersMs) {
    this.#runClock();
    const shown = this.#shown();
    if ("fault" in shown || isOver(shown.game)) return;
    const byComputer = computersMs !== undefined;
    let game = byComputer ? afterTime(shown.game, computersMs) : charged(shown);
    if (isOver(game)) return this.#advance(game);
    for (const action of actions) {
      const { turn: mark } = game;
      game = afterAction(game, action);
      const { position } = game;
      this.#advance(game, () => {
        if (typeof action === "number")
          this.#fire("move", { cell: action, name: nameOf(game, action), mark, byComputer, position });
        else if (action !== "pass") this.#fire("choice", { choice: action, byComputer });
      });
      if (!("game" in this.#play) || this.#play.game !== game) return;
    }
  }

  /** @type {(game: Game, tell?: () => void) => void} */
  #advance(game, tell) {
    if ("fault" in this.#play) return;
    this.#play = withGame(this.#play, game);
    this.#update();
    tell?.();
    if (!isOver(game)) return;
    const { line, position, ending } = game;
    this.#fire("end", {
      winner: winnerOf(game),
      line: [...line],
      position,
      ...(ending && { by: ending.by }),
    });
  }

  /** @type {(type: "move" | "choice" | "end", detail: object) => void} */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

// A page may load the element twice, such as by a script tag and in its bundle.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, TicTacToeBoard);
