import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { writeRecord } from "../../www/js/core/bindings.js";
import { withGame } from "../../www/js/core/game.js";
import { sourceOfText, usefulOverrides } from "../../www/js/logic/collection.js";
import { layersOf } from "../../www/js/logic/mode.js";
import { close, firstState, lookIn, openRunOf } from "../../www/js/logic/state.js";
import { gameIn } from "../../www/js/modes/analysis/logic.js";
import { playOn } from "../../www/js/modes/analysis/play-on.js";
import { openDice } from "../../www/js/modes/dice/actions.js";
import { collectionIn, openImporting, openRecord } from "../../www/js/modes/importing/actions.js";
import { errorText, noticesOn, resultText } from "../../www/js/modes/importing/words.js";
import { returnFromPractice } from "../../www/js/modes/practice/actions.js";
import { TEXTS } from "../../www/js/texts/languages.js";
import { serializeGame } from "../../www/js/views/saving.js";
import { games, play } from "./support/core.js";
import { holds } from "./support/property.js";
import {
  opened,
  pasted,
  press,
  read,
  readAgain,
  saved,
  shownMoves,
  sourceOfFiles,
} from "./support/studies.js";

const isFlipped = (state) => lookIn(state).flipped;

test("any game that the page saves opens as the same game", () => {
  holds(games, (game) => {
    assert.equal(gameIn(pasted(withGame(game.position, writeRecord)).mode).position, game.position);
  });
});

test("an import from any view leaves the round and the run as they were", () => {
  const before = openDice(play(firstState(), [4]));
  for (const [text, layers] of [
    ["h8 i9", ["analysis"]],
    ["h8 i9\n\nh8 j10", ["analysis", "importing"]],
    ["h8 h8", ["analysis", "importing"]],
  ]) {
    const after = pasted(text, before);
    assert.deepEqual([layersOf(after.mode), openRunOf(after)], [layers, openRunOf(before)]);
  }
});

test("a club's format flips the board, the game's own does not, and a link keeps it flipped", () => {
  const [club, own] = [pasted("h8 i9"), pasted("15x15x5:h8")];
  assert.deepEqual([club, own, pasted("15x15x5:h8", club)].map(isFlipped), [true, false, false]);
  assert.deepEqual(
    [club, own].map((state) => isFlipped(openLink(firstState(), linkOf(state)))),
    [true, false],
  );
});

test("another board keeps the game that was chosen, or else shows why it cannot", () => {
  const listed = pasted("a1 b2 c1\n\nh8 i9");
  const chosen = openRecord(listed, listed.collection.records[1]);
  const on = (board) => readAgain(chosen, { board });
  assert.equal(gameIn(on("19x19x5").mode).position, "19x19x5:h8,i9");
  const { mode, collection } = on("7x7x4");
  assert.deepEqual([mode.kind, collection.errors.map(({ number }) => number)], ["importing", [2]]);
});

test("the classic board is the same after an import", () => {
  const club = pasted("h8 i9");
  assert.deepEqual(
    [isFlipped(club), isFlipped(close(club)), linkOf(close(club))],
    [true, false, linkOf(firstState())],
  );
});

test("a text with no game is refused, and leaves the last list as it was", () => {
  const listed = pasted("a1 b2 c1\n\nh8 i9");
  const refused = pasted("hello", listed);
  assert.equal(collectionIn(refused).errors[0].fault, "noGame");
  assert.equal(collectionIn(close(refused)), listed.collection);
});

test("the games of several files are numbered in one series, and an unread file is told of", () => {
  const { records, errors, refusal } = read(sourceOfFiles("(;B[hh])(;B[zz])", null, "h8"));
  const numbers = (games) => games.map(({ number }) => number);
  assert.deepEqual([numbers(records), numbers(errors), refusal], [[1, 3], [2], "unreadable"]);
});

test("past 200,000 games the rest are left unread, and the player is told", () => {
  const { records, refusal } = pasted("(;)".repeat(300_000)).collection;
  assert.deepEqual([records.length, refusal], [200_000, "tooMany"]);
});

test("leaving practice returns to the record that it was played on from", () => {
  const { mode } = returnFromPractice(playOn(pasted("(;SZ[15]PB[Ada];B[hh];W[hg])")));
  assert.deepEqual([layersOf(mode), mode.study.record.x], [["analysis"], "Ada"]);
});

test("a fault names the game, the move and the cause in each language", () => {
  const [error] = pasted("(;SZ[15];B[hh])(;SZ[15];B[hh];W[hh])").collection.errors;
  assert.equal(errorText(error, TEXTS.en), "Game 2, move 2: “W[hh]” is already taken.");
  assert.equal(errorText(error, TEXTS.fi), "Peli 2, siirto 2: ”W[hh]” on jo varattu.");
});

test("another encoding keeps the side lines, and until then saving leaves the damaged text out", () => {
  const latin1 = Buffer.from("(;SZ[15]PB[Jörg]PW[Ben];B[hh]C[Hyvä];W[hg])", "latin1");
  const tried = press(opened(latin1), "a1");
  assert.deepEqual(serializeGame(tried, "sgf").losses, ["undecodedText"]);
  assert.doesNotMatch(saved(tried), /\ufffd|Hyv|rg/);
  for (const state of [tried, openImporting(tried)]) {
    const mended = readAgain(state, { encoding: "Latin1" });
    assert.deepEqual([shownMoves(mended), mended.mode.study.record.x], ["h8,h9,a1", "Jörg"]);
    assert.match(saved(mended), /PB\[Jörg\].*C\[Hyvä\].*B\[ao\]/s);
  }
});

test("an encoding is offered for every file, and a board and a rule where they could help", () => {
  const offered = (source) => {
    const useful = usefulOverrides(source, read(source));
    return Object.keys(useful).filter((name) => useful[name]);
  };
  assert.deepEqual(offered(sourceOfFiles(Buffer.from("(;SZ[15]RU[Freestyle];B[hh])"))), ["encoding"]);
  assert.deepEqual(offered(sourceOfFiles(Buffer.from("h8 i9", "utf16le"))), ["encoding"]);
  assert.deepEqual(offered(sourceOfText("(;SZ[15];B[hh])")), ["rule"]);
  assert.deepEqual(offered(sourceOfText("h8 i9")), ["board", "rule"]);
});

test("the result and the notices are whole sentences in each language", () => {
  const recordIn = (sgf) => pasted(sgf).mode.study.record;
  const results = ["W+R", "B+T", "0", "Void"].map((result) => recordIn(`(;RE[${result}])`).result);
  assert.deepEqual(
    results.map((result) => resultText(result, TEXTS.en).replace(/[\u2068\u2069]/g, "")),
    ["Result: O won by resignation.", "Result: X won on time.", "Result: a draw.", "Result: “Void”."],
  );
  const record = recordIn("(;RU[Pente];B[hh](;W[ii])(;W[hh])(;W[jj];B[k");
  assert.deepEqual(record.notices.map(({ kind }) => kind).sort(), [
    "assumedSize",
    "cutShort",
    "otherRule",
    "skippedLines",
  ]);
  for (const texts of Object.values(TEXTS))
    for (const hasChosenRule of [false, true])
      assert.doesNotMatch(noticesOn(record, hasChosenRule, texts), /undefined|null|=>/);
});
