/** Puts the views together, shows the screen in use, and sees that the focus is never lost. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Controls, CreateView, Render } from "../dom/view.js" */
/** @import { Language } from "../logic/language.js" */
/** @import { View } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { ViewLoaders } from "./on-demand.js" */
import { importOnDemand } from "../core/downloads.js";
import { byId, setText, show } from "../dom/ids.js";
import { watchKeyboardUse } from "../dom/keyboard-use.js";
import { ignoreStrayPresses } from "../dom/stray-presses.js";
import { pickLanguage } from "../logic/language.js";
import { isAtBoard, viewOf } from "../logic/mode.js";
import { lookIn } from "../logic/state.js";
import { closingView } from "../modes/closing/view.js";
import { erasingView } from "../modes/erasing/view.js";
import { linkView } from "../modes/friend/link/view.js";
import { liveView } from "../modes/friend/live/view.js";
import { friendView } from "../modes/friend/view.js";
import { intakeView } from "../modes/importing/intake.js";
import { playView } from "../modes/play/view.js";
import { practiceView } from "../modes/practice/view.js";
import { puzzleView } from "../modes/puzzle/view.js";
import { puzzlesView } from "../modes/puzzles/view.js";
import { reportView } from "../modes/report/view.js";
import { rulesView } from "../modes/rules/view.js";
import { textsFor } from "../texts/languages.js";
import { announcerView } from "./announcer.js";
import { boardView } from "./board.js";
import { choosingView } from "./choosing.js";
import { clocksView } from "./clocks.js";
import { decisionsView } from "./decisions.js";
import { lookView } from "./look.js";
import { mastheadView } from "./masthead.js";
import { myGamesView } from "./my-games.js";
import { noticeView } from "./notice.js";
import { onDemandViews } from "./on-demand.js";
import { printingView } from "./printing.js";
import { savingView } from "./saving.js";
import { scoreView } from "./score.js";
import { statusView } from "./status.js";
import { top10View } from "./top10.js";

const SHARED_VIEWS = [
  mastheadView,
  boardView,
  statusView,
  scoreView,
  decisionsView,
  top10View,
  lookView,
  savingView,
  printingView,
];
const MODE_VIEWS = [
  playView,
  practiceView,
  engineView,
  intakeView,
  puzzlesView,
  puzzleView,
  friendView,
  linkView,
  liveView,
  reportView,
  myGamesView,
  choosingView,
  closingView,
  erasingView,
  rulesView,
];
/**
 * The views that are fetched when their mode first opens.
 * @type {ViewLoaders}
 */
const ON_DEMAND_VIEWS = {
  batch: () => importOnDemand(() => import("../modes/batch/view.js"), "batchView"),
  dice: () => importOnDemand(() => import("../modes/dice/view.js"), "diceView"),
};
/** @type {CreateView[]} */
let engineViews = [];

/** No analysis can open before the engine has loaded, so its views need no screen to stand in for them. */
export async function loadEngineViews() {
  engineViews = await importOnDemand(() => import("./engine-views.js"), "ENGINE_VIEWS");
}

/** @type {CreateView} */
function engineView(controls) {
  /** @type {Render[]} */
  let renders = [];
  return (state, texts) => {
    if (renders.length === 0) renders = engineViews.map((create) => create(controls));
    for (const render of renders) render(state, texts);
  };
}

/** These come last, since an open dialog mutes the live region. */
const NEWS_VIEWS = [noticeView, announcerView, clocksView];

/**
 * `home` is where the focus goes when the screen opens, or when the control that had it is gone. If the screen has
 * no such element yet, it goes to the `title`.
 * @type {{ id: string, home: string, scrollsHome?: boolean, title?: string }}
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
  games: { id: "games", home: "#games-title" },
  batch: {
    id: "batch",
    home: "#batch-results:not([hidden]) [data-home]",
    scrollsHome: true,
    title: "#batch-title",
  },
  report: { id: "report", home: "#report-title" },
  dice: { id: "dice", home: "#dice-title" },
};

/** Shown in place of a screen whose view has not loaded. */
const LOADING = { id: "loading", home: "#loading-title" };

/**
 * @param {Language | null} chosen
 * @param {Mark | null} [black]
 */
const textsIn = (chosen, black = null) => textsFor(chosen ?? pickLanguage(navigator.languages), black);

/** @param {Element} element */
const isGone = (element) =>
  !element.isConnected || element.closest("[hidden], dialog:not([open]), :disabled") !== null;

/** @param {typeof GAME} screen */
function focusHome({ home, scrollsHome, title = home }) {
  const element = document.querySelector(home) ?? document.querySelector(title);
  if (element instanceof HTMLElement) element.focus({ preventScroll: !scrollsHome });
}

/** @type {(controls: Controls) => (state: State) => void} */
export function createPage(controls) {
  /** @type {State} */
  let latest;
  let shown = GAME;
  const onDemand = onDemandViews(ON_DEMAND_VIEWS, controls, () => draw(latest));
  const renders = [
    ...[...SHARED_VIEWS, ...MODE_VIEWS].map((create) => create(controls)),
    onDemand.render,
    ...NEWS_VIEWS.map((create) => create(controls)),
  ];
  show("load-failure", false);
  ignoreStrayPresses();
  watchKeyboardUse();

  /** @param {State} state */
  function draw(state) {
    latest = state;
    const focused = document.activeElement;
    const view = viewOf(state.mode);
    const texts = textsIn(state.language, isAtBoard(view) ? lookIn(state).black : null);
    const { kind } = view;
    const screen = onDemand.isMissing(kind) ? LOADING : SCREENS[kind];
    const switched = screen !== shown;
    shown = screen;
    for (const { id } of [...Object.values(SCREENS), LOADING]) show(id, id === screen.id);
    if (switched) scrollTo(0, 0);
    for (const render of renders) render(state, texts);

    // A dialog that closes hands the focus back by itself.
    const holder = document.activeElement === document.body ? focused : document.activeElement;
    if (switched || (holder && isGone(holder))) focusHome(screen);
  }
  return draw;
}

/**
 * Says something in place of the page, before that has started.
 * @param {(texts: Texts) => string} words
 */
function showInstead(words) {
  const texts = textsIn(null);
  byId("load-failure").lang = texts.language;
  show("load-failure", true);
  setText("load-failure", words(texts));
}

export const showLoading = () => showInstead((texts) => texts.notices.loading);

/** @param {unknown} error */
export const showLoadFailure = (error) =>
  showInstead((texts) => texts.loadFailure(error instanceof Error ? error.message : String(error)));
