import assert from "node:assert/strict";
import { test } from "node:test";
import { diagram, GameTree, TicTacToe } from "../../www/js/core/bindings.js";
import { afterAction } from "../../www/js/core/game.js";
import { en } from "../../www/js/texts/en.js";
import { fi } from "../../www/js/texts/fi.js";
import { shownDiagram } from "../../www/js/views/diagram.js";
import { matchFacts, studyFacts } from "../../www/js/views/game-facts.js";
import { listTree } from "../../www/js/views/printed-moves.js";
import { LOSS } from "../cases/classic.js";
import { play, startWith } from "./support/core.js";
import { pasted } from "./support/studies.js";

const plain = (value) =>
  JSON.parse(
    JSON.stringify(value)
      .replace(/[\u2068\u2069]/g, "")
      .replaceAll("\xa0", " "),
  );
const textsIn = (svg) => Array.from(svg.matchAll(/>([^<]*)<\/text>/g), ([, text]) => text).join(" ");

test("a diagram takes its options from JavaScript, and a node's has its labels", () => {
  const game = TicTacToe.parse("3x3x3:a1,b1,c1");
  const drawn = (options) => textsIn(diagram(game, { coordinates: false, ...options }));
  assert.equal(textsIn(diagram(game)), "a b c 1 2 3");
  assert.equal(drawn({ numbers: true, caption: "Cup\ud800" }), "1 2 3 Cup\ufffd");
  assert.equal(drawn({ numbersFrom: 2, firstNumber: 7 }), "7 8");
  assert.equal(drawn({ numbersFrom: 2, numbers: false }), "");

  const tree = new GameTree(game);
  tree.setNotes(1, { labels: [{ cell: 4, text: "A" }] });
  assert.equal(textsIn(tree.diagram(1, { coordinates: false, numbers: true })), "1 A");
  assert.equal(tree.diagram(), diagram(game));
});

test("a diagram's arguments are checked, and nothing is coerced", () => {
  const [game, tree] = [new TicTacToe(), new GameTree()];
  const refused = { code: "INVALID_ARGUMENT" };
  const numbers = [0, -1, 1.5, "1", null].flatMap((number) => [
    { numbersFrom: number },
    { firstNumber: number },
  ]);
  for (const options of [
    null,
    [],
    "stones",
    { stones: 1 },
    { winningLine: null },
    { caption: 5 },
    ...numbers,
  ]) {
    assert.throws(() => diagram(game, options), refused);
    assert.throws(() => tree.diagram(0, options), refused);
  }
  for (const value of [undefined, "3x3x3", tree]) assert.throws(() => diagram(value), refused);
  for (const node of [1, -1, "0", null, {}]) assert.throws(() => tree.diagram(node), refused);
});

test("the analysis board's picture has its look, and numbers only if the board has", () => {
  const { mode } = pasted("(;SZ[15]RU[0];B[hh];W[ig])");
  const atEnd = { ...mode, node: mode.study.tree.getLine().at(-1) };
  const game = TicTacToe.parse("15x15x5:h8,i9");
  for (const numbers of [false, true])
    assert.equal(
      shownDiagram({ ...atEnd, isNumbered: numbers }, "Cup"),
      diagram(game, { stones: true, numbers, caption: "Cup" }),
    );
});

test("a printout names the players, the event and the result", () => {
  assert.deepEqual(plain(matchFacts(play(startWith({}), LOSS), en)), {
    players: "You (X), Classic (O)",
    event: "",
    result: "Result: O won.",
  });
  const state = play(startWith({ board: "9x9x5", opponent: { kind: "person" } }), [0]);
  assert.equal(matchFacts(state, en).result, "");
  const round = { ...state.round, game: afterAction(state.round.game, "resign") };
  assert.equal(matchFacts({ ...state, round }, en).result, "Result: X won by resignation.");

  const { study } = pasted("(;SZ[15]PB[Ada]PW[Ben]EV[Cup]RE[W+T];B[hh])").mode;
  assert.deepEqual(plain(studyFacts(study, en)), {
    players: "Ada (X), Ben (O)",
    event: "Cup",
    result: "Result: O won on time.",
  });
});

test("notes and side lines have their moves' numbers, which start again at a set-up", () => {
  const tree = GameTree.parse(`(;SZ[15]C[Start];B[hh]
    (;W[ih]C[Direct];B[];AB[aa]PL[W];W[bb])
    (;W[ig]C[Indirect](;B[gg];W[ff])(;B[jj])))`);
  const { moves, notes, isWhole } = plain(listTree(tree, en));
  assert.deepEqual([moves, isWhole], [["1. h8", "2. i8", "3. pass", "Set-up", "1. b14"], true]);
  assert.deepEqual(
    notes
      .filter(({ comment }) => comment)
      .map(({ name, comment, sideLines }) => [name, comment, ...sideLines]),
    [
      ["", "Start"],
      ["2. i8", "Direct", `2. i9 ${en.quote("Indirect")} 3. g9 (3. j6) 4. f10`],
    ],
  );
  assert.equal(plain(listTree(tree, fi)).moves[2], "3. passi");
});

test("a tree that is very long, wide, deep or wordy is cut short, and says so", () => {
  for (const rest of [
    ";C[x]".repeat(5000),
    "(;B[aa])".repeat(5000),
    `${"(;C[x])(;C[y]".repeat(5000)}${")".repeat(5000)}`,
    `;B[aa]C[${"word ".repeat(50_000)}]`,
  ]) {
    const { notes, isWhole } = listTree(GameTree.parse(`(;SZ[15]${rest})`), en);
    const printed = notes.flatMap(({ comment, sideLines }) => [comment, ...sideLines]).join("");
    assert.ok(!isWhole && printed.length > 1000 && printed.length < 40_000);
  }
});
