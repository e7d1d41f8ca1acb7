/** @import { State } from "../logic/state.js" */
import { DEFAULT_SETTINGS } from "../logic/settings.js";
import { NO_AIDS } from "../logic/state.js";
import { deal } from "./rounds.js";

/**
 * The page as it opens for a new visitor.
 * @type {() => State}
 */
export const firstState = () => ({
  language: null,
  settings: DEFAULT_SETTINGS,
  lists: {},
  run: [],
  round: deal(DEFAULT_SETTINGS, []),
  practice: null,
  view: "game",
  aids: NO_AIDS,
  review: null,
  closing: null,
  report: [],
  roll: null,
  trial: null,
  experiment: null,
  memory: "off",
  notice: null,
});
