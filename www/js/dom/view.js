/** @import { Collection, Source } from "../logic/collection.js" */
/** @import { Bind, Losses, State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */

/**
 * What a view is given. An action is a pure function of the state; the rest reach outside the page.
 * @typedef {object} Controls
 * @property {Bind} bind
 * @property {() => void} remember
 * @property {() => void} erase
 * @property {() => void} copyLink
 * @property {(text: string, losses: Losses) => void} copyMoves
 * @property {(source: Source, action: (state: State, read: Collection) => State) => void} readSource Reads it in
 *   a worker, and then takes the action.
 * @property {() => void} sendLink
 */

/** @typedef {(state: State, texts: Texts) => void} Render */

/**
 * A view binds its controls once, and returns how to draw a state.
 * @typedef {(controls: Controls) => Render} CreateView
 */

export {};
