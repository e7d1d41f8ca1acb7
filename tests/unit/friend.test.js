import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, noteDelivery, openLink } from "../../www/js/actions/links.js";
import { openSection } from "../../www/js/actions/menu.js";
import { questionFor } from "../../www/js/controller/thinking.js";
import { close, firstState, openRunOf } from "../../www/js/logic/state.js";
import { reviewWithFriend } from "../../www/js/modes/analysis/actions.js";
import { rematch, takeBack } from "../../www/js/modes/friend/actions.js";
import { acceptLink, showLatest, switchSides } from "../../www/js/modes/friend/link/actions.js";
import { conflictOf } from "../../www/js/modes/friend/link/logic.js";
import { seatOf } from "../../www/js/modes/friend/logic.js";
import { newFriendGame } from "../../www/js/modes/friend/opening.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { WIN } from "../cases/classic.js";
import { play } from "./support/core.js";
import { createDevice } from "./support/devices.js";

const movesOf = (state) => state.mode.game.moves;
const markOf = (state) => seatOf(state, state.mode).mark;
const scene = (state) => sceneOf(state, en);

/** Both devices after these moves, with the last link delivered, and every link that was sent. */
function exchange(cells, host = newFriendGame(firstState())) {
  const [devices, links] = [[host, firstState()], []];
  for (const [index, cell] of cells.entries()) {
    const [mover, other] = [index % 2, 1 - (index % 2)];
    devices[mover] = noteDelivery(chooseCell(devices[mover], cell), "shared");
    links.push(linkOf(devices[mover]));
    devices[other] = openLink(devices[other], links.at(-1));
  }
  return { host: devices[0], guest: devices[1], links };
}

const X_WINS = [0, 4, 1, 8, 2];

test("each side moves only its own mark, with no computer and no review before the end", () => {
  const { host, guest } = exchange([4]);
  assert.deepEqual([host, guest].map(markOf), ["X", "O"]);
  assert.deepEqual(
    [movesOf(chooseCell(host, 0)), movesOf(chooseCell(chooseCell(guest, 0), 1))],
    [[4], [4, 0]],
  );
  assert.deepEqual([questionFor(host), reviewWithFriend(guest)], [null, guest]);
});

test("the player's own link, opened in a new tab, waits for the friend and takes no move", async () => {
  const device = createDevice();
  const tab = await (await device.openTab()).acts(newFriendGame, (state) => chooseCell(state, 4));
  for (const delivery of ["cancelled", "shared"]) {
    await tab.act(noteDelivery, delivery);
    const { state } = await device.openTab(linkOf(tab.state));
    assert.deepEqual([scene(state).status, movesOf(chooseCell(state, 0))], ["Waiting for your friend", [4]]);
  }
});

test("on a device that does not know the game the side is a guess, which can be corrected before or after a move", () => {
  const guessed = openLink(firstState(), exchange([4]).links[0]);
  assert.match(scene(guessed).remark, /It looks like you are O\./);
  for (const state of [guessed, chooseCell(guessed, 0)]) {
    const corrected = switchSides(state);
    assert.deepEqual(
      [markOf(corrected), movesOf(corrected), scene(corrected).status],
      ["X", [4], en.friend.theirTurn],
    );
    assert.deepEqual(
      movesOf(chooseCell(openLink(corrected, linkOf(guessed).replace(":b2", ":b2,c3")), 0)),
      [4, 8, 0],
    );
  }
});

test("a wrong guess that was never corrected does not lock the player out of the next link", () => {
  const { links } = exchange([4, 0]);
  const answered = openLink(openLink(firstState(), links[0]), links[1]);
  assert.deepEqual([markOf(answered), movesOf(chooseCell(answered, 8))], ["X", [4, 0, 8]]);
});

test("a move can be taken back until its link has left the page", () => {
  const moved = chooseCell(exchange([4]).guest, 0);
  assert.deepEqual(movesOf(chooseCell(takeBack(noteDelivery(moved, "cancelled")), 1)), [4, 1]);
  assert.equal(conflictOf(takeBack(moved), takeBack(moved).mode), null);
  assert.deepEqual(movesOf(takeBack(noteDelivery(moved, "copied"))), [4, 0]);
});

test("a move that was never sent still asks to be sent in a new tab, and can be undone from either link", async () => {
  const [device, { links }] = [createDevice(), exchange([4])];
  const tab = await (await device.openTab(links[0])).act(chooseCell, 0);
  for (const link of [links[0], linkOf(tab.state)]) {
    const { state } = await device.openTab(link);
    assert.match(scene(state).remark, /Send the link/);
    assert.deepEqual(movesOf(chooseCell(takeBack(state), 8)), [4, 8]);
  }
});

