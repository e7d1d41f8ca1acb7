/** Reads the element's attributes. The first that is wrong gives a fault, which is shown in place of the board. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Game, Unreadable } from "../core/game.js" */
/** @import { Exercise, Play } from "./exercise.js" */
import { levels } from "../core/bindings.js";
import { ifLegal, matchOf, readPosition } from "../core/game.js";
import { other } from "../logic/game.js";
import { lookOf } from "../logic/look.js";
import { markAfter } from "../logic/match.js";
import { atStep, playFrom } from "./exercise.js";
import { readMarks } from "./marks.js";
import { puzzleFrom } from "./puzzle.js";

/** A change of one of these starts a new game, as another `position` does. */
export const TERMS = /** @type {const} */ (["opening", "clock", "puzzle"]);
const WORDED = /** @type {const} */ ([...TERMS, "level", "side", "look", "marks"]);
const FLAGS = /** @type {const} */ (["readonly", "flipped", "numbers", "steps"]);
export const ATTRIBUTES = /** @type {const} */ (["position", "step", ...WORDED, ...FLAGS]);

/** @typedef {typeof ATTRIBUTES[number]} Name */
/** @typedef {(name: Name) => string | null} Attributes */

/**
 * An attribute that is wrong, and the text at fault.
 * @typedef {{ fault: typeof WORDED[number] | "step" | "markedCell", text: string }} WrongAttribute
 */

/**
 * A puzzle whose claim was not proven. `needs` is the length of a slower win that was.
 * @typedef {{ fault: "unproven", goal: "win" | "defend", moves: number, needs: number | null }} Unproven
 */

/** @typedef {Unreadable | WrongAttribute | Unproven} Fault */

/** @type {(attributes: Attributes, name: Name) => string} */
const wordOf = (attributes, name) => attributes(name)?.trim().toLowerCase() ?? "";

/** @type {(attributes: Attributes) => number} */
const stepIn = (attributes) => Math.trunc(Number(attributes("step")?.trim() || Infinity));

/**
 * The play at the step that the attribute names, or else at its end.
 * @type {(play: Play, attributes: Attributes) => Play}
 */
export const atGivenStep = (play, attributes) => atStep(play, stepIn(attributes));

/** @type {(game: Game, text: string) => Play | Fault} */
function readPuzzle({ position }, text) {
  if (text === "defend") return puzzleFrom({ position, goal: "defend", moves: 1 });
  if (!/^[1-9]\d{0,2}$/.test(text)) return { fault: "puzzle", text };
  return puzzleFrom({ position, goal: "win", moves: Number(text) });
}

/** @type {(game: Game, attributes: Attributes) => Play | Fault} */
function readMatch(game, attributes) {
  const [opening, clock] = [
    attributes("opening")?.trim() || undefined,
    attributes("clock")?.trim() || undefined,
  ];
  if (!ifLegal(() => matchOf(game, { opening }))) return { fault: "opening", text: opening ?? "" };
  const start = ifLegal(() => matchOf(game, { opening, clock }));
  return start ? playFrom(start) : { fault: "clock", text: clock ?? "" };
}

/** @type {(position: string | null, attributes: Attributes) => Play | Fault} */
export function readPlay(position, attributes) {
  const game = readPosition(position?.trim() || "3x3x3");
  if ("fault" in game) return game;
  const isPuzzle = attributes("puzzle") !== null;
  const play = isPuzzle ? readPuzzle(game, wordOf(attributes, "puzzle")) : readMatch(game, attributes);
  return "fault" in play ? play : atGivenStep(play, attributes);
}

/** @type {(game: Game) => Map<string, Mark>} */
const sidesIn = ({ black }) =>
  new Map([
    ["x", "X"],
    ["o", "O"],
    ["black", black],
    ["white", other(black)],
  ]);

/** @type {(play: Play | Fault, attributes: Attributes) => Exercise | Fault} */
export function exerciseOf(play, attributes) {
  if ("fault" in play) return play;
  const { start, game, solving } = play;
  const word = (/** @type {Name} */ name) => wordOf(attributes, name);
  const has = (/** @type {Name} */ name) => attributes(name) !== null;

  const level = levels().find((known) => known === word("level")) ?? null;
  const [side, look] = [sidesIn(start).get(word("side")), word("look")];
  const notes = readMarks(attributes("marks") ?? "", game);
  if (word("level") && !level) return { fault: "level", text: word("level") };
  if (word("side") && !side) return { fault: "side", text: word("side") };
  if (look && look !== "stones" && look !== "marks") return { fault: "look", text: look };
  if (Number.isNaN(stepIn(attributes))) return { fault: "step", text: word("step") };
  if ("fault" in notes) return notes;
  if (solving?.check.kind === "failed") return solving.check.fault;
  return {
    ...play,
    mark: markAfter(side ?? start.actor, start, game),
    isLocked: level !== null || side !== undefined,
    level: solving ? null : level,
    readonly: has("readonly"),
    look: lookOf({ flipped: has("flipped"), stones: look ? look === "stones" : null }, game),
    hasNumbers: has("numbers"),
    hasSteps: has("steps"),
    notes,
  };
}
