import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/js/actions/links.js";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { questionFor } from "../../www/js/controller/thinking.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { tally } from "../../www/js/logic/run.js";
import { activeRound, close, firstState, openRunOf } from "../../www/js/logic/state.js";
import { skipName } from "../../www/js/modes/closing/actions.js";
import { askHint, pick, toggleValues, undo } from "../../www/js/modes/play/actions.js";
import { leavePractice } from "../../www/js/modes/practice/actions.js";
import { openRules } from "../../www/js/modes/rules/actions.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle, startWith } from "./support/core.js";

const points = (state) => state.run.map((round) => round.points);

test("any help makes a win or a draw count for 0, and a loss still for -2", () => {
  for (const help of [askHint, toggleValues, (state) => undo(play(state, [8]))]) {
    const results = [WIN, DRAW, LOSS].flatMap((moves) => points(play(settle(help(firstState())), moves)));
    assert.deepEqual(results, [0, 0, -2]);
  }
});

test("a round counts once, at its first ending", () => {
  const replayed = play(undo(undo(play(firstState(), LOSS))), WIN.slice(1));
  assert.equal(replayed.round.game.results.X, "win");
  assert.deepEqual(points(replayed), [-2]);
  assert.equal(sceneOf(replayed, en).stakes, "This round has already been counted, as a loss.");
});

test("the next round comes only after an ending, and starts without help", () => {
  const started = play(toggleValues(firstState()), [0]);
  assert.equal(nextRound(started), started);
  const { round } = nextRound(play(started, WIN.slice(1)));
  assert.deepEqual([round.game.moves, round.assisted, round.showValues], [[], false, false]);
});

test("undo returns to before the player's move, and with two people takes back one", () => {
  assert.deepEqual(undo(play(firstState(), [0, 4])).round.game.moves, [0, 1]);
  assert.deepEqual(undo(pick(firstState(), 4)).round.game.moves, []);
  assert.deepEqual(undo(play(startWith({ opponent: PERSON }), [0, 4])).round.game.moves, [0]);
  const opened = settle(startWith({ mark: "O" }));
  assert.equal(undo(opened), opened);
});

test("a new mark or starter applies at once before the first move, and otherwise from the next round", () => {
  assert.equal(
    changeSettings(settle(startWith({ starter: "O" })), { starter: "X" }).round.game.position,
    "3x3x3:",
  );
  const midway = changeSettings(play(firstState(), [0]), { mark: "O", starter: "O" });
  assert.deepEqual([midway.round.mark, midway.notices], ["X", [{ kind: "nextRound" }]]);
  const { round } = nextRound(play(midway, WIN.slice(1)));
  assert.deepEqual([round.mark, round.game.first], ["O", "O"]);
});

test("changing the mark does not wash away a hint", () => {
  assert.equal(changeSettings(askHint(firstState()), { mark: "O" }).round.assisted, true);
});

test("starters alternate from X", () => {
  let state = startWith({ opponent: PERSON, starter: "alternate" });
  for (const first of "XOXO") {
    assert.equal(state.round.game.first, first);
    state = nextRound(play(state, [0, 3, 1, 4, 2]));
  }
  assert.deepEqual(tally(state.run), { wins: 2, draws: 0, losses: 2, points: 0 });
});

test("the level follows the board until one is chosen", () => {
  assert.equal(startWith({ board: "4x4x4" }).settings.opponent.level, "medium");
  assert.equal(
    changeSettings(startWith({ opponent: computer("easy") }), { board: "4x4x4" }).settings.opponent.level,
    "easy",
  );
});

test("a new board waits for the name, and is forgotten if that is cancelled", () => {
  const won = play(firstState(), WIN);
  const asked = changeSettings(won, { board: "4x4x4" });
  assert.deepEqual({ ...close(asked), closed: {} }, won);
  assert.deepEqual([skipName(asked).round.game.position, skipName(asked).run], ["4x4x4:", []]);
});

test("the computer does not move while a name is asked for", () => {
  const asked = restart(pick(nextRound(play(firstState(), WIN)), 4));
  assert.equal(questionFor(asked), null);
  assert.equal(questionFor(close(asked)).kind, "turn");
});

test("the computer moves while the rules are read", () => {
  const { mode, round } = settle(openRules(pick(firstState(), 4)));
  assert.deepEqual([mode.kind, round.game.moves], ["rules", [4, 0]]);
});

test("practice leaves the run and its round untouched", () => {
  const waiting = play(nextRound(play(firstState(), WIN)), [4]);
  const practised = play(undo(play(openLink(waiting, "#game=3x3x3:a1,b1"), [8])), WIN.slice(1));
  assert.equal(activeRound(practised).game.results.X, "win");
  assert.deepEqual(openRunOf(leavePractice(practised)), openRunOf(waiting));
  assert.deepEqual(nextRound(practised), waiting);
});

test("an overline is explained until its maker moves again, unless the same move wins", () => {
  const remarkAfter = (cells) =>
    sceneOf(play(startWith({ board: "5x5x3e", opponent: PERSON }), cells), en).remark;
  const [start, tooLong] = [[0, 20, 1, 21, 3, 24], "X’s line is too long: it takes exactly 3 to win."];
  assert.deepEqual(
    [[], [2], [2, 14], [2, 14, 10], [7, 19, 12, 10, 2]].map((cells) => remarkAfter([...start, ...cells])),
    ["", tooLong, tooLong, "", ""],
  );
});
