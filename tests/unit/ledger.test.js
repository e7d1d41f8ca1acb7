import assert from "node:assert/strict";
import { test } from "node:test";
import { gameAt } from "../../www/js/core/game.js";
import { joinLedgers, latestOf, newLedger, withEvent } from "../../www/js/logic/ledger.js";
import { firstTable, gameOf } from "../../www/js/logic/table.js";
import "./support/core.js";

const move = (action) => ({ kind: "act", action, ms: 0, at: 0 });
const name = (name) => ({ kind: "name", name });
const join = (key, at = 0) => ({ kind: "join", key, at });

const invited = (start = "7x7x4:") => newLedger(firstTable(gameAt(start), "O"));
const proposed = (ledger, role, ...events) =>
  events.reduce((now, event) => withEvent(now, role, event), ledger);
const agreed = (ledger) => newLedger(latestOf(ledger));
const seated = (start) => agreed(proposed(invited(start), "guest", join("a")));

/** O is to move, and both have moved before. */
const timed = () =>
  [24, 48, 25].reduce(
    (ledger, cell, index) => agreed(proposed(ledger, index % 2 ? "guest" : "host", move(cell))),
    seated("7x7x4:&clock=1+0"),
  );

/** The table that a watcher ends with, which must not depend on the order of arrival. */
function winnerOf(a, b) {
  const [first, second] = [joinLedgers(a, b, () => null), joinLedgers(b, a, () => null)].map(latestOf);
  assert.deepEqual(first, second);
  return first;
}

test("the earlier of two visitors gets the seat, however much the later has played", () => {
  const later = proposed(invited(), "guest", join("z", 2), name("Bo"));
  assert.equal(winnerOf(proposed(invited(), "guest", join("a", 1)), later).guest, "a");
});

test("a guest whom the host has confirmed keeps the seat, whatever the host had signed before", () => {
  const before = proposed(invited(), "host", move(24), name("Aino"));
  assert.equal(winnerOf(seated(), proposed(before, "guest", join("z", -1))).guest, "a");
});

test("a claim on time stands against a move that crossed it, but not against one that is agreed", () => {
  const begun = timed();
  const [claim, reply] = [proposed(begun, "host", { kind: "claim" }), proposed(begun, "guest", move(0))];
  assert.equal(gameOf(winnerOf(claim, reply)).ending.by, "time");
  assert.deepEqual(gameOf(winnerOf(claim, agreed(reply))).moves, [24, 48, 25, 0]);
});

test("a confirmed move stands against any number of other events that a second tab has confirmed", () => {
  const renamed = agreed(proposed(seated(), "guest", name("Bo"), name("Li"), name("Jo")));
  assert.deepEqual(gameOf(winnerOf(agreed(proposed(seated(), "host", move(24))), renamed)).moves, [24]);
});

test("the rest of a proposal is taken although its first events are agreed already", () => {
  const start = seated("15x15x5:&opening=swap2");
  const [one, three] = [[112], [112, 113, 143]].map((cells) => proposed(start, "host", ...cells.map(move)));
  assert.deepEqual(gameOf(winnerOf(agreed(one), three)).moves, [112, 113, 143]);
});

test("a resignation stands against a fallen flag that crossed it", () => {
  const flagged = proposed(timed(), "guest", { kind: "timeOut" }, { kind: "rematch" });
  assert.equal(gameOf(winnerOf(proposed(timed(), "host", move("resign")), flagged)).ending.by, "resignation");
});
