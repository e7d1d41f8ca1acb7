/** How much the site downloads, and the files that it loads only when they are wanted. */

import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { canSplitWasm } from "../../scripts/split-wasm.js";
import { LOSS } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { buildDist, copyCheckout } from "./support/checkout.js";
import { PHONE } from "./support/player.js";
import { lastDownload } from "./support/records.js";
import { ROOT, SITE, serve } from "./support/server.js";
import { findAxeViolations, findHidden } from "./support/sight.js";
import { catchDownloads, together } from "./support/tampering.js";

const FIRST_VIEW_GZIPPED_BYTES = 300_000;
const SITE_BYTES = 3_000_000;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const gzippedSize = (path) => gzipSync(readFileSync(join(SITE, path))).length;

/** Otherwise it would fetch every file in the background, for offline play. */
const withoutServiceWorker = () => delete Navigator.prototype.serviceWorker;

async function visit(open, t, folder, options) {
  const host = await serve(folder, { base: "/a/b/" });
  t.after(host.close);
  return { host, player: await open(host.url, { prepare: withoutServiceWorker, ...options }) };
}

it("the whole site is at most 3 MB", (t) => {
  const files = readdirSync(SITE, { recursive: true }).filter((path) => statSync(join(SITE, path)).isFile());
  const bytes = sum(files.map((path) => statSync(join(SITE, path)).size));
  t.diagnostic(`${bytes} bytes, or ${sum(files.map(gzippedSize))} gzipped`);
  assert.ok(bytes <= SITE_BYTES);
});

