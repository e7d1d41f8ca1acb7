/** What a tab and the device keep by default, and what happens when they cannot. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { SECTIONS } from "../../www/js/actions/menu.js";
import { endGame, nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings, setLanguage } from "../../www/js/actions/settings.js";
import { solution } from "../../www/js/core/bindings.js";
import { layersOf } from "../../www/js/logic/mode.js";
import { computer } from "../../www/js/logic/opponent.js";
import { NO_PROGRESS } from "../../www/js/logic/progress.js";
import { close, openRunOf } from "../../www/js/logic/state.js";
import { openReview } from "../../www/js/modes/analysis/actions.js";
import { keepTop10, saveName, skipName } from "../../www/js/modes/closing/actions.js";
import { undo } from "../../www/js/modes/play/actions.js";
import { continuePuzzles, openMistakes } from "../../www/js/modes/puzzle/actions.js";
import { openPuzzles } from "../../www/js/modes/puzzles/actions.js";
import { en } from "../../www/js/texts/en.js";
import { noticesText } from "../../www/js/texts/phrases.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { holdsInTime } from "./support/property.js";
import { pasted, press, saved, shownMoves } from "./support/studies.js";

const finish = (moves) => (state) => nextRound(play(state, moves));
const enter = (name) => (state) => saveName(restart(state), name);
const win = (tab, name) => tab.acts(finish(WIN), enter(name));
const names = ({ state }) => (state.lists["3x3x3/classic"] ?? []).map(({ name }) => name).sort();
const onLargeBoard = (state) => changeSettings(state, { board: "15x15x5", opponent: computer("classic") });

function solveNext(state) {
  const opened = continuePuzzles(openPuzzles(state));
  return chooseCell(opened, solution(opened.mode.attempt.task)[0]);
}

/** A device on which the top 10 is kept, and a tab there. */
async function keepingTop10() {
  const device = createDevice();
  return { device, first: await (await device.openTab()).act(keepTop10, true) };
}

const STUDY = "(;SZ[15]RU[Freestyle]PB[Aino];B[hh]C[Centre];W[ig])";

const WORK = {
  "an untouched board": [],
  "a run and its round": [finish(WIN), (state) => play(state, [4])],
  "a long round": [onLargeBoard, (state) => play(state, [112, 50, 80])],
  practice: [finish(WIN), (state) => play(openLink(state, "#game=4x4x4:a1,b1&level=classic"), [5])],
  "a solved puzzle": [solveNext],
  "a mistake to try again": [(state) => play(state, LOSS), (state) => settle(openMistakes(state))],
  "a review": [(state) => play(state, LOSS), openReview, settle],
  "a report": [finish(DRAW), endGame, skipName],
  "a move for a friend": [SECTIONS.friend, (state) => chooseCell(state, 4)],
};

for (const [work, actions] of Object.entries(WORK)) {
  test(`a reload keeps ${work}, whatever another tab does`, async () => {
    const device = createDevice();
    const tab = await (await device.openTab()).acts(...actions);
    const other = await device.openTab();
    await other.acts(
      (state) => changeSettings(state, { board: "4x4x4" }),
      (state) => play(state, [0]),
    );
    const seen = (state) => [
      openRunOf(state),
      layersOf(state.mode),
      sceneOf(settle(state), en),
      linkOf(state),
    ];
    assert.deepEqual(seen((await tab.reload()).state), seen(tab.state));
  });
}

test("a reload keeps a study with its names, comments and side lines, even one that is too large for the tab", async () => {
  for (const room of [Infinity, 0]) {
    const tab = await createDevice().openTab();
    tab.slots.study.room = room;
    await tab.acts(
      (state) => pasted(STUDY, state),
      (state) => press(state, "a1"),
    );
    const { state } = await tab.reload();
    assert.deepEqual([saved(state), state.mode.study.record.x], [saved(tab.state), "Aino"]);
    assert.equal(shownMoves(state), "h8,i9,a1");
  }
});

test("whatever is pressed, a reload shows the same board over the same run", async () => {
  const presses = fc.oneof(
    { weight: 6, arbitrary: fc.nat(8).map((cell) => (state) => chooseCell(state, cell)) },
    fc.constantFrom(...Object.values(SECTIONS), close, openReview, openMistakes, continuePuzzles, skipName),
    fc
      .constantFrom(undo, nextRound, restart, endGame)
      .map((act) => (state) => (layersOf(state.mode).length > 0 ? state : act(state))),
  );
  await holdsInTime(fc.array(presses, { maxLength: 14, size: "max" }), async (all) => {
    const tab = await (await createDevice().openTab()).acts(restart, ...all.flatMap((it) => [it, settle]));
    fc.pre(tab.state.mode.attempt?.step.kind !== "refused" && !tab.state.mode.walk);
    const seen = (state) => [openRunOf(state), linkOf(state)];
    assert.deepEqual(seen((await tab.reload()).state), seen(tab.state));
  });
});

test("the device keeps solved puzzles, seats, the language and the last choice of game, from every tab", async () => {
  const device = createDevice();
  const [first, second] = [await device.openTab(), await device.openTab()];
  await first.acts(solveNext, solveNext);
  await second.acts(solveNext, (state) => openLink(state, "#mode=friend&id=abc&game=3x3x3:b2&v=3"), close);
  await second.acts(onLargeBoard, (state) => setLanguage(state, "fi"));
  const { progress, language, settings } = (await device.openTab()).state;
  assert.deepEqual(
    [progress.solved.length, progress.seats.get("abc").mark, language, settings.board],
    [2, "O", "fi", "15x15x5"],
  );
});