test("a link that moves for the player is pointed out, and stands only if the player agrees", () => {
  const { host, links } = exchange([4]);
  const ahead = openLink(host, links[0].replace(":b2", ":b2,a1,b1,c1"));
  assert.deepEqual(
    [conflictOf(ahead, ahead.mode), movesOf(showLatest(chooseCell(ahead, 7)))],
    ["ahead", [4]],
  );
  assert.deepEqual(movesOf(chooseCell(acceptLink(ahead), 7)), [4, 0, 1, 2, 7]);
});

test("the ending must be sent before a rematch, and each is told how it went for them", () => {
  const won = chooseCell(exchange(X_WINS.slice(0, -1)).host, X_WINS.at(-1));
  assert.equal(rematch(won), won);
  assert.deepEqual(movesOf(rematch(noteDelivery(won, "shared"))), []);
  const { host, guest } = exchange(X_WINS);
  assert.deepEqual(
    [host, guest].map((state) => scene(state).status),
    ["You win!", "You lose"],
  );
});

test("an older link takes no move, and offers the latest position", () => {
  const { guest, links } = exchange([4, 0, 8]);
  const older = openLink(guest, links[0]);
  assert.deepEqual([conflictOf(older, older.mode), movesOf(chooseCell(older, 2))], ["older", [4]]);
  assert.deepEqual([movesOf(showLatest(older)), markOf(showLatest(older))], [[4, 0, 8], "O"]);
});

test("a link that changes an earlier move stands only if the player agrees, and the known game is kept too", async () => {
  const [{ links }, device] = [exchange([4, 0, 8]), createDevice()];
  await device.openTab(links[2]);
  const tab = await (await device.openTab(links[2].replace(",a1", ",b1"))).act(chooseCell, 3);
  assert.deepEqual(
    [conflictOf(tab.state, tab.state.mode), movesOf(showLatest(tab.state))],
    ["altered", [4, 0, 8]],
  );
  await tab.acts(acceptLink, (state) => chooseCell(state, 0));
  const positions = (await device.games()).map(({ position }) => position);
  assert.deepEqual(positions, ["3x3x3:b2,b1,c3,a1", "3x3x3:b2,a1,c3"]);
});

test("at the end both can review, and a rematch swaps sides whoever asks for it", () => {
  const { host, guest } = exchange(X_WINS);
  assert.deepEqual(
    [host, guest].map((state) => reviewWithFriend(state).mode.player.mark),
    ["X", "O"],
  );
  assert.equal(linkOf(rematch(host)), linkOf(rematch(guest)));

  const invited = openLink(guest, linkOf(rematch(host)));
  const answered = openLink(rematch(host), linkOf(chooseCell(invited, 4)));
  assert.deepEqual([markOf(invited), markOf(answered), movesOf(chooseCell(answered, 0))], ["X", "O", [4, 0]]);
});

test("a rematch swaps sides even if its link is opened before it was asked for here", () => {
  const { host, guest } = exchange(X_WINS);
  const invitation = linkOf(rematch(guest));
  assert.deepEqual([markOf(openLink(host, invitation)), markOf(rematch(guest))], ["O", "X"]);
});

test("the run is left alone", () => {
  const playing = play(firstState(), WIN);
  const { host } = exchange(X_WINS, newFriendGame(playing));
  assert.deepEqual([openRunOf(host), close(host).mode], [openRunOf(playing), playing.mode]);
});

test("a link that was only offered to be copied by hand has not been sent", () => {
  const offered = noteDelivery(chooseCell(exchange([4]).guest, 0), "copyByHand", "link");
  assert.deepEqual([scene(offered).status, movesOf(takeBack(offered))], ["Send your move", [4]]);
});

test("Friend in the menu stays with the game, and another part of the menu says where it went", () => {
  const { guest } = exchange([4]);
  assert.deepEqual(
    [openSection(guest, "friend"), openSection(guest, "play").notices],
    [guest, [{ kind: "inMyGames" }]],
  );
});

test("a guess from an old link gives way to the known side, from a slow device or from an export", async () => {
  const [{ links }, home] = [exchange([4, 0, 8, 2]), createDevice()];
  const tab = await (await home.openTab(links[2])).acts(
    (state) => chooseCell(state, 2),
    (state) => noteDelivery(state, "shared"),
  );
  const [away, backup] = [createDevice(), await tab.myGames.backup()];
  await (await home.openTab(links[1], { isHasty: true })).catchUp();
  await (await away.openTab(links[1])).myGames.importAll([backup], null);
  for (const device of [home, away]) {
    await device.idle();
    const again = await device.openTab(links[3]);
    assert.deepEqual(
      [markOf(again.state), await again.listed()],
      ["O", ["With a friend: Your friend’s turn"]],
    );
  }
});

test("a game that is new to a slow device is stored once that has answered", async () => {
  const device = createDevice();
  const tab = await (await device.openTab(exchange([4]).links[0], { isHasty: true })).catchUp();
  assert.deepEqual(
    [await tab.listed(), (await device.openTab()).state.progress.seats.size],
    [["With a friend: Your turn"], 1],
  );
});
