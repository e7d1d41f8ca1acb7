import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { placeOf, visit } from "../../www/js/actions/navigation.js";
import { collection } from "../../www/js/core/puzzles.js";
import { shownIn } from "../../www/js/logic/mode.js";
import { close, firstState, openRunOf } from "../../www/js/logic/state.js";
import { analyseShown } from "../../www/js/modes/analysis/actions.js";
import {
  canTryAgain,
  continuePuzzles,
  inAttempt,
  nextPuzzle,
  openMistakes,
  openPuzzle,
} from "../../www/js/modes/puzzle/actions.js";
import { askHint, askSolution, attemptAt, takeJudgement } from "../../www/js/modes/puzzle/attempt.js";
import { withMistakes } from "../../www/js/modes/puzzle/mistakes.js";
import { openPuzzles } from "../../www/js/modes/puzzles/actions.js";
import { GROUPS, puzzlesIn } from "../../www/js/modes/puzzles/logic.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW, LOSS } from "../cases/classic.js";
import { play, settle } from "./support/core.js";

const open = (position, goal, moves) => openPuzzle(firstState(), { position, goal, moves });
const press = (state, ...cells) => cells.reduce((now, cell) => settle(chooseCell(now, cell)), state);
const ask = (state, help) => settle(inAttempt(help)(state));
const scene = (state) => sceneOf(state, en);

/** Follows the solution until the puzzle is solved. */
function solve(start) {
  let state = start;
  for (let left = start.mode.attempt.task.moves; left > 0 && scene(state).status !== "Solved!"; left--) {
    state = press(state, ask(state, askSolution).mode.attempt.solution[0]);
  }
  assert.equal(scene(state).status, "Solved!", start.mode.attempt.puzzle.position);
  return state;
}

test("every puzzle is in one group, and the last of each group can be played out from its link", () => {
  assert.equal(GROUPS.flatMap(puzzlesIn).length, collection().length);
  for (const group of GROUPS) {
    const puzzle = puzzlesIn(group).at(-1);
    const linked = openLink(firstState(), linkOf(openPuzzle(firstState(), puzzle)));
    assert.deepEqual(solve(linked).progress.solved, [puzzle.position]);
  }
});

test("a wrong move is shown with its refutation, and a press on the board tries again", () => {
  const start = open("3x3x3:a1,a2,b1,b2", "win", 1);
  const lost = press(start, 8);
  assert.deepEqual(
    [scene(lost).remark, scene(lost).mistake, [...scene(lost).numbered.keys()]],
    ["c3 loses. O answers c2.", 8, [5]],
  );
  assert.match(scene(press(start, 5)).remark, /^c2 only draws/);
  assert.deepEqual(scene(press(lost, 0)), scene(start));
  assert.deepEqual([lost.progress.solved, press(lost, 0, 2).progress.solved.length], [[], 1]);
});

test("a slower win is accepted with a word, and one that is not proven is not called wrong", () => {
  assert.match(scene(press(open("3x3x3:a1,b1,b2,c1", "win", 1), 3)).remark, /quicker/);
  const start = open("15x15x5:h8,a1,i8,o1,j8,a15", "win", 2);
  const unproven = inAttempt(takeJudgement)(chooseCell(start, 1), { kind: "notQuick", line: [111] });
  assert.deepEqual(
    [scene(unproven).remark, scene(unproven).mistake],
    ["b1 is not the quick win. O answers g8.", undefined],
  );
});

test("the first hint gives the row, the second the cell, and the solution the line", () => {
  const start = open("3x3x3:b2,b1,a1,c3", "win", 2);
  const [row, line] = [ask(start, askHint), ask(start, askSolution)];
  const { cell } = scene(ask(row, askHint)).advice;
  assert.deepEqual([scene(row).advice, scene(row).litRow], [undefined, Math.floor(cell / 3)]);
  assert.deepEqual(
    [scene(line).numbered.size, scene(line).numbered.get(cell)],
    [3, { number: 1, mark: "X" }],
  );
});

