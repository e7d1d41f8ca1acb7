import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { endGame } from "../../www/js/actions/runs.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { questionFor } from "../../www/js/controller/thinking.js";
import { gameAt } from "../../www/js/core/game.js";
import { gameAtNode, nodeAt, ROOT } from "../../www/js/core/tree.js";
import { activeRound, close, firstState, openRunOf } from "../../www/js/logic/state.js";
import {
  changeBoard,
  explainHint,
  inAnalysis,
  openEmpty,
  openReview,
  returnToGame,
  reviewReported,
} from "../../www/js/modes/analysis/actions.js";
import { askWhy, endWalk, showBetter } from "../../www/js/modes/analysis/asking.js";
import { gameIn, reviewQuestion } from "../../www/js/modes/analysis/logic.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { threatText } from "../../www/js/modes/analysis/position-words.js";
import { startReview, stopReview } from "../../www/js/modes/analysis/reviewing.js";
import { backToGame, goToMove, stepBy } from "../../www/js/modes/analysis/stepping.js";
import { skipName } from "../../www/js/modes/closing/actions.js";
import { openDice } from "../../www/js/modes/dice/actions.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { returnFromPractice } from "../../www/js/modes/practice/actions.js";
import { en } from "../../www/js/texts/en.js";
import { TEXTS } from "../../www/js/texts/languages.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { play, settle } from "./support/core.js";
import { holds } from "./support/property.js";
import { mainMoves, saved } from "./support/studies.js";

const act = (state, change, ...args) => settle(inAnalysis(change)(state, ...args));
const tryCells = (state, cells) => cells.reduce((now, cell) => settle(chooseCell(now, cell)), state);
const reviewed = (moves) => settle(openReview(play(firstState(), moves)));
const linked = (keys) => settle(openLink(firstState(), `#view=analysis&game=${keys}`));

const scene = (state) => sceneOf(state, en);
const shown = (state) => scene(state).game.position;
const said = (state) => [scene(state).status, scene(state).verdict.text, scene(state).remark];
const numbered = (state) =>
  [...scene(state).numbered].map(
    ([cell, { number, mark }]) => `${number}${mark}${scene(state).game.names[cell]}`,
  );

/** The moves up to the end of every line but the main one. */
function sideLines({ mode: { study } }) {
  const ends = (id) => {
    const { children } = nodeAt(study.tree, id);
    return children.length > 0 ? children.flatMap(ends) : [gameAtNode(study.tree, id).position.split(":")[1]];
  };
  return ends(ROOT).slice(1);
}

test("a review opens on the deciding move, with its kind, its punishment and a better move", () => {
  const state = reviewed(LOSS);
  assert.deepEqual(said(state), [
    "Move 5 of 6",
    "O wins in 1 move.",
    "X played c1 and missed a block. Playing b3 would have kept it a draw. This was the deciding move.",
  ]);
  assert.deepEqual([scene(state).mistake, scene(state).advice], [2, { cell: 7, mark: "X" }]);
});

test("Why? that is pressed before the deciding move is found waits for it", () => {
  const early = inAnalysis(askWhy)(openReview(play(firstState(), LOSS)));
  assert.deepEqual([scene(early).remark, numbered(early)], [en.coach.seeking, []]);
  assert.deepEqual([numbered(settle(early)), scene(settle(early)).mistake], [["1Ob3"], 2]);
});

