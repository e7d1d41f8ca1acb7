// Match and chooseActions, from the installed package.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importLibrary, nodeProject } from "./project.js";

const { chooseActions, Engine, Match, readRecords, TicTacToe, writeRecord } = await importLibrary(
  nodeProject(),
);

const SWAP2 = "15x15x5r:h8,a1,i8&opening=swap2";

test("a wrong argument or action has its code, and changes nothing", () => {
  const match = Match.parse(SWAP2);
  for (const [call, code] of [
    [() => match.act("X", "takeBlack"), "INVALID_ARGUMENT"],
    [() => match.act("second", "takeblack"), "INVALID_ARGUMENT"],
    [() => match.act("second", "p1"), "OFF_BOARD"],
    [() => match.act("second", "h9"), "OUT_OF_TURN"],
    [() => match.act("first", "takeBlack"), "OUT_OF_TURN"],
    [() => match.spend(-1), "INVALID_ARGUMENT"],
    [() => match.spend(Number.NaN), "INVALID_ARGUMENT"],
    [() => new Match(new TicTacToe(), { opening: "swap2" }), "INVALID_ARGUMENT"],
    [() => new Match(new TicTacToe(), { clock: 5 }), "INVALID_ARGUMENT"],
    [() => chooseActions(new TicTacToe()), "INVALID_ARGUMENT"],
    [() => TicTacToe.withBoard(15, 15, 4, "X", { rule: "caro" }), "INVALID_ARGUMENT"],
    [() => TicTacToe.withBoard(15, 15, 5, "X", { rule: "renju", exact: true }), "INVALID_ARGUMENT"],
    [() => TicTacToe.parse("15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1").play(112), "FORBIDDEN"],
  ]) {
    assert.throws(call, { code }, String(call));
  }
  assert.equal(match.toText(), SWAP2);
});

test("a match takes a cell by its name", () => {
  const match = Match.parse("15x15x5r:&opening=swap2");
  for (const name of ["h8", "A1", " i 8 "]) match.act("first", name);
  assert.equal(match.toText(), SWAP2);
});

test("an engine takes a turn and reviews a swap as the blocking functions do", async () => {
  const [engine, match, options] = [new Engine(), Match.parse(SWAP2), { level: "hard", seed: 1 }];
  assert.deepEqual(await engine.chooseActions(match, options), chooseActions(match, options));
  const { choice } = await engine.review(match.getGame(), { nodes: 2000, opening: "3w" });
  assert.deepEqual([choice.chooser, choice.verdict], ["second", "wrong"]);
  await assert.rejects(engine.review(match.getGame(), { opening: "5w" }), { code: "INVALID_ARGUMENT" });
  await assert.rejects(engine.chooseActions(match, { level: "expert" }), { code: "INVALID_ARGUMENT" });
  await assert.rejects(engine.chooseActions(Match.parse(`${SWAP2}&end=draw`)), { code: "GAME_OVER" });
});

test("the computer plays a whole timed match with Swap2 under each rule, and its record reads back", () => {
  for (const rule of ["renju", "caro", "exact-caro"]) {
    const match = new Match(TicTacToe.withBoard(9, 9, 5, "X", { rule }), { opening: "swap2", clock: "1+1" });
    while (match.getStage() !== "over") {
      const seat = match.getTurn();
      match.spend(500);
      for (const action of chooseActions(match, { level: "medium", seed: 3 })) match.act(seat, action);
    }
    const [{ position, opening, clock }] = readRecords(writeRecord(match)).records;
    assert.ok(match.toText().startsWith(`${position}&opening=${opening}&clock=${clock}&`), match.toText());
  }
});
