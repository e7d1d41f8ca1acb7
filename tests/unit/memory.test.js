import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings, setFlipped, setLanguage } from "../../www/js/actions/settings.js";
import { Memory } from "../../www/js/controller/memory.js";
import { step } from "../../www/js/controller/step.js";
import { solution } from "../../www/js/core/bindings.js";
import { NO_PROGRESS } from "../../www/js/logic/progress.js";
import { close, firstState } from "../../www/js/logic/state.js";
import { bringBackAnalysis, openEmpty, openReview } from "../../www/js/modes/analysis/actions.js";
import { saveName } from "../../www/js/modes/closing/actions.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { continuePuzzles } from "../../www/js/modes/puzzle/actions.js";
import { openPuzzles } from "../../www/js/modes/puzzles/actions.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle, source } from "./support/core.js";
import { mainMoves, pasted, press, saved, shownMoves } from "./support/studies.js";

function createStore(text = null) {
  const store = {
    text,
    full: false,
    room: Infinity,
    read: () => store.text,
    erase: () => store.write(null),
    write(text) {
      if (store.full || text?.length > store.room) throw new Error("full");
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
      tab.state = step(memory, tab.state, change);
    },
    remember: () => tab.act((state) => memory.turnOn(state)),
    forget: () => tab.act((state) => memory.erase(state)),
    win: (name) => tab.act((state) => saveName(restart(play(state, WIN)), name)),
    finish: (moves) => tab.act((state) => nextRound(play(state, moves))),
    save: (name) => tab.act((state) => saveName(restart(state), name)),
    catchUp: () => tab.act((state) => state),
    said: () => tab.state.notices.map(({ kind }) => kind),
  };
  return tab;
}

/** A store with remembering on, and the tab that turned it on. */
function remembering() {
  const store = createStore();
  const first = openTab(store);
  first.remember();
  return { store, first };
}

const storedNames = (store) =>
  (JSON.parse(store.text).lists["3x3x3/classic"] ?? []).map(({ name }) => name).sort();

test("a tab that missed the other's write still keeps its entry", () => {
  const { store, first } = remembering();
  const second = openTab(store);
  first.win("Aino");
  second.win("Bo");
  assert.deepEqual(storedNames(store), ["Aino", "Bo"]);
});

test("when two tabs write at the same moment, the lost entry is put back", () => {
  const { store, first } = remembering();
  const [second, staleText] = [openTab(store), store.text];
  first.win("Aino");
  store.text = staleText;
  second.win("Bo");
  first.catchUp();
  assert.deepEqual(storedNames(store), ["Aino", "Bo"]);
});

const solveNext = (state) => {
  const opened = continuePuzzles(openPuzzles(state));
  return chooseCell(opened, solution(opened.mode.attempt.task)[0]);
};

test("tabs share their solved puzzles and their games with friends, until those are erased", () => {
  const { store, first } = remembering();
  const second = openTab(store);
  first.act(solveNext);
  second.act(solveNext);
  second.act((state) => openLink(state, "#v=2&level=friend&game=3x3x3:b2&id=abc"));
  const { solved, friendGames } = openTab(store).state.progress;
  assert.deepEqual([solved.length, friendGames.map(({ id, mark }) => id + mark)], [2, ["abcO"]]);

  first.forget();
  second.remember();
  assert.deepEqual([openTab(store).state.progress, JSON.parse(store.text).version], [NO_PROGRESS, 4]);
});

test("what one tab erases, another does not write again", () => {
  const { store, first } = remembering();
  const second = openTab(store);
  first.forget();
  second.win("Bo");
  assert.deepEqual([store.text, second.state.memory], [null, "off"]);
});

test("unreadable data that appears during play is never overwritten", () => {
  for (const [text, kind] of [
    ["{", "damaged"],
    ['{"version":5}', "newer"],
  ]) {
    const store = createStore();
    const tab = openTab(store);
    tab.remember();
    store.text = text;
    tab.win("Aino");
    tab.remember();
    assert.deepEqual([store.text, tab.said()], [text, [kind]]);
  }
});

