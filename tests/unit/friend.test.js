import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf, noteDelivery, openLink } from "../../www/js/actions/links.js";
import { arrive, placeOf } from "../../www/js/actions/navigation.js";
import { questionFor } from "../../www/js/controller/thinking.js";
import { close, closeUntil, firstState, openRunOf } from "../../www/js/logic/state.js";
import { reviewWithFriend } from "../../www/js/modes/analysis/actions.js";
import {
  inviteFriend,
  rematch,
  showLastGame,
  showLatest,
  takeBack,
} from "../../www/js/modes/friend/actions.js";
import { conflictOf } from "../../www/js/modes/friend/logic.js";
import { continuePuzzles } from "../../www/js/modes/puzzle/actions.js";
import { openPuzzles } from "../../www/js/modes/puzzles/actions.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { WIN } from "../cases/classic.js";
import { play } from "./support/core.js";

const movesOf = (state) => state.mode.game.moves;

/** Both devices after these moves, with the last link delivered, and every link that was sent. */
function exchange(cells, host = inviteFriend(firstState())) {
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
  assert.deepEqual([host.mode.mark, guest.mode.mark], ["X", "O"]);
  assert.deepEqual(
    [movesOf(chooseCell(host, 0)), movesOf(chooseCell(chooseCell(guest, 0), 1))],
    [[4], [4, 0]],
  );
  assert.deepEqual([questionFor(host), reviewWithFriend(guest)], [null, guest]);
});

test("the sender cannot answer their own link, after a reload or by opening it again", () => {
  const { host, links } = exchange([4]);
  const { fragment, seat } = placeOf(host);
  for (const again of [arrive(firstState(), fragment, seat), openLink(close(host), links[0])]) {
    assert.deepEqual(movesOf(chooseCell(again, 0)), [4]);
  }
});

test("a move can be taken back until its link has left the page", () => {
  const moved = chooseCell(exchange([4]).guest, 0);
  assert.deepEqual(movesOf(chooseCell(takeBack(noteDelivery(moved, "cancelled")), 1)), [4, 1]);
  assert.equal(conflictOf(takeBack(moved), takeBack(moved).mode), null);
  assert.deepEqual(movesOf(takeBack(noteDelivery(moved, "copied"))), [4, 0]);
});

test("a reload keeps a move that is not sent, beneath a review or a puzzle too", () => {
  const won = chooseCell(exchange(X_WINS.slice(0, -1)).host, X_WINS.at(-1));
  for (const state of [won, reviewWithFriend(won), continuePuzzles(openPuzzles(won))]) {
    const { layers, fragment, seat } = placeOf(state);
    const reloaded = arrive(firstState(), fragment, seat);
    assert.deepEqual(placeOf(reloaded).layers, layers);
    assert.deepEqual(placeOf(closeUntil(reloaded, ({ kind }) => kind === "friend")).seat, seat);
    assert.equal(seat.isUnsent, true);
  }
});

test("a link that moves for the player is pointed out, and can be answered all the same", () => {
  const { host, links } = exchange([4]);
  const ahead = openLink(host, links[0].replace(":b2", ":b2,a1,b1,c1"));
  assert.deepEqual([conflictOf(ahead, ahead.mode), movesOf(showLatest(ahead))], ["ahead", [4]]);
  assert.deepEqual(movesOf(chooseCell(ahead, 7)), [4, 0, 1, 2, 7]);
});

test("the ending must be sent before a rematch, and its link names the winner to whoever opens it", () => {
  const won = chooseCell(exchange(X_WINS.slice(0, -1)).host, X_WINS.at(-1));
  assert.equal(rematch(won), won);
  assert.deepEqual(movesOf(rematch(noteDelivery(won, "shared"))), []);
  assert.equal(sceneOf(openLink(firstState(), linkOf(won)), en).status, "X wins");
});

test("an older link takes no move, and offers the latest position", () => {
  const { guest, links } = exchange([4, 0, 8]);
  const older = openLink(guest, links[0]);
  assert.deepEqual([conflictOf(older, older.mode), movesOf(chooseCell(older, 2))], ["older", [4]]);
  assert.deepEqual([movesOf(showLatest(older)), showLatest(older).mode.mark], [[4, 0, 8], "O"]);
});

test("a link that changes an earlier move is pointed out, and stands only once it is answered", () => {
  const { guest, links } = exchange([4, 0, 8]);
  const altered = openLink(guest, links[2].replace(",a1", ",b1"));
  assert.deepEqual([conflictOf(altered, altered.mode), movesOf(showLatest(altered))], ["altered", [4, 0, 8]]);
  assert.deepEqual(movesOf(showLatest(chooseCell(altered, 0))), [4, 1, 8, 0]);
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
  assert.deepEqual(
    [invited.mode.mark, answered.mode.mark, movesOf(chooseCell(answered, 0))],
    ["X", "O", [4, 0]],
  );
});

test("the run is left alone, and a game that was closed can be brought back", () => {
  const playing = play(firstState(), WIN);
  const { host } = exchange(X_WINS, inviteFriend(playing));
  assert.deepEqual([openRunOf(host), close(host).mode], [openRunOf(playing), playing.mode]);
  assert.deepEqual(movesOf(showLastGame(inviteFriend(close(host)))), X_WINS);
});
