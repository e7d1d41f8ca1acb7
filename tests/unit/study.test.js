/** The analysis board's tree: reading it, editing it, linking to it and saving it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { longQuestionFor, questionFor } from "../../www/js/controller/thinking.js";
import { freeAllExcept } from "../../www/js/core/owned.js";
import { shownIn } from "../../www/js/logic/mode.js";
import { close, firstState } from "../../www/js/logic/state.js";
import { wasmObjectsIn } from "../../www/js/logic/wasm-objects.js";
import { chooseRule, openEmpty } from "../../www/js/modes/analysis/actions.js";
import { askWhy, endWalk } from "../../www/js/modes/analysis/asking.js";
import { deleteLine, promoteLine, replaceMove, undoEdit } from "../../www/js/modes/analysis/editing.js";
import { listedPart, rowsOf } from "../../www/js/modes/analysis/listing.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { needsReview, startReview } from "../../www/js/modes/analysis/reviewing.js";
import { backToGame, goToMove, stepBy, switchLine } from "../../www/js/modes/analysis/stepping.js";
import { returnFromPractice } from "../../www/js/modes/practice/actions.js";
import { en } from "../../www/js/texts/en.js";
import { TEXTS } from "../../www/js/texts/languages.js";
import { boardNews } from "../../www/js/views/news.js";
import { pictureOf } from "../../www/js/views/picture.js";
import { serializeGame } from "../../www/js/views/saving.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { settle, startWith } from "./support/core.js";
import { holds } from "./support/property.js";
import { change, mainMoves, pasted, press, saved, shownMoves } from "./support/studies.js";

const BOOK =
  "(;SZ[15]RU[Freestyle];B[hh]LB[ih:A]TR[hh]C[Centre](;W[ih];B[ii])(;W[ig]C[Indirect](;B[gg])(;B[jj])))";
/** It has a set-up, a pass, an empty node, a note, and a second set-up with a variation. */
const DIAGRAMS =
  "(;SZ[5]RU[Freestyle]AB[aa]PL[B];B[bb];;B[cc];C[Note](;AE[aa]AW[ee]PL[W];W[dd](;B[ab])(;B[ba]))(;W[ea]))";

const scene = (state) => sceneOf(state, en);
const atEnd = (state) => change(state, stepBy, Infinity);
const entered = (...names) => press(openEmpty(startWith({ board: "15x15x5" })), ...names);

/** The move list as text, with each row's branches in brackets. */
function listed({ mode }) {
  const { tree } = mode.study;
  const { leaf, page } = listedPart(tree, mode.node);
  const name = ({ node: { move, isSetup }, number }) =>
    move === null ? (isSetup ? "set-up" : "note") : `${number}.${shownIn(mode).names[move] ?? move}`;
  return rowsOf(tree, leaf, page)
    .flatMap(({ step, branches }) => [step && name(step), branches.length > 0 && `[${branches.map(name)}]`])
    .filter(Boolean)
    .join(" ");
}

test("a book opens at its start, and the list holds the line on the board and its branches", () => {
  const book = pasted(BOOK);
  assert.deepEqual([shownMoves(book), listed(book)], ["", "1.h8 2.i8 [2.i9] 3.i7"]);
  const side = change(change(book, stepBy, 2), switchLine, 1);
  assert.deepEqual([scene(side).status, listed(side)], ["Side line, move 2", "1.h8 2.i9 [2.i8] 3.g9 [3.j6]"]);
  assert.equal(shownMoves(change(atEnd(side), backToGame)), "h8");
  assert.deepEqual(
    press(book, "h8", "i9", "j6").mode.study.edits,
    [],
    "a move that the book has is only a step",
  );
});

test("marks, labels, branches and comments reach the board and a screen reader", () => {
  const [start, first] = [scene(pasted(BOOK)), scene(change(pasted(BOOK), stepBy, 1))];
  const labels = pictureOf(first, en, false).cells.map(({ label }) => label);
  assert.deepEqual(
    labels.filter((label) => !label.endsWith("empty")),
    [
      "h8, X, triangle, last move",
      "i8, empty, label A, a line goes on here",
      "i9, empty, a line goes on here",
    ],
  );
  assert.match(boardNews(start, first, en), /Comment: Centre$/);
});

