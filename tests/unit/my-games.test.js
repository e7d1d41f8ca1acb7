/** `My games`: what it lists, how a game comes back, and the files that it exports and imports. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, noteDelivery, openLink } from "../../www/js/actions/links.js";
import { SECTIONS } from "../../www/js/actions/menu.js";
import { endGame, nextRound, restart } from "../../www/js/actions/runs.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { changeLook, changeSettings, takeOffer } from "../../www/js/actions/settings.js";
import { sourceOfText } from "../../www/js/logic/collection.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { close, lookIn, openRunOf } from "../../www/js/logic/state.js";
import { openReview } from "../../www/js/modes/analysis/actions.js";
import { promoteLine } from "../../www/js/modes/analysis/editing.js";
import { reviewQuestion } from "../../www/js/modes/analysis/logic.js";
import { withStoredStudy } from "../../www/js/modes/analysis/reopening.js";
import { stepBy } from "../../www/js/modes/analysis/stepping.js";
import { saveName, skipName } from "../../www/js/modes/closing/actions.js";
import { matcherOf } from "../../www/js/modes/games/logic.js";
import { openRecord } from "../../www/js/modes/importing/actions.js";
import { offerToContinue, undo } from "../../www/js/modes/play/actions.js";
import { readBackup } from "../../www/js/storage/backup.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { LOSS, WIN } from "../cases/classic.js";
import { play, settle, source } from "./support/core.js";
import { withOneValueReplaced } from "./support/damage.js";
import { createDevice } from "./support/devices.js";
import { holds } from "./support/property.js";
import { change, pasted, press, read, saved } from "./support/studies.js";

const isFlipped = (state) => lookIn(state).flipped;

const on =
  (board, opponent = computer("classic")) =>
  (state) =>
    changeSettings(state, { board, opponent });
const moving =
  (...cells) =>
  (state) =>
    play(state, cells);
const pasting = (text) => (state) => pasted(text, state);
const pressing =
  (...names) =>
  (state) =>
    press(state, ...names);
const following = (link) => (state) => openLink(state, link);
const friendLink = (id, moves) => following(`#mode=friend&id=${id}&game=3x3x3:${moves}&v=3`);
const tabAfter = async (...actions) => (await createDevice().openTab()).acts(...actions);
const positions = async (owner) => (await owner.games()).map(({ position }) => position).sort();

const STUDY = "(;SZ[15]RU[Freestyle]PB[Aino]PW[Ben]RE[W+R];B[hh]C[Centre];W[ig])";

const ONE_OF_EACH = [
  ...[
    moving(...WIN),
    nextRound,
    moving(...LOSS),
    openReview,
    settle,
    close,
    endGame,
    (state) => saveName(state, "Bo"),
    close,
  ],
  ...[pasting(STUDY), pressing("a1"), close],
  ...[friendLink("abc", "b2"), (state) => chooseCell(state, 0), (state) => noteDelivery(state, "shared")],
  ...[friendLink("def", "a1"), close, on("7x7x4"), moving(24)],
];

test("the list has what was played, imported or studied, unfinished games first, and no plain 3×3 round", async () => {
  const listed = await (await tabAfter(...ONE_OF_EACH)).listed();
  assert.deepEqual(listed.slice(0, 3), [
    "With a friend: Your turn",
    "Against Classic: Not finished",
    "With a friend: Your friend’s turn",
  ]);
  assert.deepEqual(listed.slice(3).sort(), [
    "Against Classic: You lost",
    "Aino (Black), Ben (White): White won",
  ]);
});

test("looking at a link, an empty board or a hint adds nothing", async () => {
  const tab = await tabAfter(
    following("#game=7x7x4:d4,d5"),
    SECTIONS.analysis,
    SECTIONS.friend,
    SECTIONS.play,
    restart,
  );
  assert.deepEqual(await tab.listed(), []);
});

test("every press that drops an unfinished round leaves it in the list, and it comes back with its score", async () => {
  for (const drop of [restart, endGame, on("4x4x4"), on("5x5x4", PERSON), following("#game=7x7x4")]) {
    const tab = await tabAfter(on("4x4x3"), moving(5, 6, 7), nextRound, moving(12));
    const before = openRunOf(tab.state);
    assert.equal(before.run.length, 1);
    await tab.acts((state) => skipName(drop(state)));
    assert.ok(tab.said().includes("inMyGames"));
    await tab.acts(SECTIONS.play, on("10x10x5"), moving(55), restart, moving(44), restart);
    await tab.act(
      openSaved,
      (await tab.games()).find(({ id }) => id === before.round.id),
    );
    assert.deepEqual(openRunOf(tab.state), before);
  }
});

test("rounds that have entered the top 10 do not come back with their unfinished round", async () => {
  const tab = await tabAfter(on("4x4x3"), moving(5, 6, 7), nextRound, moving(12), restart);
  await tab.act(saveName, "Aino");
  await tab.act(openSaved, (await tab.games())[0]);
  assert.deepEqual([tab.state.run, tab.state.round.game.moves.length], [[], 2]);
});

test("a finished game stays as it ended when its ending is undone", async () => {
  const tab = await tabAfter(on("4x4x3"), moving(5, 6, 7), undo, moving(8));
  assert.deepEqual(await tab.listed(), ["Against Classic: Not finished", "Against Classic: You won"]);
});

test("a new tab offers the last unfinished game, and two tabs that play it on each keep their own", async () => {
  const device = createDevice();
  const first = await (await device.openTab()).acts(on("7x7x4"), moving(24));
  const second = await device.openTab();
  await second.act(offerToContinue, await second.device.lastUnfinished());
  assert.equal(sceneOf(second.state, en).offer, "Continue your last game (7×7)");
  await second.acts(takeOffer, moving(30));
  await first.act(moving(40));
  assert.deepEqual(await positions(device), ["7x7x4:d4,a1,c5,b1", "7x7x4:d4,a1,f6,b1"]);
});

test("a game reopens in another tab with its side lines, its notes and its review", async () => {
  const device = createDevice();
  const tab = await (await device.openTab()).acts(moving(...LOSS), openReview, settle, pressing("a2"));
  const [review, sgf] = [tab.state.mode.review.findings, saved(tab.state)];
  const { state } = await (await device.openTab()).act(openSaved, (await device.games())[0]);
  assert.deepEqual([saved(state), state.mode.review.findings, reviewQuestion(state)], [sgf, review, null]);
  assert.equal(sceneOf(state, en).status, "Move 5 of 6");
});

test("a record that is opened again, by its file, its list or its link, has its side lines, and is listed once", async () => {
  const device = createDevice();
  const tab = await (await device.openTab()).acts(
    pasting(STUDY + STUDY.replace("Aino", "Cai").replace("ig", "aa")),
  );
  const [record, other] = tab.state.collection.records;
  await (await tab.act(openRecord, record)).act(pressing("a1"));
  const [sgf, link] = [saved(tab.state), linkOf(tab.state)];
  await (await tab.act(openRecord, other)).act(openRecord, record);
  for (const again of [tab, await (await device.openTab()).act(pasting(STUDY)), await device.openTab(link)])
    assert.equal(saved(again.state), sgf);
  assert.equal((await device.games()).length, 2);
});

test("two tabs that edit one study lose no line", async () => {
  const device = createDevice();
  const tabs = [
    await (await device.openTab()).act(pasting(STUDY)),
    await (await device.openTab()).act(pasting(STUDY)),
  ];
  await tabs[0].act(pressing("a1"));
  await tabs[1].act(pressing("o15"));
  const collection = await tabs[0].myGames.collection();
  assert.deepEqual([/B\[ao\]/.test(collection), /B\[oa\]/.test(collection)], [true, true]);
});

test("the player's own entry is one game however long it grows, and goes on when it is reopened", async () => {
  const tab = await tabAfter(SECTIONS.analysis, pressing("b2"), pressing("a1"), close, pasting(STUDY), close);
  await tab.act(
    openSaved,
    (await tab.games()).find(({ origin }) => origin === "entry"),
  );
  await tab.act(pressing("c3"));
  assert.deepEqual(await positions(tab), ["15x15x5:h8,i9", "3x3x3:b2,a1,c3"]);
});

test("a link that changes a friend's move stores nothing", async () => {
  const tab = await tabAfter(friendLink("abc", "b2,a1,c3"), friendLink("abc", "b2,a2,c3"));
  assert.deepEqual(await positions(tab), ["3x3x3:b2,a1,c3"]);
});

test("a game keeps its own way up: beside a club's record, in the list, and in its file", async () => {
  const tab = await tabAfter(on("15x15x5"), moving(112), pasting(STUDY));
  assert.deepEqual([isFlipped(tab.state), isFlipped(close(tab.state))], [true, false]);
  await tab.acts(
    (state) => changeLook(state, { flipped: false, stones: false }),
    close,
    (state) => changeLook(state, { flipped: true }),
  );
  const [round, record] = await tab.games();
  assert.deepEqual([round.flipped, record.flipped], [true, false]);
  assert.equal(isFlipped((await tab.act(openSaved, record)).state), false);
  assert.deepEqual(
    [isFlipped(pasted(saved(tab.state))), isFlipped(pasted(saved(close(tab.state))))],
    [false, true],
  );
});

test("no link, promoted line or turn of the board changes who won a game that was played, or lists it twice", async () => {
  const tab = await tabAfter(on("4x4x3"), moving(5, 6, 7));
  const { position } = tab.state.round.game;
  await tab.acts(following(`#game=${position}&level=best&as=o&view=analysis`), settle, close, openReview);
  await tab.acts((state) => change(state, stepBy, -Infinity), pressing("a4", "a1", "b4", "b1", "d2", "c1"));
  await tab.acts(
    (state) => change(state, promoteLine),
    close,
    (state) => changeLook(state, { flipped: true }),
  );
  assert.deepEqual([await tab.listed(), await positions(tab)], [["Against Classic: You won"], [position]]);
});

test("Review opens the tab's own ending of a round that another tab ended differently", async () => {
  const device = createDevice();
  const first = await (await device.openTab()).acts(on("3x3x3", PERSON), moving(0, 3, 1, 4));
  const second = await (await device.openTab()).act(openSaved, (await device.games())[0]);
  await first.acts(moving(2), openReview, pressing("c3"), close);
  await second.act(moving(8, 5));
  const { state } = await (await first.reload()).act(openReview);
  assert.equal(state.mode.review.game.position, first.state.round.game.position);
});

test("the link of a deleted game with a friend lists it again", async () => {
  const tab = await tabAfter(friendLink("abc", "b2"), SECTIONS.games);
  await tab.myGames.remove(tab.state.mode.games[0]);
  assert.deepEqual(await (await tab.act(friendLink("abc", "b2"))).listed(), ["With a friend: Your turn"]);
});

test("a deletion is undone with the game's side lines, and otherwise stands", async () => {
  const tab = await tabAfter(pasting(STUDY), pressing("a1"), SECTIONS.games);
  const [[game], before] = [tab.state.mode.games, await tab.myGames.collection()];
  await tab.myGames.remove(game);
  assert.deepEqual([await tab.games(), tab.state.mode.games], [[], [game]]);
  await tab.myGames.restore(tab.state.mode.deleted[0]);
  assert.deepEqual([await tab.myGames.collection(), tab.state.mode.deleted], [before, []]);
});

test("a search takes its words in any order, and case, accents and the times sign make no difference", () => {
  const found = (search) => matcherOf(search)("Väinö (X), Ben (O) 15×15");
  assert.deepEqual(["vaino", "15x15 BEN", "Va\u0308ino\u0308", "ben 19"].map(found), [
    true,
    true,
    true,
    false,
  ]);
});

const counts = ({ state }) =>
  state.notices.map(({ added, known, unread, fault }) => fault ?? [added, known, unread]);

test("an export restores everything on another device, and importing it again adds nothing", async () => {
  const [home, away] = [await tabAfter(...ONE_OF_EACH), await tabAfter()];
  const backup = await home.myGames.backup();
  await away.myGames.importAll([backup], null);
  assert.deepEqual(
    [counts(away), JSON.parse(await away.myGames.backup())],
    [[[5, 0, 0]], JSON.parse(backup)],
  );
  for (const tab of [away, home]) {
    await tab.myGames.importAll([backup], null);
    assert.deepEqual([counts(tab), (await tab.games()).length], [[[0, 5, 0]], 5]);
  }
});

test("of two exports of one game the fuller stands, in whichever order they come", async () => {
  const home = await tabAfter(pasting(STUDY), close, on("7x7x4"), moving(24));
  const early = await home.myGames.backup();
  await home.acts(moving(30), pasting(STUDY), pressing("a1"));
  const late = await home.myGames.backup();
  for (const order of [
    [early, late],
    [late, early],
  ]) {
    const [inTurn, atOnce] = [await tabAfter(), await tabAfter()];
    for (const backup of order) await inTurn.myGames.importAll([backup], null);
    await atOnce.myGames.importAll(order, null);
    for (const away of [inTurn, atOnce]) assert.deepEqual(await away.games(), await home.games());
  }
});

test("the games export as one SGF collection, which adds nothing when it is imported back", async () => {
  const tab = await tabAfter(...ONE_OF_EACH);
  const collection = await tab.myGames.collection();
  const { records, errors } = read(sourceOfText(collection));
  assert.deepEqual([records.map(({ position }) => position).sort(), errors], [await positions(tab), []]);
  assert.match(collection, /PB\[Aino\].*C\[Centre\].*B\[ao\]/s);
  await tab.myGames.importAll([], sourceOfText(collection));
  assert.deepEqual(counts(tab), [[0, 5, 0]]);
});

test("an export takes the place of the same games from SGF", async () => {
  const [home, away] = [await tabAfter(...ONE_OF_EACH), await tabAfter()];
  await away.myGames.importAll([], sourceOfText(await home.myGames.collection()));
  await away.myGames.importAll([await home.myGames.backup()], null);
  assert.deepEqual((await away.listed()).sort(), (await home.listed()).sort());
});

test("records with the same moves and names are both kept if anything else differs", async () => {
  const tab = await tabAfter();
  for (const sgf of [
    STUDY,
    STUDY.replace("RE[W+R]", "RE[W+R]GC[A note]"),
    STUDY.replace("W+R", "W+T"),
    STUDY,
  ])
    await tab.myGames.importAll([], sourceOfText(sgf));
  assert.equal((await tab.games()).length, 3);
});

test("a file that cannot be imported names the cause, and changes nothing", async () => {
  const device = createDevice();
  const [tab, backup] = [await device.openTab(), String(source("tests/cases/stored-v5.json"))];
  for (const [texts, records, fault] of [
    [[backup, backup.slice(0, 900)], null, "damaged"],
    [['{"name":"something else"}'], null, "damaged"],
    [[backup.replace(/"version": 5/, '"version": 10')], null, "newer"],
    [[], sourceOfText("hello"), "noGames"],
    [[], sourceOfText("(;)".repeat(20_001)), "tooMany"],
  ]) {
    await tab.myGames.importAll(texts, records);
    assert.deepEqual([counts(tab), await tab.games()], [[fault], []]);
  }
  device.refusal = "QuotaExceededError";
  await tab.myGames.importAll([backup], null);
  assert.deepEqual([counts(tab), await tab.games()], [["notStored"], []]);
});

test("with any one value of an export replaced, it is refused, or else each of its games opens", async () => {
  const { state: start } = await tabAfter();
  holds(withOneValueReplaced([String(source("tests/cases/stored-v5.json"))]), (text) => {
    const backup = readBackup(text);
    if (typeof backup === "string") return assert.match(backup, /^(damaged|newer)$/);
    for (const whole of backup.games) {
      const state = openSaved({ ...start, ...backup.profile }, whole.game);
      const mode = state.mode.kind === "analysis" ? withStoredStudy(state.mode, whole) : state.mode;
      for (const steps of [0, -Infinity, 1, 1, 1, 1, 1]) {
        const { status, remark } = sceneOf(change({ ...state, mode }, stepBy, steps), en);
        assert.doesNotMatch(status + remark, /undefined|NaN/);
      }
    }
  });
});
