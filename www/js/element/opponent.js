/** @import { Level } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Exercise } from "./exercise.js" */
import { REPLY_PAUSE_MS, wait } from "../adapters/pause.js";
import { withGame } from "../core/game.js";
import { onChange } from "../dom/elements.js";
import { Engine } from "../library/web-engine.js";
import { isOver } from "../logic/game.js";
import { isComputersTurn } from "./exercise.js";

/**
 * Keeps the computer thinking about the game in view and no other, and holds a worker only while it has a game.
 * @param {(cell: number) => void} play Hears the computer's move.
 * @returns {(exercise: Exercise | null) => void}
 */
export function createOpponent(play) {
  const engine = new Engine();
  let thinking = new AbortController();

  /** @type {(game: Game, level: Level, signal: AbortSignal) => Promise<void>} */
  async function reply({ position }, level, signal) {
    const chosen = withGame(position, (game) => engine.chooseMove(game, { level, signal }));
    const [cell] = await Promise.all([chosen, wait(REPLY_PAUSE_MS)]);
    if (!signal.aborted) play(cell);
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

  return (exercise) => {
    thinkAbout(exercise && isComputersTurn(exercise) ? exercise.game : null, exercise?.level ?? null);
    if (!exercise?.level || isOver(exercise.game)) engine.free();
  };
}
