/** The slow questions that the page asks of the core, and how each is answered. */

/** @import { Value } from "../logic/game.js" */
/** @import { Findings } from "../logic/review.js" */
/** @import { Level } from "../logic/settings.js" */
/** @import { Experiment, Hint, Trial } from "../logic/state.js" */
import { chooseMove, experiment, hint, review, valueCells } from "./bindings.js";
import { withGame } from "./core.js";

/**
 * @typedef {{ kind: "move", position: string, level: Level }
 *   | { kind: "hint" | "values" | "review", position: string }
 *   | { kind: "experiment", trial: Trial }} Question
 */

/**
 * An answer with `more` is partial. Each that follows holds all that has been found so far.
 * @typedef {({ kind: "move", cell: number }
 *   | { kind: "hint", hint: Hint }
 *   | { kind: "values", values: Record<number, Value> }
 *   | { kind: "review", findings: Findings }
 *   | { kind: "experiment", experiment: Experiment }) & { more?: boolean }} Answer
 */

const VALUES_MS = 3000;
const REVIEW_MS_PER_MOVE = 250;

/**
 * @param {Question} question
 * @param {(answer: Answer) => void} tell
 */
export function answer(question, tell) {
  if (question.kind === "experiment")
    return tell({ kind: "experiment", experiment: experiment(question.trial) });
  withGame(question.position, (game) => {
    const { kind } = question;
    switch (kind) {
      case "move":
        return tell({ kind, cell: chooseMove(game, { level: question.level }) });
      case "hint":
        return tell({ kind, hint: hint(game) });
      case "values": {
        /** @type {Record<number, Value>} */
        const values = {};
        valueCells(game, VALUES_MS, (cell, value) => {
          values[cell] = value;
          tell({ kind, values, more: true });
        });
        return tell({ kind, values });
      }
      case "review":
        return tell({
          kind,
          findings: review(game, REVIEW_MS_PER_MOVE, (findings) => tell({ kind, findings, more: true })),
        });
    }
  });
}
