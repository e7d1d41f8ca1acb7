import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell, takeDecision } from "../../www/js/actions/board.js";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { openSection } from "../../www/js/actions/menu.js";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { longQuestionFor, questionFor } from "../../www/js/controller/thinking.js";
import { reviewWithFriend } from "../../www/js/modes/analysis/actions.js";
import { rematch, takeBack } from "../../www/js/modes/friend/actions.js";
import { answerTakeBack, giveName } from "../../www/js/modes/friend/live/actions.js";
import { isAwaited } from "../../www/js/modes/friend/live/logic.js";
import { viewerOf } from "../../www/js/modes/friend/logic.js";
import { goOnByLink, invite, newFriendGame, playLiveAgain } from "../../www/js/modes/friend/opening.js";
import { source } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { createRelay, movesIn, roomIn, sceneIn, tableAt } from "./support/relay.js";

const X_WINS = [0, 4, 1, 8, 2];
const markOf = ({ state }) => viewerOf(state, state.mode);
const statuses = (...tabs) => tabs.map((tab) => sceneIn(tab).status);
const decide = (state, action) => takeDecision(state, { action });

/** The two move in turn, the first first. */
async function play(relay, players, cells) {
  for (const [index, cell] of cells.entries()) await relay.act(players[index % 2], chooseCell, cell);
}

async function goOffline(relay, ...tabs) {
  for (const tab of tabs) {
    tab.isOffline = true;
    relay.disconnect(tab);
  }
  await relay.pass(3);
}

async function comeBack(relay, ...tabs) {
  for (const tab of tabs) tab.isOffline = false;
  await relay.pass(8);
}

test("the first to open the link takes the other seat, a later visitor watches, and only a player on turn moves", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  const watcher = await relay.open(linkOf(host.state));
  assert.deepEqual([host, guest, watcher].map(markOf), ["X", "O", null]);
  assert.deepEqual(
    [host, guest, watcher].map(({ state }) => isAwaited(state)),
    [true, false, false],
  );
  for (const tab of [guest, watcher, host]) await relay.act(tab, chooseCell, tab === host ? 4 : 0);
  await relay.act(watcher, decide, "resign");
  assert.deepEqual([host, guest, watcher].map(movesIn), [[4], [4], [4]]);
  assert.deepEqual(statuses(host, guest, watcher), ["Waiting for your friend", "Your turn", "O to move"]);
  assert.deepEqual(await watcher.listed(), []);
});

test("the coach is off until the end, and a rematch swaps the sides, keeps a tally and is a game of its own", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await play(relay, [host, guest], X_WINS.slice(0, 4));
  assert.deepEqual([questionFor(host.state), reviewWithFriend(host.state)], [null, host.state]);
  await relay.act(host, chooseCell, 2);
  await relay.act(host, rematch);
  assert.equal(sceneIn(guest).remark, "Your friend asks for a rematch.");
  await relay.act(host, reviewWithFriend);
  assert.equal(longQuestionFor(host.state).kind, "review");
  await relay.act(guest, rematch);
  assert.deepEqual([host.state.mode.kind, host.said()], ["friend", ["rematchBegun"]]);
  assert.deepEqual([host, guest].map(markOf), ["O", "X"]);
  await play(relay, [guest, host], X_WINS);
  assert.deepEqual(tableAt(host).tally, { host: 1, guest: 1, draws: 0 });
  assert.deepEqual((await host.listed()).sort(), ["With a friend: You lost", "With a friend: You won"]);
});

test("a move is taken back only if the friend allows it, and with their reply if they have made one", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await play(relay, [host, guest], [4, 0]);
  await relay.act(host, takeBack);
  await relay.act(host, answerTakeBack, "allow");
  await relay.act(guest, answerTakeBack, "refuse");
  await relay.act(guest, answerTakeBack, "allow");
  assert.deepEqual(
    [movesIn(host), sceneIn(host).remark],
    [[4, 0], "Your friend said no, so the move stays."],
  );
  assert.equal(takeBack(host.state), host.state, "it cannot be asked for again on this turn");
  await play(relay, [host, guest], [1, 7]);
  await relay.act(host, takeBack);
  await relay.act(guest, answerTakeBack, "allow");
  assert.deepEqual([host, guest].map(movesIn), [
    [4, 0],
    [4, 0],
  ]);
  assert.deepEqual([host.said(), guest.said()], [["takenBack"], ["takenBack"]]);
  assert.deepEqual(await host.listed(), ["With a friend: Your turn"]);
});

