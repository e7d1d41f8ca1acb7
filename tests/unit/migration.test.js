/** Players' devices hold these formats. A new version gets a fixture of its own, and the old ones stay. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { restart } from "../../www/js/actions/runs.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { Database } from "../../www/js/adapters/database.js";
import { fingerprint } from "../../www/js/core/bindings.js";
import { practiceIn } from "../../www/js/logic/state.js";
import { saveName } from "../../www/js/modes/closing/actions.js";
import { writeRound, writeSettings } from "../../www/js/storage/fields.js";
import { migrate } from "../../www/js/storage/migration.js";
import { play, source } from "./support/core.js";
import { edited, withOneValueReplaced } from "./support/damage.js";
import { createDevice } from "./support/devices.js";
import { holds } from "./support/property.js";
import { saved } from "./support/studies.js";

const fixture = (version) => String(source(`tests/cases/stored-v${version}.json`));
const EARLIER = [1, 2, 3, 4].map(fixture);
const [FIRST] = EARLIER;

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A state in the terms of versions 1 to 4. */
function inOldTerms(state) {
  const { language, lists, run, progress } = state;
  const { flipped, stones, swap2, clock, ...settings } = writeSettings(state.settings);
  assert.deepEqual([stones, swap2, clock], [null, false, null]);
  const roundOf = (round) => {
    const { position, mark, level, assisted, ended, showValues } = writeRound(round);
    return { position, mark, level, assisted, ended, showValues };
  };
  return asJson({
    ...{
      language,
      flipped,
      settings,
      lists,
      run,
      round: roundOf(state.round),
      solved: progress.solved.toSorted(),
    },
    practice: practiceIn(state) && roundOf(practiceIn(state).round),
    friendGames: [...progress.seats.values()]
      .map(({ id, position, mark, at }) => ({ id, position, mark, at }))
      .sort((a, b) => b.at - a.at),
    offered: progress.offered.map((key) => key.replace("/harder", "")),
  });
}

for (const text of EARLIER) {
  const { version, epoch: _epoch, study: _study, solved = [], ...data } = JSON.parse(text);
  test(`version ${version} opens whole, in the tab that converts it and in the next`, async () => {
    const device = createDevice(text);
    const expected = { flipped: false, friendGames: [], offered: [], ...data, solved: solved.toSorted() };
    const first = await device.openTab();
    assert.equal(device.earlier.text, null);
    for (const tab of [first, await first.reload(), await device.openTab()])
      assert.deepEqual([inOldTerms(tab.state), tab.state.keepsTop10], [expected, true]);
  });
}

test("the games, the friends' games and the study of earlier versions are in My games", async () => {
  const listed = async (version) => (await createDevice(fixture(version)).openTab()).listed();
  assert.deepEqual(await listed(2), ["Against Easy: Not finished"]);
  assert.deepEqual(await listed(3), ["With a friend: Your friend’s turn", "With a friend: You won"]);
  const tab = await createDevice(fixture(4)).openTab();
  await tab.act(openSaved, (await tab.games()).at(-1));
  assert.match(saved(tab.state), /PB\[Aino\].*C\[Centre\].*W\[ig\].*W\[ih\]/s);
});

/** What version 6 has added, with the values that earlier data gets. */
const ADDED = { stones: null, swap2: false, clock: null, thinking: null };
const asVersion5 = (text) =>
  JSON.parse(text, (key, value) => {
    if (key === "version") return 5;
    return ADDED[key] === value ? undefined : value;
  });

async function exportAfterImport(version) {
  const tab = await createDevice().openTab();
  await tab.myGames.importAll([fixture(version)], null);
  return (await tab.reload()).myGames.backup();
}

test("an export of versions 5 to 9 is read whole, and written back the same", async () => {
  assert.deepEqual(asVersion5(await exportAfterImport(5)), JSON.parse(fixture(5)));
  for (const version of [6, 7, 8, 9]) {
    const exported = JSON.parse(await exportAfterImport(version));
    assert.deepEqual(exported, { ...JSON.parse(fixture(version)), version: 9 });
  }
});

test("the database and the open tab of version 5 are taken over whole", async () => {
  const [device, { profile, games }] = [createDevice(), JSON.parse(fixture(5))];
  await new Database(device.connect, 5).write({
    rows: new Map(Object.entries(profile)),
    games: games.map(({ details, ...game }) => ({ game, details })),
  });
  const tab = await (await device.openTab()).act(play, [5]);
  const exported = asVersion5(await tab.myGames.backup());
  assert.deepEqual(
    [exported.profile, exported.games.filter(({ id }) => id !== tab.state.round.id)],
    [profile, games],
  );

  tab.slots.tab.text = JSON.stringify(asVersion5(tab.slots.tab.text));
  assert.deepEqual((await tab.reload()).state.round, tab.state.round);
});