test("a walk counts down to the win, and names each threat", () => {
  let state = act(linked("3x3x3:a1,b1,b2&step=3"), askWhy);
  for (const [verdict, remark, threats] of [
    [
      "X wins in 2 moves.",
      /^O at c3 blocks a line and lets X make a fork at a.\. A fork is two ways to win at once\.$/,
      0,
    ],
    ["X wins in 1 move.", /^X at a. makes a fork: it can win at .. or ..\. A fork is/, 2],
    ["X wins in 1 move.", /^O at .. blocks a line.* and lets X win at ..\.$/],
    ["X has won.", /^X at .. completes the line\.$/, 0],
  ]) {
    state = act(state, stepBy, 1);
    assert.equal(scene(state).verdict.text, verdict);
    assert.match(scene(state).remark, remark);
    if (threats !== undefined) assert.equal(scene(state).threatened.length, threats);
  }
  assert.equal(shown(act(state, stepBy, 1)), shown(state));
  assert.equal(shown(act(state, stepBy, -Infinity)), "3x3x3:a1,b1,b2");
});

test("a what-if gets its own line, and a step back returns to the first", () => {
  const walking = act(linked("3x3x3:a1,b1,b2&step=3"), askWhy);
  const asked = tryCells(walking, [2]);
  assert.deepEqual([numbered(asked), scene(asked).verdict.text], [["1Oc1", "2Xc3"], "X wins in 1 move."]);
  assert.match(scene(asked).remark, /^What if\? O at c1 lets X win at c3\.$/);
  assert.deepEqual([mainMoves(asked), sideLines(asked)], ["a1,b1,b2", ["a1,b1,b2,c1"]]);
  assert.deepEqual(numbered(act(asked, stepBy, -1)), numbered(walking));
  assert.deepEqual(sideLines(tryCells(walking, [8])), [], "the line's own move is only a step");
});

test("the better move has a line too, and the way back leads to the mistake", () => {
  const better = act(reviewed(LOSS), showBetter);
  assert.deepEqual(
    [numbered(better)[0], scene(better).verdict.text],
    ["1Xb3", "If both play well, it is a draw."],
  );
  assert.deepEqual(said(act(act(better, stepBy, 2), backToGame)), said(reviewed(LOSS)));
  assert.deepEqual(
    numbered(tryCells(reviewed(LOSS), [7])),
    numbered(better),
    "a press on its ghost shows it",
  );
  assert.equal(scene(act(act(reviewed(LOSS), goToMove, 3), showBetter)).mistake, undefined);
});

test("side lines are kept beside the game, and each grows at its end", () => {
  const tried = tryCells(act(tryCells(act(reviewed(LOSS), goToMove, 1), [4, 8]), goToMove, 4), [3]);
  assert.deepEqual(sideLines(tried), ["a1,b1,c3,b2,a2", "a1,b2,c3"]);
  assert.deepEqual(
    [scene(tried).status, shown(act(tried, backToGame))],
    ["Your try, move 5", "3x3x3:a1,b1,c3,b2"],
  );
  assert.equal(shown(act(act(tried, stepBy, -1), stepBy, 1)), "3x3x3:a1,b1,c3,b2,c1");
  assert.equal(saved(openReview(close(tried))), saved(tried));
});

test("an empty analysis takes any board, and its moves become a game that can be reviewed", () => {
  const larger = inAnalysis(changeBoard)(openEmpty(firstState()), "4x4x3");
  assert.deepEqual([shown(larger), close(larger).settings.board], ["4x4x3:", "3x3x3"]);
  const played = tryCells(openEmpty(firstState()), [4, 1, 0]);
  assert.deepEqual([mainMoves(played), sideLines(played)], ["b2,b1,a1", []]);
  const reloaded = tryCells(settle(openLink(firstState(), linkOf(played))), [8]);
  assert.deepEqual([mainMoves(reloaded), reloaded.mode.review.stage], ["b2,b1,a1,c3", "idle"]);
  assert.match(scene(act(played, startReview)).remark, /^O played b1 and allowed a win in 3 moves\./);
});

test("the best moves are those that give nothing away, with their distances", () => {
  const words = (state) => [...scene(state).bestMoves.values()].map(({ words }) => words);
  assert.deepEqual(words(linked("3x3x3:a1&step=1")), ["draw"]);
  assert.deepEqual(words(linked("3x3x3:a1,b1,b2&step=3")), ["loses in 2"]);
  assert.deepEqual(words(linked("3x3x3:a1,b1,b2,c1&step=4&line=3x3x3:a1,b1,b2,a2")).slice(0, 2), [
    "wins in 1",
    "wins in 2",
  ]);
});

