/** What reviews and searches have found, read as plain data. The core merges their answers in a `Knowledge`. */

/** @import { BestMoves, Review } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { Knowledge } from "./bindings.js";
import { withGame } from "./game.js";
import { cached, own } from "./owned.js";

/** @typedef {ReturnType<Knowledge["at"]>} Known The verdict on a position, and its best moves. */
/** @typedef {NonNullable<ReturnType<Knowledge["advice"]>>} Advice A hint, with the line that follows it. */

export const noKnowledge = () => own(new Knowledge());

/** @type {(knowledge: Knowledge, game: Game, review: Review) => Knowledge} */
export const withReview = (knowledge, { position }, review) =>
  own(withGame(position, (game) => knowledge.withReview(game, review)));

/** @type {(knowledge: Knowledge, position: string, best: BestMoves) => Knowledge} */
export const withBestMoves = (knowledge, position, best) =>
  own(withGame(position, (game) => knowledge.withBestMoves(game, best)));

/** @type {(knowledge: Knowledge, position: string) => Known} */
export const knownAt = cached(8, (knowledge, position) => withGame(position, (game) => knowledge.at(game)));

/**
 * The verdict on each position of a game, where there is one.
 * @type {(knowledge: Knowledge, game: Game) => ReturnType<Knowledge["along"]>}
 */
export const verdictsAlong = (knowledge, { position }) => withGame(position, (game) => knowledge.along(game));

/**
 * What to play in place of the move at `index`, if the review faults that move and no search has refuted it.
 * @type {(knowledge: Knowledge, game: Game, review: Review, index: number) => Advice | null}
 */
export const adviceOn = (knowledge, { position }, review, index) =>
  withGame(position, (game) => knowledge.advice(game, review, index)) ?? null;
