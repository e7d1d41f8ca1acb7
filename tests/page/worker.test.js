import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell } from "./support/player.js";
import { scaleLongWaits, together, watchWorkers } from "./support/tampering.js";

const BEST = "#game=15x15x5&level=best";
/** The page answers at `classic` by itself. This level needs a worker, and answers the centre with a corner. */
const BEST_3X3 = "#game=3x3x3&level=best";
const CORNERS = `:is(${[0, 2, 6, 8].map(cell)})`;

/** It keeps a core busy and never answers, so whatever waited for it would wait for ever. */
const ENDLESS = "for (;;);";

const INTERRUPTIONS = {
  "Restart Game": () => document.querySelector("#restart").click(),
  Undo: () => document.querySelector("#undo").click(),
  "End Game": () => {
    document.querySelector("#end-game").click();
    document.querySelector("#new-game").click();
  },
  "a change of settings": () => {
    document.querySelector("#choose-game").click();
    const select = document.querySelector("#level");
    select.value = "easy";
    select.dispatchEvent(new Event("change"));
    document.querySelector("#confirm-choice").click();
  },
};

const marks = async (player) => (await player.board()).replaceAll(".", "");
const sabotage = (player, ...sources) =>
  player.page.evaluate((sources) => window.sabotage.push(...sources), sources);

inBrowsers("while the computer thinks", (test) => {
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${name} leaves an empty board, no stale move and no wait`, async (open) => {
      const player = await open(BEST, { prepare: watchWorkers });
      await sabotage(player, ENDLESS);
      await player.click(cell(112));
      await player.until(() => window.workers.length > 0);
      await player.page.evaluate(interrupt);
      assert.deepEqual([await marks(player), await player.attribute("#board", "aria-busy")], ["", "false"]);
      assert.equal(await player.page.evaluate(() => window.workers[0].stopped), true);

      await player.page.evaluate(() => window.workers[0].onmessage({ data: { kind: "move", cell: 224 } }));
      await player.play([0]);
      assert.deepEqual([await marks(player), await player.cells('[data-mark="X"]')], ["XO", [0]]);
      assert.equal(await player.attribute(cell(224), "data-mark"), null);
    });
  }

  test("a restart drops a real reply that is on its way", async (open) => {
    const player = await open("", { keepsPause: true });
    await player.play([4]);
    await player.page.evaluate(async () => {
      document.querySelector('[data-cell="8"]').click();
      await new Promise((resolve) => setTimeout(resolve, 100));
      document.querySelector("#restart").click();
      await new Promise((resolve) => setTimeout(resolve, 700));
    });
    assert.equal(await player.board(), ".........");
  });

  test("a worker that crashes is replaced, and the round goes on @cross-browser", async (open) => {
    const player = await open(BEST_3X3, { prepare: watchWorkers });
    await sabotage(player, "onmessage = () => { throw new WebAssembly.RuntimeError('unreachable'); };");
    await player.play([4]);
    assert.equal(await player.attribute(`${CORNERS}[data-mark="O"]`, "data-mark"), "O");
    assert.equal(await player.page.evaluate(() => window.workers[0].stopped), true);
  });

  test("a worker that is killed without a word is replaced too @cross-browser", async (open) => {
    const player = await open(BEST_3X3, { prepare: watchWorkers });
    await player.play([4]);
    await player.page.evaluate(() => window.workers.at(-1).terminate());
    await player.play([1]);
    assert.equal(await player.attribute(cell(7), "data-mark"), "O");
  });

  test("a search that outlasts the page's patience is not cut short", async (open) => {
    // The patience shrinks to two seconds, and the values take three.
    const prepare = together(watchWorkers, scaleLongWaits(1 / 3));
    const player = await open("#game=15x15x5:g8&level=none", { prepare });
    await player.click("#values");
    await player.read("#detail", /not sure/);
    assert.deepEqual(await player.page.evaluate(() => window.workers.map(({ stopped }) => !stopped)), [true]);
  });

  test("where no worker will start, the page thinks by itself", async (open) => {
    const player = await open(BEST_3X3, { prepare: () => Object.assign(window, { Worker: undefined }) });
    await player.play([4]);
    assert.equal(await player.attribute(`${CORNERS}[data-mark="O"]`, "data-mark"), "O");
  });
});
