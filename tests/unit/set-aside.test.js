import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/js/actions/links.js";
import { endGame, nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { bringBack } from "../../www/js/logic/set-aside.js";
import { activeRound, firstState, openRunOf } from "../../www/js/logic/state.js";
import { saveName } from "../../www/js/modes/closing/actions.js";
import { undo } from "../../www/js/modes/play/actions.js";
import { leavePractice } from "../../www/js/modes/practice/actions.js";
import { WIN } from "../cases/classic.js";
import { play, startWith } from "./support/core.js";

const X_WINS = [0, 3, 1, 4, 2];

const WORK = {
  "a long round": () => play(startWith({ board: "15x15x5" }), [112, 0]),
  "a linked game": () => openLink(firstState(), "#game=3x3x3:b2,a1"),
  "two people's tally": () => play(startWith({ opponent: PERSON }), X_WINS),
};

const PRESSES = {
  restart,
  endGame,
  "another board": (state) => changeSettings(state, { board: "4x4x4" }),
  "another opponent": (state) => changeSettings(state, { opponent: computer("hard") }),
  "a link to another empty board": (state) => openLink(state, "#game=5x5x4"),
};

const gameOf = (state) => ({ ...openRunOf(state), shown: activeRound(state) });

for (const [work, begin] of Object.entries(WORK)) {
  test(`${work} is offered back after every press that drops it, and outlasts presses that drop nothing`, () => {
    for (const [name, press] of Object.entries(PRESSES)) {
      const before = begin();
      const dropped = press(before);
      assert.deepEqual(dropped.notices, [{ kind: "setAside" }], name);
      const later = restart(changeSettings(dropped, { board: "7x7x4" }));
      assert.deepEqual(gameOf(bringBack(later)), gameOf(before), name);
    }
  });
}

test("a 3×3 round restarts without a word", () => {
  const { notices, setAside, round } = restart(play(firstState(), [4, 8]));
  assert.deepEqual([notices, setAside, round.game.moves], [[], null, []]);
});

test("bringing a game back sets aside the one that it displaces", () => {
  const second = play(restart(WORK["a long round"]()), [50]);
  assert.deepEqual(gameOf(bringBack(bringBack(second))), gameOf(second));
});

test("a run that has entered the list does not come back with its round", () => {
  const won = play(startWith({ board: "1x10x1" }), [0]);
  const midway = { ...won, round: WORK["a long round"]().round };
  const { run, round } = bringBack(saveName(restart(midway), "Aino"));
  assert.deepEqual([run, round], [[], midway.round]);
});

test("practice comes back without rewinding the run", () => {
  const linked = WORK["a linked game"]();
  const back = bringBack(play(leavePractice(linked), WIN));
  assert.deepEqual([back.mode, back.run.length], [linked.mode, 1]);
});

test("another link, or the next round, sets aside a game that was still being played", () => {
  const linked = WORK["a linked game"]();
  assert.deepEqual(bringBack(openLink(linked, "#game=4x4x4:a1")).mode, linked.mode);
  const resumed = undo(play(startWith({ board: "4x4x3", opponent: PERSON }), [0, 4, 1, 5, 2]));
  for (const goOn of [nextRound, (state) => openLink(state, "#game=4x4x3&level=none")]) {
    assert.deepEqual(activeRound(bringBack(goOn(resumed))), resumed.round);
  }
});
