/** @import { Action, Level } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Exercise } from "./exercise.js" */
import { REPLY_PAUSE_MS, wait } from "../adapters/pause.js";
import { Search } from "../adapters/search.js";
import { onChange } from "../dom/elements.js";
import { webWorkers } from "../library/web-workers.js";
import { isComputersTurn } from "./exercise.js";

/** All boards on a page share these two queues, so they use at most two workers however many they are. */
const [ONE_QUEUE, OTHER_QUEUE] = [new Search(webWorkers), new Search(webWorkers)];

const shorterQueue = () => (OTHER_QUEUE.queueLength < ONE_QUEUE.queueLength ? OTHER_QUEUE : ONE_QUEUE);

/**
 * Asks for the computer's turn in the game that is shown, and cancels the question when that game changes.
 * @param {(actions: Action[], ms: number) => void} play Receives the computer's turn, and the time that it took.
 * @returns {(exercise: Exercise | null) => void}
 */
export function createOpponent(play) {
  let thinking = new AbortController();

  /** @type {(game: Game, level: Level, signal: AbortSignal) => Promise<void>} */
  async function reply({ text }, level, signal) {
    const chosen = shorterQueue().ask({ kind: "turn", match: text, level }, { signal });
    const [{ actions, ms }] = await Promise.all([chosen, wait(REPLY_PAUSE_MS)]);
    if (!signal.aborted) play(actions, ms);
  }

  const thinkAbout = onChange((/** @type {Game | null} */ game, /** @type {Level | null} */ level) => {
    thinking.abort();
    thinking = new AbortController();
    const { signal } = thinking;
    if (!game || !level) return;
    reply(game, level, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  });

  return (exercise) =>
    thinkAbout(exercise && isComputersTurn(exercise) ? exercise.game : null, exercise?.level ?? null);
}