inBrowsers("downloads", (test) => {
  test("the first view and a move take at most 300 KB gzipped, and the dice come later", async (open, t) => {
    const { host, player } = await visit(open, t, SITE);
    await player.play([4]);
    const paths = host.requests.splice(0).map((path) => path.slice("/a/b/".length) || "index.html");
    const bytes = sum(paths.map(gzippedSize));
    t.diagnostic(`${bytes} bytes gzipped`);
    if (!canSplitWasm()) return t.skip("the budget needs wasm-split");
    assert.ok(bytes <= FIRST_VIEW_GZIPPED_BYTES);

    await player.click("#show-dice", "#leave-dice", "#show-dice");
    await player.see("#dice");
    assert.equal(host.requests.filter((path) => path.endsWith(".js")).length, 1);
  });

  test("the engine loads with the first search, says when it fails, and is tried again @cross-browser", async (open, t) => {
    const { host, player } = await visit(open, t, SITE);
    await player.play([4]);
    assert.doesNotMatch(host.requests.join(), /engine/);
    host.missing = /engine/;
    await player.click("#hint");
    await player.read("#notice-text", /did not load/);
    host.missing = null;
    await player.see("#why-hint");
  });

  test("the network loads only for a search on a larger board, says when it fails, and is tried again @cross-browser", async (open, t) => {
    const { host, player } = await visit(open, t, SITE);
    host.missing = /network/;
    await player.click("#hint");
    await player.see("#why-hint");
    await player.follow("#game=15x15x5&level=casual");
    await player.play([112]);
    assert.doesNotMatch(host.requests.join(), /network/);

    await player.click("#hint");
    await player.read("#notice-text", /did not load/);
    host.missing = null;
    await player.see("#why-hint");
  });

  test("the book loads only for the coach on its board, which then knows that X wins", async (open, t) => {
    const { host, player } = await visit(open, t, SITE);
    await player.follow("#game=15x15x5&level=medium");
    await player.play([112]);
    assert.doesNotMatch(host.requests.join(), /book/);
    await player.follow("#view=analysis&game=15x15x5:&step=0");
    await player.read("#verdict", /X wins/);
    assert.equal(host.requests.filter((path) => path.includes("book")).length, 1);
  });

  test("a review and a link to an analysis wait for the engine, and a reload keeps the analysis @cross-browser", async (open, t) => {
    for (const begin of [
      (player) => player.play(LOSS).then(() => player.click("#review")),
      (player) => player.follow("#game=3x3x3:b2,b1,a1&view=analysis"),
    ]) {
      const { host, player } = await visit(open, t, SITE);
      host.missing = /engine/;
      await begin(player);
      await player.read("#notice-text", /did not load/);
      host.missing = null;
      await player.see('[data-note="mistake"]');
      await player.at("analysis");
      await player.reload();
      await player.see("#close-review");
      await player.go(-1);
    }
  });

  test("Forward, a reload and a saved file lose nothing while the engine fails to load", async (open, t) => {
    const { host, player } = await visit(open, t, SITE, {
      prepare: together(withoutServiceWorker, catchDownloads),
    });
    const whileMissing = async (act) => {
      host.missing = /engine/;
      await player.reload();
      await act();
      host.missing = null;
    };
    await player.click("#show-analysis");
    await player.at("analysis");
    await player.go(-1);
    await whileMissing(async () => {
      await player.page.evaluate(() => history.forward());
      await player.read("#notice-text", /did not load/);
    });
    await player.click("#close-review");
    await player.at();

    await whileMissing(async () => {
      await player.follow("#game=3x3x3:b2&view=analysis");
      await player.page.reload();
      await player.read("#load-failure", /Check your connection/);
    });
    await player.click("#close-review");
    await player.at();

    await whileMissing(async () => {
      await player.set({ board: "7x7x4", level: "none" });
      await player.play([0]);
      await player.click("#save-round", "#restart");
    });
    assert.match((await lastDownload(player)).text, /;B\[a.\]/);
  });

  for (const [name, folder] of Object.entries({ "dist/site": SITE, "www/": join(ROOT, "www") })) {
    test(`${name} says when a view fails to load, keeps the game, and loads it on a retry @cross-browser`, async (open, t) => {
      const { host, player } = await visit(open, t, folder);
      await player.play([4]);
      host.missing = /./;
      await player.click("#show-dice");
      await player.read("#loading-fault", /Check your connection and try again/);
      await player.click("#leave-loading");
      assert.equal(await player.board(), "O...X....");
      await player.click("#show-dice");
      await player.see("#retry-loading");

      host.missing = null;
      await player.click("#retry-loading");
      await player.see("#faces svg");
      assert.deepEqual([await player.focused(), await player.shows("#loading")], ["dice-title", false]);
    });
  }

  test("the failure fits a phone and passes axe-core, in both languages", async (open, t) => {
    const { host, player } = await visit(open, t, SITE, { viewport: PHONE });
    await player.page.evaluate(axe.source);
    host.missing = /./;
    await player.click("#show-dice");
    for (const title of [/This did not load/, /Lataus ei onnistunut/]) {
      await player.read("#loading-title", title);
      const wanted = ["#loading-fault", "#retry-loading", "#leave-loading"];
      assert.deepEqual(await player.page.evaluate(findHidden, wanted), []);
      assert.deepEqual(await player.page.evaluate(findAxeViolations), []);
      await player.click("#language");
    }
  });

  test("a view that arrives after the player has left does not open", async (open, t) => {
    const { player } = await visit(open, t, SITE);
    const title = await player.page.evaluate(() => {
      document.querySelector("#show-dice").click();
      const { textContent } = document.activeElement;
      document.querySelector("#leave-loading").click();
      return textContent;
    });
    await player.until(() => performance.getEntriesByType("resource").some(({ name }) => /view-/.test(name)));
    await player.play([4]);
    assert.deepEqual(
      [title, await player.shows("#dice"), await player.board()],
      ["Loading…", false, "O...X...."],
    );
  });

  test("a data file is fetched when it is wanted, and is there offline and in the single file", async (open, t) => {
    const folder = copyCheckout(t);
    writeFileSync(join(folder, "www/js/sample.bin"), Uint8Array.of(0, 200, 255));
    appendFileSync(
      join(folder, "www/js/main.js"),
      `import { fetchFile as fetchData } from "./core/downloads.js";
      window.readData = async () => {
        const response = await fetchData(new URL("./sample.bin", import.meta.url));
        return new Uint8Array(await response.arrayBuffer()).join();
      };`,
    );
    const readData = ({ page }) => page.evaluate(() => window.readData().catch(({ message }) => message));

    const { host, player } = await visit(open, t, buildDist(folder));
    assert.doesNotMatch(host.requests.join(), /sample/);
    host.missing = /sample/;
    assert.equal(await readData(player), "HTTP 404");
    host.missing = null;
    assert.equal(await readData(player), "0,200,255");

    const installed = await open(host.url, { isStranger: true });
    await installed.until(() => navigator.serviceWorker.controller);
    host.close();
    assert.equal(await readData(installed), "0,200,255");
    assert.equal(
      await readData(await open(pathToFileURL(join(folder, "dist/tictactoe.html")).href)),
      "0,200,255",
    );
  });
});
