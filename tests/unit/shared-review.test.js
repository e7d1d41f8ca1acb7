/** A review that is spread over several workers. Here each part is answered on this thread. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { sharingReviews } from "../../www/js/adapters/shared-review.js";
import { answer, filesFor } from "../../www/js/core/questions.js";
import "./support/core.js";

const CLUB_GAME =
  "15x15x5:h8,i9,j8,i7,i8,g8,j9,j7,k10,l11,i10,h11,j10,l10,h7,g6,i11,l8,h10,g10,j12,j11,k13,g9,l14";

async function review(position, cores) {
  const [parts, partials] = [[], []];
  const ask = async (question, { progress }) => {
    parts.push(question.part);
    let last;
    answer(question, (reply) => {
      if (reply.more) progress(reply);
      last = reply;
    });
    return last;
  };
  const question = { kind: "review", position, limits: { nodes: 2000, patience: 20 } };
  const whole = await sharingReviews(() => ({ ask }), cores).ask(question, {
    progress: (part) => partials.push(part),
  });
  return { parts, partials, whole };
}

test("a core is left for the player, and a small board or a short game has one worker", async () => {
  const workers = async (position, cores) => (await review(position, cores)).parts.length;
  const counts = await Promise.all([1, 2, 3, 16].map((cores) => workers(CLUB_GAME, cores)));
  assert.deepEqual(counts, [1, 1, 2, 4]);
  assert.equal(await workers("15x15x5:h8,i9,j8", 16), 1);
  assert.equal(await workers("4x4x4:a1,b1,c1,d1,a2,b2,c2,d2,b3,a3,d3,c3,b4,a4", 16), 1);
});

test("the parts make one review, which is checking only once it covers the game", async () => {
  const { partials, whole } = await review(CLUB_GAME, 4);
  const { explanations, deciding, isChecking } = whole.findings;
  assert.deepEqual([explanations.filter(Boolean).length, whole.more, isChecking], [26, false, undefined]);
  assert.equal(typeof deciding, "number");
  assert.ok(partials.every(({ more }) => more));
  const checking = partials.filter(({ findings }) => findings.isChecking);
  assert.ok(checking.every(({ findings }) => findings.explanations.every(Boolean)));
});

test("only a search on a board of more than nine cells needs the network", () => {
  const turn = (match, level) => ({ kind: "turn", match, level });
  const needed = [
    turn("4x4x3:", "medium"),
    turn("15x15x5:&opening=swap2", "easy"),
    { kind: "hint", position: "15x15x5:h8" },
    { kind: "solution", puzzle: { position: "5x5x4:", goal: "win", moves: 1 } },
  ];
  const needless = [
    turn("3x3x3:", "best"),
    turn("15x15x5:", "careful"),
    { kind: "review", position: "3x3x3:b2" },
    { kind: "experiment", trial: { dice: 2, rolls: 10 } },
  ];
  const usesNetwork = (question) => filesFor(question).includes("network");
  assert.deepEqual([needed.every(usesNetwork), needless.some(usesNetwork)], [true, false]);
});

test("only the coach and the best level need the book, and only for freestyle on 15×15", () => {
  const needed = [
    { kind: "turn", match: "15x15x5:", level: "best" },
    { kind: "hint", position: "15x15x5:h8" },
    { kind: "review", position: "15x15x5:h8" },
  ];
  const needless = [
    { kind: "turn", match: "15x15x5:", level: "grandmaster" },
    { kind: "turn", match: "15x15x5r:", level: "best" },
    { kind: "hint", position: "14x15x5:" },
    { kind: "solution", puzzle: { position: "15x15x5:h8", goal: "win", moves: 1 } },
  ];
  const usesBook = (question) => filesFor(question).includes("book");
  assert.deepEqual([needed.every(usesBook), needless.some(usesBook)], [true, false]);
});
