/** Swap2, resigning and agreed draws: against the computer, between two people and with a friend. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { proposeEnding } from "../../www/js/actions/board.js";
import { linkOf, noteDelivery, openLink } from "../../www/js/actions/links.js";
import { nextRound } from "../../www/js/actions/runs.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { isInOpening } from "../../www/js/logic/match.js";
import { computer, PERSON } from "../../www/js/logic/opponent.js";
import { close, firstState } from "../../www/js/logic/state.js";
import { inAnalysis, openReview } from "../../www/js/modes/analysis/actions.js";
import { openingText } from "../../www/js/modes/analysis/opening-words.js";
import { goToMove } from "../../www/js/modes/analysis/stepping.js";
import { rematch, takeBack } from "../../www/js/modes/friend/actions.js";
import { conflictOf, proposalsTo } from "../../www/js/modes/friend/link/logic.js";
import { seatOf } from "../../www/js/modes/friend/logic.js";
import { newFriendGame } from "../../www/js/modes/friend/opening.js";
import { askHint, takeTurn, undo } from "../../www/js/modes/play/actions.js";
import { tallyLabels } from "../../www/js/texts/phrases.js";
import { settle, startWith } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { labels, press, said, scene, textsOf } from "./support/matches.js";
import { pasted, saved } from "./support/studies.js";

const SWAP2 = { board: "15x15x5r", swap2: true };
const THREE = ["h8", "i9", "k5"];

const resign = (state, label = "Resign") => press(proposeEnding(state, "resign"), label);
const opening = (state) => openingText(state.mode, textsOf(state)).replace(/[\u2068\u2069]/g, "");

test("two people are led through Swap2 a step at a time, and no cell takes a stone while a colour is chosen", () => {
  const start = startWith({ ...SWAP2, opponent: PERSON });
  assert.match(said(start).join(" "), /^Place 1 of 3 Player 1: Place three stones.* This one is Black’s\.$/);
  const three = press(start, ...THREE, "a1");
  assert.deepEqual(
    [three.round.game.moves.length, labels(three)],
    [3, ["Take Black", "Take White", "Place two more"]],
  );
  const four = press(three, "Place two more", "a1");
  assert.match(said(four).join(" "), /^Place 5 of 5 Player 2: /);
  const five = press(four, "b1");
  assert.deepEqual(labels(five), ["Take Black", "Take White"]);
  assert.deepEqual(said(press(five, "Take White")), [
    "White to move",
    "Player 2 is Black. Player 1 is White.",
  ]);
});

test("the player's mark follows the computer's choice, and an undo gives it back", () => {
  const swapped = takeTurn(press(startWith(SWAP2), ...THREE), ["takeBlack"], 0);
  assert.deepEqual(
    [swapped.round.mark, ...said(swapped)],
    ["O", "Your turn", "Your opponent took Black. You are White."],
  );
  const undone = undo(swapped).round;
  assert.deepEqual([undone.mark, undone.game.text], ["X", "15x15x5r:h8,i9&opening=swap2"]);
  assert.deepEqual(
    resign(swapped).run.map(({ result, mark }) => [result, mark]),
    [["lose", "O"]],
  );
});

test("the computer takes either role, and a hint names a step", () => {
  for (const level of ["beginner", "classic", "medium", "clever"]) {
    const opened = settle(startWith({ ...SWAP2, opponent: computer(level), mark: "O" }));
    assert.match(scene(opened).remark, /^Your opponent placed \w+, \w+ and \w+\. White moves next\./);
    const taken = settle(press(opened, "Take Black")).round;
    assert.deepEqual([taken.mark, taken.game.moves.length, taken.game.actor], ["X", 4, "X"]);
    const answered = settle(press(startWith({ ...SWAP2, opponent: computer(level) }), ...THREE)).round;
    assert.deepEqual([answered.game.actor, answered.game.opening === "swap2"], [answered.mark, false]);
  }
  const hinted = settle(askHint(press(startWith({ ...SWAP2, opponent: PERSON }), "h8", "a1", "i8")));
  assert.equal(scene(hinted).decisions.find(({ isAdvised }) => isAdvised).label, "Take Black");
});

test("Swap2 is dropped on a board that cannot have it, and a link keeps its stage and the player's seat", () => {
  assert.equal(changeSettings(startWith(SWAP2), { board: "7x7x4" }).settings.swap2, false);
  const chosen = takeTurn(press(startWith(SWAP2), ...THREE), ["takeBlack"], 0);
  assert.equal(linkOf(chosen), "#game=15x15x5r:h8,i9,k5&opening=3b&level=medium&as=o&v=4");
  assert.deepEqual(said(openLink(firstState(), linkOf(chosen))), said(chosen));
});

test("the review judges the choice of colour, and blames none of the opening's stones", () => {
  const played = press(startWith({ ...SWAP2, opponent: PERSON }), "h8", "a1", "i8", "Take White", "o15");
  const reviewed = settle(openReview(resign(played, "White resigns")));
  assert.match(
    opening(reviewed),
    /^Swap2: Player 1 placed h8, a1 and i8\. Player 2 took White\. (The other side looks better|That was wrong)/,
  );
  const atSecond = inAnalysis(goToMove)(reviewed, 2);
  assert.deepEqual(
    [scene(atSecond).remark, scene(atSecond).mistake],
    ["Player 1 placed a1 for White, as a part of Swap2.", undefined],
  );
  assert.match(linkOf(reviewed), /&opening=3w&/);
  assert.match(opening(pasted(saved(reviewed))), /Player 2 took White/);
});

test("a swap on PlayOK is shown with the players' names", () => {
  const tags = '[Black "Aino"]\n[White "Ben"]\n[GameType "61,15"]\n\n';
  const state = pasted(`${tags}1. h8 i9 2. k5 g9 3. g10 -- 4. white -- 5. j8 h9`);
  assert.equal(opening(state), "Swap2: Aino placed h8, i9 and k5. Ben placed g9 and g10. Aino took White.");
});

test("resigning takes two presses, counts as a loss and cannot be undone, and plain 3×3 has none", () => {
  const playing = settle(press(startWith({ board: "7x7x4" }), "d4"));
  assert.equal(resign(playing, "Keep playing").round, playing.round);
  const resigned = resign(playing);
  assert.deepEqual([said(resigned), resigned.run[0].points], [["You lose", "You resigned."], -2]);
  assert.equal(undo(resigned), resigned);
  assert.match(saved(resigned), /RE\[W\+R\]/);
  assert.deepEqual(labels(proposeEnding(settle(press(firstState(), "b2")), "resign")), []);
});

test("two people agree to a draw", () => {
  const playing = press(startWith({ board: "7x7x4", opponent: PERSON }), "d4");
  const drawn = press(proposeEnding(playing, "draw"), "Agree to a draw");
  assert.deepEqual([said(drawn), drawn.run[0].result], [["A draw", "The draw was agreed."], "draw"]);
});

test("a round in mid-opening survives a reload, and goes on from My games", async () => {
  const device = createDevice();
  const tab = await (await device.openTab()).acts(
    (state) => changeSettings(state, { ...SWAP2, opponent: PERSON }),
    (state) => press(state, ...THREE, "Place two more", "a1"),
  );
  const other = await device.openTab();
  await other.act(openSaved, (await other.games())[0]);
  for (const { state } of [await tab.reload(), other]) assert.deepEqual(said(state), said(tab.state));
});

/** The sender has sent the link, and the receiver has opened it. */
function send(sender, receiver) {
  const sent = noteDelivery(sender, "shared");
  const opened = openLink(receiver, linkOf(sent));
  assert.equal(conflictOf(opened, opened.mode), null);
  return [sent, opened];
}