test("a move in a lost position is traced to where the game was lost", () => {
  assert.match(
    scene(linked("3x3x3:a1,b1,b2,c3,a3,a2,c1&step=6")).remark,
    /O has been losing since move 2\.$/,
  );
  for (const game of ["4x4x3:b2,a1,c2,d2,a2", "4x4x3:b2,a1"]) {
    assert.match(scene(linked(game)).remark, /A perfect player beats O from the start\./);
    assert.deepEqual([shown(linked(game)), numbered(act(linked(game), askWhy)).length], ["4x4x3:b2,a1", 3]);
  }
  assert.equal(scene(linked("3x3x3:b2,a1,c1,a3,a2,c2,b1,b3,c3")).remark, en.coach.noMistake);
});

test("a stopped review asks no more, and goes on under the dice", () => {
  const opened = openReview(play(firstState(), LOSS));
  const stopped = inAnalysis(stopReview)(inAnalysis(goToMove)(opened, 2));
  assert.deepEqual([reviewQuestion(stopped), questionFor(stopped).kind], [null, "bestMoves"]);
  assert.deepEqual(said(close(settle(openDice(opened)))), said(settle(opened)));
});

test("a hint can be asked why, and in a lost position says so", () => {
  const hinted = settle(askHint(openLink(firstState(), "#game=3x3x3:a1,b1,b2&level=none")));
  assert.equal(scene(hinted).remark, "O can be beaten now. Try c3 to hold out.");
  const why = settle(explainHint(hinted));
  assert.deepEqual(
    [numbered(why)[0], numbered(why).length, scene(why).verdict.text],
    ["1Oc3", 4, "X wins in 2 moves."],
  );
  assert.deepEqual(returnToGame(why).mode, hinted.mode);
});

test("playing on from a mistake takes the side that made it, and the hint is the review's advice", () => {
  const review = reviewed(WIN);
  const { mode, notices } = askHint(playOn(review));
  assert.deepEqual([mode.round.game.position, mode.round.mark], ["3x3x3:a1", "O"]);
  assert.deepEqual(
    [notices, mode.aids.hint.cell],
    [[{ kind: "sideChanged", mark: "O" }], scene(review).advice.cell],
  );
});

test("playing on from a mistake's Why? is the player's turn before the mistake, with the better move named", () => {
  const review = reviewed([4, 5, 8]);
  const why = act(review, askWhy);
  for (const from of [review, why, act(why, stepBy, Infinity)]) {
    const state = settle(playOn(from));
    const { status, namesCells, advice } = scene(state);
    assert.deepEqual(
      [status, activeRound(state).game.moves, namesCells, advice],
      ["Your turn", scene(review).game.moves.slice(0, -1), true, scene(review).advice],
    );
  }
});

test("at a mistake every press plays for the side that made it, and the words say whose move it is", () => {
  const review = reviewed(LOSS);
  assert.deepEqual(
    [scene(review).statusMark, scene(review).stakes],
    ["X", "Press a cell to try another move for X."],
  );
  for (const cell of [7, 3]) {
    const { game, statusMark, stakes } = scene(tryCells(review, [cell]));
    assert.deepEqual(
      [game.cells[cell], game.cells[2], statusMark, stakes],
      ["X", null, "O", "O is to move."],
    );
  }
});

test("the quiet first move of a forced win is explained by what it prepares", () => {
  const quiet = gameAt("15x15x5:h8,a1,h9,o1,i10,a15,j10");
  const cellsOf = (names) => names.split(" ").map((name) => quiet.names.indexOf(name));
  assert.equal(
    threatText(quiet, null, en, cellsOf("o15 h10 h11 g10")),
    "X at j10 prepares h10, and then a fork at g10.",
  );
  const why = act(linked("4x4x3:&step=0"), askWhy);
  assert.match(scene(act(why, stepBy, 1)).remark, /^X at .. (threatens|prepares) /);
});

