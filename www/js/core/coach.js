/** What reviews and searches have found, read as plain data. The core merges their answers in a `Knowledge`. */

/** @import { Assessment, BestMoves, Correction, Review } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { Knowledge } from "./bindings.js";
import { withGame } from "./game.js";
import { cached, own } from "./owned.js";

/** How many of the best moves a search looks for, and the board shows. */
export const BEST_MOVES = 3;

export const noKnowledge = () => own(new Knowledge());

/** @type {(knowledge: Knowledge, game: Game, review: Review) => Knowledge} */
export const withReview = (knowledge, { position }, review) =>
  own(withGame(position, (game) => knowledge.withReview(game, review)));

/** @type {(knowledge: Knowledge, position: string, best: BestMoves) => Knowledge} */
export const withBestMoves = (knowledge, position, best) =>
  own(withGame(position, (game) => knowledge.withBestMoves(game, best)));

/**
 * The search of a position that has been kept: the latest, unless an earlier one proved more.
 * @type {(knowledge: Knowledge, position: string) => BestMoves | null}
 */
export const keptSearch = (knowledge, position) => withGame(position, (game) => knowledge.bestMoves(game));

/** @type {(knowledge: Knowledge, position: string) => Assessment} */
export const knownAt = cached(8, (knowledge, position) =>
  withGame(position, (game) => knowledge.at(game, BEST_MOVES)),
);

/**
 * The verdict on each position of a game, where there is one.
 * @type {(knowledge: Knowledge, game: Game) => ReturnType<Knowledge["along"]>}
 */
export const verdictsAlong = (knowledge, { position }) => withGame(position, (game) => knowledge.along(game));

/**
 * What to play in place of the move at `index`, if the review faults that move and no search has refuted it.
 * @type {(knowledge: Knowledge, game: Game, index: number) => Correction | null}
 */
export const correctionOf = (knowledge, { position }, index) =>
  withGame(position, (game) => knowledge.correction(game, index));
