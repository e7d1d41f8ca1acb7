// Records from JavaScript. tests/library/records/ has the formats themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { importLibrary, nodeProject } from "./project.js";

const project = nodeProject();
const { GameTree, readRecords, recordLosses, TicTacToe, writeRecord } = await importLibrary(project);

const SGF = "(;SZ[15]RU[0]PB[Väinö];B[hh];W[hg])";
const NO_MATCH = { opening: "none", clock: null, timesLeft: [], timesSpent: [], result: null };
const firstOf = (...args) => readRecords(...args).records[0];

test("games and errors are plain data, numbered together", () => {
  const text = "(;SZ[9];B[aa];W[aa])(;SZ[9]RU[Pente]PB[Ada]PW[Ben]DT[2026-05-01];B[aa]C[Bold])(;SZ[99])";
  const { records, errors } = readRecords(text);
  assert.deepEqual(records, [
    {
      number: 2,
      position: "9x9x5u:a9",
      format: "sgf",
      x: "Ada",
      o: "Ben",
      date: "2026-05-01",
      ...NO_MATCH,
      rowOneOnTop: false,
      sgf: "(;FF[4]GM[4]CA[UTF-8]SZ[9]IR[5]RU[Pente]PB[Ada]PW[Ben]DT[2026-05-01]\n;B[aa]C[Bold])",
      comments: ["", "Bold"],
      notices: [{ kind: "otherRule", rule: "Pente" }],
    },
  ]);
  const message = 'game 1, move 2: "W[aa]" is already taken';
  assert.deepEqual(errors[0], {
    number: 1,
    moveNumber: 2,
    fault: "taken",
    text: "W[aa]",
    encoding: null,
    message,
  });
  assert.deepEqual([errors[1].number, errors[1].moveNumber, errors[1].fault], [3, null, "board"]);
});

test("a game with no size is on the board given, or else on 15×15 with a notice", () => {
  for (const source of ["h8i9", Buffer.from("h8i9")]) {
    const [assumed, chosen] = [firstOf(source), firstOf(source, { board: "19x19x5e" })];
    assert.deepEqual(
      [assumed.position, assumed.notices],
      ["15x15x5:h8,i9", [{ kind: "assumedSize" }, { kind: "assumedRule" }]],
    );
    assert.deepEqual([chosen.position, chosen.notices], ["19x19x5e:h8,i9", []]);
  }
});

test("bytes are UTF-8, or what a byte-order mark says, whatever the option", () => {
  assert.deepEqual(readRecords(Buffer.from(SGF)), readRecords(SGF));
  const marked = (encoding) => Buffer.from(`\ufeff${SGF}`, encoding);
  for (const bytes of [marked("utf8"), marked("utf16le"), marked("utf16le").swap16()]) {
    assert.deepEqual(readRecords(bytes), readRecords(SGF));
    assert.deepEqual(readRecords(bytes, { encoding: "gbk" }), readRecords(SGF));
  }
});

test("a name in another encoding gives a notice, until the encoding is named", () => {
  const bytes = Buffer.from(SGF, "latin1");
  const { position, notices } = firstOf(bytes);
  assert.deepEqual([position, notices], ["15x15x5:h8,h9", [{ kind: "undecoded", encoding: "UTF-8" }]]);
  assert.deepEqual(readRecords(bytes, { encoding: "Latin1" }), readRecords(SGF));
  assert.equal(firstOf(Buffer.from("(;PB[\xce\xe5])", "latin1"), { encoding: "gbk" }).x, "五");
});

test("bytes may be part of a buffer, or from another realm", () => {
  assert.equal(firstOf(Buffer.from("a1b2c3").subarray(2, 4)).position, "15x15x5:b2");
  assert.equal(firstOf(runInNewContext("new Uint8Array([104, 56])")).position, "15x15x5:h8");
});

test("10 MB is read, and a byte more is refused", () => {
  const text = "h8".padEnd(10_000_000);
  assert.equal(firstOf(Buffer.from(text)).position, "15x15x5:h8");
  // The last has too many bytes, though not too many characters.
  for (const source of [`${text} `, Buffer.from(`${text} `), Buffer.from("ä".repeat(5_000_001))]) {
    assert.throws(() => readRecords(source), { code: "INVALID_ARGUMENT", message: /at most 10 MB/ });
  }
});

test("a RenLib library and a RIF are read, and RenjuNet's whole database is refused by name", () => {
  const library = Buffer.from(`\xffRenLib\xff\x03\x04${"\xff".repeat(10)}\x78\x48\xce\xe5\0\0`, "latin1");
  const { format, position, comments } = firstOf(library, { encoding: "gbk" });
  assert.deepEqual([format, position, comments], ["renlib", "15x15x5r:h8", ["", "五"]]);
  assert.equal(readRecords(library.subarray(0, 12)).errors[0].fault, "library");

  const rif = '<database><game bresult="1"><move>h8 i9</move></game></database>';
  assert.deepEqual([firstOf(rif).format, firstOf(rif).position], ["rif", "15x15x5r:h8,i9"]);
  const message = /RenjuNet's whole database/;
  assert.throws(() => readRecords(Buffer.from(rif.padEnd(30_000_000))), { message });
});