test("a draw needs an offer that still stands, and either may resign on any turn", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.act(host, chooseCell, 4);
  await relay.act(host, decide, "offerDraw");
  await relay.act(guest, chooseCell, 0);
  await relay.act(guest, decide, "acceptDraw");
  assert.equal(sceneIn(guest).result, "notend");
  await relay.act(host, decide, "offerDraw");
  await relay.act(guest, takeDecision, sceneIn(guest).decisions[0]);
  assert.deepEqual(statuses(host, guest), ["A draw", "A draw"]);
  for (const tab of [host, guest]) await relay.act(tab, rematch);
  await relay.act(guest, chooseCell, 4);
  await relay.act(guest, decide, "resign");
  assert.deepEqual(
    [sceneIn(host).remark, tableAt(host).tally],
    ["Your opponent resigned.", { host: 1, guest: 0, draws: 1 }],
  );
});

test("Swap2 settles the colours, and in the rematch the other player opens", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair("15x15x5r:&opening=swap2");
  for (const cell of [112, 113, 143]) await relay.act(host, chooseCell, cell);
  await relay.act(guest, decide, "takeBlack");
  assert.deepEqual([markOf(host), markOf(guest), ...statuses(host)], ["O", "X", "Your turn"]);
  await relay.act(host, decide, "resign");
  assert.deepEqual(tableAt(guest).tally, { host: 0, guest: 1, draws: 0 });
  for (const tab of [host, guest]) await relay.act(tab, rematch);
  assert.deepEqual(statuses(host, guest), ["Waiting for your friend", "Place 1 of 3"]);
});

test("a name is checked as the top 10's are, names the game in the list, and can be taken away", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.act(host, giveName, "<b>Bo</b>");
  assert.deepEqual([host.state.mode.live.nameFault, tableAt(guest).names.host], ["special", ""]);
  await relay.act(host, giveName, "  Aino   Ö ");
  assert.deepEqual(await guest.listed(), ["Aino Ö (X): Your friend’s turn"]);
  await relay.act(host, giveName, " ");
  assert.deepEqual(await guest.listed(), ["With a friend: Your friend’s turn"]);
});

test("a whole game is played by two who are never there together, each time from My games", async () => {
  const relay = createRelay();
  let tab = await relay.open("#mode=invite&game=3x3x3:");
  const [link, devices] = [linkOf(tab.state), [tab.machine, relay.newDevice()]];
  for (const [index, cell] of [...X_WINS, null].entries()) {
    tab.close();
    tab = await relay.open(index === 1 ? link : "", devices[index % 2]);
    if (index !== 1) await relay.act(tab, openSaved, (await tab.games())[0]);
    if (cell !== null) await relay.act(tab, chooseCell, cell);
  }
  assert.deepEqual([movesIn(tab), await tab.listed()], [X_WINS, ["With a friend: You lost"]]);
});

test("of two who open the link at the same moment, one gets the seat and the other is told, with or without the host", async () => {
  for (const isHostAway of [false, true]) {
    const relay = createRelay();
    const host = await relay.open("#mode=invite&game=3x3x3:&as=o");
    const link = linkOf(host.state);
    if (isHostAway) host.close();
    const visitors = [await relay.newDevice().openTab(link), await relay.newDevice().openTab(link)];
    await relay.pass(2);
    const [loser, winner] = markOf(visitors[0]) ? visitors.toReversed() : visitors;
    assert.deepEqual(
      [markOf(winner), markOf(loser), loser.said(), await loser.listed()],
      ["X", null, ["seatTaken"], []],
    );
    await relay.act(winner, chooseCell, 4);
    const returned = await relay.open(link, host.machine);
    assert.deepEqual([movesIn(returned), tableAt(returned).guest], [[4], roomIn(winner).keys.publicKey]);
  }
});

test("a second tab has the same seat, even if the device is slow, and the friend is away only when both have gone", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  const second = await host.machine.openTab(linkOf(host.state), { isHasty: true });
  await relay.pass(3);
  await play(relay, [second, guest], [4, 0]);
  assert.deepEqual([movesIn(host), await host.listed()], [[4, 0], ["With a friend: Your turn"]]);
  const presence = [];
  for (const tab of [host, second]) {
    tab.close();
    await relay.flush();
    presence.push(guest.state.mode.live.connection.presence.host);
  }
  assert.deepEqual(presence, ["here", "away"]);
});

test("a move that is made with no connection is listed as unsent, and arrives after a reload and a relay that lost all", async () => {
  const relay = createRelay();
  let [host, guest] = await relay.pair();
  await goOffline(relay, host);
  assert.match(sceneIn(host).connection.text, /No connection/);
  await relay.act(host, chooseCell, 4);
  assert.deepEqual([movesIn(guest), await host.listed()], [[], ["With a friend: Open it to send your move"]]);
  relay.restart({ keepsRetained: false });
  host = await host.reload();
  await relay.pass(3);
  assert.deepEqual([movesIn(guest), await host.listed()], [[4], ["With a friend: Your friend’s turn"]]);
});