test("Continue and Next pass over what is solved, and the run waits untouched", () => {
  const playing = play(firstState(), [4]);
  const second = solve(nextPuzzle(continuePuzzles(openPuzzles(playing))));
  const first = continuePuzzles(close(second));
  assert.deepEqual(
    [first.mode.attempt, nextPuzzle(first).mode.attempt],
    [attemptAt(collection()[0]), attemptAt(collection()[2])],
  );
  assert.deepEqual(openRunOf(first), openRunOf(playing));
});

test("Next goes round to what was left unsolved in a series, and closes it once all are solved", () => {
  const series = collection().slice(0, 3);
  const last = solve(openPuzzle(firstState(), series[2], series));
  const middle = solve(openPuzzle(close(last), series[1], series));
  assert.deepEqual(nextPuzzle(middle).mode.attempt.puzzle, series[0]);
  const all = solve(nextPuzzle(middle));
  assert.equal(nextPuzzle(openPuzzle(close(all), series[2], series)).mode.kind, "play");
});

test("an analysis opens on the puzzle's position, and Back and Forward return to the puzzle as it was", () => {
  const tried = press(continuePuzzles(openPuzzles(firstState())), 0);
  const analysing = analyseShown(tried);
  assert.equal(shownIn(analysing.mode).position, scene(tried).game.position);
  const left = visit(analysing, placeOf(firstState()));
  assert.deepEqual(scene(close(visit(left, placeOf(analysing)))), scene(tried));
});

test("after a loss, Try again refuses the move that was played, and adds nothing to the solved puzzles", () => {
  assert.equal(canTryAgain(play(firstState(), DRAW)), false);
  const lost = play(firstState(), LOSS);
  const own = settle(openMistakes(lost));
  const played = lost.round.game.moves[scene(own).game.moves.length];
  assert.equal(press(own, played).mode.attempt.step.kind, "refused");
  assert.deepEqual([solve(own).progress.solved, placeOf(own).fragment, close(own).mode], [[], "", lost.mode]);
});

test("Try again shows the move that was played, and starts with a missed block", () => {
  const lost = play(
    openLink(firstState(), "#game=15x15x5:g8,h8,a1,i8,a3,j8,a5,k8&level=classic&as=x"),
    [224],
  );
  const { status, played, remark } = scene(openMistakes(lost));
  assert.deepEqual(
    [status, played, remark],
    [
      "Block the line",
      { cell: 224, mark: "X" },
      "You played o15 here, and left a line open. Where can you block it?",
    ],
  );
  assert.equal(scene(press(openMistakes(lost), 116)).remark, "Well played! The move l8 blocks the line.");
});

test("the mistakes that a search finds come simplest first", () => {
  const nothingYet = { series: [], unsearched: [] };
  const found = [9, 1, 3].map((plies) => ({ plies, puzzle: { position: String(plies) } }));
  assert.deepEqual(
    withMistakes(nothingYet, 0, found, true).map(({ position }) => position),
    ["1", "3", "9"],
  );
  assert.deepEqual(
    withMistakes(nothingYet, 0, found.slice(0, 1), false),
    [],
    "a hard one waits until the search has ended",
  );
});

test("of a long refutation only the start is drawn", () => {
  const tried = chooseCell(open("15x15x5:h8,a1,i8", "defend", 1), 224);
  const line = Array.from({ length: 31 }, (_, index) => index + 30);
  const { numbered, remark } = scene(inAttempt(takeJudgement)(tried, { kind: "wrong", value: "lose", line }));
  assert.deepEqual([numbered.size, remark], [3, "o15 loses. X answers a3. After that, X has a sure win."]);
});

test("with no mistake to try again, the review opens", () => {
  const lost = play(settle(openLink(firstState(), "#game=2x2x2&as=o")), [3]);
  const { mode, notices } = settle(openMistakes(lost));
  assert.deepEqual([mode.kind, mode.over, notices], ["analysis", lost.mode, [{ kind: "noPuzzle" }]]);
});

test("a puzzle whose solution was seen is not praised", () => {
  const start = open("3x3x3:a1,a2,b1,b2", "win", 1);
  const after = (state) => scene(press(state, 2)).remark;
  assert.deepEqual(
    [start, ask(start, askHint), ask(ask(start, askHint), askHint), ask(start, askSolution)].map(after),
    ["Well played!", "Well played!", en.puzzles.followed, en.puzzles.followed],
  );
});
