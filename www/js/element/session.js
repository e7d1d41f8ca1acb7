/** One board's game and all that changes it: the reader, a script, the attributes, the computer and the clock. */

/** @import { Stopwatch } from "../adapters/stopwatch.js" */
/** @import { Action } from "../core/bindings.js" */
/** @import { AnyAnswer, Question } from "../core/questions.js" */
/** @import { Attempt } from "../logic/mode.js" */
/** @import { Attributes, Name } from "./attributes.js" */
/** @import { BoardEvent, Change } from "./events.js" */
/** @import { Exercise } from "./exercise.js" */
import { afterLap, charged, isOutOfTime } from "../logic/clock.js";
import { press } from "../logic/game.js";
import { textsFor } from "../texts/languages.js";
import { refusal } from "./arguments.js";
import { atGivenStep, exerciseOf, readPlay, TERMS } from "./attributes.js";
import {
  acted,
  atStart,
  beforeLastAction,
  computerActed,
  scripted,
  steppedBy,
  timed,
  undone,
} from "./changes.js";
import { EventQueue } from "./events.js";
import { canMove, isComputersTurn, onBoard, stepOf } from "./exercise.js";
import { answered, helped, isRefuted, questionIn } from "./puzzle.js";
import { faultText } from "./words.js";

/**
 * What a session needs of its element. It touches no DOM itself.
 * @typedef {object} Host
 * @property {Attributes} attributes
 * @property {Pick<Stopwatch, "lap">} stopwatch
 * @property {() => boolean} isConnected
 * @property {() => void} update Called after each change, before its events.
 * @property {(...event: BoardEvent) => void} fire
 */

export class Session {
  #host;
  /** Where the game starts. The attribute may be an echo of a later position. */
  #start;
  #play;
  #events;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#start = host.attributes("position");
    this.#play = readPlay(this.#start, host.attributes);
    this.#events = new EventQueue(host.fire, () => this.position);
  }

  get shown() {
    return exerciseOf(this.#play, this.#host.attributes);
  }

  get position() {
    return "fault" in this.#play ? (this.#host.attributes("position") ?? "") : onBoard(this.#play).position;
  }

  get step() {
    return "fault" in this.#play ? 0 : stepOf(this.#play);
  }

  get canUndo() {
    const { shown } = this;
    return !("fault" in shown) && beforeLastAction(shown) !== null;
  }

  /** @returns {Question | null} What a worker must answer before the game can go on. */
  get question() {
    const { shown } = this;
    if ("fault" in shown) return null;
    const { solving, level, game } = shown;
    if (solving) return questionIn(solving);
    return level && isComputersTurn(shown) ? { kind: "turn", match: game.text, level } : null;
  }

  /** @type {(name: Name, before: string | null) => void} */
  attributeChanged(name, before) {
    const { attributes, isConnected, update } = this.#host;
    const value = attributes(name);
    const isNewPosition = name === "position" && !this.#isEcho(value);
    const isNewTerm = TERMS.some((term) => term === name) && value !== before;
    if (isNewPosition) this.#start = value;
    if (isNewPosition || isNewTerm) this.#play = readPlay(this.#start, attributes);
    if (name === "step" && !("fault" in this.#play)) this.#play = atGivenStep(this.#play, attributes);
    if (isNewPosition || !isConnected()) this.#events.markPositionKnown();
    update();
    // A framework sets one attribute after another, and must not hear of a position that the next will replace.
    queueMicrotask(() => this.#events.send([]));
  }

  /** @param {number | string} given */
  play(given) {
    this.#commit(scripted(this.#forScript(), given));
  }

  undo() {
    this.#commit(undone(this.#forScript()));
  }

  restart() {
    if ("fault" in this.#play) return;
    const play = atGivenStep(atStart(this.#play), this.#host.attributes);
    this.#commit({ play, events: [["restart", { position: onBoard(play).position }]] });
  }

  tryAgain() {
    if (!("fault" in this.#play) && isRefuted(this.#play)) this.undo();
    else this.restart();
  }

  /**
   * A press on any cell takes a refuted move back.
   * @type {(cell: number, unsure: boolean) => void}
   */
  choose(cell, unsure) {
    this.runClock();
    this.#change((shown) => {
      if (isRefuted(shown) && !shown.readonly && !shown.earlier) return undone(shown);
      if (!canMove(shown)) return null;
      const pressed = press(shown.game, cell, { preview: shown.preview, unsure });
      return pressed === "plays"
        ? acted(shown, cell, "reader")
        : { play: { ...shown, ...pressed }, events: [] };
    });
  }

  /** @param {Action} choice */
  decide(choice) {
    this.runClock();
    this.#change((shown) => (canMove(shown) ? acted(shown, choice, "reader") : null));
  }

  /** @param {number} count */
  stepBy(count) {
    this.#change((shown) => steppedBy(shown, count));
  }

  /** @param {(attempt: Attempt) => Attempt} ask */
  help(ask) {
    this.#change((shown) => shown.solving && helped(shown, shown.solving, ask));
  }

  /** @param {AnyAnswer} answer To the present `question`. */
  take(answer) {
    if (answer.kind === "turn") this.#takeTurn(answer.actions, answer.ms);
    if (answer.kind === "solution" || answer.kind === "judgement")
      this.#change((shown) => shown.solving && answered(shown, shown.solving, answer));
  }

  /** Only a person's flag falls here. The computer is charged for its thinking alone. */
  runClock() {
    const before = this.shown;
    const shown = this.#host.stopwatch.lap((lap) => ("fault" in before ? before : afterLap(before, lap)));
    if ("fault" in shown || !shown.game.clock) return;
    const hasLost = isOutOfTime(shown) && !isComputersTurn(shown);
    this.#commit(hasLost ? timed(shown, charged(shown)) : { play: shown, events: [] });
  }

  /**
   * A framework may hand back each position that it is told of, which must not start a new game.
   * @param {string | null} position
   */
  #isEcho(position) {
    return (
      !("fault" in this.#play) && (position === this.position || position === this.#events.firingPosition)
    );
  }

  /**
   * A listener may change the game between the actions, and the rest are then dropped.
   * @type {(actions: Action[], ms: number) => void}
   */
  #takeTurn([first = "pass", ...rest], ms) {
    this.runClock();
    let change = this.#change((shown) => computerActed(shown, first, ms));
    for (const action of rest) {
      const game = change?.play.game;
      change = this.#change((shown) => (shown.game === game ? computerActed(shown, action, 0) : null));
    }
  }

  #forScript() {
    this.runClock();
    const { shown } = this;
    if ("fault" in shown) throw refusal("INVALID_ARGUMENT", faultText(shown, textsFor("en", null)));
    return shown;
  }

  /** @type {(make: (shown: Exercise) => Change | null) => Change | null} */
  #change(make) {
    const { shown } = this;
    const change = "fault" in shown ? null : make(shown);
    if (change) this.#commit(change);
    return change;
  }

  /** @param {Change} change */
  #commit({ play, events }) {
    this.#play = play;
    this.#host.update();
    this.#events.send(events);
  }
}
