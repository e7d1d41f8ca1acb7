import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { OPPONENTS, PERSON } from "../../www/js/logic/opponent.js";
import { NO_PROGRESS } from "../../www/js/logic/progress.js";
import { newRound } from "../../www/js/logic/round.js";
import { encode, decode as read } from "../../www/js/logic/stored.js";
import { games, source } from "./support/core.js";
import { holds } from "./support/property.js";

// Players' devices hold this format. A new version gets a fixture of its own, and this one stays.
const FIXTURE = String(source("tests/cases/stored-v1.json"));
const FIXTURE_2 = String(source("tests/cases/stored-v2.json"));
const FIXTURE_3 = String(source("tests/cases/stored-v3.json"));

function edited(edit, text = FIXTURE) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

const pathsIn = (value) =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

test("version 1 is read, and written back the same", () => {
  const kept = read(FIXTURE);
  assert.deepEqual(kept.round.game.moves, [0, 4, 1]);
  assert.equal(kept.lists["3x3x3/classic"][0].name, "Väinö");
  assert.deepEqual(JSON.parse(encode(kept)), JSON.parse(FIXTURE));
});

test("version 2 is read with its overline in play, and written back the same", () => {
  const kept = read(FIXTURE_2);
  assert.deepEqual([kept.round.game.exact, kept.round.game.results.X], [true, "notend"]);
  assert.deepEqual(JSON.parse(encode(kept)), JSON.parse(FIXTURE_2));
});

test("an exact board anywhere in the data makes it version 2, which older pages leave alone", () => {
  const { settings, run, round, lists } = read(FIXTURE_2);
  for (const change of [{ settings, run, round }, { practice: round }, { lists }]) {
    const kept = { ...read(FIXTURE), ...change };
    assert.equal(JSON.parse(encode(kept)).version, 2, String(Object.keys(change)));
    assert.deepEqual(read(encode(kept)), kept);
  }
});

test("version 3 is read with a puzzle that this release lacks, and written back the same", () => {
  const kept = read(FIXTURE_3);
  assert.deepEqual([kept.progress.solved.length, kept.progress.friendGames[0].mark], [2, "O"]);
  assert.deepEqual(JSON.parse(encode(kept)), JSON.parse(FIXTURE_3));
});

test("whatever an older page would drop or refuse makes the data version 3, and an offer alone does not", () => {
  const { settings, round, lists, progress } = read(FIXTURE_3);
  const only = (part) => ({ progress: { ...NO_PROGRESS, [part]: progress[part] } });
  const versionWith = (change) => JSON.parse(encode({ ...read(FIXTURE), ...change })).version;
  const changes = [{ settings, round }, { practice: round }, { lists }, only("solved"), only("friendGames")];
  assert.deepEqual([...changes, only("offered")].map(versionWith), [3, 3, 3, 3, 3, 1]);
});

test("any round survives storing", () => {
  holds(games, games, fc.constantFrom(...OPPONENTS), (game, practised, opponent) => {
    const kept = read(FIXTURE);
    kept.settings = { ...kept.settings, board: game.board, opponent };
    kept.round = newRound(game, "O", opponent);
    kept.practice = newRound(practised, "X", PERSON);
    assert.deepEqual(read(encode(kept)), kept);
  });
});

test("a name with a joiner or a middle dot is kept whole, beside one that any reader of version 1 takes", () => {
  for (const [name, plain] of [
    ["Gal·la", "Gal-la"],
    ["علی\u200cرضا", "علیرضا"],
  ]) {
    const kept = read(FIXTURE);
    kept.lists["3x3x3/classic"][0].name = name;
    assert.equal(JSON.parse(encode(kept)).lists["3x3x3/classic"][0].name, plain);
    assert.deepEqual(read(encode(kept)), kept);
  }
});

test("a higher version is newer, whatever else it holds", () => {
  assert.equal(read('{"version":4,"lists":7}'), "newer");
});

test("data that contradicts itself or the rules is damaged", () => {
  for (const edit of [
    (data) => Object.assign(data, { version: 0 }),
    (data) => Object.assign(data.settings, { board: "4x4x4" }),
    (data) => Object.assign(data.round, { position: "3x3x3:a1,a1" }),
    (data) => Object.assign(data.round, { position: data.run[0].position }),
    (data) => Object.assign(data.lists, { "3x3x3/none": [] }),
    (data) => Object.assign(data.lists["3x3x3/classic"][0], { name: "<b>Bo</b>" }),
  ]) {
    assert.equal(read(edited(edit)), "damaged", String(edit));
  }
});

test("text that is cut short, or is something else, is damaged", () => {
  holds(fc.nat(FIXTURE.trim().length - 1), (length) =>
    assert.equal(read(FIXTURE.slice(0, length)), "damaged"),
  );
  holds(fc.oneof(fc.string({ unit: "binary" }), fc.json()), (text) => assert.equal(read(text), "damaged"));
});

test("with any one value replaced, the data is refused or else is sound", () => {
  const places = [FIXTURE, FIXTURE_3].flatMap((text) =>
    pathsIn(JSON.parse(text)).map((path) => ({ text, path })),
  );
  holds(
    fc.constantFrom(...places),
    fc.option(fc.jsonValue(), { nil: undefined }),
    ({ text, path }, value) => {
      const kept = read(
        edited((data) => {
          path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
        }, text),
      );
      if (typeof kept === "string") assert.match(kept, /^(damaged|newer)$/);
      else assert.equal(encode(read(encode(kept))), encode(kept));
    },
  );
});