test("of events that crossed, a move stands, a resignation follows it, and a request about the earlier position lapses", async () => {
  for (const [action, args, result] of [
    [takeBack, [], "notend"],
    [decide, ["offerDraw"], "notend"],
    [decide, ["resign"], "lose"],
  ]) {
    const relay = createRelay();
    const [host, guest] = await relay.pair();
    await relay.act(host, chooseCell, 4);
    await host.act(action, ...args);
    await guest.act(chooseCell, 0);
    await relay.pass(2);
    assert.deepEqual(tableAt(host), tableAt(guest));
    assert.deepEqual(
      [movesIn(host), sceneIn(host).result, tableAt(host).request, host.state.mode.game.drawOffer],
      [[4, 0], result, null, null],
    );
  }
});

test("with no relay in reach the game goes on by link, without its clock, as the same game", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair("3x3x3:&clock=5+3");
  const invitation = linkOf(host.state);
  await play(relay, [host, guest], [0, 4]);
  assert.equal(goOnByLink(host.state), host.state);
  await goOffline(relay, host, guest);
  await host.acts(goOnByLink, (state) => chooseCell(state, 1));
  assert.doesNotMatch(linkOf(host.state), /key=|clock=/);
  await guest.acts(
    (state) => openLink(state, linkOf(host.state)),
    (state) => chooseCell(state, 8),
  );
  await host.acts(
    (state) => openLink(state, linkOf(guest.state)),
    (state) => chooseCell(state, 2),
  );
  assert.deepEqual([movesIn(host), await host.listed()], [X_WINS, ["With a friend: Send the link"]]);
  await guest.act(openLink, invitation);
  assert.deepEqual([guest.state.mode.live, movesIn(guest)], [null, [0, 4, 1, 8]]);
});

test("a game that was handed over to links goes live again, while no move has gone that way", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.act(host, chooseCell, 4);
  await goOffline(relay, guest);
  await guest.acts(goOnByLink, playLiveAgain);
  await comeBack(relay, guest);
  await relay.act(guest, chooseCell, 0);
  assert.deepEqual([movesIn(host), await guest.listed()], [[4, 0], ["With a friend: Your friend’s turn"]]);
});

test("a first move that was not sent goes with the invitation, and leaves no game by link behind", async () => {
  const relay = createRelay();
  const host = await relay.open("");
  await host.acts(newFriendGame, (state) => chooseCell(state, 4), invite);
  const guest = await relay.open(linkOf(host.state));
  assert.deepEqual(
    [movesIn(guest), markOf(guest), await host.listed()],
    [[4], "O", ["With a friend: Your friend’s turn"]],
  );
});

test("leaving the game ends the connection, and Friend returns to one that is under the puzzles", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.act(guest, openSection, "puzzles");
  await relay.act(host, chooseCell, 4);
  assert.deepEqual([isAwaited(guest.state), guest.said()], [true, ["friendWaits"]]);
  await relay.act(guest, openSection, "friend");
  assert.deepEqual(statuses(guest), ["Your turn"]);
  await relay.act(guest, openSection, "play");
  assert.deepEqual([relay.sessions.size, guest.said()], [1, ["inMyGames"]]);
});

test("a site with no relay turns an invitation into a game by link", async () => {
  const tab = await createDevice().openTab("#mode=invite&game=7x7x4:&clock=5+3");
  await tab.act(chooseCell, 24);
  assert.match(linkOf(tab.state), /^#mode=friend&id=\w+&game=7x7x4:d4&v=3$/);
  assert.equal(invite(tab.state), tab.state);
});

test("an export takes the seat to another device, even one that has only watched", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  const other = await relay.open(linkOf(host.state));
  await other.myGames.importAll([await host.myGames.backup()], null);
  await relay.act(other, openLink, linkOf(guest.state));
  await relay.act(other, chooseCell, 4);
  assert.deepEqual([movesIn(guest), await other.listed()], [[4], ["With a friend: Your friend’s turn"]]);
});

test("a move that the relay failed to deliver is sent again", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.pass(3);
  await host.act(chooseCell, 4);
  relay.inFlight.shift()();
  // The host's echo arrives, and the guest's copy does not.
  relay.inFlight.pop();
  await relay.pass(2);
  assert.deepEqual(movesIn(guest), []);
  await relay.pass(10);
  assert.deepEqual(movesIn(guest), [4]);
});

