/** Renju, caro, and the look with stones. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { changeLook, changeSettings } from "../../www/js/actions/settings.js";
import { ladderOn } from "../../www/js/core/game.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { activeRound, firstState, lookIn, shownGame } from "../../www/js/logic/state.js";
import { inAnalysis } from "../../www/js/modes/analysis/actions.js";
import { askWhy } from "../../www/js/modes/analysis/asking.js";
import { stepBy } from "../../www/js/modes/analysis/stepping.js";
import { askHint, undo } from "../../www/js/modes/play/actions.js";
import { pictureOf } from "../../www/js/views/picture.js";
import { settle, startWith } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { press, said, scene, textsOf } from "./support/matches.js";
import { pasted } from "./support/studies.js";

const DOUBLE_THREE = "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1";
/** White's l12 will make a four, whose only block is that double three. */
const TRAP = "15x15x5ro/f8,g8,h6,h7,m13/i9,j10,k11:";

const open = (link) => openLink(firstState(), link);
const picture = (state) => pictureOf(scene(state), textsOf(state), lookIn(state));

for (const [where, link] of Object.entries({
  "a round": `#game=${DOUBLE_THREE}&level=none`,
  "a game with a friend": `#mode=friend&id=abc&game=${DOUBLE_THREE}&v=4`,
  "an analysis": `#game=${DOUBLE_THREE}&view=analysis&step=8`,
})) {
  test(`in ${where} a forbidden point is marked, and a press on it plays nothing and shows why`, () => {
    const before = open(link);
    const marked = picture(before).cells.filter(({ forbidden }) => forbidden);
    assert.deepEqual(
      marked.map(({ label, enabled }) => [label, enabled]),
      [["h8, empty, forbidden, a double three", false]],
    );
    const pressed = press(before, "h8", "h8");
    assert.deepEqual(
      [shownGame(pressed).position, scene(pressed).remark, picture(pressed).fouls],
      [
        DOUBLE_THREE,
        "Black may not play h8: it would be a double three.",
        [
          [110, 111, 112],
          [82, 97, 112],
        ],
      ],
    );
    assert.equal(picture(press(pressed, "a15")).fouls, undefined);
  });
}

test("the coach advises the four that may not be blocked, and says so to Black", () => {
  const state = open(`#game=${TRAP}&level=none`);
  assert.match(scene(press(state, "l12")).remark, /^Black may not block at h8: it would be a double three\./);
  assert.match(scene(settle(askHint(state))).remark, /^Play \w+: .* Black may not block at h8/);
});

test("a record that ends in a foul is lost by it, and the review says so", () => {
  const reviewed = settle(pasted(`${DOUBLE_THREE},h8`));
  assert.equal(scene(reviewed).verdict.text, "White has won.");
  assert.match(scene(reviewed).remark, /^Black played h8, which is a double three, and lost by that foul\./);
});

test("with no legal move Black passes, and one undo takes back the move that forced it", () => {
  const start = open("#game=1x8x5ro/a1,b1,c1,e1,f1/g1:&level=easy&as=o");
  const passed = settle(press(start, "h1"));
  assert.deepEqual(said(passed), ["Your turn", "Black has no legal move, and passes."]);
  assert.equal(activeRound(undo(passed)).game.position, activeRound(start).game.position);
  const stuck = settle(open("#game=1x8x5r/a1,b1,c1,e1,f1/g1,h1:&level=classic&as=o"));
  assert.deepEqual(activeRound(stuck).game.moves, ["pass"]);
});

test("in caro the page says why a shut five has not won", () => {
  const state = press(open("#game=15x15x5c/b1,c1,d1,e1/a1,g1:&level=none"), "f1");
  assert.deepEqual(said(state), ["O to move", "X’s five are shut at both ends, so they do not win."]);
});

test("each rule has the whole ladder and a top 10 of its own", () => {
  for (const board of ["15x15x5r", "15x15x5c", "15x15x5ec"]) {
    assert.deepEqual(ladderOn(board), ladderOn("15x15x5"));
    const state = settle(press(startWith({ board, opponent: computer("easy") }), "h8"));
    assert.deepEqual([state.round.game.board, state.round.game.moves.length], [board, 2]);
  }
});

test("renju and clubs' records have stones, caro and 3×3 never, and the starter is Black", () => {
  const stones = (state) => changeLook(state, { stones: true });
  const states = [
    startWith({ board: "15x15x5r" }),
    startWith({ board: "15x15x5r", starter: "O", opponent: PERSON }),
    pasted("h8 i9 j10"),
    stones(startWith({ board: "7x7x4" })),
    startWith({ board: "15x15x5" }),
    pasted("(;SZ[15]RU[Caro];B[hh])"),
    stones(firstState()),
  ];
  assert.deepEqual(
    states.map((state) => lookIn(state).black),
    ["X", "O", "X", "X", null, null, null],
  );
  assert.deepEqual([said(states[1])[0], lookIn(states[3]).flipped], ["Black to move", true]);
});

test("a choice of look goes into links and is kept, and marks for renju do not take stones from it for good", async () => {
  const marks = changeLook(startWith({ board: "15x15x5r" }), { stones: false });
  for (const state of [marks, pasted("h8 i9 j10"), startWith({ board: "15x15x5r" })])
    assert.deepEqual(lookIn(open(linkOf(state))), lookIn(state));
  assert.equal(changeLook(marks, { stones: true }).settings.stones, null);

  const device = createDevice();
  await (await device.openTab()).acts(
    (state) => changeSettings(state, { board: "15x15x5" }),
    (state) => changeLook(state, { stones: true }),
  );
  assert.equal(lookIn((await device.openTab()).state).black, "X");
});

test("links to the new rules ask an older page to update, and a rule that does not fit is named", () => {
  assert.equal(linkOf(startWith({ board: "15x15x5ec" })), "#game=15x15x5ec:&level=medium&as=x&v=4");
  assert.deepEqual(
    ["4x4x4r", "15x15x5er", "15x15x5:h8&opening=5b"].map((game) => open(`#game=${game}`).notices[0].fault),
    ["needsFive", "mixedRules", "match"],
  );
});

test("a link's side line may have a forced pass", () => {
  const start = "1x8x5ro/a1,b1,c1,e1,f1/g1:";
  const state = open(`#game=${start}&view=analysis&line=${start}h1,pass,d1`);
  assert.deepEqual(shownGame(state).moves, [7, "pass", 3]);
});

test("the coach's line is walked through a forced pass", () => {
  // d1 and k1 would be overlines, so Black has to pass while White takes both.
  const position = "1x14x5ro/a1,b1,c1,e1,f1,h1,i1,j1,l1,m1/g1,n1:";
  const walking = inAnalysis(askWhy)(settle(open(`#game=${position}&view=analysis&step=0`)));
  const end = shownGame(inAnalysis(stepBy)(walking, Infinity));
  assert.deepEqual([end.moves.includes("pass"), end.foul, end.stage], [true, null, "over"]);
});

test("a round and a friend's game that are opened where Black must pass go on with that pass", () => {
  const position = "1x8x5ro/a1,b1,c1,e1,f1/g1:h1";
  for (const link of [`#game=${position}&level=none`, `#mode=friend&id=abc&game=${position}&v=4`])
    assert.deepEqual(shownGame(press(open(link), "d1")).moves, [7, "pass", 3]);
});
