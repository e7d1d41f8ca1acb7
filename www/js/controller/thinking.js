/** Keeps the search at work on the one question that the state needs answered. */

/** @import { Search } from "../adapters/search.js" */
/** @import { Answer, Question } from "../core/questions.js" */
/** @import { Mode } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
import { REPLY_PAUSE_MS, wait } from "../adapters/pause.js";
import { isBrief } from "../core/questions.js";
import { isAtBoard } from "../logic/mode.js";
import { inAnalysis } from "../modes/analysis/actions.js";
import { takePairings } from "../modes/analysis/drawn.js";
import { analysisQuestion, reviewQuestion } from "../modes/analysis/logic.js";
import { takeBestMoves, takeFindings } from "../modes/analysis/reviewing.js";
import { takeTaskAnswer } from "../modes/analysis/task.js";
import { takeExperiment } from "../modes/dice/actions.js";
import { diceQuestion } from "../modes/dice/logic.js";
import { takeHint, takeTurn, takeValues } from "../modes/play/actions.js";
import { playQuestion } from "../modes/play/logic.js";
import { inAttempt, takeMistakes } from "../modes/puzzle/actions.js";
import { takeJudgement, takeSolution } from "../modes/puzzle/attempt.js";
import { mistakesQuestion, puzzleQuestion } from "../modes/puzzle/logic.js";

/** Partial answers come in bursts of hundreds, and only the newest is worth drawing. */
const GATHER_MS = 80;

/** @type {(state: State) => Question | null} */
export function questionFor(state) {
  const { mode } = state;
  switch (mode.kind) {
    case "play":
    case "practice":
      return playQuestion(state);
    case "analysis":
      return analysisQuestion(mode);
    case "puzzle":
      return puzzleQuestion(mode);
    case "dice":
      return diceQuestion(mode);
    case "rules":
    case "choosing":
    case "importing":
      return questionFor({ ...state, mode: mode.over });
    // While a name is asked for, a reply could end the round and change the score that is being entered.
    case "closing":
    case "report":
    case "puzzles":
    case "games":
    case "batch":
    case "erasing":
    case "friend":
      return null;
  }
}

/**
 * A look through a whole game, which goes on while the player does something else.
 * @type {(state: State) => Question | null}
 */
export const longQuestionFor = (state) => reviewQuestion(state) ?? mistakesQuestion(state);

/** @type {(state: State, answer: Answer) => State} */
export function takeAnswer(state, answer) {
  const { mode } = state;
  const isForDice = mode.kind === "dice" && answer.kind === "experiment";
  if (!isAtBoard(mode) && !isForDice) {
    const beneath = takeAnswer({ ...state, mode: mode.over }, answer);
    // An answer only ever turns one board into another, so this mode may still lie over it.
    return { ...beneath, mode: /** @type {Mode} */ ({ ...mode, over: beneath.mode }) };
  }
  switch (answer.kind) {
    case "turn":
      return takeTurn(state, answer.actions, answer.ms);
    case "hint":
      return takeHint(state, answer.hint);
    case "values":
      return takeValues(state, answer.values, !answer.more);
    case "review":
      return inAnalysis(takeFindings)(state, answer.findings, !answer.more);
    case "bestMoves":
      return inAnalysis(takeBestMoves)(state, answer.position, answer.best);
    case "pairings":
      return inAnalysis(takePairings)(state, answer.pairings);
    case "search":
    case "certificate":
      return takeTaskAnswer(state, answer);
    case "judgement":
      return inAttempt(takeJudgement)(state, answer.judgement);
    case "solution":
      return inAttempt(takeSolution)(state, answer.line);
    case "mistakes":
      return takeMistakes(state, answer.mistakes, !answer.more);
    case "experiment":
      return takeExperiment(state, answer.experiment);
  }
}

/**
 * @param {Pick<Search, "ask">} search
 * @param {(answer: Answer) => void} tell Hears only answers to the latest question that was asked.
 * @param {(state: State) => Question | null} [questionOf]
 * @returns {(state: State) => void}
 */
export function createThinker(search, tell, questionOf = questionFor) {
  /** @type {Question | null} */
  let asked = null;
  let asking = new AbortController();
  let awaitsBriefPass = false;
  return (state) => {
    const question = questionOf(state);
    if (JSON.stringify(question) === JSON.stringify(asked)) return;
    // A brief pass is left to finish, or quick steps would each cost a worker and its table. Its answer makes
    // a new state, and the question of that one is asked.
    if (awaitsBriefPass && question?.kind === asked?.kind) return;
    asked = question;
    awaitsBriefPass = question !== null && isBrief(question);
    asking.abort();
    if (!question) return;

    asking = new AbortController();
    const { signal } = asking;
    const pause = (question.kind === "turn" || question.kind === "judgement") && wait(REPLY_PAUSE_MS);
    /** @type {Answer[]} */
    const waiting = [];
    /** @param {Answer} answer */
    async function hear(answer) {
      if (waiting.push(answer) > 1) return;
      await (answer.more ? wait(GATHER_MS) : pause);
      const newest = waiting.splice(0).at(-1);
      if (!newest || signal.aborted) return;
      awaitsBriefPass = false;
      tell(newest);
    }
    search.ask(question, { signal, progress: hear }).then(hear, (error) => {
      if (!signal.aborted) throw error;
    });
  };
}
