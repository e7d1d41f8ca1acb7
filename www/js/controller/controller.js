/** The one path that every action takes: the clock, new state, save, render, address, think. */

/** @import { Asker, EngineLoader } from "../adapters/engine-loader.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Controls } from "../dom/view.js" */
/** @import { Delivery } from "../logic/links.js" */
/** @import { Bind, LaterLink, Losses, State } from "../logic/state.js" */
/** @import { Rows } from "../storage/profile.js" */
/** @import { Database } from "../adapters/database.js" */
/** @import { Relay } from "./live.js" */
import { linkOf, noteDelivery, openLink } from "../actions/links.js";
import { arrive, placeOf, visit, visitAcrossLink } from "../actions/navigation.js";
import { askToPersist } from "../adapters/database.js";
import { addressWith, BrowserHistory } from "../adapters/history.js";
import { wait } from "../adapters/pause.js";
import { createRecordReader } from "../adapters/record-reader.js";
import { copy, share } from "../adapters/sharing.js";
import { Stopwatch } from "../adapters/stopwatch.js";
import { SLOTS } from "../adapters/web-storage.js";
import { freeAllExcept } from "../core/owned.js";
import { requireEngine } from "../core/wasm.js";
import { isOver, isThreeByThree } from "../logic/game.js";
import { isAnalysisLink } from "../logic/links.js";
import { noteWritten, notify, shownGame, survivesReload } from "../logic/state.js";
import { wasmObjectsIn } from "../logic/wasm-objects.js";
import { taskQuestion } from "../modes/analysis/task.js";
import { runLiveClock, untilLiveTick } from "../modes/friend/live/clock.js";
import { offerToContinue } from "../modes/play/actions.js";
import { resumeClock, runClock, untilNextTick } from "../modes/play/clock.js";
import { createBatchReviewer } from "./batch.js";
import { Device } from "./device.js";
import { Keeper } from "./keeper.js";
import { createLive } from "./live.js";
import { createMyGames } from "./my-games.js";
import { IN_THE_BACKGROUND, step } from "./step.js";
import { createThinker, longQuestionFor, takeAnswer } from "./thinking.js";

/** The page starts without the device's storage if that takes longer than this to answer. */
const SLOW_DEVICE_MS = 3000;
/** A file that takes longer than this to read gets a notice. */
const SLOW_READ_MS = 500;

/**
 * Whether `Review` or `Save as SGF` is beside a game. Both need the engine.
 * @type {(game: Game) => boolean}
 */
const offersTrees = (game) => isOver(game) || (game.moves.length > 0 && !isThreeByThree(game));

/**
 * @param {object} parts
 * @param {Asker} parts.search
 * @param {Asker} parts.reviewer A review is long, and the player may explore meanwhile, so it has its own.
 * @param {Asker} parts.prover So has the long work that the analysis board can be asked for.
 * @param {Asker} parts.reader Reads files, which must not wait for a search.
 * @param {{ newSearch: () => Asker, cores: number }} parts.batchWorkers A batch has a search for each game.
 * @param {EngineLoader} parts.engineLoader
 * @param {Database} parts.database
 * @param {Relay | null} parts.relay
 * @param {() => Promise<boolean>} parts.fetchUpdate Whether a reload would now bring a later release.
 * @param {(controls: Controls) => (state: State) => void} parts.createView
 */
