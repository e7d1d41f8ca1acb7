/** Keeps the search at work on the one question that the state needs answered. */

/** @import { Answer, Question } from "../adapters/questions.js" */
/** @import { Search } from "../adapters/search.js" */
/** @import { State } from "../logic/state.js" */
import { isComputersTurn, isPlayersTurn } from "../logic/round.js";
import { activeRound, changeAids } from "../logic/state.js";
import { takeFindings } from "./coach.js";
import { move } from "./rounds.js";

/** An instant reply is hard to follow, and would let a double click make two moves. */
const REPLY_PAUSE_MS = 350;
/** Partial answers come in bursts of hundreds, and only the newest is worth drawing. */
const GATHER_MS = 80;

/** @param {number} ms */
const wait = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @type {(state: State) => Question | null} */
export function questionFor(state) {
  if (state.trial) return { kind: "experiment", trial: state.trial };
  // While a name is asked for, a reply could end the round and change the score that is being entered.
  if (state.view !== "game" || state.closing) return null;

  const round = activeRound(state);
  const { level } = round;
  const { position } = round.game;
  if (state.review) return state.review.done ? null : { kind: "review", position };
  if (level !== "none" && isComputersTurn(round)) return { kind: "move", position, level };
  if (state.aids.hint === "wanted") return { kind: "hint", position };
  return round.showValues && isPlayersTurn(round) && !state.aids.valuesDone
    ? { kind: "values", position }
    : null;
}

/** @type {(state: State, answer: Answer) => State} */
export function takeAnswer(state, answer) {
  switch (answer.kind) {
    case "move":
      return move(state, answer.cell);
    case "hint":
      return changeAids(state, { hint: answer.hint });
    case "values":
      return changeAids(state, {
        values: { ...state.aids.values, ...answer.values },
        valuesDone: !answer.more,
      });
    case "review":
      return takeFindings(state, answer.findings, !answer.more);
    case "experiment":
      return { ...state, trial: null, experiment: answer.experiment };
  }
}

/**
 * @param {Pick<Search, "ask" | "abandon">} search
 * @param {(answer: Answer) => void} tell Hears only answers to the question of the latest state.
 * @returns {(state: State) => void}
 */
export function createThinker(search, tell) {
  /** @type {Question | null} */
  let asked = null;
  return (state) => {
    const question = questionFor(state);
    if (JSON.stringify(question) === JSON.stringify(asked)) return;
    asked = question;
    if (!question) return search.abandon();

    const pause = question.kind === "move" && wait(REPLY_PAUSE_MS);
    /** @type {Answer[]} */
    const waiting = [];
    search.ask(question, async (answer) => {
      if (waiting.push(answer) > 1) return;
      await (answer.more ? wait(GATHER_MS) : pause);
      const newest = waiting.splice(0).at(-1);
      if (newest && asked === question) tell(newest);
    });
  };
}