test("a page that is still connecting does not overwrite the move that waits for it", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  guest.close();
  await relay.act(host, chooseCell, 4);
  host.close();
  const returned = await guest.reload();
  await returned.act(giveName, "Bo");
  const sent = relay.history.length;
  await relay.flush();
  assert.deepEqual(
    [movesIn(returned), tableAt(returned).names.guest, relay.history.length - sent],
    [[4], "Bo", 1],
  );
});

test("an invitation that nobody has opened is listed as one, and Friend stays with it", async () => {
  const relay = createRelay();
  const host = await relay.open("#mode=invite&game=3x3x3:&clock=5+3");
  assert.deepEqual(await host.listed(), ["With a friend: Your friend has not come yet"]);
  assert.equal(openSection(host.state, "friend"), host.state);
});

test("two tabs that open an invitation at the same moment get one seat, and neither is told that it is taken", async () => {
  const relay = createRelay();
  const [link, device] = [linkOf((await relay.open("#mode=invite&game=3x3x3:")).state), relay.newDevice()];
  const tabs = await Promise.all([device.openTab(link), device.openTab(link)]);
  await relay.pass(2);
  assert.deepEqual(
    tabs.map((tab) => [markOf(tab), tab.said()]),
    [
      ["O", []],
      ["O", []],
    ],
  );
});

test("the opponent's export changes nothing in a game", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair("3x3x3:&as=o");
  await goOffline(relay, host);
  await relay.act(guest, chooseCell, 4);
  await host.myGames.importAll([await guest.myGames.backup()], null);
  host.isOffline = false;
  await relay.act(host, openLink, linkOf(guest.state));
  await relay.act(host, chooseCell, 0);
  assert.deepEqual([markOf(host), movesIn(guest)], ["O", [4, 0]]);
});

test("a rematch by link is where the invitation then leads, on both devices", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  const invitation = linkOf(host.state);
  await play(relay, [host, guest], X_WINS);
  await goOffline(relay, guest);
  await guest.acts(goOnByLink, rematch, (state) => chooseCell(state, 4));
  await host.act(openLink, linkOf(guest.state));
  for (const tab of [host, guest]) {
    await tab.act(openLink, invitation);
    assert.deepEqual([tab.state.mode.live, movesIn(tab), (await tab.listed()).length], [null, [4], 2]);
  }
});

test("an old link from the time when the relay was down opens the live game", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await relay.act(host, chooseCell, 4);
  await goOffline(relay, host);
  const old = linkOf((await host.act(goOnByLink)).state);
  await host.act(playLiveAgain);
  await comeBack(relay, host);
  await relay.act(guest, chooseCell, 0);
  await relay.act(guest, openLink, old);
  await relay.act(host, chooseCell, 1);
  assert.deepEqual(movesIn(guest), [4, 0, 1]);
});

test("a request to take back does not hide the choice of colour", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair("15x15x5:&opening=swap2");
  for (const cell of [112, 113, 143]) await relay.act(host, chooseCell, cell);
  await relay.act(host, takeBack);
  assert.deepEqual(
    [sceneIn(guest).decisions.length, sceneIn(guest).remark],
    [3, "Your friend asks to take their move back."],
  );
});

test("a room that is damaged in an export is counted, and its game can go on by link", async () => {
  const tab = await createRelay().open("");
  const backup = String(source("tests/cases/stored-v7.json")).replace(/"joinedAt": \d+/, '"joinedAt": null');
  await tab.myGames.importAll([backup], null);
  assert.equal(tab.state.notices[0].unread, 1);
  await tab.act(openSaved, (await tab.games())[0]);
  assert.deepEqual([movesIn(tab), sceneIn(tab).isOpen], [[24, 17], true]);
});

test("a seat that version 7 stored goes on where it was left", async () => {
  const relay = createRelay();
  const tab = await relay.open("");
  await tab.myGames.importAll([String(source("tests/cases/stored-v7.json"))], null);
  await relay.act(tab, openSaved, (await tab.games())[0]);
  const watcher = await relay.open(JSON.parse(source("tests/cases/live-v5.json")).link);
  assert.deepEqual([markOf(tab), movesIn(watcher), tableAt(watcher).tally.host], ["O", [24, 17], 1]);
});

test("a request to take back is answered before an offer of a draw is shown", async () => {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  await host.acts(
    (state) => chooseCell(state, 4),
    (state) => decide(state, "offerDraw"),
    takeBack,
  );
  await relay.flush();
  assert.equal(sceneIn(guest).decisions, undefined);
  await relay.act(guest, answerTakeBack, "refuse");
  assert.deepEqual(
    sceneIn(guest).decisions.map(({ label }) => label),
    ["Agree to a draw"],
  );
});
