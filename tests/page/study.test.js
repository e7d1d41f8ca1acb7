import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";
import { chooseFile, lastDownload, paste, STUDY } from "./support/records.js";
import { catchDownloads } from "./support/tampering.js";

const ANALYSIS = "#game=3x3x3&view=analysis";

const named = (name) => `[data-cell][aria-label^="${name},"]`;

/** The move list as a screen reader has it, without the review's grades. */
const listed = (player) =>
  player.all("#move-list button", (buttons) =>
    buttons.map(({ ariaLabel }) => ariaLabel.replace(/, (mistake|there was better|well played)$/, "")),
  );

async function openStudy(player, sgf) {
  await chooseFile(player, sgf);
  await player.read("#record-players", /Aino/);
}

/** Adds one side line in the middle of the game, and one after its end. */
async function addSideLines(player) {
  await player.click("#step-forward", named("g7"), named("f6"));
  await player.activate("#back-to-line", "#step-last");
  await player.click(named("a1"));
  assert.equal(await player.text("#status"), "Side line, move 5");
}

const EXTENDED = [
  "1 h8, Black",
  "2 i8, White, has a comment",
  "2 i9, White, side line, has a comment",
  "2 g7, White, side line",
  "3 i7, Black",
  "4 pass, White",
  "5 a1, Black, side line",
];

inBrowsers("a study", (test) => {
  test("that is opened, extended with side lines and saved comes back whole in a fresh browser @cross-browser", async (open) => {
    const player = await open(ANALYSIS, { prepare: catchDownloads });
    await openStudy(player, STUDY);
    await addSideLines(player);
    await player.click("#save-sgf");
    const { text } = await lastDownload(player);
    for (const property of STUDY.match(/[A-Z]+(\[[^\]]*\])+/g)) assert.ok(text.includes(property), property);

    const stranger = await open(ANALYSIS, { prepare: catchDownloads, isStranger: true });
    await openStudy(stranger, text);
    assert.deepEqual(
      [await listed(stranger), await stranger.text("#record-result"), await stranger.text("#record-comment")],
      [EXTENDED, "Result: White won by resignation.", "An opening"],
    );
    await stranger.click("#step-forward");
    assert.deepEqual(
      [await stranger.text(`${named("i9")} em`), await stranger.shows(`${named("h8")} .triangle`)],
      ["斜", true],
    );
    await stranger.press("ArrowRight", "ArrowDown");
    await stranger.read("#announcer", /Comment: Indirect/);
    await stranger.press("ArrowDown", "End");
    assert.equal(await stranger.attribute(named("f6"), "data-mark"), "X");
    await stranger.click("#back-to-line", "#step-last");
    assert.equal(await stranger.text("#status"), "Move 4 of 4");
    await stranger.click("#save-sgf");
    assert.equal((await lastDownload(stranger)).text, text);
  });

  test("survives a reload", async (open) => {
    const player = await open();
    await player.click("#show-analysis");
    await player.see("#close-review");
    await openStudy(player, STUDY);
    await addSideLines(player);
    await player.until(() => location.hash.includes("a1&step=5"));
    await player.reload();
    await player.read("#record-players", /Aino/);
    assert.deepEqual([await listed(player), await player.text("#status")], [EXTENDED, "Side line, move 5"]);
  });

  test("has its lines promoted and deleted, and a deletion undone", async (open) => {
    const player = await open(ANALYSIS);
    await openStudy(player, STUDY);
    await player.click(".branches button", "#promote-line");
    const promoted = await listed(player);
    assert.deepEqual(promoted.slice(1, 3), [
      "2 i9, White, has a comment",
      "2 i8, White, side line, has a comment",
    ]);
    await player.click("#delete-line");
    assert.deepEqual(await listed(player), ["1 h8, Black", "2 i8, White, side line, has a comment"]);
    assert.equal(await player.text("#undo-edit"), "Undo the deletion");
    await player.click("#undo-edit");
    assert.deepEqual(await listed(player), promoted);
  });

  test("under a rule that we lack has no verdict until a rule is chosen", async (open) => {
    const player = await open(ANALYSIS);
    const judged = () => Promise.all(["#graph", "#best-moves"].map((part) => player.shows(part)));
    await paste(player, "(;SZ[15]RU[Pente];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])");
    await player.told(/Choose a rule to see/);
    assert.deepEqual(
      [await judged(), await player.attribute("#why", "aria-disabled")],
      [[false, false], "true"],
    );
    await player.choose("#analysis-rule", "freestyle");
    await player.told(/Black wins (with)?in 2 moves/);
    assert.deepEqual(await judged(), [true, true]);
  });

  test("that is the player's own entry has its slips taken back and replaced, on a phone", async (open) => {
    const player = await open(ANALYSIS, { viewport: PHONE });
    await player.click(cell(4), cell(1), cell(8), cell(2), "#take-move-back");
    assert.equal(await player.board(), ".O..X...X");
    await player.click("#step-back", "#step-back", cell(0));
    assert.equal(await player.text("#replace-move"), "Replace b1");
    await player.click("#replace-move");
    assert.deepEqual(await listed(player), ["1 b2, X", "2 a1, O", "3 c3, X"]);
  });

  test("shows none of its tools in a review of tic-tac-toe", async (open) => {
    const player = await open("#game=3x3x3:a1,b1,c3,b2,c1,b3&as=x&view=analysis");
    await player.see('[data-note="mistake"]');
    const parts = ["#line-tools", "#record-comment", "#reading-choices", "#take-move-back", "#replace-move"];
    for (const part of parts) assert.equal(await player.shows(part), false, part);
  });
});