const markOf = (state) => seatOf(state, state.mode).mark;
const onBoard = (board, swap2 = false) => newFriendGame(firstState(), { board, swap2, mark: "X" });
const invited = () => send(press(onBoard("15x15x5r", true), ...THREE), firstState());

test("with a friend each way through Swap2 leaves the two with different colours", () => {
  for (const [answer, choice, hostsMark] of [
    [["Take Black"], null, "O"],
    [["Take White", "a1"], null, "X"],
    [["Place two more", "a1", "b1"], ["Take Black"], "X"],
    [["Place two more", "a1", "b1"], ["Take White", "c1"], "O"],
  ]) {
    let [host, guest] = invited();
    [guest, host] = send(press(guest, ...answer), host);
    if (choice) [host, guest] = send(press(host, ...choice), guest);
    assert.deepEqual(
      [markOf(host), markOf(guest) === hostsMark, isInOpening(host.mode.game)],
      [hostsMark, false, false],
    );
    assert.deepEqual([host, guest].map((state) => said(state)[0]).sort(), [
      "Waiting for your friend",
      "Your turn",
    ]);
  }
});

test("a friend's turn in Swap2 can be undone step by step, and a link that chooses for the player is pointed out", () => {
  const [host, guest] = invited();
  const undone = takeBack(takeBack(takeBack(press(guest, "Take White", "a1"))));
  assert.deepEqual([undone.mode.game.text, markOf(undone)], [guest.mode.game.text, markOf(guest)]);
  for (const [device, link] of [
    [host, linkOf(host).replace("&opening=swap2", ",a1,b1&opening=5b")],
    [host, linkOf(host).replace("&v=", "&end=resign1&v=")],
    [host, linkOf(host).replace("&v=", "&end=draw&v=")],
  ]) {
    const opened = openLink(device, link);
    assert.equal(conflictOf(opened, opened.mode), "ahead", link);
  }
});

