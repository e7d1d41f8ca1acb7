import assert from "node:assert/strict";
import { test } from "node:test";
import { collection } from "../../www/js/core/puzzles.js";
import { askHint } from "../../www/js/modes/puzzle/attempt.js";
import { BoundBoard } from "./support/element.js";

const START = "3x3x3:b2,b1";
const puzzleAt = (position, puzzle) => new BoundBoard({ position, puzzle: String(puzzle) }).settle();

test("each winning move is answered, the last one solves the puzzle, and undo goes back move by move", () => {
  for (const cell of [0, 2, 3, 5, 6, 8]) {
    const board = puzzleAt(START, 3);
    board.press(cell);
    assert.deepEqual(
      [board.heard(), board.scene.status],
      ["move positionchange move positionchange", "Win in 2 moves"],
    );
  }
  const board = puzzleAt(START, 3);
  board.press(0, 6);
  board.heard();
  board.press(board.scene.game.cells[2] ? 3 : 2);
  assert.equal(board.events[2].withHelp, false);
  assert.deepEqual([board.heard(), board.scene.status], ["move end solved positionchange", "Solved!"]);
  board.session.undo();
  board.session.undo();
  assert.deepEqual([board.position, board.scene.status], [`${START},a1,c3`, "Win in 2 moves"]);
  board.session.tryAgain();
  assert.deepEqual([board.position, board.session.question, board.session.canUndo], [START, null, false]);
});

test("a wrong move is refuted, and a press, Try again, a hint or a script's move takes it back", () => {
  const ways = [
    [(session) => session.choose(0, false), START],
    [(session) => session.tryAgain(), START],
    [(session) => session.help(askHint), START],
    [(session) => session.play("a1"), `${START},a1`],
  ];
  for (const [takeBack, position] of ways) {
    const board = puzzleAt(START, 3);
    board.press(7);
    const { type, name, value } = board.events.splice(0).at(-1);
    assert.deepEqual([type, name, value, board.position], ["wrong", "b3", "draw", `${START},b3`]);
    assert.match(board.scene.remark, /^b3 only draws\. O answers/);
    takeBack(board.session);
    assert.deepEqual([board.events[0].type, board.position], ["undo", position]);
  }
});

test("a claim is not shown before it is proven, and a move made meanwhile is judged after that", () => {
  const board = new BoundBoard({ position: START, puzzle: "3" });
  assert.equal(board.scene.status, "X to move");
  board.session.play("a1");
  assert.throws(() => board.session.play("c1"), { code: "OUT_OF_TURN" });
  assert.deepEqual([board.settle().position, board.scene.status], [`${START},a1,c3`, "Win in 2 moves"]);
});

test("a claim that is not proven gives a message in place of the board", () => {
  for (const [position, puzzle, message] of [
    [START, 2, /No win in 2 moves was found for the side to move\. The quickest that was found takes 3\.$/],
    ["3x3x3", 5, /No win in 5 moves was found for the side to move\.$/],
    ["2x2x1:a1", 1, /No win in 1 move was/],
    ["15x15x5u:h8", 1, /No win in 1 move was/],
    [`${START},a1`, "defend", /No defence was found/],
  ])
    assert.match(puzzleAt(position, puzzle).fault, message);
});

test("a defence is solved by the move that holds, and the event tells of any help", () => {
  const board = puzzleAt("3x3x3:a1", "defend");
  board.session.help(askHint);
  board.session.help(askHint);
  board.press(board.settle().scene.advice.cell);
  assert.deepEqual(board.events.at(-1), { type: "solved", withHelp: true, position: "3x3x3:a1,b2" });
  assert.throws(() => board.session.play("c3"), { code: "GAME_OVER" });
});

test("a sample of the collection passes the check, and none as a move shorter", () => {
  const wins = collection().filter(
    ({ goal, moves }, index) => goal === "win" && moves > 1 && index % 40 === 0,
  );
  assert.ok(wins.length > 3);
  for (const { position, moves } of wins) {
    assert.equal(puzzleAt(position, moves).fault, null, position);
    assert.match(puzzleAt(position, moves - 1).fault, /No win in/, position);
  }
});