test("set-ups, passes and notes are steps, and an empty node is stepped over", () => {
  let state = pasted(DIAGRAMS);
  assert.equal(listed(state), "1.b4 2.pass 3.c3 note set-up [4.e5] 1.d2 2.a4 [2.b5]");
  const statuses = Array.from({ length: 7 }, () => {
    state = change(state, stepBy, 1);
    return scene(state).status;
  });
  assert.deepEqual(statuses.slice(1), [
    "Move 2 of 3",
    "Move 3 of 3",
    "Move 3 of 3",
    "Set-up",
    "Move 1 of 2",
    "Move 2 of 2",
  ]);
  assert.equal(scene(change(pasted(DIAGRAMS), stepBy, 2)).remark, "O passes.");
});

test("only the part of a very long line that is near the board is listed", () => {
  const long = change(pasted(`(;SZ[15]${";C[Note]".repeat(5000)})`), stepBy, 2500);
  assert.equal(listed(long).split(" ").length, 900);
});

test("a move after the end of a record is a side line, also after saving and through a link", () => {
  const tried = press(atEnd(pasted("h8 i9")), "j10", "k11");
  assert.deepEqual([mainMoves(tried), listed(change(tried, backToGame))], ["h8,i9", "1.h8 2.i9 [3.j10]"]);
  for (const again of [pasted(saved(tried)), openLink(firstState(), linkOf(tried))]) {
    const end = atEnd(change(again, backToGame));
    assert.deepEqual([shownMoves(end), listed(press(end, "a1"))], ["h8,i9", "1.h8 2.i9 3.a1 [3.j10]"]);
    assert.equal(mainMoves(press(end, "a1")), "h8,i9");
  }
  assert.equal(mainMoves(press(openLink(firstState(), linkOf(atEnd(pasted("h8 i9")))), "a1")), "h8,i9");
});

test("a pasted link opens where the same link does in the address bar", () => {
  const link = linkOf(change(press(change(pasted("h8 i9 j10"), goToMove, 1), "g7", "f6", "e5"), stepBy, -1));
  for (const state of [openLink(firstState(), link), pasted(`Look: https://example.org/${link}.\n`)])
    assert.deepEqual([mainMoves(state), shownMoves(state), linkOf(state)], ["h8,i9,j10", "h8,g7,f6", link]);
});

test("a line is promoted and deleted, and each edit can be undone in turn", () => {
  const book = pasted(BOOK);
  const promoted = change(press(book, "h8", "i9", "j6"), promoteLine);
  const deleted = change(change(promoted, stepBy, -1), deleteLine);
  assert.deepEqual(
    [mainMoves(promoted), mainMoves(deleted), listed(deleted)],
    ["h8,i9,j6", "h8", "1.h8 [2.i8]"],
  );
  const restored = change(change(press(deleted, "a1"), undoEdit), undoEdit);
  assert.deepEqual([saved(restored), shownMoves(restored)], [saved(promoted), "h8,i9"]);
  assert.equal(saved(change(restored, undoEdit)), saved(book));
});

test("the findings stay with the moves that were reviewed when another line is promoted", () => {
  const reviewed = settle(pasted("3x3x3:a1,b1,b2"));
  const promoted = change(press(change(reviewed, goToMove, 1), "b2"), promoteLine);
  assert.deepEqual([scene(promoted).mistake, needsReview(promoted.mode)], [undefined, true]);
  assert.equal(scene(change(promoted, switchLine, 1)).mistake, 1);
  assert.equal(scene(settle(change(promoted, startReview))).remark, en.coach.noMistake);
});

test("a slip in the player's own entry is taken back, and no side line takes its place", () => {
  const slipped = change(press(change(entered("h8", "i9"), stepBy, -1), "g7"), switchLine, -1);
  const taken = change(slipped, deleteLine);
  assert.deepEqual([mainMoves(taken), listed(press(taken, "i10"))], ["h8", "1.h8 2.i10 [2.g7]"]);
});

test("a slip is replaced, and the later moves stay", () => {
  const game = entered("h8", "i9", "j10", "k11");
  const replacedBy = (name, state = game) => change(press(change(state, goToMove, 1), name), replaceMove);
  assert.equal(listed(replacedBy("i8")), "1.h8 2.i8 3.j10 4.k11");
  assert.equal(
    listed(replacedBy("k11")),
    "1.h8 2.k11 [2.i9] 3.j10",
    "what no longer fits stays in the old line",
  );
  const branched = press(change(game, goToMove, 3), "a1");
  assert.equal(listed(replacedBy("i8", branched)), "1.h8 2.i8 [2.i9] 3.j10 4.k11");
  assert.equal(
    mainMoves(replacedBy("i8", pasted("h8 i9 j10"))),
    "h8,i9,j10",
    "a record has no slips to mend",
  );
});

