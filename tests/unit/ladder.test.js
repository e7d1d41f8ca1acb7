import assert from "node:assert/strict";
import { test } from "node:test";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { takeRung } from "../../www/js/actions/settings.js";
import { ladderOn } from "../../www/js/core/game.js";
import { levelsOn, rungAfter } from "../../www/js/logic/ladder.js";
import { computer, FIRST_LEVELS, LEVELS, PERSON } from "../../www/js/logic/opponent.js";
import { firstState } from "../../www/js/logic/state.js";
import { skipName } from "../../www/js/modes/closing/actions.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { games, play, settle } from "./support/core.js";
import { holds } from "./support/property.js";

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

test("the page has every ladder's levels in the core's order, and the longest ladder has all but classic", () => {
  holds(games, ({ board }) => {
    const ladder = ladderOn(board);
    assert.deepEqual(
      LEVELS.filter((level) => ladder.includes(level)),
      ladder,
    );
  });
  assert.deepEqual(
    ladderOn("15x15x5"),
    LEVELS.filter((level) => level !== "classic"),
  );
});

test("a small board offers its rungs, the first release's levels and the one in play, and no others", () => {
  const listed = new Set([...ladderOn("3x3x3"), ...FIRST_LEVELS]);
  const stranger = LEVELS.find((level) => !listed.has(level));
  assert.deepEqual(new Set(levelsOn("3x3x3", PERSON)), listed);
  assert.deepEqual(new Set(levelsOn("3x3x3", computer(stranger))), listed.add(stranger));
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

test("classic ranks by its strength on the board", () => {
  const round = (board) => {
    const levels = levelsOn(board, PERSON);
    return [-1, 1].map((step) => levels[levels.indexOf("classic") + step]);
  };
  assert.deepEqual(round("3x3x3"), ["keen", "steady"]);
  assert.deepEqual(round("15x15x5"), ["easy", "relaxed"]);
});

test("nothing is offered past either end of the ladder, or to two people", () => {
  const after = (opponent, result) => rungAfter({ board: "15x15x5", opponent }, Array(3).fill({ result }));
  assert.deepEqual(
    [after(computer("best"), "win"), after(computer(LEVELS[0]), "lose"), after(PERSON, "win")],
    [null, null, null],
  );
});
