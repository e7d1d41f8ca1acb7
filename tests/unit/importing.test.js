import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { recordOf } from "../../www/js/core/records.js";
import { layersOf } from "../../www/js/logic/mode.js";
import { close, firstState, isFlipped, openRunOf } from "../../www/js/logic/state.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { openDice } from "../../www/js/modes/dice/actions.js";
import { bring, collectionIn, openRecord, readAgain } from "../../www/js/modes/importing/actions.js";
import { errorText } from "../../www/js/modes/importing/words.js";
import { returnFromPractice } from "../../www/js/modes/practice/actions.js";
import { TEXTS } from "../../www/js/texts/languages.js";
import { games, play } from "./support/core.js";
import { holds } from "./support/property.js";

const brought = (text, state = firstState()) => bring(state, { texts: [text] });

test("any game that the page saves opens as the same game", () => {
  holds(games, (game) => {
    assert.equal(brought(recordOf(game, "sgf")).mode.game.position, game.position);
  });
});

test("an import from any view leaves the round and the run as they were", () => {
  const before = openDice(play(firstState(), [4]));
  for (const [text, layers] of [
    ["h8 i9", ["analysis"]],
    ["h8 i9\n\nh8 j10", ["analysis", "importing"]],
    ["h8 h8", ["analysis", "importing"]],
  ]) {
    const after = brought(text, before);
    assert.deepEqual([layersOf(after.mode), openRunOf(after)], [layers, openRunOf(before)]);
  }
});

test("a club's format flips the board, the game's own does not, and a link keeps it flipped", () => {
  const [club, own] = [brought("h8 i9"), brought("3x3x3:b2")];
  assert.deepEqual([club.flipped, own.flipped, brought("3x3x3:b2", club).flipped], [true, false, true]);
  assert.deepEqual(
    [club, own].map((state) => openLink(firstState(), linkOf(state)).flipped),
    [true, false],
  );
});

test("another board keeps the game that was chosen, or else shows why it cannot", () => {
  const listed = brought("a1 b2\n\nh8 i9");
  const chosen = openRecord(listed, listed.collection.records[1]);
  const on = (board) => readAgain(chosen, { ...chosen.collection.source, board });
  assert.equal(on("19x19x5").mode.game.position, "19x19x5:h8,i9");
  const { mode, collection } = on("7x7x4");
  assert.deepEqual([mode.kind, collection.errors.map(({ number }) => number)], ["importing", [2]]);
});

test("the classic board is the same after an import", () => {
  const club = brought("h8 i9");
  assert.deepEqual(
    [isFlipped(club), isFlipped(close(club)), linkOf(close(club))],
    [true, false, linkOf(firstState())],
  );
});

test("a text with no game is refused, and leaves the last list as it was", () => {
  const listed = brought("a1 b2\n\nh8 i9");
  const refused = brought("hello", listed);
  assert.equal(collectionIn(refused).errors[0].fault, "noGame");
  assert.equal(collectionIn(close(refused)), listed.collection);
});

test("the games of several files are numbered in one series, and an unread file is told of", () => {
  const { records, errors, refusal } = bring(firstState(), {
    texts: ["(;B[hh])(;B[zz])", null, "h8"],
  }).collection;
  const numbers = (games) => games.map(({ number }) => number);
  assert.deepEqual([numbers(records), numbers(errors), refusal], [[1, 3], [2], "unreadable"]);
});

test("past 200,000 games the rest are left unread, and the player is told", () => {
  const { records, refusal } = brought("(;)".repeat(300_000)).collection;
  assert.deepEqual([records.length, refusal], [200_000, "tooMany"]);
});

test("leaving practice returns to the record that it was played on from", () => {
  const { mode } = returnFromPractice(playOn(brought("(;SZ[15]PB[Ada];B[hh];W[hg])")));
  assert.deepEqual([layersOf(mode), mode.record.x], [["analysis"], "Ada"]);
});

test("a fault names the game, the move and the cause in each language", () => {
  const [error] = brought("(;SZ[15];B[hh])(;SZ[15];B[hh];B[ii])").collection.errors;
  assert.equal(errorText(error, TEXTS.en), "Game 2, move 2: “B[ii]” is out of turn.");
  assert.equal(errorText(error, TEXTS.fi), "Peli 2, siirto 2: ”B[ii]” on pelattu väärällä vuorolla.");
});