test("under a rule that we lack the moves can be stepped through, and nothing is judged until one is chosen", () => {
  const pente = press(change(pasted("(;SZ[15]RU[Pente];B[hh];W[aa];B[ih];W[ac];B[jh])"), goToMove, 4), "k8");
  for (const state of [pente, openLink(firstState(), linkOf(pente))]) {
    const { verdict, remark, bestMoves } = scene(state);
    assert.deepEqual([verdict.text, remark, bestMoves.size], [en.coach.unjudged, "X played k8.", 0]);
    assert.deepEqual([questionFor(state), longQuestionFor(change(state, startReview))], [null, null]);
    assert.deepEqual([change(state, askWhy).mode.walk, playOn(state)], [null, state]);
  }
  const judged = chooseRule(pente, "exact");
  assert.deepEqual(
    [shownIn(judged.mode).position, longQuestionFor(judged).position, playOn(judged).mode.settings.board],
    ["15x15x5e:h8,a15,i8,a13,k8", "15x15x5e:h8,a15,i8,a13,j8", "15x15x5e"],
  );
  assert.equal(scene(change(judged, undoEdit)).verdict.text, en.coach.unjudged);
});

test("a rule under which a line would have ended earlier is refused, and nothing changes", () => {
  const exact = pasted("15x15x5e:a1,a3,b1,c3,c1,e3,e1,g3,f1,i3,d1,h8");
  const refused = chooseRule(exact, "freestyle");
  assert.deepEqual([refused.mode, refused.notices], [exact.mode, [{ kind: "ruleRefused" }]]);
});

test("Forward returns into the same study, also before a later set-up", () => {
  const state = press(change(pasted(DIAGRAMS), stepBy, 1), "e1");
  const back = openLink(close(state), linkOf(state));
  assert.deepEqual([back.mode.study, back.mode.node], [state.mode.study, state.mode.node]);
});

test("move text says what it leaves out, and SGF leaves out nothing", () => {
  const losses = (format) => serializeGame(pasted(BOOK), format).losses;
  assert.deepEqual(losses("sgf"), []);
  assert.ok(losses("moves").includes("markup"));
});

test("whatever is pressed in a tree, the words are whole, the link and the file lead back, and undo restores it", () => {
  const presses = fc.oneof(
    { weight: 3, arbitrary: fc.nat(24).map((cell) => (state) => chooseCell(state, cell)) },
    fc.constantFrom(-Infinity, -1, 1, 2, Infinity).map((count) => (state) => change(state, stepBy, count)),
    fc.constantFrom(-1, 1).map((direction) => (state) => change(state, switchLine, direction)),
    fc
      .constantFrom(promoteLine, deleteLine, replaceMove, undoEdit, backToGame, askWhy, endWalk, startReview)
      .map((how) => (state) => change(state, how)),
    fc.constantFrom("exact", "freestyle").map((rule) => (state) => chooseRule(state, rule)),
  );
  const starts = [
    pasted(DIAGRAMS),
    pasted(DIAGRAMS.replace("Freestyle", "Pente")),
    openEmpty(startWith({ board: "5x5x4" })),
  ];
  holds(fc.constantFrom(...starts), fc.array(presses, { maxLength: 14, size: "max" }), (start, all) => {
    const state = all.reduce((now, next) => next(now), start);
    for (const texts of Object.values(TEXTS)) {
      const { status, verdict, remark } = sceneOf(state, texts);
      assert.doesNotMatch(status + verdict.text + remark + listed(state), /undefined|null|NaN|false/);
    }
    for (const page of [firstState(), close(state)])
      assert.equal(shownIn(openLink(page, linkOf(state)).mode).position, shownIn(state.mode).position);
    const reopened = pasted(saved(state));
    assert.deepEqual([saved(reopened), mainMoves(reopened)], [saved(state), mainMoves(state)]);
    assert.equal(saved(state.mode.study.edits.reduce((now) => change(now, undoEdit), state)), saved(start));
  });
});

test("the wasm objects that a state has let go are freed, and those that it can return to are not", () => {
  const first = press(atEnd(pasted("3x3x3:b2")), "a1");
  const practising = playOn(settle(press(first, "c1")));
  freeAllExcept(wasmObjectsIn(practising));
  assert.throws(() => first.mode.study.tree.toSgf(), /null pointer|moved value/);
  assert.throws(() => first.mode.knowledge.free(), /null pointer|moved value/);
  assert.equal(shownMoves(change(returnFromPractice(practising), undoEdit)), "b2,a1");
});
