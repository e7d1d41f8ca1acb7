/** The reason for a draw, the long search and certificates, on the analysis board. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell } from "../../www/js/actions/board.js";
import { openLink } from "../../www/js/actions/links.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { questionFor, takeAnswer } from "../../www/js/controller/thinking.js";
import { afterMove, gameAt } from "../../www/js/core/game.js";
import { afterReply, pairingsAlong, pairsLeftIn } from "../../www/js/core/pairings.js";
import { answer, forOwnThread, PASS_MS } from "../../www/js/core/questions.js";
import { isOver, winnerOf } from "../../www/js/logic/game.js";
import { close, firstState } from "../../www/js/logic/state.js";
import { explainHint, inAnalysis, openReview } from "../../www/js/modes/analysis/actions.js";
import { askWhy } from "../../www/js/modes/analysis/asking.js";
import { otherHalf, showOtherHalf } from "../../www/js/modes/analysis/drawn.js";
import { stepBy } from "../../www/js/modes/analysis/stepping.js";
import { canStart, offersTasks, taskQuestion, toggleTask } from "../../www/js/modes/analysis/task.js";
import { taskNote } from "../../www/js/modes/analysis/task-view.js";
import { askHint } from "../../www/js/modes/play/actions.js";
import { en } from "../../www/js/texts/en.js";
import { pictureOf } from "../../www/js/views/picture.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { DRAW } from "../cases/classic.js";
import { play, settle, source } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { holds } from "./support/property.js";
import { change, press, saved } from "./support/studies.js";

const scene = (state) => sceneOf(state, en);
const at = (position) =>
  openLink(firstState(), `#view=analysis&game=${position}&step=${gameAt(position).moves.length}`);

function answered(start, question) {
  let state = start;
  answer(question, (reply) => {
    if (reply.kind !== "heartbeat") state = takeAnswer(state, reply);
  });
  return state;
}

/** Asks `Why?`, and answers only until the board has its reason. */
function why(position) {
  let state = change(at(position), askWhy);
  while (!state.mode.walk.reason.pairings) state = answered(state, questionFor(state));
  return state;
}

test("Why? on a draw draws the pairs, and a try is answered at once by its partner", () => {
  const state = why("5x5x5:");
  const { status, remark, stakes, pairs, game } = scene(state);
  assert.deepEqual(
    [status, remark, stakes, pairs.length],
    [
      "Why X cannot win",
      "Every line for X has a pair in it. Whatever X takes, O takes its partner.",
      "Play X, and try to beat the pairs.",
      12,
    ],
  );
  const [[taken, partner]] = pairs;
  const [name, partnerName] = [game.names[taken], game.names[partner]];
  assert.equal(
    pictureOf(scene(state), en, {}).cells[taken].label,
    `${name}, empty, partner of ${partnerName}`,
  );

  const tried = chooseCell(state, taken);
  const others = scene(tried).pairs;
  assert.deepEqual(scene(tried).game.moves, [taken, partner]);
  assert.ok(others.length > 0 && !others.flat().includes(taken));
  assert.equal(scene(tried).remark, `X took ${name}, so O took its partner, ${partnerName}.`);
  assert.equal(saved(tried), saved(state), "the tries are no side lines");

  const back = change(tried, stepBy, -1);
  assert.deepEqual([scene(back).pairs, scene(change(back, stepBy, 1)).pairs], [pairs, others]);

  const single = game.cells.findIndex((_, cell) => !pairs.flat().includes(cell));
  assert.match(scene(chooseCell(state, single)).remark, /which has no partner\. O could play anywhere/);
});

test("a pairing that comes some moves on says that they are an example, and another start gets its answer", () => {
  const state = why("5x5x4:");
  const { remark, numbered, game } = scene(state);
  assert.match(remark, /^This start is one example\. Every line for X/);
  assert.deepEqual([...numbered.keys()], game.moves);

  const start = change(state, stepBy, -Infinity);
  assert.deepEqual([scene(start).status, scene(start).pairs], ["One example", undefined]);
  const tried = press(start, "a1");
  assert.match(scene(answered(tried, questionFor(tried))).remark, /^What if\? .* O answers at ..\.$/);
  assert.deepEqual(scene(change(change(tried, stepBy, -1), stepBy, Infinity)).pairs, scene(state).pairs);
});

test("each half of a draw has its own reason, and one without a pairing is called an example", () => {
  const state = why("3x3x3:");
  assert.deepEqual(
    [scene(state).status, scene(state).remark, otherHalf(state.mode)],
    ["One example", en.proofs.exampleHelp, "O"],
  );
  const other = change(state, showOtherHalf);
  assert.deepEqual([scene(other).status, scene(other).pairs.length], ["Why O cannot win", 4]);
  assert.doesNotMatch(scene(other).remark, /example/, "O had no choice on the way");
  assert.deepEqual(scene(change(other, showOtherHalf)), scene(state));
});

test("a hint that holds the draw is explained by the pairs that stop the opponent, but on 3×3 by its move", () => {
  const explained = (position) =>
    scene(settle(explainHint(settle(askHint(openLink(firstState(), `#game=${position}&level=none`))))));
  assert.equal(explained("4x4x4:b2").status, "Why X cannot win");
  assert.match(explained("3x3x3:a1,b2,b1").remark, /^O at c1 blocks a line.* The rest is one example\.$/);
});