test("a friend resigns by link, and in the rematch the other one opens", () => {
  const [first, second] = invited();
  const [guest, host] = send(resign(press(second, "Take Black")), first);
  assert.deepEqual([said(host), said(guest)[0]], [["You win!", "Your opponent resigned."], "You lose"]);
  assert.deepEqual(
    [guest, host].map((state) => said(rematch(state))[0]),
    ["Place 1 of 3", "Send the link"],
  );
});

test("an offer of a draw goes with a move, and the friend agrees or moves on", () => {
  const moved = press(onBoard("7x7x4"), "d4");
  const [host, guest] = send(press(proposeEnding(moved, "draw"), "Offer a draw"), firstState());
  assert.deepEqual([labels(guest), proposalsTo(host, host.mode)], [["Agree to a draw"], []]);
  assert.deepEqual(
    send(press(guest, "Agree to a draw"), host).map((state) => said(state)[0]),
    ["A draw", "A draw"],
  );
  assert.equal(send(press(guest, "a1"), host)[1].mode.game.drawOffer, null);
});

test("no draw is offered to a friend in mid-opening, and a question goes once the link has been sent", () => {
  const [, guest] = invited();
  assert.deepEqual(proposalsTo(guest, guest.mode), ["resign"]);
  const asking = proposeEnding(press(onBoard("7x7x4"), "d4"), "resign");
  assert.deepEqual(
    [labels(asking), labels(noteDelivery(asking, "shared"))],
    [["Resign", "Keep playing"], []],
  );
});

test("two people's results in Swap2 are counted by their seats", () => {
  const first = resign(
    press(startWith({ ...SWAP2, opponent: PERSON }), ...THREE, "Take Black"),
    "White resigns",
  );
  const second = resign(press(nextRound(first), ...THREE), "Player 2 resigns");
  assert.deepEqual(
    [first, second].map((state) => said(state)[0]),
    ["Player 2 wins!", "Player 1 wins!"],
  );
  assert.deepEqual(
    second.run.map(({ result }) => result),
    ["lose", "win"],
  );
  assert.deepEqual(tallyLabels(second.settings, textsOf(second)), { wins: "Player 1", losses: "Player 2" });
});

test("an import brings a choice of colour and a resignation, and an older one takes neither away", async () => {
  const [home, away] = [await createDevice().openTab(), await createDevice().openTab()];
  await home.act((state) => changeSettings(state, { ...SWAP2, opponent: PERSON }));
  const backups = [];
  for (const step of [
    (state) => press(state, ...THREE),
    (state) => press(state, "Take Black"),
    (state) => resign(state, "Black resigns"),
  ]) {
    backups.unshift(await (await home.act(step)).myGames.backup());
    for (const backup of backups) await away.myGames.importAll([backup], null);
    assert.deepEqual(
      (await away.games()).map(({ position }) => position),
      [home.state.round.game.text],
    );
  }
});

test("a link to an analysis has the game's ending, and is not taken for a study with another choice", async () => {
  const resigned = resign(
    press(startWith({ ...SWAP2, opponent: PERSON }), ...THREE, "Take Black"),
    "Black resigns",
  );
  assert.match(linkOf(openReview(resigned)), /&opening=3b&end=resign2&/);
  const link = (choice) => `#game=15x15x5r:h8,a1,i8,o15&opening=${choice}&as=x&view=analysis&step=4&v=4`;
  const device = createDevice();
  const tab = await (await device.openTab(link("3b"))).acts((state) => press(state, "g8"), close);
  for (const { state } of [await tab.act(openLink, link("3w")), await device.openTab(link("3w"))])
    assert.match(opening(state), /took White/);
});