test("the top 10 is in memory until the player chooses to keep it, and the page says which", async () => {
  const device = createDevice();
  const tab = await win(await device.openTab(), "Aino");
  assert.equal(noticesText(tab.state.notices, en), `Aino is no. 1. ${en.top10Lasts(false)}`);
  assert.doesNotMatch(JSON.stringify([[...(await tab.device.rows())], tab.slots]), /Aino/);

  await win(await tab.act(keepTop10, true), "Bo");
  assert.equal(noticesText(tab.state.notices, en), "Bo is no. 2.");
  assert.deepEqual(names(await device.openTab()), ["Aino", "Bo"]);
  await tab.act(keepTop10, false);
  assert.deepEqual([names(await device.openTab()), names(tab)], [[], ["Aino", "Bo"]]);
});

test("a tab that missed the other's entry loses neither", async () => {
  const { device, first } = await keepingTop10();
  const second = await device.openTab();
  await Promise.all([win(first, "Aino"), win(second, "Bo")]);
  assert.deepEqual(names(await device.openTab()), ["Aino", "Bo"]);
});

test("a run that two tabs hold enters the list once, and rounds that one of them added are a run of their own", async () => {
  const { first } = await keepingTop10();
  await first.act(finish(WIN));
  const copy = await first.reload();
  await copy.acts(finish(WIN), finish(DRAW));
  await first.acts(finish(WIN), enter("Aino"));
  assert.deepEqual((await copy.catchUp()).said(), ["enteredElsewhere"]);
  await copy.act(enter("Bo"));
  const entries = copy.state.lists["3x3x3/classic"].map(({ name, points }) => `${name} ${points}`);
  assert.deepEqual(entries, ["Aino 4", "Bo 1"]);
});

test("a run that misses the list while its name is asked for is told so", async () => {
  const { device, first } = await keepingTop10();
  const second = await device.openTab();
  await first.acts(finish(LOSS), restart);
  for (const name of "ABCDEFGHIJ") await win(second, name);
  await first.catchUp();
  assert.deepEqual([first.state.mode.kind, first.said()], ["play", ["missedList"]]);
});

test("erasing leaves nothing, and no tab brings anything back by catching up or reloading", async () => {
  const { device, first } = await keepingTop10();
  await (await win(first, "Aino")).acts(solveNext, SECTIONS.play, (state) => pasted(STUDY, state));
  const [awake, eraser] = [await device.openTab(), await device.openTab()];
  await eraser.myGames.eraseAll();
  for (const tab of [eraser, await awake.catchUp(), await first.reload(), await device.openTab()]) {
    const { lists, progress, mode } = tab.state;
    assert.deepEqual([lists, progress, mode.kind, await tab.games()], [{}, NO_PROGRESS, "play", []]);
    assert.doesNotMatch(JSON.stringify(tab.slots), /Aino/);
  }
  assert.deepEqual([...(await eraser.device.rows()).keys()], ["erasedAt"]);
});

for (const [refusal, fault] of [
  ["QuotaExceededError", "full"],
  ["SecurityError", "blocked"],
]) {
  test(`when the device is ${fault}, play goes on, the page says so once, and it catches up when it can`, async () => {
    const device = createDevice();
    const tab = await (await device.openTab()).acts(onLargeBoard, (state) => play(state, [112]));
    const stored = await device.games();
    device.refusal = refusal;
    await tab.act(play, [50]);
    assert.deepEqual(tab.state.notices, [{ kind: "storage", faults: [fault] }]);
    await tab.acts((state) => play(state, [80]), solveNext, SECTIONS.play);
    assert.deepEqual([tab.said(), await device.games()], [[], stored]);
    assert.equal((await tab.games())[0].moves, 6, "the tab lists what the device has refused");

    device.refusal = null;
    await tab.act(play, [200]);
    const later = await device.openTab();
    assert.deepEqual(
      [
        (await later.games()).map(({ moves }) => moves),
        later.state.progress.solved.length,
        tab.state.storageFaults,
      ],
      [[8], 1, []],
    );
  });
}

test("a tab that cannot keep its state says so, and does not come back with an old one", async () => {
  const tab = await (await createDevice().openTab()).act(play, [4]);
  tab.slots.tab.room = 0;
  await tab.act(play, [8]);
  assert.deepEqual([tab.state.storageFaults, tab.slots.tab.text], [["tab"], null]);
});

test("what a later release has stored is left alone, and the page says so", async () => {
  const device = createDevice();
  const later = await device.connect("tic-tac-toe", 99, { upgrade: (it) => it.createObjectStore("future") });
  const tab = await (await device.openTab()).act(solveNext);
  assert.deepEqual([tab.state.storageFaults, [...later.objectStoreNames]], [["newer"], ["future"]]);
});

test("a damaged row or game is passed over, and stays in the store", async () => {
  const device = createDevice();
  await (await device.openTab()).acts(onLargeBoard, (state) => play(state, [112]));
  const database = await device.connect("tic-tac-toe");
  await database.put("games", { key: "damaged", moves: "many" });
  for (const key of ["settings", "language", "seat/abc", "entry/x"]) await database.put("profile", [7], key);
  const tab = await (await device.openTab()).act(solveNext);
  assert.deepEqual(
    [(await tab.games()).length, await database.count("games"), await database.get("profile", "seat/abc")],
    [1, 2, [7]],
  );
});

test("a move writes one game, and reads nothing", async () => {
  const device = createDevice();
  const tab = await (await device.openTab()).acts(onLargeBoard, (state) => play(state, [112]));
  device.calls.length = 0;
  await tab.act(chooseCell, 50);
  const calls = device.calls.map(([name, { games, deleted, rows }]) => [
    name,
    games.length,
    deleted.length,
    rows,
  ]);
  assert.deepEqual(calls, [["write", 1, 1, undefined]]);
});
