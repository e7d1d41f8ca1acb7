import assert from "node:assert/strict";
import { test } from "node:test";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { takeRung } from "../../www/js/actions/settings.js";
import { ladderOn } from "../../www/js/core/game.js";
import { menuLevels, rungAfter } from "../../www/js/logic/ladder.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { firstState } from "../../www/js/logic/state.js";
import { skipName } from "../../www/js/modes/closing/actions.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle } from "./support/core.js";

/** The state after the last of these rounds, and what was offered after each. */
function playRounds(rounds, start = firstState()) {
  let state = start;
  const offers = rounds.map((moves) => {
    state = play(nextRound(state), moves);
    return state.mode.aids.rung?.level ?? null;
  });
  return { state, offers };
}

/** The rungs round `classic` on 3×3. */
const [below, above] = ["keen", "steady"];

test("a board's menu has its ladder, its default level and the level in play, weakest first", () => {
  const menu = (board, opponent) => menuLevels({ board, opponent }, {}).join(" ");
  assert.equal(menu("3x3x3", PERSON), "beginner easy keen classic steady best");
  assert.equal(menu("3x3x3", computer("hard")), "beginner easy keen classic steady hard best");
  assert.equal(menu("4x4x4", PERSON), "beginner easy fair medium best");
  assert.equal(menu("15x15x5", PERSON), ladderOn("15x15x5").join(" "));
  assert.match(menu("15x15x5", computer("classic")), /^beginner easy classic relaxed /);
});

test("a level off the ladder is in the menu of the board on which it has a top 10", () => {
  const lists = { "3x3x3/hard": [{ name: "Bo", points: 1, rounds: 1, at: 1 }] };
  const hasHard = (board) => menuLevels({ board, opponent: PERSON }, lists).includes("hard");
  assert.deepEqual(["3x3x3", "4x4x4"].map(hasHard), [true, false]);
});

test("three wins offer the next rung up, once, and taking it starts a run there", () => {
  const { state, offers } = playRounds([WIN, DRAW, WIN, WIN, WIN]);
  assert.deepEqual(offers, [null, null, null, null, above]);
  assert.deepEqual(skipName(takeRung(state)).settings.opponent, computer(above));
  assert.deepEqual(playRounds([WIN], state).offers, [null]);
  assert.deepEqual(playRounds([WIN, WIN, WIN], skipName(restart(state))).offers, [null, null, null]);
});

test("three losses offer the next rung down, and a win with help is no clear win", () => {
  assert.deepEqual(playRounds([LOSS, LOSS, LOSS]).offers, [null, null, below]);
  assert.deepEqual(playRounds([WIN, WIN, WIN], settle(askHint(firstState()))).offers, [null, null, null]);
});

test("nothing is offered past either end of the ladder, or to two people", () => {
  const after = (opponent, result) => rungAfter({ board: "15x15x5", opponent }, Array(3).fill({ result }));
  assert.deepEqual(
    [after(computer("best"), "win"), after(computer("beginner"), "lose"), after(PERSON, "win")],
    [null, null, null],
  );
});
