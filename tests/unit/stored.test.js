import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { allOpponents, PERSON } from "../../www/js/logic/opponent.js";
import { NO_PROGRESS } from "../../www/js/logic/progress.js";
import { newRound } from "../../www/js/logic/round.js";
import { encode, decode as read } from "../../www/js/logic/stored.js";
import { games, source } from "./support/core.js";
import { holds } from "./support/property.js";

// Players' devices hold these formats. A new version gets a fixture of its own, and the old ones stay.
const FIXTURE = String(source("tests/cases/stored-v1.json"));
const FIXTURE_2 = String(source("tests/cases/stored-v2.json"));
const FIXTURE_3 = String(source("tests/cases/stored-v3.json"));
const FIXTURE_4 = String(source("tests/cases/stored-v4.json"));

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

test("version 4 is read, and written back the same", () => {
  assert.deepEqual(JSON.parse(encode(read(FIXTURE_4))), JSON.parse(FIXTURE_4));
});

test("versions 1 to 3 open whole, and are written as version 4", () => {
  for (const text of [FIXTURE, FIXTURE_2, FIXTURE_3]) {
    const expected = { ...NO_PROGRESS, ...JSON.parse(text), version: 4 };
    assert.deepEqual(JSON.parse(encode(read(text))), expected);
  }
  assert.deepEqual(read(FIXTURE).round.game.moves, [0, 4, 1]);
  const { game } = read(FIXTURE_2).round;
  assert.deepEqual([game.exact, game.results.X], [true, "notend"]);
});

test("any round survives storing", () => {
  holds(games, games, fc.constantFrom(...allOpponents()), (game, practised, opponent) => {
    const kept = read(FIXTURE);
    kept.settings = { ...kept.settings, board: game.board, opponent };
    kept.round = newRound(game, "O", opponent);
    kept.practice = newRound(practised, "X", PERSON);
    assert.deepEqual(read(encode(kept)), kept);
  });
});

test("the spelling that versions 1 to 3 kept beside a name becomes the name", () => {
  for (const [spelling, name] of [
    ["Gal·la", "Gal-la"],
    ["علی\u200cرضا", "علیرضا"],
  ]) {
    for (const version of [1, 2, 3]) {
      const old = edited((data) => {
        data.version = version;
        Object.assign(data.lists["3x3x3/classic"][0], { name, spelling });
      });
      const written = encode(read(old));
      const [entry] = JSON.parse(written).lists["3x3x3/classic"];
      assert.deepEqual(entry, { name: spelling, points: 5, rounds: 3, at: 1790000000000 });
      assert.deepEqual(read(written), read(old));
    }
  }
});

test("a higher version is newer, whatever else it holds", () => {
  assert.equal(read('{"version":5,"lists":7}'), "newer");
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
  const places = [FIXTURE, FIXTURE_3, FIXTURE_4].flatMap((text) =>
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
