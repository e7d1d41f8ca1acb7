/** The long runs, which take too long for `make test`. SEED picks another series of clicks. */

import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { runClicker } from "./support/clicker.js";
import { watchWasmMemory } from "./support/tampering.js";

/** The report shows every round's final board, so a run keeps that much of each. */
const HEAP_BYTES_PER_ROUND = 500;

/** Runs inside the page, and takes the first free cell at each move. */
async function playRounds(rounds) {
  const board = document.querySelector("#board");
  for (let round = 0; round < rounds; round++) {
    while (document.querySelector("#status").dataset.result === "notend") {
      board.querySelector('[data-cell][aria-disabled="false"]').click();
      while (board.ariaBusy === "true") await new Promise((wake) => setTimeout(wake));
    }
    document.querySelector("#next-round").click();
  }
}

/** Only Chromium tells its heap, and the nodes that are kept alive outside the document. */
async function memoryOf({ page }, browser) {
  const common = await page.evaluate(() => ({
    ...window.wasmBytes(),
    elements: document.querySelectorAll("*").length,
  }));
  if (browser !== "chromium") return common;
  await page.evaluate(() => new Promise((wake) => setTimeout(wake, 1000)));
  await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
  const { JSHeapUsedSize: heap, JSEventListeners: listeners, Nodes: nodes } = await page.metrics();
  return { ...common, heap, listeners, nodes };
}

inBrowsers("long use", (test, browser) => {
  test("10,000 random actions use every control, with no error, no stuck turn and the right score @cross-browser", async (open, t) => {
    const { rounds, unused } = await runClicker(open, t, Number(process.env.SEED ?? 1), 10_000);
    t.diagnostic(`${rounds} rounds`);
    assert.deepEqual(unused, []);
  });

  test("memory after 1,000 rounds is level with that after 100 @cross-browser", async (open, t) => {
    const player = await open("#game=3x3x3&level=best", { prepare: watchWasmMemory });
    await player.page.evaluate(playRounds, 100);
    const early = await memoryOf(player, browser);
    await player.page.evaluate(playRounds, 900);
    const late = await memoryOf(player, browser);
    t.diagnostic(`after 100: ${JSON.stringify(early)}`);
    t.diagnostic(`after 1,000: ${JSON.stringify(late)}`);

    assert.equal(Number(await player.text("#draws")) + Number(await player.text("#losses")), 1000);
    assert.ok(early.pageWasm > 0 && early.workerWasm > 0);
    for (const [measure, before] of Object.entries(early)) {
      const allowed = measure === "heap" ? before + 900 * HEAP_BYTES_PER_ROUND : before * 1.05;
      assert.ok(late[measure] <= allowed, `${measure} grew from ${before} to ${late[measure]}`);
    }
  });
});
