/** The position editor and the player's notes: what they change, and that nothing of it is lost. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, noteDelivery, openLink } from "../../www/js/actions/links.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { detailsOf, nodeAt } from "../../www/js/core/tree.js";
import { sourceOfText } from "../../www/js/logic/collection.js";
import { shownIn } from "../../www/js/logic/mode.js";
import { firstState, lookIn } from "../../www/js/logic/state.js";
import { gameInfoOf } from "../../www/js/logic/study.js";
import { inAnalysis, openReview } from "../../www/js/modes/analysis/actions.js";
import { deleteLine, replaceMove, undoEdit } from "../../www/js/modes/analysis/editing.js";
import { goToMove, stepBy } from "../../www/js/modes/analysis/stepping.js";
import { changeInfo, writeComment } from "../../www/js/modes/analysis/study/notes.js";
import {
  chooseTurn,
  clearBoard,
  transformBoard,
  undo,
} from "../../www/js/modes/analysis/study/setting-up.js";
import { takeTool } from "../../www/js/modes/analysis/study/tools.js";
import { openGames } from "../../www/js/modes/games/actions.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { LOSS } from "../cases/classic.js";
import { play, settle } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { holds } from "./support/property.js";
import { change, mainMoves, pasted, press, saved, shownMoves } from "./support/studies.js";

const link = (position) =>
  `#view=analysis&game=${position}&step=${position.split(/[:,]/).filter(Boolean).length - 1}`;
const at = (position) => openLink(firstState(), link(position));
const shown = ({ mode }) => shownIn(mode).position;
const notesOn = ({ mode }) => nodeAt(mode.study.tree, mode.node);
const place = (state, mark, ...cells) => press(change(state, takeTool, { kind: "stones", mark }), ...cells);
const draw = (state, pen, ...cells) => press(change(state, takeTool, { kind: "marks", pen }), ...cells);
const type = (state, how, texts) => texts.reduce((now, text) => change(now, how, text), state);

test("stones of either side are placed, replaced and removed, and either side may be to move", () => {
  const placed = place(place(at("4x6x4:"), "X", "a1", "b1", "c1", "c1"), "O", "b1", "f4");
  assert.equal(shown(placed), "4x6x4/a1/b1,f4:");
  const ready = change(place(placed, null, "f4", "e4"), chooseTurn, "O");
  assert.equal(shown(ready), "4x6x4o/a1/b1:");
  assert.equal(mainMoves(press(change(ready, takeTool, null), "c2")), "c2");
  assert.equal(shown(change(ready, clearBoard)), "4x6x4o:");
  assert.equal(shown(change(change(ready, undoEdit), undoEdit)), shown(placed));
});

test("a set-up keeps its side to move through a win, and cannot be won by both", () => {
  const won = place(at("3x3x3:"), "X", "a1", "b1", "c1");
  assert.equal(shown(press(won, "c1")), "3x3x3/a1,b1/:");
  const refused = place(won, "O", "a3", "b3", "c3");
  assert.deepEqual([shownIn(refused.mode).cells[8], refused.notices], [null, [{ kind: "bothWon" }]]);
});

test("editing a game's position starts a side line, and at the end of an entry it goes on from there", () => {
  const review = change(openReview(play(firstState(), LOSS)), goToMove, 2);
  const edited = place(review, "O", "c3", "c2");
  assert.deepEqual(
    [mainMoves(edited), shownIn(edited.mode).cells.filter(Boolean).length],
    [mainMoves(review), 4],
  );
  assert.equal(shown(change(edited, stepBy, -1)), shown(review));

  const entry = press(change(place(at("5x5x4:c3,b2"), "O", "a1"), takeTool, null), "e5");
  assert.deepEqual([mainMoves(entry), shownMoves(change(entry, stepBy, -2))], ["e5", "c3,b2"]);
});

test("Black stays Black in the editor, whichever mark started the game", () => {
  const colours = (state) =>
    shownIn(state.mode).cells.flatMap((mark, cell) =>
      mark ? `${cell}${mark === lookIn(state).black ? "b" : "w"}` : [],
    );
  for (const start of ["15x15x5r", "15x15x5ro"]) {
    const edited = place(at(`${start}:a1,b1,c1`), "X", "d1");
    assert.deepEqual(colours(edited), ["0b", "1w", "2b", "3b"], start);
    assert.equal(shownIn(edited.mode).turn, "O", "White is still to move");
    assert.deepEqual(colours(press(change(edited, clearBoard), "a1")), ["0b"]);
  }
});

test("the board turns as it is seen, with its lines and marks, and four turns change nothing", () => {
  const book = pasted("(;SZ[7:5]RU[Freestyle];B[aa]TR[aa]LB[ba:A]AR[aa:ba](;W[ca])(;W[ab]))");
  const turned = change(book, transformBoard, "clockwise");
  assert.match(
    saved(turned),
    /SZ\[5:7\].*;B\[ea\]AR\[ea:eb\]TR\[ea\]LB\[eb:A\]\s*\(;W\[ec\]\)\s*\(;W\[da\]\)/s,
  );
  assert.equal(saved(type(turned, transformBoard, ["clockwise", "clockwise", "clockwise"])), saved(book));
  assert.equal(saved(change(turned, undoEdit)), saved(book));
  const plain = at("3x3x3:a1,b1");
  assert.deepEqual(
    ["clockwise", "mirrorLeftRight", "mirrorTopBottom"].map((how) =>
      shownMoves(change(plain, transformBoard, how)),
    ),
    ["c1,c2", "c1,b1", "a3,b3"],
  );
});

test("a pen draws a mark or the first free letter, and takes it off again", () => {
  const marked = draw(
    draw(draw(at("3x3x3:b2"), "circle", "a1", "b2", "c3", "c3"), "square", "a1"),
    "letter",
    "a1",
    "b1",
    "a1",
    "c1",
  );
  assert.deepEqual(
    [notesOn(marked).marks, notesOn(marked).labels, shownMoves(marked)],
    [
      [
        { cell: 4, shape: "circle" },
        { cell: 0, shape: "square" },
      ],
      [
        { cell: 1, text: "B" },
        { cell: 2, text: "A" },
      ],
      "b2",
    ],
  );
  const everywhere = Array.from({ length: 36 }, (_, cell) => cell);
  const full = everywhere.reduce((now, cell) => chooseCell(now, cell), draw(at("6x6x5:"), "letter"));
  assert.equal(new Set(notesOn(full).labels.map(({ text }) => text)).size, 36);
});

test("all that is typed into one field is undone at once", () => {
  const commented = type(at("3x3x3:b2"), writeComment, ["G", "Go", "Good"]);
  const named = type(commented, changeInfo, [{ x: "A" }, { x: "Ada" }, { o: "Ben" }]);
  const undone = change(named, undoEdit);
  assert.deepEqual(gameInfoOf(undone.mode.study), { x: "Ada", o: "", event: "", date: "" });
  assert.equal(saved(change(undone, undoEdit)), saved(commented));
  assert.equal(notesOn(change(commented, undoEdit)).comment, "");
});

test("a step that held only a comment can be left once that is erased", () => {
  const erased = change(change(pasted("(;SZ[5];B[cc];C[Note];W[aa])"), goToMove, 1), stepBy, 1);
  const blank = change(erased, writeComment, "");
  assert.deepEqual(
    [1, -1].map((count) => shownMoves(change(blank, stepBy, count))),
    ["c3,a5", "c3"],
  );
});

test("a fact that a record has after its first move can be changed and erased", () => {
  const record = pasted("(;SZ[15];B[hh]PB[Ada]RE[0]DRAW[agreed]EV[Cup])");
  const edited = type(record, changeInfo, [{ x: "Aino" }, { event: "" }, { result: null }]);
  assert.deepEqual(saved(edited).match(/(PB|RE|DRAW|EV)\[.*?\]/g), ["PB[Aino]"]);
});

test("a result that came from the board goes with the move that made it", () => {
  const won = at("3x3x3:a1,a2,b1,b2,c1");
  const results = [won, change(won, deleteLine), change(change(won, deleteLine), undoEdit)];
  assert.deepEqual(
    results.map(({ mode }) => detailsOf(mode.study.tree).result?.winner),
    ["X", undefined, "X"],
  );
});

test("any comment and any name survive SGF", () => {
  const pieces = fc.constantFrom(..."[]\\:;() aä\n", "(;B[aa])", "];W[bb]", "五", "<b>", "🙂");
  const texts = fc.array(pieces, { maxLength: 8 }).map((all) => all.join(""));
  const start = at("5x5x4:c3,b2");
  holds(texts, texts, (comment, typed) => {
    const name = typed.replaceAll("\n", " ");
    const edited = change(change(change(start, goToMove, 1), writeComment, comment), changeInfo, { o: name });
    const back = change(pasted(saved(edited)), goToMove, 1);
    assert.deepEqual(
      [notesOn(back).comment, gameInfoOf(back.mode.study).o, mainMoves(back)],
      [comment, name.trim(), "c3,b2"],
    );
  });
});

const lesson = (state) => {
  const ready = change(place(place(state, "X", "h8", "i8"), "O", "h9"), chooseTurn, "O");
  const noted = change(
    draw(draw(ready, "triangle", "h8"), "letter", "g8"),
    writeComment,
    "Where now?\nA is best.",
  );
  return change(noted, changeInfo, {
    x: "Ada",
    o: "Ben",
    event: "Cup",
    result: { winner: "O", reason: "time" },
  });
};

test("a lesson is in My games and in the tab after a reload, and its SGF opens as the same lesson", async () => {
  const device = createDevice();
  const tab = await (await device.openTab(link("15x15x5r:"))).act(lesson);
  const sgf = saved(tab.state);
  assert.deepEqual(await tab.listed(), ["Ada (Black), Ben (White): White won"]);
  assert.equal(saved((await tab.reload()).state), sgf);

  const other = await device.openTab();
  const [game] = await other.games();
  assert.equal(saved((await other.acts(openGames, (state) => openSaved(state, game))).state), sgf);

  const read = pasted(sgf);
  const factsOf = (state) => [
    shown(state),
    gameInfoOf(state.mode.study),
    notesOn(state).comment,
    notesOn(state).marks,
  ];
  assert.deepEqual([factsOf(read), saved(read)], [factsOf(tab.state), sgf]);
});

test("a note on an empty board is kept too", async () => {
  const tab = await (await createDevice().openTab(link("3x3x3:"))).act(
    inAnalysis(writeComment),
    "Start here",
  );
  assert.equal((await tab.games()).length, 1);
  assert.deepEqual(await (await tab.act(inAnalysis(undoEdit))).games(), []);
});

test("an import keeps a version that differs only in its players", async () => {
  const tab = await (await createDevice().openTab(link("5x5x4:c3"))).act(inAnalysis(changeInfo), {
    x: "Ada",
  });
  const backup = await tab.myGames.backup();
  await tab.act(inAnalysis(changeInfo), { x: "Aino" });
  await tab.myGames.importAll([backup], null);
  assert.deepEqual((await tab.games()).map(({ x }) => x).sort(), ["Ada", "Aino"]);
});

test("mending a slip loses no note and no set-up that came after it", () => {
  const entry = at("5x5x4:a1,b2,c3");
  const mended = (state) =>
    change(press(change(change(state, takeTool, null), goToMove, 0), "e5"), replaceMove);
  assert.match(saved(mended(draw(change(entry, writeComment, "Mine"), "circle", "c3"))), /CR\[cc\]C\[Mine\]/);

  const goneOn = press(change(place(entry, "O", "d4"), takeTool, null), "e1");
  const replaced = change(press(change(goneOn, stepBy, -Infinity), "e5"), replaceMove);
  assert.deepEqual([mainMoves(replaced), saved(replaced).includes("AW[db]")], ["e5,b2,c3", true]);
});

test("the link to a set-up opens the stored study at that set-up, and stores no other version", async () => {
  for (const [start, moves] of [
    ["3x3x3:", []],
    ["3x3x3:a1,b2", ["a3", "a2"]],
  ]) {
    const device = createDevice();
    const setUp = (state) => change(change(place(state, "O", "c1"), takeTool, null), writeComment, "Mine");
    const tab = await (await device.openTab(link(start))).act((state) => press(setUp(state), ...moves));
    const other = await device.openTab(linkOf(tab.state));
    assert.deepEqual(
      [shown(other.state), saved(other.state), (await other.games()).length],
      [shown(tab.state), saved(tab.state), 1],
    );
  }
});

test("a turned round is reviewed again, also when turned back, and is not doubled by its own SGF", async () => {
  const tab = await (await createDevice().openTab()).acts((state) => openReview(play(state, LOSS)), settle);
  await tab.acts((state) => change(state, transformBoard, "clockwise"), settle);
  assert.deepEqual(
    [tab.state.mode.review.stage, change(tab.state, undo).mode.review.stage],
    ["done", "running"],
  );
  await tab.myGames.importAll([], sourceOfText(await tab.myGames.collection()));
  assert.equal((await tab.games()).length, 1);
});

test("with the coach hidden, the board shows the notes and no answer, and a press plays the side to move", () => {
  const review = settle(openReview(play(firstState(), LOSS)));
  const hidden = change(change(review, writeComment, "Why?"), (analysis) => ({
    ...analysis,
    hidesCoach: true,
  }));
  const said = (state) =>
    ["verdict", "advice", "mistake", "bestMoves", "remark"].filter((part) => sceneOf(state, en)[part]);
  assert.deepEqual(
    [said(review).slice(0, 2), said(hidden), sceneOf(hidden, en).notes.comment],
    [["verdict", "advice"], [], "Why?"],
  );
  assert.equal(sceneOf(hidden, en).mover, shownIn(hidden.mode).turn);
});

test("a copied link says that it lacks the notes", () => {
  const told = (state) => noteDelivery(state, "copied", "").notices.map(({ kind, losses }) => losses ?? kind);
  assert.deepEqual(
    [told(at("3x3x3:b2")), told(lesson(at("15x15x5:")))],
    [["copied"], ["copied", ["comments", "markup"]]],
  );
});
