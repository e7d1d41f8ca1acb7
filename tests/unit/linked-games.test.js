import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/js/actions/links.js";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { listKey } from "../../www/js/logic/settings.js";
import { activeRound, activeSettings, close, firstState } from "../../www/js/logic/state.js";
import { openReview } from "../../www/js/modes/analysis/actions.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { leavePractice } from "../../www/js/modes/practice/actions.js";
import { WIN } from "../cases/classic.js";
import { play, settle } from "./support/core.js";

const FINISHED = "#game=4x4x3o:a1,a2,b1,b2,c1&level=hard&as=o";

function described(state) {
  const settings = activeSettings(state);
  return [listKey(settings), settings.mark, settings.starter];
}

test("a rematch or a restart is on the linked game's board, with its level, mark and starter, and counts", () => {
  for (const again of [nextRound, restart]) {
    const state = again(openLink(firstState(), FINISHED));
    assert.deepEqual([state.mode.kind, state.round.game.position], ["play", "4x4x3o:"]);
    assert.deepEqual(described(state), ["4x4x3/hard", "O", "O"]);
  }
});

test("a rematch first asks for the name of the run that waited, and cancelling keeps both", () => {
  const linked = openLink(play(firstState(), WIN), FINISHED);
  const asked = nextRound(linked);
  assert.deepEqual(
    [asked.mode.kind, close(asked).mode, close(asked).run],
    ["closing", linked.mode, linked.run],
  );
});

test("a change of settings starts from those of the linked game", () => {
  const linked = openLink(firstState(), FINISHED);
  assert.deepEqual(described(changeSettings(linked, { board: "5x5x4" })), ["5x5x4/hard", "O", "O"]);
  assert.deepEqual(described(nextRound(changeSettings(linked, { mark: "X" }))), ["4x4x3/hard", "X", "O"]);
});

test("choosing the run's own board and level returns to the run", () => {
  const won = play(firstState(), WIN);
  const back = changeSettings(openLink(won, "#game=4x4x4:a1"), { board: "3x3x3" });
  assert.deepEqual([back.mode.kind, back.run], ["play", won.run]);
});

test("a link to an empty board opens at any point of a round, and is no way to escape a loss", () => {
  const won = play(firstState(), WIN);
  for (const [before, kind] of [
    [play(firstState(), [4]), "play"],
    [won, "play"],
    [play(nextRound(won), [4]), "practice"],
  ]) {
    const state = openLink(before, "#game=3x3x3o:&as=o");
    assert.deepEqual([activeRound(state).game.position, state.mode.kind], ["3x3x3o:", kind]);
    assert.deepEqual([described(state), state.run], [["3x3x3/classic", "O", "O"], before.run]);
  }
});

test("a rematch keeps the linked game's side on the run's own board too, and practice from a review does not", () => {
  const linked = openLink(firstState(), "#game=3x3x3:a1,b1,a2,b2,a3&level=classic&as=o");
  for (const again of [nextRound, restart]) assert.equal(again(linked).round.mark, "O");
  const playedOn = play(playOn(settle(openReview(play(firstState(), WIN)))), [8, 7]);
  assert.ok(activeRound(playedOn).ended);
  assert.deepEqual([activeRound(playedOn).mark, nextRound(playedOn).round.mark], ["O", "X"]);
});

test("a change of side in a linked game leaves the waiting run as it was", () => {
  const changed = changeSettings(openLink(firstState(), "#game=4x4x4:a1,b1"), { mark: "O" });
  const { settings, round } = leavePractice(changed);
  assert.deepEqual([activeSettings(changed).mark, settings.mark, round.mark], ["O", "X", "X"]);
});
