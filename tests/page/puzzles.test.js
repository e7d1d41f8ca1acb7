import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { solution } from "../../www/js/core/bindings.js";
import { collection, puzzleOn } from "../../www/js/core/puzzles.js";
import { LOSS } from "../cases/classic.js";
import "../unit/support/core.js";
import { inBrowsers } from "./support/browsers.js";
import { HANDS } from "./support/hands.js";
import { cell, PHONE } from "./support/player.js";
import { ROOT } from "./support/server.js";
import { fakeClipboard } from "./support/tampering.js";

const prepare = fakeClipboard;
const linkTo = ({ position }) => `#mode=puzzle&game=${position}&v=3`;
const [FIRST_ANSWER] = solution(collection()[0]);

/** Takes both hints at each move. */
async function solveWithHints(player) {
  while ((await player.text("#status")) !== "Solved!") {
    await player.click("#puzzle-hint", "#puzzle-hint");
    await player.see('[data-note="advice"]');
    await player.play(await player.cells('[data-note="advice"]'));
  }
}

inBrowsers("puzzles", (test) => {
  for (const { by, viewport, press } of HANDS) {
    test(`by ${by}, two presses and a move solve the first, and a wrong move in the next is refuted @cross-browser`, async (open) => {
      const player = await open("", { viewport, prepare });
      for (const control of ["#show-puzzles", "#start-puzzles", cell(FIRST_ANSWER)])
        await press(player, control);
      await player.told(/Solved!/);

      await press(player, "#next-puzzle");
      const [start, [answer]] = [await player.board(), solution(collection()[1])];
      const wrong = (await player.cells(":not([data-mark])")).find((empty) => empty !== answer);
      await press(player, cell(wrong));
      await player.told(/loses|only draws/);
      await press(player, "#puzzle-retry");
      assert.equal(await player.board(), start);
    });
  }

  test("a long win is played out from its link, and an analysis and Back return to it", async (open) => {
    const puzzle = collection().find(({ moves }) => moves >= 7);
    const player = await open(linkTo(puzzle), { prepare });
    await player.click("#copy-puzzle-link", "#puzzle-analysis");
    await player.read("#verdict", /wins/);
    await player.go(-1, "puzzle");
    assert.equal(new URL(await player.page.evaluate(() => window.clipboard.text)).hash, linkTo(puzzle));
    await solveWithHints(player);
    assert.deepEqual([await player.result(), await player.fragment()], ["win", linkTo(puzzle)]);
  });

  test("closing a puzzle returns to its place in the list @cross-browser", async (open) => {
    const player = await open("", { viewport: PHONE, prepare });
    const last = "details:nth-child(6) button:last-child";
    await player.click("#show-puzzles", "details:nth-child(6) summary", last);
    await player.activate("#close-puzzle");
    const isAtHand = (button) =>
      button === document.activeElement && button.getBoundingClientRect().bottom <= innerHeight + 1;
    assert.equal(await player.one(last, isAtHand), true);
  });

  test("progress survives a reload, and the day has its puzzle, which shows once it is solved", async (open) => {
    const player = await open(linkTo(collection()[0]), { prepare });
    const solved = () =>
      player.all("[data-solved]", (buttons) => buttons.map((button) => button.textContent));
    await player.play([FIRST_ANSWER]);
    await player.reload();
    assert.equal(await player.text("#puzzle-title"), "Puzzle 1, solved");
    await player.click("#show-puzzles");
    assert.deepEqual([await solved(), await player.text("#start-puzzles")], [["1"], "Continue"]);

    const days = [new Date()];
    await player.click("#daily-puzzle");
    await player.at("puzzles", "puzzle");
    days.push(new Date());
    assert.ok(
      days
        .map(puzzleOn)
        .map(linkTo)
        .includes(await player.fragment()),
    );
    await solveWithHints(player);
    await player.click("#close-puzzle");
    assert.equal(await player.text("#daily-puzzle"), "Puzzle of the day, solved");
  });

  test("Try again turns a lost round into puzzles, in the single file too", async (open) => {
    const player = await open(pathToFileURL(join(ROOT, "dist/tictactoe.html")).href, { prepare });
    await player.play(LOSS);
    const lost = await player.board();
    await player.click("#try-again");
    await player.read("#puzzle-title", /Your own game/);
    await solveWithHints(player);
    await player.click("#close-puzzle");
    assert.deepEqual([await player.board(), await player.text("#score")], [lost, "-2"]);
    await player.click("#show-puzzles", "#start-puzzles");
    await solveWithHints(player);
  });
});