test("an open three is called one, and explained", () => {
  const { remark } = sceneOf(openLink(firstState(), "#view=analysis&game=15x15x5:h8,a1,i8,o1,j8&step=5"), en);
  assert.equal(remark, "X at j8 makes an open three. That is three with room at both ends.");
});

test("a slower win is marked gently, and its quicker move is the hint too", () => {
  const slow = linked("3x3x3:a1,b1,b2,c1,a2&as=x&step=5");
  assert.deepEqual(
    [scene(slow).remark, scene(slow).mistake],
    ["Playing a2 still wins, but c3 was quicker: in 1 move.", undefined],
  );
  const { cell, reason } = askHint(playOn(slow)).mode.aids.hint;
  assert.deepEqual([cell, reason], [8, "wins"]);
});

test("only a person is told that a move was well played", () => {
  const after = (keys) => scene(linked(`3x3x3:a1,b1,b2&step=3&${keys}`)).remark;
  assert.deepEqual(["as=x", "as=o"].map(after), [
    "Well played! X at b2 is the start of a sure win.",
    "X at b2 is the start of a sure win.",
  ]);
});

test("playing on from the end gives the player their last move again", () => {
  const { round } = playOn(act(reviewed(LOSS), stepBy, Infinity)).mode;
  assert.deepEqual([round.game.moves.length, round.mark], [4, "X"]);
});

test("a round of the report is reviewed for the side that played it", () => {
  const report = skipName(endGame(changeSettings(play(firstState(), LOSS), { mark: "O" })));
  const review = settle(reviewReported(report, 0));
  assert.deepEqual([review.mode.player.mark, said(review)], ["X", said(reviewed(LOSS))]);
  assert.equal(close(review).mode, report.mode);
  assert.deepEqual(returnFromPractice(playOn(review)).mode, report.mode);
});

test("whatever is pressed, the run is left alone, the words are whole, and the link leads back", () => {
  const presses = fc.oneof(
    fc.nat(8).map((cell) => (state) => chooseCell(state, cell)),
    fc
      .constantFrom(-Infinity, -1, 1, 1, Infinity)
      .map((steps) => (state) => inAnalysis(stepBy)(state, steps)),
    fc.constantFrom(askWhy, askWhy, endWalk, showBetter, backToGame, stopReview, startReview).map(inAnalysis),
    fc.constant(settle),
  );
  const starts = [LOSS, WIN, DRAW].map((moves) => openReview(play(firstState(), moves)));
  holds(
    fc.constantFrom(...starts, openEmpty(firstState())),
    fc.array(presses, { maxLength: 16, size: "max" }),
    (start, all) => {
      const state = all.reduce((now, press) => press(now), start);
      assert.deepEqual(openRunOf(state), openRunOf(start));
      for (const texts of Object.values(TEXTS)) {
        const { status, verdict, remark } = sceneOf(state, texts);
        assert.doesNotMatch(status + verdict.text + remark, /undefined|null|NaN|false|\b0 (moves|siirrolla)/);
      }
      const opened = settle(openLink(firstState(), linkOf(state)));
      assert.equal(shown(opened), shown(state));
      if (start.mode.study.origin !== "entry") assert.deepEqual(gameIn(opened.mode), gameIn(start.mode));
      assert.equal(playOn(state).mode.round.ended, false);
    },
  );
});

test("the coach says that an overline does not win", () => {
  const game = gameAt("15x15x5e:a1,a3,b1,c3,c1,e3,e1,g3,f1,i3,d1");
  assert.equal(threatText(game, null, en), "X at d1 makes a line that is too long to win.");
});
