/** Spreads a review over the processor's cores, a part of the game to a worker. */

/** @import { AnswerTo, AnyQuestion, ReviewQuestion } from "../core/questions.js" */
/** @import { Asker } from "./engine-loader.js" */
import { joinReviews } from "../core/bindings.js";
import { gameAt } from "../core/game.js";

/** @typedef {AnswerTo<ReviewQuestion>} ReviewAnswer */

/** Each worker may take 50 MB, and the first has the hardest part however many there are. */
const MOST_WORKERS = 4;
/** A part with fewer moves is not worth a worker. */
const LEAST_MOVES = 6;
/** Up to this many cells the solver proves most positions, and each proof helps with the next. */
const SOLVED_CELLS = 64;

/**
 * One core is left for the player.
 * @type {(question: ReviewQuestion, cores: number) => number}
 */
function countParts({ position }, cores) {
  const { cells, moves } = gameAt(position);
  const most = Math.min(cores - 1, MOST_WORKERS, Math.floor(moves.length / LEAST_MOVES));
  return cells.length > SOLVED_CELLS ? Math.max(1, most) : 1;
}

/**
 * What the parts have found so far. It is checking only once each of them has been through its moves.
 * @param {(ReviewAnswer | undefined)[]} parts
 * @returns {ReviewAnswer | null} Nothing until the part with the last moves has answered.
 */
function joined(parts) {
  if (!parts[0]) return null;
  const reviews = parts.flatMap((part) => (part ? [part.findings] : []));
  const { isChecking: _, ...findings } = reviews.reduce((later, earlier) => joinReviews(later, earlier));
  const more = parts.some((part) => !part || part.more);
  const isThrough = parts.every((part) => part && (!part.more || part.findings.isChecking));
  return { kind: "review", findings: more && isThrough ? { ...findings, isChecking: true } : findings, more };
}

/**
 * Any other question goes to one search.
 * @param {() => Asker} newSearch
 * @param {number} cores
 * @returns {Asker}
 */
export function sharingReviews(newSearch, cores) {
  const first = newSearch();

  /** @type {(question: ReviewQuestion, options?: { signal?: AbortSignal, progress?: (partial: ReviewAnswer) => void }) => Promise<ReviewAnswer | null>} */
  async function review(question, { signal, progress } = {}) {
    const count = countParts(question, cores);
    /** @type {(ReviewAnswer | undefined)[]} */
    const parts = Array.from({ length: count });
    const ask = async (/** @type {number} */ index) => {
      /** @param {ReviewAnswer} answer */
      function hear(answer) {
        parts[index] = answer;
        const soFar = joined(parts);
        if (soFar?.more) progress?.(soFar);
      }
      const search = index === 0 ? first : newSearch();
      hear(await search.ask({ ...question, part: [index, count] }, { signal, progress: hear }));
    };
    await Promise.all(parts.map((_, index) => ask(index)));
    return joined(parts);
  }

  /** @type {(question: AnyQuestion, options?: object) => Promise<unknown>} */
  const ask = (question, options) =>
    question.kind === "review" ? review(question, options) : first.ask(question, options);
  return /** @type {Asker} */ ({ ask });
}
