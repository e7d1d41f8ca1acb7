import assert from "node:assert/strict";
import { WEEK } from "../cases/week.js";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";
import { chooseFile } from "./support/records.js";

inBrowsers("several games", (test) => {
  test("a file's games become a table that survives a reload, opens each move and makes puzzles @cross-browser", async (open) => {
    const player = await open("", { viewport: PHONE });
    await player.myGames();
    await player.click("#show-batch");
    await player.see("#no-batch-games");
    await chooseFile(player, WEEK, "#batch-file");
    await player.read("#start-batch", /Review 3 games/);
    await player.click("#batch-games label:last-child");
    await player.read("#start-batch", /Review 2 games/);
    await player.click("#start-batch");
    await player.at("games", "batch");
    await player.reload();
    await player.read("#batch-status", /^2 games reviewed/);
    assert.match(
      await player.text("#batch-rows > :last-child"),
      /Cecilia <b>.*Won by resignationMove 2\s\(a2\)They/,
    );

    await player.click("#batch-rows > :first-child > :last-child");
    await player.see('[data-cell="1"][data-note="mistake"]');
    await player.at("games", "batch", "analysis");
    await player.go(-1, "games", "batch");
    assert.match(await player.page.evaluate(() => document.activeElement.textContent), /Ben/);

    await player.click("#practise-mistakes");
    await player.read("#detail", /You played b1/);
    await player.play([0]);
    await player.click("#next-puzzle");
    await player.read("#detail", /Your opponent had a win/);
    await player.click("#close-puzzle");
    await player.see("#batch-table");
  });
});
