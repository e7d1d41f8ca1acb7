import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";
import { lastDownload } from "./support/records.js";
import { findHidden } from "./support/sight.js";
import { catchDownloads } from "./support/tampering.js";

const emptyBoard = (board) => `#view=analysis&game=${board}:&step=0`;

inBrowsers("proofs", (test) => {
  test("a draw's pairs are drawn on a phone, answer a try, and its proof downloads", async (open) => {
    const player = await open(emptyBoard("5x5x4"), { viewport: PHONE, prepare: catchDownloads });
    await player.read("#verdict", /it is a draw/);
    await player.activate("#toggle-certificate");
    await player.read("#task-note", /in your downloads/);
    const { name, text } = await lastDownload(player);
    assert.deepEqual([name, text.split("\n")[0]], ["proof-5x5x4.txt", "5x5x4: draw"]);

    await player.activate("#why");
    await player.told(/Whatever X takes, O takes its partner/);
    assert.deepEqual(await player.page.evaluate(findHidden, ["#board", "#detail", "#other-half"]), []);
    const links = () => player.all(".paired", (all) => all.length);
    const before = await links();
    await player.activate('[data-cell][aria-label*="partner of"]');
    await player.told(/so O took its partner/);
    assert.ok((await links()) < before);
    assert.equal(await player.page.evaluate(() => window.downloads.length), 1);
  });

  test("the long search shows its time, and the keyboard stops it", async (open) => {
    const player = await open(emptyBoard("9x9x5"));
    await player.see('#toggle-search[aria-disabled="false"]');
    await player.page.focus("#toggle-search");
    await player.press("Enter");
    await player.read("#task-time", /^[1-9]\d* s so far/);
    await player.press("Enter");
    assert.deepEqual(
      [await player.shows("#task-progress"), await player.focused()],
      [false, "toggle-search"],
    );
  });
});
