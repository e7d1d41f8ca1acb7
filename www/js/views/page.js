/** Puts the views together, shows the one in use, and sees that the focus is never lost. */

/** @import { Language } from "../logic/language.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Actions } from "./actions.js" */
import { pickLanguage } from "../logic/language.js";
import { TEXTS } from "../texts/languages.js";
import { announcerView } from "./announcer.js";
import { boardView } from "./board.js";
import { diceView } from "./dice.js";
import { byId, setText, show } from "./dom.js";
import { mastheadView } from "./masthead.js";
import { nameDialogView } from "./name-dialog.js";
import { noticeView } from "./notice.js";
import { rememberView } from "./remember.js";
import { reportView } from "./report.js";
import { scoreView } from "./score.js";
import { settingsView } from "./settings.js";
import { statusView } from "./status.js";
import { toolsView } from "./tools.js";
import { top10View } from "./top10.js";

const VIEWS = [
  mastheadView,
  boardView,
  statusView,
  toolsView,
  scoreView,
  top10View,
  settingsView,
  rememberView,
  reportView,
  diceView,
  nameDialogView,
  noticeView,
  announcerView,
];

/** Where the focus goes when a view opens, or when the control that had it is gone. */
const FOCUS_HOMES = { game: '#board [tabindex="0"]', report: "#report-title", dice: "#dice-title" };

/** @param {Language | null} chosen */
const textsIn = (chosen) => TEXTS[chosen ?? pickLanguage(navigator.languages)];

/** @param {Element} element */
const isGone = (element) =>
  !element.isConnected || element.closest("[hidden], dialog:not([open]), :disabled") !== null;

/** @param {State["view"]} view */
function focusHome(view) {
  const home = document.querySelector(FOCUS_HOMES[view]);
  if (home instanceof HTMLElement) home.focus({ preventScroll: true });
}

/** @type {(actions: Actions) => (state: State) => void} */
export function createPage(actions) {
  const renders = VIEWS.map((view) => view(actions));
  /** @type {State["view"]} */
  let shownView = "game";

  return (state) => {
    const focused = document.activeElement;
    const texts = textsIn(state.language);
    for (const view of Object.keys(FOCUS_HOMES)) show(view, view === state.view);
    for (const render of renders) render(state, texts);

    // A dialog that closes hands the focus back by itself.
    const holder = document.activeElement === document.body ? focused : document.activeElement;
    const switched = state.view !== shownView;
    if (switched) scrollTo(0, 0);
    if (switched || (holder && isGone(holder))) focusHome(state.view);
    shownView = state.view;
  };
}

/** @param {unknown} error */
export function showLoadFailure(error) {
  const texts = textsIn(null);
  byId("load-failure").lang = texts.language;
  show("load-failure", true);
  setText("load-failure", texts.loadFailure(error instanceof Error ? error.message : String(error)));
}