test("a match's tree has its opening, its clock and its ending, and so has its file", () => {
  const text =
    "15x15x5ro:h8,i9,j8&opening=3b&clock=5+3&left=301500,303000&times=300000,299000,301500&end=draw";
  const details = {
    opening: "3b",
    clock: "5+3",
    timesLeft: [300_000, 299_000, 301_500],
    timesSpent: [0, 1000, 500],
    result: { winner: null, isDraw: true, isAgreed: true, reason: null, text: "0" },
  };
  const tree = GameTree.parse(GameTree.fromMatch(text).toSgf());
  assert.deepEqual([tree.getGame().toPosition(), tree.getDetails()], ["15x15x5ro:h8,i9,j8", details]);
  const record = firstOf(writeRecord(tree));
  assert.deepEqual(record, { ...record, ...details });
  assert.deepEqual(recordLosses(tree, "psq"), ["gameInfo", "opening", "clock"]);
});

test("deep nesting fits the wasm's stack", () => {
  assert.equal(firstOf(`${"(;".repeat(200_000)}B[hh]${")".repeat(200_000)}`).position, "15x15x5:h8");
});

test("a game is written as SGF by default, and reads back with its details", () => {
  const details = { x: "A]da", o: "<b>Ben</b>", date: "2026", comments: ["", "One\\\nTwo"] };
  const sgf = writeRecord(TicTacToe.parse("4x5x3eo:b2,a1"), undefined, details);
  const record = firstOf(sgf);
  assert.deepEqual(record, {
    ...details,
    number: 1,
    position: "4x5x3eo:b2,a1",
    format: "sgf",
    notices: [],
    ...NO_MATCH,
    rowOneOnTop: false,
    sgf,
  });
  assert.equal(writeRecord(TicTacToe.parse(record.position), "sgf", record), sgf);
});

test("five in a row is written in the other formats too", () => {
  const game = TicTacToe.parse("15x15x5:h8,i9");
  assert.deepEqual(
    ["position", "moves", "psq"].map((format) => writeRecord(game, format)),
    ["15x15x5:h8,i9", "h8i9", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n-1\n0,Freestyle"],
  );
});

const STUDY = "(;SZ[15]RU[Renju]RE[W+R]EV[Cup];B[hh](;W[hi])(;W[ii]C[side]))";

test("a record's tree is edited and saved whole, and another format says what it leaves out", () => {
  const record = firstOf(STUDY);
  assert.deepEqual(record.result, {
    winner: "O",
    isDraw: false,
    isAgreed: false,
    reason: "resignation",
    text: "W+R",
  });
  const tree = GameTree.parse(record.sgf);
  const added = tree.play(tree.getLine()[1], 0);
  tree.setNotes(added, { comment: "New", labels: [{ cell: 1, text: "A" }] });
  assert.match(
    writeRecord(tree),
    /RU\[Renju\]RE\[W\+R\]EV\[Cup\].*\(;W\[ii\]C\[side\]\).*\(;W\[ao\]LB\[bo:A\]C\[New\]\)/s,
  );
  assert.deepEqual([recordLosses(tree), recordLosses(tree, "psq")], [[], ["variations", "gameInfo"]]);
  assert.equal(tree.getNode(added).comment, "New");
});

test("a game that is written with its record keeps the record's side lines, unless it has changed", () => {
  const record = firstOf(STUDY);
  const game = TicTacToe.parse(record.position);
  assert.equal(writeRecord(game, "sgf", record), record.sgf);
  assert.match(writeRecord(game, "sgf", { ...record, x: "Ada" }), /PB\[Ada\].*C\[side\]/s);
  game.play(0);
  assert.doesNotMatch(writeRecord(game, "sgf", record), /side/);
});

test("the rule that is chosen for a record survives in its tree, and the saved file names the record's own", () => {
  const study = STUDY.replace("Renju", "Pente");
  const tree = GameTree.parse(firstOf(study, { rule: "exact" }).sgf);
  assert.equal(GameTree.parse(tree.toSgf()).getGame().toPosition(), "15x15x5e:h8,h7");
  assert.equal(writeRecord(tree), firstOf(study).sgf);
});

test("bytes are decoded by SGF's CA, and those that do not decode are never written", () => {
  const bytes = (charset) => Buffer.from(`(;CA[${charset}]SZ[15];B[hh]C[\x89\xc2\x94\x5c];W[ig])`, "latin1");
  assert.deepEqual(firstOf(bytes("Shift_JIS")).comments, ["", "可能"]);
  const tree = GameTree.parse(firstOf(bytes("UTF-8")).sgf);
  assert.match(writeRecord(tree), /;B\[hh\];W\[ig\]\)$/);
  assert.deepEqual(recordLosses(tree), ["undecodedText"]);
  const playedOn = [TicTacToe.parse("15x15x5:h8,i9,a1"), "sgf", firstOf(bytes("UTF-8"))];
  assert.doesNotMatch(writeRecord(...playedOn), /\ufffd/);
  assert.deepEqual(recordLosses(...playedOn), ["undecodedText"]);
});