test("nobody beats a pairing, under any rule", () => {
  const boards = ["4x4x4", "5x5x4", "5x5x4e", "5x6x5e", "6x6x5c", "6x6x5ec", "5x5x5r", "5x6x5r", "6x6x5r"];
  const pick = (cells, choice) => cells[choice % cells.length];
  const legalIn = (game) => game.legal.flatMap((isLegal, cell) => (isLegal ? [cell] : []));
  const choices = (length) => fc.array(fc.nat(), { minLength: length, maxLength: length });
  let met = 0;
  holds(fc.constantFrom(...boards), fc.nat(9), choices(36), (board, opening, all) => {
    let game = gameAt(board);
    for (const choice of all.slice(0, opening))
      if (!isOver(game)) game = afterMove(game, pick(legalIn(game), choice));
    const attacker = game.turn;
    const pairing = pairingsAlong(game.position, [])[attacker];
    if (!pairing) return;
    met++;
    for (const choice of all) {
      if (isOver(game)) break;
      // The cells without a partner come first, since those are the ones that the attacker gets for nothing.
      const [legal, paired] = [legalIn(game), pairsLeftIn(game, pairing).flat()];
      const free = legal.filter((cell) => !paired.includes(cell));
      game = afterReply(afterMove(game, pick(free.length > 0 && choice % 3 ? free : legal, choice)), pairing);
    }
    assert.notEqual(winnerOf(game), attacker, game.position);
  });
  assert.ok(met > 0);
});

/** As if the usual passes over the position had proven nothing. */
function unproven(position, state = at(position)) {
  const verdict = { value: "unknown", plies: null, exact: false, variation: [0], estimate: 0.5 };
  const pass = { kind: "bestMoves", position, best: { verdict, moves: [verdict] } };
  return PASS_MS.reduce((now) => takeAnswer(now, pass), state);
}

const thinkOn = (state) => change(state, toggleTask, "search");
const offered = ({ mode }) => ["search", "certificate"].filter((kind) => canStart(mode, kind));

test("the long search goes on while the board moves, and ends once it is sure", () => {
  const thinking = thinkOn(unproven("5x5x4:"));
  const moved = press(thinking, "a1");
  assert.deepEqual([offered(thinking), taskQuestion(moved)], [["search"], taskQuestion(thinking)]);

  const proven = answered(moved, taskQuestion(moved));
  assert.deepEqual(
    [taskQuestion(proven), taskNote(proven.mode, en)],
    [null, "At the start: Now the coach is sure. If both play well, it is a draw."],
  );
  const back = change(proven, stepBy, -1);
  assert.deepEqual([scene(back).verdict.value, offered(back).at(-1)], ["draw", "certificate"]);
});

test("the long search has no limit, stops when asked or closed, and goes on from where it was", () => {
  const thinking = thinkOn(unproven("9x9x5:"));
  assert.deepEqual([thinkOn(thinking), close(thinking)].map(taskQuestion), [null, null]);
  assert.deepEqual(
    [taskQuestion(thinking).timeMs, forOwnThread(taskQuestion(thinking)).timeMs],
    [undefined, 5000],
  );

  const cut = answered(thinking, { ...taskQuestion(thinking), passMs: 10, timeMs: 40 });
  assert.deepEqual([taskNote(cut.mode, en), scene(cut).verdict.value], [en.proofs.gaveUp, "unknown"]);
  const { passMs, best } = cut.progress.searches.get("9x9x5:");
  assert.ok(best.verdict.variation.length > 0);
  assert.equal(taskQuestion(thinkOn(cut)).passMs, 2 * passMs);
});

test("what the long search proves outlasts a stop, a reload, a weaker search, a second tab and an export", async () => {
  const device = createDevice();
  const tab = await device.openTab("#view=analysis&game=5x5x4:&step=0");
  const earlier = await device.openTab("#view=analysis&game=5x5x4:&step=0");
  await tab.act((state) => thinkOn(unproven("5x5x4:", state)));
  assert.equal(taskQuestion((await tab.reload()).state).position, "5x5x4:");

  const replies = [];
  answer(taskQuestion(tab.state), (reply) => replies.push(reply));
  const soFar = replies.findLast(({ more }) => more);
  await tab.acts(
    (state) => takeAnswer(state, soFar),
    inAnalysis((it) => toggleTask(it, "search")),
  );
  const reloaded = (await tab.reload()).state;
  assert.deepEqual([questionFor(reloaded), taskQuestion(reloaded)], [null, null]);

  const elsewhere = await createDevice().openTab();
  await elsewhere.myGames.importAll([await tab.myGames.backup()], null);
  await elsewhere.act(openLink, "#view=analysis&game=5x5x4:&step=0");
  await earlier.catchUp();
  for (const state of [reloaded, unproven("5x5x4:", reloaded), elsewhere.state, earlier.state])
    assert.equal(scene(state).verdict.value, "draw");
});

test("a stored search is known as its position opens, unless its line cannot be played", async () => {
  const stored = String(source("tests/cases/stored-v9.json"));
  for (const [backup, value] of [
    [stored, "win"],
    [stored.replace(/"variation": \[/, "$&999, "), undefined],
  ]) {
    const tab = await createDevice().openTab();
    await tab.myGames.importAll([backup], null);
    const { state } = await tab.act(openSaved, (await tab.games())[0]);
    assert.deepEqual([scene(state).verdict.value, questionFor(state) === null], [value, value === "win"]);
  }
});

test("a proven position gets its certificate, or the reason why there is none", () => {
  const outcome = (position) => {
    const writing = change(settle(at(position)), toggleTask, "certificate");
    return answered(writing, taskQuestion(writing)).mode;
  };
  assert.match(outcome("3x3x3:b2,b1").task.outcome.certificate.text, /^3x3x3:b2,b1 win\n/);
  assert.equal(
    taskNote(outcome("5x5x5c:"), en),
    "There is no proof to download. A draw in renju or caro cannot be written down.",
  );
});

test("the review of a 3×3 round offers no long work", () => {
  assert.deepEqual([openReview(play(firstState(), DRAW)).mode, at("3x3x3:").mode].map(offersTasks), [
    false,
    true,
  ]);
});
