/** Puts the views together, shows the screen in use, and sees that the focus is never lost. */

/** @import { Controls } from "../dom/view.js" */
/** @import { Language } from "../logic/language.js" */
/** @import { View } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
import { byId, setText, show } from "../dom/ids.js";
import { ignoreStrayPresses } from "../dom/stray-presses.js";
import { pickLanguage } from "../logic/language.js";
import { viewOf } from "../logic/mode.js";
import { analysisView } from "../modes/analysis/view.js";
import { closingView } from "../modes/closing/view.js";
import { diceView } from "../modes/dice/view.js";
import { erasingView } from "../modes/erasing/view.js";
import { friendView } from "../modes/friend/view.js";
import { importingView } from "../modes/importing/view.js";
import { playView } from "../modes/play/view.js";
import { practiceView } from "../modes/practice/view.js";
import { puzzleView } from "../modes/puzzle/view.js";
import { puzzlesView } from "../modes/puzzles/view.js";
import { reportView } from "../modes/report/view.js";
import { rulesView } from "../modes/rules/view.js";
import { TEXTS } from "../texts/languages.js";
import { announcerView } from "./announcer.js";
import { boardView } from "./board.js";
import { flippingView } from "./flipping.js";
import { mastheadView } from "./masthead.js";
import { noticeView } from "./notice.js";
import { savingView } from "./saving.js";
import { scoreView } from "./score.js";
import { settingsView } from "./settings.js";
import { statusView } from "./status.js";
import { top10View } from "./top10.js";

const SHARED_VIEWS = [
  mastheadView,
  boardView,
  statusView,
  scoreView,
  top10View,
  settingsView,
  flippingView,
  savingView,
];
const MODE_VIEWS = [
  playView,
  practiceView,
  analysisView,
  importingView,
  puzzlesView,
  puzzleView,
  friendView,
  reportView,
  diceView,
  closingView,
  erasingView,
  rulesView,
];
/** These come last: a notice goes where the rest leaves room, and an open dialog mutes the live region. */
const NEWS_VIEWS = [noticeView, announcerView];

/**
 * `home` is where the focus goes when the screen opens, or when the control that had it is gone.
 * @type {{ id: string, home: string, scrollsHome?: boolean }}
 */
const GAME = { id: "game", home: '#board [tabindex="0"]' };

/** @type {Record<View["kind"], typeof GAME>} */
const SCREENS = {
  play: GAME,
  practice: GAME,
  analysis: { id: "game", home: "#why" },
  puzzle: { ...GAME },
  friend: { ...GAME },
  puzzles: { id: "puzzles", home: "#puzzles [data-home]", scrollsHome: true },
  report: { id: "report", home: "#report-title" },
  dice: { id: "dice", home: "#dice-title" },
};

/** @param {Language | null} chosen */
const textsIn = (chosen) => TEXTS[chosen ?? pickLanguage(navigator.languages)];

/** @param {Element} element */
const isGone = (element) =>
  !element.isConnected || element.closest("[hidden], dialog:not([open]), :disabled") !== null;

/** @param {typeof GAME} screen */
function focusHome({ home, scrollsHome }) {
  const element = document.querySelector(home);
  if (element instanceof HTMLElement) element.focus({ preventScroll: !scrollsHome });
}

/** @type {(controls: Controls) => (state: State) => void} */
export function createPage(controls) {
  const renders = [...SHARED_VIEWS, ...MODE_VIEWS, ...NEWS_VIEWS].map((create) => create(controls));
  let shown = GAME;
  ignoreStrayPresses();

  return (state) => {
    const focused = document.activeElement;
    const texts = textsIn(state.language);
    const screen = SCREENS[viewOf(state.mode).kind];
    const switched = screen !== shown;
    shown = screen;
    for (const { id } of Object.values(SCREENS)) show(id, id === screen.id);
    if (switched) scrollTo(0, 0);
    for (const render of renders) render(state, texts);

    // A dialog that closes hands the focus back by itself.
    const holder = document.activeElement === document.body ? focused : document.activeElement;
    if (switched || (holder && isGone(holder))) focusHome(screen);
  };
}

/** @param {unknown} error */
export function showLoadFailure(error) {
  const texts = textsIn(null);
  byId("load-failure").lang = texts.language;
  show("load-failure", true);
  setText("load-failure", texts.loadFailure(error instanceof Error ? error.message : String(error)));
}
