/** Plays matches as the page does: by cells' names, and by the buttons under the board. */

import { chooseCell, takeDecision } from "../../../www/js/actions/board.js";
import { lookIn, shownGame } from "../../../www/js/logic/state.js";
import { textsFor } from "../../../www/js/texts/languages.js";
import { sceneOf } from "../../../www/js/views/scene.js";
import "./core.js";

export const textsOf = (state) => textsFor("en", lookIn(state).black);
export const scene = (state) => sceneOf(state, textsOf(state));
export const said = (state) => [scene(state).status, scene(state).remark];
export const labels = (state) => scene(state).decisions?.map(({ label }) => label) ?? [];

/** Presses each in turn: a button by its label, or else a cell by its name. */
export const press = (state, ...names) =>
  names.reduce((now, name) => {
    const decision = scene(now).decisions?.find(({ label }) => label === name);
    return decision ? takeDecision(now, decision) : chooseCell(now, shownGame(now).names.indexOf(name));
  }, state);