test("a full store is reported once, and saving resumes when there is room", () => {
  const store = createStore();
  const tab = openTab(store);
  tab.remember();
  store.full = true;
  tab.win("Aino");
  assert.deepEqual(tab.said(), ["saved", "refused"]);
  tab.win("Bo");
  assert.deepEqual(tab.said(), ["saved"]);
  store.full = false;
  tab.win("Cai");
  assert.deepEqual([storedNames(store), tab.state.memory], [["Aino", "Bo", "Cai"], "on"]);
});

test("what a full store refused is written with the next change", () => {
  const { store, first } = remembering();
  store.full = true;
  first.finish(WIN);
  store.full = false;
  first.act((state) => setLanguage(state, "fi"));
  assert.equal(openTab(store).state.run.length, 1);
});

test("a tab that has not played replaces no other tab's game", () => {
  for (const change of [
    (state) => setLanguage(state, "fi"),
    (state) => openLink(state, "#game=4x4x4:a1"),
    (state) => changeSettings(state, { mark: "O" }),
    (state) => changeSettings(state, { board: "4x4x4" }),
    askHint,
    restart,
  ]) {
    const { store, first } = remembering();
    const idle = openTab(store);
    first.finish(WIN);
    idle.act(change);
    assert.equal(openTab(store).state.run.length, 1, String(change));
  }
});

test("a link to an empty board replaces the stored game at the player's first move, and not before", () => {
  const { store, first } = remembering();
  first.act((state) => play(state, [4]));
  const linked = openTab(store);
  linked.act((state) => settle(openLink(state, "#game=4x4x4&level=classic&as=o")));
  assert.equal(JSON.parse(store.text).round.position, "3x3x3:b2,a1");
  linked.act((state) => play(state, [5]));
  assert.equal(JSON.parse(store.text).round.position, "4x4x4:a1,b2,b1");
});

test("a tab that plays writes its settings, run and round together, and leaves the language", () => {
  const { store, first } = remembering();
  const second = openTab(store);
  second.act((state) => setLanguage(changeSettings(state, { board: "4x4x4" }), "fi"));
  first.act((state) => play(state, [4]));
  const { settings, round, language } = openTab(store).state;
  assert.deepEqual([settings.board, round.game.position, language], ["3x3x3", "3x3x3:b2,a1", "fi"]);
});

test("a run that two tabs hold enters the list once, whether or not its rounds were stored with ids", () => {
  const { store, first } = remembering();
  first.finish(WIN);
  for (const shared of [store, createStore(String(source("tests/cases/stored-v1.json")))]) {
    const [one, other] = [openTab(shared), openTab(shared)];
    other.act(restart);
    one.save("Aino");
    other.act((state) => saveName(state, "Cai"));
    assert.deepEqual([other.state.run, other.state.mode.kind], [[], "play"]);
    assert.ok(other.said().includes("enteredElsewhere"));
    assert.deepEqual(
      storedNames(shared).filter((name) => ["Aino", "Cai"].includes(name)),
      ["Aino"],
    );
  }
});

test("rounds that a tab added to its copy of an entered run are a run of their own", () => {
  const { store, first } = remembering();
  first.finish(WIN);
  const second = openTab(store);
  second.finish(DRAW);
  first.finish(WIN);
  first.save("Aino");
  second.save("Bo");
  const entries = second.state.lists["3x3x3/classic"].map(({ name, points }) => `${name} ${points}`);
  assert.deepEqual(entries, ["Aino 4", "Bo 1"]);
});

test("a run that misses the list while its name is asked for is told so", () => {
  const { store, first } = remembering();
  const second = openTab(store);
  first.finish(LOSS);
  first.act(restart);
  for (const name of "ABCDEFGHIJ") second.win(name);
  first.catchUp();
  assert.deepEqual([first.state.mode.kind, first.said()], ["play", ["missedList", "setAside"]]);
});

test("an erased name is not stored again, by the tab that erased it or by one that slept through it", () => {
  for (const isOnAgain of [false, true]) {
    for (const store of [remembering().store, createStore(String(source("tests/cases/stored-v1.json")))]) {
      const eraser = openTab(store);
      if (eraser.state.run.length === 0) eraser.finish(WIN);
      eraser.save("Aino");
      const sleeper = openTab(store);
      assert.ok(storedNames(store).includes("Aino"));
      eraser.forget();
      if (isOnAgain) eraser.remember();
      sleeper.remember();
      sleeper.act((state) => setLanguage(state, "en"));
      eraser.remember();
      assert.deepEqual(JSON.parse(store.text).lists, {});
    }
  }
});

