import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE, serve } from "./support/server.js";
import { WebKit } from "./support/webkit.js";

/** Just after a dialog opens, the page takes a press for the second half of a double click. */
const DOUBLE_CLICK_MS = 600;

/** The page thinks for itself if its worker fails, so a move alone does not show that the worker ran. */
function listenToWorkers() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...args) {
    this.addEventListener("message", () => Object.assign(window, { workerAnswered: true }));
    postMessage.apply(this, args);
  };
}

const skip = process.platform !== "linux" && "WebKitGTK's driver runs on Linux only";

test("the site, in WebKit", { skip }, async (t) => {
  const site = await serve(SITE);
  t.after(site.close);
  const browser = await WebKit.launch(t);
  const play = async (cell) => {
    await browser.click(`[data-cell="${cell}"]`);
    await browser.see(`#board[aria-busy="false"] [data-cell="${cell}"][data-mark="X"]`);
  };

  await t.test("a round is won, and a name enters the top 10", async () => {
    await browser.open(site.url);
    for (const cell of [0, 4, 6, 3]) await play(cell);
    await browser.see('#status[data-result="win"]');
    assert.deepEqual(await browser.texts("#score"), ["2"]);

    await sleep(DOUBLE_CLICK_MS);
    await browser.click("#end-game");
    await browser.see("#name");
    await sleep(DOUBLE_CLICK_MS);
    await browser.type("#name", "Aino");
    await browser.click("#save-name");
    await browser.see("#report");
    const [first] = await browser.texts("#top10 li");
    assert.match(first, /^Aino .* 2$/);
  });

  await t.test("a link opens 15×15, where the worker answers a move", async () => {
    await browser.open(`${site.url}#game=15x15x5:h8,c3&level=hard&as=x`);
    await browser.see('[data-cell="112"][data-mark="X"]');
    await browser.evaluate(listenToWorkers);
    await play(113);
    assert.equal(await browser.evaluate(() => window.workerAnswered), true);
    const count = async (selector) => (await browser.texts(`[data-cell]${selector}`)).length;
    assert.deepEqual(
      [await count(""), await count('[data-mark="X"]'), await count('[data-mark="O"]')],
      [225, 2, 2],
    );
  });

  await t.test("a later visit has that game in My games", async () => {
    await browser.open("about:blank");
    await browser.open(site.url);
    await browser.see("#menu");
    await browser.click("#show-games");
    await browser.see("#game-list li");
    assert.deepEqual(await browser.texts("#game-list b"), ["Against Hard"]);
  });
});
