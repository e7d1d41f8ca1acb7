/** Devices and their tabs, which keep what the page keeps, in a simulated IndexedDB and without a browser. */

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { openLink } from "../../../www/js/actions/links.js";
import { Database } from "../../../www/js/adapters/database.js";
import { createBatchReviewer } from "../../../www/js/controller/batch.js";
import { Device } from "../../../www/js/controller/device.js";
import { Keeper } from "../../../www/js/controller/keeper.js";
import { createLive } from "../../../www/js/controller/live.js";
import { createMyGames } from "../../../www/js/controller/my-games.js";
import { IN_THE_BACKGROUND, step } from "../../../www/js/controller/step.js";
import { noteWritten } from "../../../www/js/logic/state.js";
import { dueIn, inListOrder } from "../../../www/js/modes/games/logic.js";
import { describer } from "../../../www/js/modes/games/words.js";
import { VERSION } from "../../../www/js/storage/fields.js";
import { en } from "../../../www/js/texts/en.js";
import { read } from "./studies.js";

// A tab hears of the others only when a test lets it catch up.
globalThis.BroadcastChannel = class {
  postMessage() {}
};

const turn = () => new Promise(setImmediate);

function createSlot(text = null) {
  const slot = {
    text,
    room: Infinity,
    read: () => slot.text,
    write(text) {
      if (text?.length > slot.room) return false;
      slot.text = text;
      return true;
    },
  };
  return slot;
}

/**
 * `earlier` is what an earlier version left in `localStorage`. While `refusal` names an error, every write fails.
 * `relay` is the site's, from relay.js.
 */
export function createDevice(earlier = null, relay = null) {
  const factory = new IDBFactory();
  const machine = {
    earlier: createSlot(earlier),
    relay,
    refusal: null,
    calls: [],
    pending: 0,
    connect(...args) {
      globalThis.indexedDB = factory;
      return openDB(...args);
    },
    async idle() {
      do await turn();
      while (machine.pending > 0);
    },
    /** A tab that `isHasty` starts before the device has answered. */
    async openTab(link = "", { isHasty = false } = {}) {
      const tab = await load(machine, { tab: createSlot(), study: createSlot() }, isHasty);
      return tab.act(openLink, link);
    },
    /** The rows of `My games`, as a new tab lists them. */
    games: async () => (await machine.openTab()).games(),
  };
  return machine;
}

function watchedDatabase(machine) {
  const database = new Database(machine.connect, VERSION);
  const watched =
    (name) =>
    async (...args) => {
      machine.calls.push([name, ...args]);
      if (["write", "addRow"].includes(name) && machine.refusal)
        throw new DOMException("Refused.", machine.refusal);
      machine.pending++;
      try {
        return await database[name](...args);
      } finally {
        machine.pending--;
      }
    };
  return new Proxy(database, { get: (_, name) => watched(name) });
}

async function load(machine, slots, isHasty) {
  const device = new Device(watchedDatabase(machine));
  const keeper = new Keeper(device, { ...slots, earlier: machine.earlier });
  const bind =
    (action, { keepNotices } = {}) =>
    (...args) => {
      tab.state = step(keeper, tab.state, (state) => action(state, ...args), keepNotices);
      myGames.serve(tab.state);
      serveBatch(tab.state);
      live.serve(tab.state);
    };
  const myGames = createMyGames({
    device,
    keeper,
    bind,
    current: () => tab.state,
    engineLoaded: async () => {},
    readRecords: async (it) => read(it),
  });
  const serveBatch = createBatchReviewer({
    device,
    bind,
    engineLoaded: async () => {},
    cores: 2,
    newSearch: () => ({
      ask: (question, { signal }) => new Promise((resolve) => tab.asked.push({ question, signal, resolve })),
    }),
  });
  const live = createLive({
    relay: machine.relay?.forTab(() => tab) ?? null,
    bind,
    current: () => tab.state,
    device,
    catchUp: async () =>
      bind((state, rows) => keeper.catchUp(state, rows), IN_THE_BACKGROUND)(await device.rows()),
  });
  const tab = {
    state: { ...keeper.start(isHasty ? null : await device.rows()).state, hasRelay: machine.relay !== null },
    machine,
    slots,
    device,
    myGames: myGames.controls,
    /** The questions of a batch. Each waits until a test answers it. */
    asked: [],
    async act(action, ...args) {
      bind(action)(...args);
      await machine.idle();
      return tab;
    },
    /** Takes actions one by one, as a player does. */
    async acts(...actions) {
      for (const action of actions) await tab.act(action);
      return tab;
    },
    close: () => tab.session?.close(),
    async reload() {
      tab.close();
      return (await load(machine, slots)).act((state) => state);
    },
    catchUp: async () => tab.act((state, rows) => keeper.catchUp(state, rows), await device.rows()),
    said: () => tab.state.notices.map(({ kind }) => kind),
    games: async () => inListOrder(tab.state, await device.games()),
    /** Such as `Against Easy: You won`. */
    async listed() {
      const described = (await tab.games()).map((game) => describer(en)(game, dueIn(tab.state, game)));
      return described.map(({ title, standing }) => `${title}: ${standing}`.replace(/[\u2068\u2069]/g, ""));
    },
  };
  device.onOutcome = (fault) => bind(noteWritten, IN_THE_BACKGROUND)(fault);
  return tab;
}
