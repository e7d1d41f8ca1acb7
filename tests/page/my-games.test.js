import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inBrowsers } from "./support/browsers.js";
import { HANDS } from "./support/hands.js";
import { cell } from "./support/player.js";
import { chooseFile, drop, lastDownload, STUDY, TWELVE_GAMES } from "./support/records.js";
import { catchDownloads } from "./support/tampering.js";

const BACKUP = readFileSync(new URL("../cases/stored-v5.json", import.meta.url), "utf8");
const prepare = catchDownloads;

/** The rows without the marks that keep a name's direction of writing to itself. */
const listed = async (player) => (await player.myGames()).map((row) => row.replace(/[\u2068\u2069]/g, ""));

async function importFile(player, content, told) {
  await player.myGames();
  await chooseFile(player, content, "#backup-file");
  await player.told(told);
}

inBrowsers("My games", (test) => {
  for (const { by, viewport, press } of HANDS) {
    test(`by ${by}, a game that was left is deleted, brought back and played on`, async (open) => {
      const player = await open("#game=5x5x4&level=classic", { viewport });
      await player.play([12]);
      await press(player, "#restart");
      await player.told(/is in My games/);
      await press(player, "#show-games");
      await press(player, ".delete-game");
      await press(player, "[data-deleted] .delete-game");
      await press(player, ".open-game:enabled");
      assert.deepEqual(await player.cells("[data-mark]"), [0, 12]);
    });
  }

  test("a study comes back in another tab, and in another browser through one file @cross-browser", async (open) => {
    const player = await open("#game=3x3x3&view=analysis", { prepare });
    await chooseFile(player, STUDY);
    await player.read("#record-players", /Aino/);
    await player.click("#step-forward", cell(0), "#save-sgf");
    const { text: sgf } = await lastDownload(player);
    await player.myGames();
    await player.click("#export-all");
    await player.until(() => window.downloads.length === 2);
    const elsewhere = await open("", { prepare, isStranger: true });
    await importFile(elsewhere, (await lastDownload(player)).text, /1 game added/);

    for (const tab of [elsewhere, await open("", { prepare })]) {
      await tab.page.bringToFront();
      assert.deepEqual(await listed(tab), ["Aino (Black), Ben (White): White won"]);
      await tab.click(".open-game");
      await tab.read("#record-comment", /An opening/);
      await tab.click("#save-sgf");
      assert.equal((await lastDownload(tab)).text, sgf);
    }
  });

  test("an export gives the same games however an editor has saved it, and when it is dropped @cross-browser", async (open) => {
    const player = await open();
    await importFile(player, BACKUP.replace('"fi"', '"en"'), /5 games added/);
    const windows = `\ufeff${BACKUP.replaceAll("\n", "\r\n")}`;
    for (const content of [
      windows,
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
    ]) {
      await player.click("#dismiss");
      await importFile(player, content, /0 games added\. You had 5 games already\.$/);
    }
    await player.click("#show-play");
    await drop(player, BACKUP);
    await player.see("#games");
    assert.deepEqual([(await listed(player)).length, await player.listed()], [5, ["Väinö -2"]]);
  });

  test("a file's games are all added, searched and exported as SGF, and their names stay text", async (open) => {
    const player = await open("#game=3x3x3&view=analysis", { prepare });
    await chooseFile(player, `${TWELVE_GAMES}(;PB[<b>Väinö</b>];B[aa])`);
    await player.click("#keep-records");
    await player.told(/12 games added/);
    await player.page.type("#game-search", "vaino");
    assert.deepEqual(
      [await listed(player), await player.text("#game-count")],
      [["<b>Väinö</b> (Black): "], "1 of 12 games"],
    );
    await player.click("#export-sgf");
    await player.until(() => window.downloads.length > 0);
    assert.equal((await lastDownload(player)).text.match(/PB\[/g).length, 12);
  });
});
