import assert from "node:assert/strict";
import { test } from "node:test";
import { Memory } from "../../www/js/controller/memory.js";
import { restart, saveName } from "../../www/js/controller/runs.js";
import { firstState } from "../../www/js/controller/start.js";
import { WIN } from "../cases/classic.js";
import { play } from "./support/core.js";

function createStore(text = null) {
  const store = {
    text,
    full: false,
    read: () => store.text,
    erase: () => store.write(null),
    write(text) {
      if (store.full) throw new Error("full");
      store.text = text;
    },
  };
  return store;
}

function openTab(store) {
  const memory = new Memory(store);
  const tab = {
    state: memory.restore(firstState()),
    act(change) {
      tab.state = memory.save(tab.state, change(tab.state));
    },
    remember: () => tab.act((state) => memory.turnOn(state)),
    forget: () => tab.act((state) => memory.erase(state)),
    win: (name) => tab.act((state) => saveName(restart(play(state, WIN)), name)),
    catchUp() {
      tab.state = memory.catchUp(tab.state);
    },
  };
  return tab;
}

const storedNames = (store) =>
  JSON.parse(store.text)
    .lists["3x3x3/classic"].map(({ name }) => name)
    .sort();

test("a tab that missed the other's write still keeps its entry", () => {
  const store = createStore();
  const first = openTab(store);
  first.remember();
  const second = openTab(store);
  first.win("Aino");
  second.win("Bo");
  assert.deepEqual(storedNames(store), ["Aino", "Bo"]);
});

test("when two tabs write at the same moment, the lost entry is put back", () => {
  const store = createStore();
  const first = openTab(store);
  first.remember();
  const [second, staleText] = [openTab(store), store.text];
  first.win("Aino");
  store.text = staleText;
  second.win("Bo");
  first.catchUp();
  assert.deepEqual(storedNames(store), ["Aino", "Bo"]);
});

test("what one tab erases, another does not write again", () => {
  const store = createStore();
  const first = openTab(store);
  first.remember();
  const second = openTab(store);
  first.forget();
  second.win("Bo");
  assert.deepEqual([store.text, second.state.memory], [null, "off"]);
});

test("unreadable data that appears during play is never overwritten", () => {
  for (const [text, kind] of [
    ["{", "damaged"],
    ['{"version":2}', "newer"],
  ]) {
    const store = createStore();
    const tab = openTab(store);
    tab.remember();
    store.text = text;
    tab.win("Aino");
    tab.remember();
    assert.deepEqual([store.text, tab.state.notice], [text, { kind }]);
  }
});

test("a full store is reported once, and saving resumes when there is room", () => {
  const store = createStore();
  const tab = openTab(store);
  tab.remember();
  store.full = true;
  tab.win("Aino");
  assert.deepEqual(tab.state.notice, { kind: "refused" });
  tab.win("Bo");
  assert.equal(tab.state.notice, null);
  store.full = false;
  tab.win("Cai");
  assert.deepEqual([storedNames(store), tab.state.memory], [["Aino", "Bo", "Cai"], "on"]);
});
