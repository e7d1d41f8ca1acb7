/** What an analysis makes of findings that are partial or at odds, as they are on large boards. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/js/actions/links.js";
import { firstState } from "../../www/js/logic/state.js";
import { tryMove } from "../../www/js/modes/analysis/asking.js";
import { reviewQuestion } from "../../www/js/modes/analysis/logic.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { stopReview, takeBestMoves, takeFindings } from "../../www/js/modes/analysis/reviewing.js";
import { finishedReview } from "../../www/js/modes/analysis/saved.js";
import { analysisScene } from "../../www/js/modes/analysis/scene.js";
import { goToMove } from "../../www/js/modes/analysis/stepping.js";
import { en } from "../../www/js/texts/en.js";
import "./support/core.js";

const START = openLink(firstState(), "#game=9x9x5:a1,b1,c1&as=x&view=analysis");
const BEFORE = "9x9x5:a1,b1";

const guess = (estimate, ...variation) => ({
  value: "unknown",
  plies: null,
  exact: false,
  estimate,
  variation,
});
const proof = (value, ...variation) => ({
  value,
  plies: variation.length,
  exact: false,
  estimate: null,
  variation,
});
const found = (...moves) => ({ verdict: moves[0], moves });
function scene(analysis) {
  const whole = analysisScene(analysis, en);
  return { ...whole, verdict: whole.verdict.text };
}

/** X's c1 loses, and d1 held as far as the review saw. */
const FINDINGS = {
  values: ["unknown", "unknown", "unknown", "win"],
  explanations: [null, null, guess(0.4, 3, 4), proof("win", 10, 11, 12, 13, 14)],
  mistakes: [
    {
      index: 2,
      before: "unknown",
      after: "lose",
      better: 3,
      kind: "allowedWin",
      plies: 5,
      exact: false,
      reason: "bestGuess",
      refutation: [10, 11, 12, 13, 14],
      betterLine: [3, 4],
    },
  ],
  remarks: [],
  deciding: 2,
  turningPoint: 2,
};
const REVIEWED = takeFindings(START.mode, FINDINGS, true);

test("a bound says within, and advice that is not proven only looks safe", () => {
  assert.deepEqual(
    [scene(REVIEWED).verdict, scene(REVIEWED).remark],
    [
      "O wins within 3 moves.",
      "X played c1 and allowed a win within 3 moves. Playing d1 looks safe. The game seems to have turned here.",
    ],
  );
});

test("advice that looks lost too is not called safe, nor its move the one that turned the game", () => {
  const explanations = FINDINGS.explanations.with(2, guess(0.1, 3, 4));
  assert.equal(
    scene(takeFindings(START.mode, { ...FINDINGS, explanations }, true)).remark,
    "X played c1 and allowed a win within 3 moves. X was probably losing already, but d1 gives a chance.",
  );
});

test("with no better move to offer, it still opens where the game was proven lost", () => {
  const { mistake, advice, remark } = scene(
    takeFindings(START.mode, { ...FINDINGS, mistakes: [], deciding: null }, true),
  );
  assert.deepEqual([mistake, advice], [2, undefined]);
  assert.match(remark, /^After c1, X can be beaten\. The coach found nothing better/);
});

test("an estimate reads as one, for the side that it favours", () => {
  for (const [estimate, verdict, words] of [
    [0.52, "The game looks even.", "about 52% chance"],
    [0.65, "X seems to be ahead.", "about 65% chance"],
    [0.001, "O is probably winning.", "about 1% chance"],
  ]) {
    const shown = scene(takeBestMoves(goToMove(START.mode, 2), BEFORE, found(guess(estimate, 5))));
    assert.deepEqual(
      [shown.verdict, shown.bestMoves.get(5)],
      [verdict, { value: "unknown", words, text: "~", isBest: true }],
    );
  }
  assert.equal(scene(goToMove(REVIEWED, 0)).verdict, "");
});

test("a line explains the positions along it before they are searched", () => {
  assert.equal(scene(tryMove(tryMove(REVIEWED, 10), 11)).verdict, "O wins within 2 moves.");
  assert.equal(scene(tryMove(goToMove(REVIEWED, 2), 3)).verdict, "O seems to be ahead.");
});

test("a short search does not offer the move that the review has refuted", () => {
  const shallow = takeBestMoves(goToMove(REVIEWED, 2), BEFORE, found(guess(0.7, 2), guess(0.3, 5)));
  assert.deepEqual(
    [[...scene(shallow).bestMoves.keys()], scene(shallow).verdict],
    [[3, 5], "O seems to be ahead."],
  );
});

test("advice that a longer search refutes is withdrawn, from the hint too", () => {
  const hints = (mode) => Object.keys(playOn({ ...START, mode }).mode.hints);
  const refuted = takeBestMoves(REVIEWED, `${BEFORE},d1`, found(proof("win", 10, 11, 12)));
  assert.match(scene(refuted).remark, /After more thought, d1 loses too\.$/);
  assert.deepEqual([scene(refuted).advice, hints(refuted), hints(REVIEWED)], [undefined, [], [BEFORE]]);
});

test("the review's words follow a longer search: a tighter bound, or a win in place of a guess", () => {
  const tighter = takeBestMoves(REVIEWED, `${BEFORE},c1`, found(proof("win", 10, 11, 12)));
  assert.match(scene(tighter).remark, /allowed a win within 2 moves/);
  const won = takeBestMoves(REVIEWED, BEFORE, found(proof("win", 5, 6, 7)));
  assert.deepEqual([scene(won).advice.cell, /Playing f1 would have won/.test(scene(won).remark)], [5, true]);
});

test("no later answer takes a proof away, and one for another board is ignored", () => {
  const proven = takeBestMoves(goToMove(START.mode, 2), BEFORE, found(proof("win", 5, 6, 7)));
  assert.equal(scene(takeBestMoves(proven, BEFORE, found(guess(0.5, 8)))).verdict, "X wins within 2 moves.");
  assert.equal(takeBestMoves(proven, "3x3x3:a1,b1", found(guess(0.5, 8))), proven);
  const startedOver = {
    ...FINDINGS,
    explanations: [null, null, null, FINDINGS.explanations[3]],
    mistakes: [],
  };
  assert.equal(takeFindings(REVIEWED, startedOver, false), REVIEWED);
});

test("a review that is still checking says so, goes on, and is already kept", () => {
  const checking = goToMove(takeFindings(START.mode, { ...FINDINGS, isChecking: true }, false), 3);
  assert.match(scene(checking).remark, /Still checking…$/);
  assert.equal(reviewQuestion({ ...START, mode: checking }).kind, "review");
  assert.deepEqual(finishedReview(checking), FINDINGS);

  const stopped = stopReview(checking);
  assert.doesNotMatch(scene(stopped).remark, /Still checking/);
  assert.equal(reviewQuestion({ ...START, mode: stopped }), null);
  assert.deepEqual(finishedReview(stopped), FINDINGS);
});
