/** What the page keeps by default, in real browsers. tests/unit/keeping.test.js has the finer cases. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell } from "./support/player.js";
import { chooseFile, STUDY } from "./support/records.js";
import { ROOT } from "./support/server.js";
import { blockStorage, countPersistCalls } from "./support/tampering.js";

const fixture = (version) =>
  readFileSync(new URL(`../cases/stored-v${version}.json`, import.meta.url), "utf8");

async function winAs(player, name, ...presses) {
  await player.page.bringToFront();
  await player.play(WIN);
  await player.click("#restart", ...presses);
  await player.enterName(name);
}

inBrowsers("with default settings", (test, browser) => {
  test("a reload 20 moves into five in a row keeps them, whatever a second tab does @cross-browser", async (open) => {
    const player = await open();
    await player.set({ board: "15x15x5", level: "none" });
    await player.play(Array.from({ length: 20 }, (_, move) => move * 11));
    const board = await player.board();
    const other = await open();
    await other.set({ board: "4x4x4" });
    await other.play([5]);
    await player.page.bringToFront();
    await player.reload();
    assert.deepEqual([await player.board(), board.replaceAll(".", "").length], [board, 20]);
  });

  test("a move is kept even if the tab closes at once, and a new tab offers to go on @cross-browser", async (open) => {
    for (const address of ["", pathToFileURL(join(ROOT, "dist/tictactoe.html")).href]) {
      const player = await open(address);
      await player.set({ board: "7x7x4", level: "none" });
      await player.click(cell(24));
      await player.page.close();
      const next = await open(address);
      await next.read("#take-offer", /^Continue your last game \(7×7\)$/);
      await next.click("#take-offer");
      assert.deepEqual(await next.cells("[data-mark]"), [24]);
    }
  });

  test("the run and the language stay, and the top 10 goes unless the player keeps it @cross-browser", async (open) => {
    const player = await open();
    await winAs(player, "Aino");
    await player.play(WIN);
    await player.click("#next-round", "#language");
    await player.play([4]);
    await player.reload();
    assert.deepEqual(
      [
        await player.listed(),
        await player.text("#score"),
        await player.board(),
        await player.text("#status"),
      ],
      [[], "2", "O...X....", "Sinun vuorosi"],
    );
    await player.click("#language", "#restart");
    assert.match(await player.text("#name-lasting"), /goes when you close/);
    await player.click("#keep-top10-in-dialog");
    assert.match(await player.text("#name-lasting"), /stays on this device/);
    await player.enterName("Bo");
    assert.deepEqual(await (await open()).listed(), ["Bo 2"]);
  });

  test("two tabs hear of each other's entries, and of an erasure, which is asked about first @cross-browser", async (open) => {
    const [first, second] = [await open(), await open()];
    await winAs(first, "Aino", "#keep-top10-in-dialog");
    await second.read("#top10", /Aino/);
    await winAs(second, "Bo");
    await first.read("#top10", /Aino.*Bo/);
    await second.myGames();
    await second.click("#ask-erase", "#keep-data");
    assert.equal((await second.listed()).length, 2);
    await second.click("#ask-erase", "#erase");
    await first.read("#announcer", /erased/);
    assert.deepEqual([await first.listed(), await (await open()).listed()], [[], []]);
  });

  for (const [version, listed, board] of [
    [1, ["Väinö 5", "Bo -2"], /^OO\.\.X\.{4}$/],
    [2, ["Aino 2"], /^X{6}\.{12}O/],
    [3, ["Aino 6"], /^O\.{3}X\.{4}$/],
  ]) {
    test(`data of version ${version} opens @cross-browser`, async (open) => {
      const player = await open();
      await player.storeAsEarlierVersion(fixture(version));
      await player.reload();
      await player.until(() => localStorage.length === 0);
      for (const tab of [player, await open()]) {
        assert.deepEqual(await tab.listed(), listed);
        assert.match(await tab.board(), board);
      }
    });
  }

  test("the browser is asked to keep the storage once there is a game in it, unless it would prompt @cross-browser", async (open) => {
    const player = await open("", { prepare: countPersistCalls });
    const calls = () => player.page.evaluate(() => window.persistCalls);
    await player.play([4]);
    await player.set({ board: "4x4x4" });
    assert.equal(await calls(), 0);
    await player.play([5, 10]);
    assert.equal(await calls(), browser === "firefox" ? 0 : 1);
  });

  test("with storage blocked, play goes on and the page says what it cannot keep @cross-browser", async (open) => {
    const player = await open("#game=4x4x4&level=none", { prepare: blockStorage });
    await player.play([5]);
    await player.told(/keep nothing/);
    await player.play([6]);
    assert.deepEqual(await player.myGames(), ["Two players: Not finished"]);
    assert.match(await player.text("#storage-fault"), /keep nothing/);
  });

  if (browser !== "chromium") return;
  test("with the device full, the page says so, and what was stored is whole", async (open) => {
    const player = await open("#game=4x4x4&level=none");
    const { origin } = new URL(player.page.url());
    const devTools = await player.page.createCDPSession();
    await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_500_000 });
    await player.play([5]);
    await player.click("#show-analysis");
    const noise = Array.from({ length: 300_000 }, (_, index) =>
      (Math.sin(index) * 1e15).toString(36).slice(1, 9),
    );
    await chooseFile(player, STUDY.replace("An opening", noise.join("")));
    await player.told(/This device is full/);
    assert.deepEqual(await (await open()).myGames(), ["Two players: Not finished"]);
  });
});
