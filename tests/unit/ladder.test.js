import assert from "node:assert/strict";
import { test } from "node:test";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { takeOffer } from "../../www/js/actions/settings.js";
import { ladderOn } from "../../www/js/core/game.js";
import { menuLevels, rungAfter } from "../../www/js/logic/ladder.js";
import { offerIn } from "../../www/js/logic/offers.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { firstState } from "../../www/js/logic/state.js";
import { skipName } from "../../www/js/modes/closing/actions.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle } from "./support/core.js";

const offered = (state) => offerIn(state)?.level ?? offerIn(state)?.board ?? null;

/** The state after the last of these rounds, and what was offered after each. */
function playRounds(rounds, start = firstState()) {
  let state = start;
  const offers = rounds.map((moves) => {
    state = play(nextRound(state), moves);
    return offered(state);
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
  assert.deepEqual(skipName(takeOffer(state)).settings.opponent, computer(above));
  assert.deepEqual(playRounds([WIN], state).offers, [null]);
  const passedOver = skipName(restart(playRounds([WIN], state).state));
  assert.deepEqual(playRounds([WIN, WIN, WIN, LOSS, LOSS, LOSS], passedOver).offers, [
    ...Array(5).fill(null),
    below,
  ]);
});

test("an offer names the level's place, and outlasts a slip onto Next round until a move is made", () => {
  const slipped = nextRound(playRounds([WIN, WIN, WIN]).state);
  assert.deepEqual(
    [sceneOf(slipped, en).offer, offered(play(slipped, [4]))],
    ["Too easy? Try Steady (5 of 6)", null],
  );
});

test("three draws on 3×3 offer a larger board, once", () => {
  const { state, offers } = playRounds([DRAW, WIN, DRAW, DRAW]);
  assert.deepEqual(
    [offers, skipName(takeOffer(state)).settings.board],
    [[null, null, null, "7x7x4"], "7x7x4"],
  );
  assert.deepEqual(playRounds([DRAW, DRAW, DRAW], state).offers, [null, null, null]);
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