export async function runController({
  search,
  reviewer,
  prover,
  reader,
  batchWorkers,
  engineLoader,
  database,
  relay,
  fetchUpdate,
  createView,
}) {
  const browserHistory = new BrowserHistory();
  const readRecords = createRecordReader(reader);
  const device = new Device(database);
  const keeper = new Keeper(device, SLOTS);
  const stored = await Promise.race([device.rows(), wait(SLOW_DEVICE_MS).then(() => null)]);
  /** @type {ReturnType<Keeper["start"]>} */
  const start = await new Promise((started) =>
    engineLoader.attempt(() => {
      // Another game must not show, and take moves, while the linked one waits.
      if (isAnalysisLink(location.hash)) requireEngine();
      started(keeper.start(stored));
    }),
  );
  let state = keeper.save(start.state, resumeClock({ ...start.state, hasRelay: relay !== null }, Date.now()));
  const stopwatch = new Stopwatch(() => bind((now) => now, IN_THE_BACKGROUND)());

  /**
   * Like `bind`, but it throws if the action needs the engine before that has loaded.
   * @type {Bind}
   */
  const bindAtOnce =
    (action, { keepNotices } = {}) =>
    (...args) => {
      const { laterLink } = state;
      state = stopwatch.lap((lap) =>
        step(
          keeper,
          state,
          (before) => action(runLiveClock(runClock(before, lap), lap), ...args),
          keepNotices,
        ),
      );
      const ticks = [untilNextTick(state), untilLiveTick(state)].filter((ms) => ms !== null);
      stopwatch.setAlarm(ticks.length > 0 ? Math.min(...ticks) : null);
      render(state);
      browserHistory.show(placeOf(state));
      for (const think of thinkers) think(state);
      myGames.serve(state);
      serveBatch(state);
      live.serve(state);
      if (offersTrees(shownGame(state))) engineLoader.prefetch();
      freeAllExcept(wasmObjectsIn(state));
      if (state.laterLink && state.laterLink !== laterLink) updateFor(state.laterLink);
    };

  /**
   * An action that has had to wait for the engine is dropped if the player has gone elsewhere meanwhile.
   * @type {Bind}
   */
  const bind =
    (action, options) =>
    (...args) => {
      const { kind } = state.mode;
      engineLoader.attempt(() => state.mode.kind === kind && bindAtOnce(action, options)(...args));
    };

  /** @param {(url: string) => Promise<Delivery>} deliver */
  async function giveLink(deliver) {
    const url = addressWith(linkOf(state));
    bind(noteDelivery)(await deliver(url), url);
  }

  /** @type {(text: string, losses: Losses) => Promise<void>} */
  async function copyMoves(text, losses) {
    const kind = await copy(text);
    bind((now) => {
      const told = notify(now, kind === "copyByHand" ? { kind, text } : { kind: "copiedMoves" });
      return losses.length > 0 ? notify(told, { kind: "leftOut", losses }) : told;
    })();
  }

  /** @type {Controls["readSource"]} */
  async function readSource(source, action) {
    const slow = setTimeout(bind(notify), SLOW_READ_MS, { kind: "reading" });
    const collection = await readRecords(source).finally(() => clearTimeout(slow));
    if (collection) bind(action)(collection);
  }

  /** @param {LaterLink} link */
  async function updateFor(link) {
    const isUpdated = await fetchUpdate();
    if (placeOf(state).fragment !== link.fragment) return;
    if (isUpdated && survivesReload(state)) location.reload();
    else bind(notify)({ kind: isUpdated ? "updated" : "noUpdate" });
  }

  async function catchUp() {
    bind(
      (now, /** @type {Rows} */ rows) => keeper.catchUp(now, rows),
      IN_THE_BACKGROUND,
    )(await device.rows());
    myGames.refresh();
    if (state.lastGame === null) return;
    const lastGame = await device.lastUnfinished();
    if (lastGame?.key !== state.lastGame?.key) bind(offerToContinue, IN_THE_BACKGROUND)(lastGame);
  }

  device.onOutcome = (fault) => {
    if (noteWritten(state, fault) !== state) bind(noteWritten, IN_THE_BACKGROUND)(fault);
  };
  keeper.onErased = () => browserHistory.forgetPlaces();
  keeper.onWorthKeeping = () => {
    keeper.onWorthKeeping = () => {};
    askToPersist();
  };
  engineLoader.onFailure = () => bindAtOnce(notify)({ kind: "engineMissing" });
  engineLoader.onWait = () => bindAtOnce(notify)({ kind: "loading" });
  const tell = bind(takeAnswer, IN_THE_BACKGROUND);
  const thinkers = [
    createThinker(search, tell),
    createThinker(reviewer, tell, longQuestionFor),
    createThinker(prover, tell, taskQuestion),
  ];
  const engineLoaded = () => engineLoader.untilLoaded();
  const serveBatch = createBatchReviewer({ device, bind, engineLoaded, ...batchWorkers });
  const myGames = createMyGames({
    device,
    keeper,
    bind,
    current: () => state,
    readRecords,
    engineLoaded,
  });
  const live = createLive({
    relay,
    bind,
    current: () => state,
    device,
    catchUp,
    // The host may have replaced the release that this page is of.
    onMissing: async () => (await fetchUpdate()) && survivesReload(state) && location.reload(),
  });
  const render = createView({
    bind,
    addressWith,
    qrCode: live.qrCode,
    copyLink: () => giveLink(copy),
    copyMoves,
    readSource,
    ask: (question, options) => search.ask(question, options),
    sendLink: () => giveLink(share),
    withEngine: (task) => engineLoader.attempt(task),
    myGames: myGames.controls,
  });

  browserHistory.watch(
    {
      arrive: (fragment, how) =>
        bindAtOnce(arrive, IN_THE_BACKGROUND)(fragment, start.isResumed ? how : "new"),
      follow: bindAtOnce(openLink),
      travel: bindAtOnce(visit),
      travelAcrossLink: bindAtOnce(visitAcrossLink),
    },
    (task) => engineLoader.attempt(task),
  );
  database.watch(catchUp);
  catchUp();
}
