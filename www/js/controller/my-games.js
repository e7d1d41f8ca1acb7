/** What the page does with `My games` that has to wait for the device. */

/** @import { GameRecord } from "../core/bindings.js" */
/** @import { MyGames } from "../dom/view.js" */
/** @import { Collection, Source } from "../logic/collection.js" */
/** @import { AnalysisMode, Lookup } from "../logic/mode.js" */
/** @import { WholeGame } from "../logic/saved-game.js" */
/** @import { Bind, ImportFault, State } from "../logic/state.js" */
/** @import { Backup } from "../storage/backup.js" */
/** @import { Device } from "./device.js" */
/** @import { Keeper } from "./keeper.js" */
import { isRefusedForSize } from "../logic/collection.js";
import { viewOf } from "../logic/mode.js";
import { MAX_IMPORTED_RECORDS } from "../logic/saved-game.js";
import { notify } from "../logic/state.js";
import { takeLookup } from "../modes/analysis/actions.js";
import { analysisIn } from "../modes/analysis/logic.js";
import { chooseVersion } from "../modes/analysis/reopening.js";
import { savedStudy } from "../modes/analysis/saved.js";
import { openBatch } from "../modes/batch/actions.js";
import { noteDeleted, noteRestored, openGames, takeGames } from "../modes/games/actions.js";
import { takeCollection } from "../modes/importing/actions.js";
import { gameOfRecord, readBackup, writeBackup, writeCollection } from "../storage/backup.js";
import { mergeProfiles, readSettings, settingsRow } from "../storage/profile.js";
import { importChanges, outdatedLiveGames } from "../storage/versions.js";
import { IN_THE_BACKGROUND } from "./step.js";

/**
 * @param {object} parts
 * @param {Device} parts.device
 * @param {Keeper} parts.keeper
 * @param {Bind} parts.bind
 * @param {() => State} parts.current
 * @param {(source: Source) => Promise<Collection | null>} parts.readRecords
 * @param {() => Promise<void>} parts.engineLoaded Writing and comparing games takes the engine's trees.
 * @returns {{ controls: MyGames, serve: (state: State) => void, refresh: () => Promise<void> }}
 */
export function createMyGames({ device, keeper, bind, current, readRecords, engineLoaded }) {
  let isListed = false;
  /** @type {Lookup | null} */
  let lookingUp = null;
  const everyGame = async () => device.withDetails(await device.games());

  async function refresh() {
    if (!isListed) return;
    const games = await device.games();
    const outdated = new Set(outdatedLiveGames(current().progress, games));
    bind(takeGames, IN_THE_BACKGROUND)(games.filter((game) => !outdated.has(game)));
    device.write(
      new Map(),
      Array.from(outdated, ({ key }) => ({ whole: null, replaces: key })),
    );
  }

  /** @type {(analysis: AnalysisMode, lookup: Lookup) => Promise<void>} */
  async function lookUp(analysis, lookup) {
    const { id, position } = savedStudy(analysis);
    const found = await Promise.all([
      device.gamesWith("id", id),
      lookup.byPosition ? device.gamesWith("position", position) : [],
    ]);
    const version = chooseVersion(analysis, lookup, found.flat());
    const [whole = null] = version ? await device.withDetails([version]) : [];
    bind(takeLookup, IN_THE_BACKGROUND)(lookup, analysis.study, whole);
  }

  /**
   * Reads what a state is waiting for.
   * @param {State} state
   */
  function serve(state) {
    const [wasListed, analysis, view] = [isListed, analysisIn(state), viewOf(state.mode)];
    isListed = view.kind === "games" || (view.kind === "batch" && view.isChoosing);
    if (isListed && !wasListed) refresh();
    if (analysis?.lookup && analysis.lookup !== lookingUp) lookUp(analysis, analysis.lookup);
    lookingUp = analysis?.lookup ?? null;
  }

  /** @param {ImportFault} fault */
  const refuse = (fault) => bind(notify)({ kind: "notImported", fault });

  /** @type {(state: State, backup: Backup) => State} */
  const withProfileOf = (state, { profile }) => ({
    ...state,
    ...mergeProfiles(state, profile),
    keepsTop10: state.keepsTop10 || profile.keepsTop10,
  });

  /**
   * @param {(Backup & { unread: number })[]} backups
   * @param {GameRecord[]} records
   * @param {number} unreadRecords
   * @param {(state: State, games: WholeGame[]) => State} [show] Opens the view in which the games are then seen.
   */
  async function add(backups, records, unreadRecords, show = openGames) {
    if (records.length > MAX_IMPORTED_RECORDS) return refuse("tooMany");
    const { flipped } = current().settings;
    /** @type {WholeGame[]} */
    const games = [
      ...backups.flatMap((it) => it.games),
      ...records.map((record) => gameOfRecord(record, flipped)),
    ];
    const changes = importChanges(games, await everyGame());
    if (!(await device.writeAtOnce(changes))) return refuse("notStored");

    const settings = backups.find((backup) => backup.settings)?.settings;
    if (settings && !readSettings(await device.rows())) device.write(new Map([settingsRow(settings)]), []);
    keeper.onWorthKeeping();
    const unread = backups.reduce((sum, backup) => sum + backup.unread, unreadRecords);
    const counts = { added: changes.length, known: games.length - changes.length, unread };
    bind((state) =>
      notify(show(backups.reduce(withProfileOf, state), games), { kind: "imported", ...counts }),
    )();
    await refresh();
  }

  /** @type {MyGames} */
  const controls = {
    async remove(game) {
      const [whole] = await device.withDetails([game]);
      if (whole) bind(noteDeleted)(whole);
      await device.write(new Map(), [{ whole: null, replaces: game.key }]);
    },
    async restore(whole) {
      bind(noteRestored)(whole.game);
      await device.write(new Map(), [{ whole, replaces: null }]);
    },
    backup: async () =>
      writeBackup({
        profile: current(),
        settings: readSettings(await device.rows()),
        games: await everyGame(),
      }),
    async collection() {
      await engineLoaded();
      return writeCollection((await everyGame()).sort((a, b) => a.game.at - b.game.at));
    },
    async importAll(texts, source) {
      await engineLoaded();
      const backups = texts.map(readBackup);
      const fault = backups.find((backup) => typeof backup === "string");
      if (fault) return refuse(fault);
      const { records = [], errors = [], refusal = null } = (source && (await readRecords(source))) ?? {};
      if (isRefusedForSize(refusal)) return refuse(refusal);
      if (texts.length + records.length === 0) return refuse("noGames");
      await add(
        backups.filter((backup) => typeof backup !== "string"),
        records,
        errors.length,
      );
    },
    addRecords: (records) => add([], records, 0),
    reviewRecords: (records) =>
      add([], records, 0, (state, games) =>
        openBatch(
          state,
          games.map(({ game }) => game),
        ),
      ),
    async reviewFiles(source) {
      const collection = await readRecords(source);
      if (!collection) return;
      const { records, errors, refusal } = collection;
      const isClear = !refusal && errors.length === 0 && records.every(({ notices }) => notices.length === 0);
      await (isClear ? controls.reviewRecords(records) : bind(takeCollection)(collection));
    },
    eraseAll: async () => bind(await keeper.erase())(),
  };
  return { controls, serve, refresh };
}
