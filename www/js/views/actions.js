/** @import { Language } from "../logic/language.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State, Trial } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */

/**
 * All that a view may ask of the controller.
 * @typedef {Record<PlainAction, () => void> & {
 *   pick: (cell: number, unsure?: boolean) => void,
 *   saveName: (typed: string) => void,
 *   changeSettings: (changes: Partial<Settings>) => void,
 *   setLanguage: (language: Language) => void,
 *   stepReview: (moves: number) => void,
 *   roll: (dice: number) => void,
 *   runExperiment: (trial: Trial) => void,
 * }} Actions
 */

/**
 * @typedef {"undo" | "nextRound" | "leavePractice" | "restart" | "endGame" | "skipName" | "keepPlaying"
 *   | "showGame" | "askHint" | "toggleValues" | "openReview" | "closeReview" | "playOn" | "showDice"
 *   | "remember" | "forget" | "dismissNotice" | "copyLink"} PlainAction
 */

/**
 * A view binds its controls once, and returns how to draw a state.
 * @typedef {(actions: Actions) => Render} View
 */
/** @typedef {(state: State, texts: Texts) => void} Render */

export {};