test("a game's key is made with XXH64, which must never change", () => {
  assert.deepEqual(["", "abc"].map(fingerprint), ["ef46db3751d8e999", "44bc2cf5ad770999"]);
});

test("the old data stays until the device has taken it, and two tabs that convert it store each game once", async () => {
  const device = createDevice(fixture(2));
  device.refusal = "QuotaExceededError";
  const { state } = await device.openTab();
  assert.deepEqual([device.earlier.text, state.run.length], [fixture(2), 1]);
  device.refusal = null;
  await Promise.all([device.openTab(), device.openTab()]);
  assert.deepEqual([device.earlier.text, (await device.games()).length], [null, 1]);
});

test("the old run enters the top 10 once, and new tabs start afresh once it has been played on", async () => {
  const device = createDevice(FIRST);
  const [one, other] = [await device.openTab(), await device.openTab()];
  await one.act(play, [2]);
  assert.deepEqual((await device.openTab()).state.run, []);
  await one.act((state) => saveName(restart(state), "Aino"));
  assert.deepEqual((await other.catchUp()).state.run, []);
});

test("the spelling that versions 1 to 3 kept beside a name becomes the name", () => {
  for (const [spelling, name] of [
    ["Gal·la", "Gal-la"],
    ["علی\u200cرضا", "علیرضا"],
  ]) {
    const old = edited(FIRST, (data) => Object.assign(data.lists["3x3x3/classic"][0], { name, spelling }));
    assert.equal(migrate(old).profile.lists["3x3x3/classic"][0].name, spelling);
  }
});

test("data that contradicts itself or the rules is damaged, and is left as it is", async () => {
  for (const edit of [
    (data) => Object.assign(data, { version: 0 }),
    (data) => Object.assign(data.settings, { board: "4x4x4" }),
    (data) => Object.assign(data.round, { position: "3x3x3:a1,a1" }),
    (data) => Object.assign(data.round, { position: data.run[0].position }),
    (data) => Object.assign(data.lists, { "3x3x3/none": [] }),
    (data) => Object.assign(data.lists["3x3x3/classic"][0], { name: "<b>Bo</b>" }),
  ]) {
    const device = createDevice(edited(FIRST, edit));
    const { state } = await device.openTab();
    assert.deepEqual(
      [state.storageFaults, device.earlier.text],
      [["damaged"], edited(FIRST, edit)],
      String(edit),
    );
  }
});

test("a study that cannot be read spoils nothing else", () => {
  assert.equal(migrate(fixture(4).replace("W[ig]", "W[").replace("B[hh]", "B[hh];W[hh]")).open.run.length, 1);
});

test("text that is cut short, or is something else, is damaged", () => {
  holds(fc.nat(FIRST.trim().length - 1), (length) =>
    assert.equal(migrate(FIRST.slice(0, length)), "damaged"),
  );
  holds(fc.oneof(fc.string({ unit: "binary" }), fc.json()), (text) => assert.equal(migrate(text), "damaged"));
});

test("with any one value replaced, the data is refused or else has a round to play", () => {
  holds(withOneValueReplaced(EARLIER), (text) => {
    const read = migrate(text);
    if (read !== "damaged") assert.equal(read.open.round.game.board, read.open.settings.board);
  });
});

test("a renju record that version 5 could not judge opens as renju, and stays one game", async () => {
  const sgf = "(;FF[4]GM[4]SZ[15]RU[Renju]PB[Aino];B[hh]C[Centre](;W[ig])(;W[ih]))";
  const stored = { ...JSON.parse(fixture(5)).games[0], origin: "record", mark: null, level: null };
  const game = {
    ...stored,
    position: "15x15x5u:h8,i9",
    revision: fingerprint(sgf),
    details: { sgf, review: null },
  };
  const tab = await createDevice().openTab();
  await tab.myGames.importAll([JSON.stringify({ ...JSON.parse(fixture(5)), games: [game] })], null);
  await tab.act(openSaved, (await tab.games())[0]);
  assert.deepEqual(
    (await tab.games()).map(({ position }) => position),
    ["15x15x5r:h8,i9"],
  );
  assert.match(saved(tab.state), /PB\[Aino\].*C\[Centre\].*W\[ig\].*W\[ih\]/s);
});
