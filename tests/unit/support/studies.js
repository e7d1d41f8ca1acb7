/** Opens records and works on them as the page does, without a browser or a worker. */

import { chooseCell } from "../../../www/js/actions/board.js";
import { answer } from "../../../www/js/core/questions.js";
import { collectionOf, recordsQuestion, sourceOfText } from "../../../www/js/logic/collection.js";
import { shownIn } from "../../../www/js/logic/mode.js";
import { firstState } from "../../../www/js/logic/state.js";
import { inAnalysis } from "../../../www/js/modes/analysis/actions.js";
import { gameIn } from "../../../www/js/modes/analysis/logic.js";
import { takeCollection, takeNewReading } from "../../../www/js/modes/importing/actions.js";
import { serializeGame } from "../../../www/js/views/saving.js";
import "./core.js";

export function read(source) {
  let last;
  answer(recordsQuestion(source), (reply) => {
    last = reply;
  });
  return collectionOf(source, last);
}

export const sourceOfFiles = (...contents) => ({ contents, size: 1, overrides: {} });

export const pasted = (text, state = firstState()) => takeCollection(state, read(sourceOfText(text)));
export const opened = (bytes, state = firstState()) => takeCollection(state, read(sourceOfFiles(bytes)));

export const readAgain = (state, overrides) =>
  takeNewReading(state, read({ ...state.collection.source, overrides }));

export const change = (state, how, ...args) => inAnalysis(how)(state, ...args);

/** Presses cells by their names. */
export const press = (state, ...names) =>
  names.reduce((now, name) => chooseCell(now, shownIn(now.mode).names.indexOf(name)), state);

const movesOf = ({ position }) => position.slice(position.indexOf(":") + 1);
export const shownMoves = ({ mode }) => movesOf(shownIn(mode));
export const mainMoves = ({ mode }) => movesOf(gameIn(mode));

export const saved = (state) => serializeGame(state, "sgf").text;