test("version 1 is saved as version 4 and loses nothing, and an exact board has a list of its own", () => {
  const first = JSON.parse(source("tests/cases/stored-v1.json"));
  const store = createStore(JSON.stringify(first));
  const tab = openTab(store);
  tab.act((state) => saveName(changeSettings(state, { board: "3x3x3e" }), "Aino"));
  tab.act((state) => changeSettings(state, { starter: "X" }));
  tab.win("Eero");

  const { version, language, settings, lists } = JSON.parse(store.text);
  assert.deepEqual([version, language, settings.board], [4, "fi", "3x3x3e"]);
  assert.deepEqual(storedNames(store), ["Aino", "Bo", "Väinö"]);
  assert.deepEqual(lists["15x15x5/best"], first.lists["15x15x5/best"]);
  assert.deepEqual(
    lists["3x3x3e/classic"].map(({ name }) => name),
    ["Eero"],
  );
  assert.deepEqual(openTab(store).state.lists, tab.state.lists);
});

test("a flipped board is remembered, in a version that the first release reads", () => {
  const store = createStore();
  const tab = openTab(store);
  tab.remember();
  for (const flipped of [true, false]) {
    tab.act((state) => setFlipped(state, flipped));
    assert.deepEqual([openTab(store).state.flipped, JSON.parse(store.text).version], [flipped, 4]);
  }
});

const STUDY = "(;SZ[15]RU[Freestyle]PB[Aino];B[hh]C[Centre];W[ig])";
const longStudy = (length) => STUDY.replace("Centre", "x".repeat(length));

test("a reload brings the latest study back with its names, comments and side lines", () => {
  const { store, first } = remembering();
  first.act((state) => press(pasted(STUDY, state), "a1"));
  const reloaded = openLink(openTab(store).state, linkOf(first.state));
  assert.deepEqual(
    [saved(reloaded), shownMoves(reloaded), reloaded.mode.study.record.x],
    [saved(first.state), "h8,i9,a1", "Aino"],
  );
  const study = saved(first.state);
  first.act((state) => openReview(play(close(state), LOSS)));
  assert.equal(
    saved(bringBackAnalysis(openEmpty(openTab(store).state))),
    study,
    "a plain review displaces nothing",
  );
});

test("an entry that was begun before remembering is stored too, and goes on after a reload", () => {
  const store = createStore();
  const tab = openTab(store);
  tab.act((state) => close(press(openEmpty(state), "b2")));
  tab.remember();
  assert.equal(mainMoves(press(bringBackAnalysis(openEmpty(openTab(store).state)), "a1")), "b2,a1");
});

test("a study that is too large is told of once, and the earlier study and the rest are still saved", () => {
  for (const [room, length] of [
    [5000, 6000],
    [Infinity, 1_000_000],
  ]) {
    const { store, first } = remembering();
    store.room = room;
    first.act((state) => pasted(STUDY, state));
    first.act((state) => pasted(longStudy(length), state));
    assert.deepEqual([first.said(), first.state.memory], [["studyTooLarge"], "on"]);
    first.act((state) => close(press(state, "a1")));
    assert.deepEqual(first.said(), []);
    first.win("Bo");
    assert.deepEqual(
      [storedNames(store), JSON.parse(store.text).study.sgf.includes("Centre")],
      [["Bo"], true],
    );
  }
});

test("a stored study gives way when the rest no longer fits beside it", () => {
  const { store, first } = remembering();
  first.act((state) => close(pasted(longStudy(2000), state)));
  store.room = store.text.length;
  first.win("Bo");
  assert.deepEqual([storedNames(store), first.said().includes("studyTooLarge")], [["Bo"], true]);
});

test("a stored study that cannot be read spoils nothing else, and an erased one is not stored again", () => {
  const { store, first } = remembering();
  first.act((state) => pasted(STUDY, state));
  const { studies, memory } = openTab(createStore(store.text.replace("W[ig]", "W[hh]"))).state;
  assert.deepEqual([studies, memory], [[], "on"]);
  const later = openTab(store);
  later.forget();
  later.remember();
  assert.equal(JSON.parse(store.text).study, undefined);
});
