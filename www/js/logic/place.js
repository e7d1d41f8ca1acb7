/** What an entry in the browser's history stands for. */

/** @import { Mode, PracticeMode } from "./mode.js" */
/** @import { OpenRun } from "./state.js" */
import { sharedLength } from "./moves.js";

/** @typedef {Mode["kind"][]} Layers What is open over the run's round, with the topmost last. */

/**
 * How the page came to be loaded: by a reload, by a return to one of its own entries, or at a new address.
 * @typedef {"reload" | "return" | "new"} Arrival
 */

/**
 * @typedef {object} Place
 * @property {Layers} layers
 * @property {string} fragment The link in the address, or nothing.
 * @property {OpenRun} [open] The run as it stood there. This and `practice` are never written to the history, so a
 *   reload loses them.
 * @property {PracticeMode | null} [practice]
 */

/** @type {(a: Place, b: Place) => boolean} */
export const isSamePlace = (a, b) =>
  String(a.layers) === String(b.layers) && a.fragment === b.fragment && a.open?.round === b.open?.round;

/**
 * The layers that a link can open. They belong to the link's own entry, so one press of Back leaves its game.
 * @type {(layers: Layers) => Layers}
 */
export const linkLayers = (layers) =>
  layers.filter((kind) => ["practice", "analysis", "puzzle", "friend"].includes(kind));

/**
 * How many of the wanted layers can have the entries that the present ones have.
 * @param {Layers} present
 * @param {Layers} wanted
 * @param {boolean} mayReplace A layer that takes another's place may take its entry too.
 */
export const reusableLayers = (present, wanted, mayReplace) =>
  Math.min(sharedLength(present, wanted) + Number(mayReplace), present.length, wanted.length);
