/** Offers of another game: the next level up or down after a clear result, and a larger board after three draws. */

/** @import { Level } from "../core/bindings.js" */
/** @import { State } from "./state.js" */
import { isThreeByThree } from "./game.js";
import { rungAfter } from "./ladder.js";
import { hasMoved } from "./round.js";
import { tally } from "./run.js";
import { listKey } from "./settings.js";

/** @typedef {{ key: string } & ({ level: Level, isStronger: boolean } | { board: string })} Offer */

const DRAWS_TO_OFFER = 3;
/** The smallest preset on which games are seldom drawn. Its cells are still large enough for a finger. */
const LARGER_BOARD = "7x7x4";

/** @type {(state: State) => Offer | null} */
function levelOffer({ settings, run }) {
  const rung = rungAfter(settings, run);
  return rung && { ...rung, key: `${listKey(settings)}/${rung.isStronger ? "harder" : "easier"}` };
}

/** @type {(state: State) => Offer | null} */
function boardOffer({ round, run }) {
  const isStuck = run.at(-1)?.result === "draw" && tally(run).draws >= DRAWS_TO_OFFER;
  return isStuck && isThreeByThree(round.game) ? { board: LARGER_BOARD, key: "larger" } : null;
}

/**
 * An offer stands from the end of a round until the player moves in the next. Once passed over, it is not made again.
 * @type {(state: State) => Offer | null}
 */
export function offerIn(state) {
  const { mode, round, progress } = state;
  if (mode.kind !== "play" || (!round.ended && hasMoved(round))) return null;
  const offer = levelOffer(state) ?? boardOffer(state);
  return offer && !progress.offered.includes(offer.key) ? offer : null;
}
