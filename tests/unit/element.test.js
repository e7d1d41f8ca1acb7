import assert from "node:assert/strict";
import { test } from "node:test";
import { BoundBoard } from "./support/element.js";

test("a script plays by number or by name, and a refused move has its code and changes nothing", () => {
  const board = new BoundBoard({ readonly: "" });
  for (const cell of [" B2 ", 0]) board.session.play(cell);
  assert.deepEqual(board.events.splice(0).slice(0, 2), [
    { type: "move", cell: 4, name: "b2", mark: "X", byComputer: false, byScript: true, position: "3x3x3:b2" },
    { type: "positionchange", position: "3x3x3:b2" },
  ]);
  const refused = {
    INVALID_ARGUMENT: [undefined, null, 1.5, "4", "", "resign", "pass", ["c3"]],
    OFF_BOARD: [9, -1, "d1"],
    CELL_TAKEN: ["b2", 0],
    OUT_OF_TURN: ["takeBlack"],
  };
  for (const [code, cells] of Object.entries(refused))
    for (const cell of cells) assert.throws(() => board.session.play(cell), { code }, String(cell));
  board.press(8);
  assert.deepEqual([board.position, board.heard()], ["3x3x3:b2,a1", ""]);

  for (const [position, cell, code] of [
    ["15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1", "h8", "FORBIDDEN"],
    ["2x2x1:a1", "b1", "GAME_OVER"],
    ["15x15x5u:h8", "a1", "UNKNOWN_RULE"],
    ["nonsense", "a1", "INVALID_ARGUMENT"],
  ])
    assert.throws(() => new BoundBoard({ position }).session.play(cell), { code });
});

test("undo and restart go back to the given position and no further, and tell of it", () => {
  const board = new BoundBoard({ position: "3x3x3:b2" });
  board.press(0, 1);
  board.heard();
  board.session.undo();
  assert.deepEqual([board.position, board.heard()], ["3x3x3:b2,a1", "undo positionchange"]);
  board.session.restart();
  assert.deepEqual([board.position, board.heard()], ["3x3x3:b2", "restart positionchange"]);
  assert.equal(board.session.canUndo, false);
  assert.throws(() => board.session.undo(), { code: "NOTHING_TO_UNDO" });
});

test("a script never plays for the computer, and undo goes back to the reader's turn", () => {
  const board = new BoundBoard({ level: "classic", side: "o" });
  assert.throws(() => board.session.play("b2"), { code: "OUT_OF_TURN" });
  assert.deepEqual([board.settle().position, board.session.canUndo], ["3x3x3:a1", false]);
  board.press(4);
  board.session.play("c1");
  board.session.undo();
  assert.deepEqual([board.position, board.session.question], ["3x3x3:a1,b2,b1", null]);
  board.session.undo();
  assert.deepEqual([board.position, board.scene.status], ["3x3x3:a1", "Your turn"]);
});

test("a locked reader waits for the script, and their side follows Swap2 there and back", () => {
  const board = new BoundBoard({ position: "15x15x5", opening: "swap2", side: "black" });
  board.press(112, 0, 113);
  board.session.decide("takeWhite");
  assert.deepEqual([board.scene.status, board.scene.decisions], ["Player 2 to move", undefined]);
  board.session.play("takeBlack");
  assert.deepEqual(board.events.at(-1), {
    type: "choice",
    choice: "takeBlack",
    byComputer: false,
    byScript: true,
  });
  board.press(1, 2);
  assert.deepEqual([board.position, board.scene.status], ["15x15x5:h8,a1,i8,b1", "X to move"]);
  board.session.undo();
  board.session.undo();
  board.session.play("takeWhite");
  assert.deepEqual([board.scene.status, board.session.shown.mark], ["O to move", "X"]);
});

test("a script's time counts, an undo gives none back, and a loss on time stands", () => {
  const board = new BoundBoard({ clock: "1+5", side: "X" });
  board.press(4);
  board.elapsed = 20_000;
  board.session.play("a1");
  board.elapsed = 3000;
  board.session.undo();
  assert.deepEqual(board.session.shown.game.clock.leftMs, { X: 62_000, O: 40_000 });
  board.heard();
  board.elapsed = 40_000;
  assert.throws(() => board.session.play("a1"), { code: "GAME_OVER" });
  assert.throws(() => board.session.undo(), { code: "GAME_OVER" });
  assert.deepEqual([board.heard(), board.scene.status], ["end", "You win!"]);
});

test("events keep their order when a listener moves, and a late echo of one starts no new game", () => {
  const board = new BoundBoard();
  board.listeners = [
    (type, { byScript }) => type === "move" && !byScript && board.session.play("a1"),
    (type, { position }) => type === "move" && board.set("position", position),
  ];
  board.press(4);
  assert.deepEqual(
    board.events.map(({ type, position }) => `${type} ${position}`),
    ["move 3x3x3:b2", "move 3x3x3:b2,a1", "positionchange 3x3x3:b2,a1"],
  );
  board.session.restart();
  assert.equal(board.position, "3x3x3:");
});

test("an attribute tells of the position that it changes, unless a new one follows at once", async () => {
  const board = new BoundBoard({ position: "3x3x3:" });
  board.press(4);
  board.heard();
  board.set("clock", "5+3");
  await null;
  assert.deepEqual([board.position, board.heard()], ["3x3x3:", "positionchange"]);
  board.press(4);
  board.heard();
  board.set("clock", null);
  board.set("position", "4x4x4:a1");
  await null;
  assert.deepEqual([board.position, board.heard()], ["4x4x4:a1", ""]);
});

test("stepping keeps the whole game, takes no move before its end, and follows a new move", () => {
  const board = new BoundBoard({ position: "3x3x3/c3/:b2,b1,a3", steps: "", step: "0", numbers: "" });
  board.session.stepBy(-1);
  assert.deepEqual([board.session.position, board.heard()], ["3x3x3/c3/:", ""]);
  board.session.stepBy(2);
  assert.deepEqual(board.events[0], { type: "step", step: 2, position: "3x3x3/c3/:b2,b1" });
  board.press(0);
  assert.deepEqual([board.position, board.scene.status], ["3x3x3/c3/:b2,b1", "Move 2 of 3"]);
  assert.deepEqual([...board.scene.numbered.keys()], [4, 1]);
  board.session.play("a2");
  assert.deepEqual([board.position, board.session.step], ["3x3x3/c3/:b2,b1,a3,a2", 4]);
  board.session.restart();
  board.set("step", "99");
  assert.equal(board.session.position, "3x3x3/c3/:b2,b1,a3");
});

test("marks are read as people write them, and a wrong attribute is named", () => {
  const { marks, labels } = new BoundBoard({ marks: "a1, B1:Circle; c1: ä\n a1:12" }).scene.notes;
  assert.deepEqual(
    marks,
    [0, 1].map((cell) => ({ cell, shape: "circle" })),
  );
  assert.deepEqual(labels, [
    { cell: 2, text: "ä" },
    { cell: 0, text: "12" },
  ]);
  for (const [attributes, message] of [
    [{ marks: "a1:triangel" }, /shape \(circle, .*and not “a1:triangel”/],
    [{ marks: "a1:A b2" }, /a colon.*and not “b2”/],
    [{ marks: "d4:A" }, /a cell of this board, and not “d4”/],
    [{ side: "red" }, /side is X, O, black or white, and not “red”/],
    [{ step: "last" }, /step is a number of moves, and not “last”/],
    [{ puzzle: "0" }, /moves to win in.*and not “0”/],
  ])
    assert.match(new BoundBoard(attributes).fault, message);
});
