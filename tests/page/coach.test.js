import assert from "node:assert/strict";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell } from "./support/player.js";

inBrowsers("the coach", (test) => {
  test("a hint marks a move and says why", async (open) => {
    const player = await open();
    for (const [position, cells, reason] of [
      ["3x3x3:a1,a2,b1,b2", [2], /Play c1: it wins/],
      ["3x3x3:a1,b2,b1", [2], /Play c1: it blocks/],
      ["3x3x3:a1,b1,b2,c3", [3, 6], /it makes a fork\. A fork is/],
      ["3x3x3:a1,b1,b2", [8], /O can be beaten now\. Try c3/],
      ["3x3x3:a1", [4], /Play b2: it keeps the game a draw/],
    ]) {
      await player.follow(`#game=${position}`);
      await player.click("#hint");
      await player.see('[data-note="advice"]');
      assert.ok(cells.includes((await player.cells('[data-note="advice"]'))[0]), position);
      assert.match(await player.text("#detail"), reason);
    }
  });

  test("values label each empty cell, cost the round its points, and turn off with the next", async (open) => {
    const player = await open();
    await player.play([0]);
    await player.click("#values");
    await player.until(() => document.querySelectorAll("[data-value]").length === 7);
    assert.deepEqual(await player.cells('[data-value="win"]'), [3, 4, 6]);
    assert.deepEqual(
      [await player.text(cell(2)), await player.attribute(cell(4), "aria-label")],
      ["draw", "b2, empty, win"],
    );
    assert.match(await player.text("#detail"), /you get 0 points, or −2 if you lose/);
    await player.play(WIN.slice(1));
    assert.deepEqual([await player.result(), await player.text("#score")], ["win", "0"]);
    await player.click("#next-round");
    assert.deepEqual(
      [await player.attribute("#values", "aria-pressed"), await player.cells("[data-value]")],
      ["false", []],
    );
  });

  test("on a large board values come as they are found, and a move does not wait for them", async (open) => {
    const player = await open("#game=15x15x5:h8,a1,i8,c1,j8,e1,k8,g1&level=none");
    await player.click("#values");
    await player.see(`${cell(111)}[data-value="win"]`);
    await player.follow("#game=15x15x5:h8&level=none");
    const seen = await player.page.evaluate(() => {
      document.querySelector("#values").click();
      const detail = document.querySelector("#detail").textContent;
      document.querySelector('[data-cell="0"]').click();
      return [detail.split("\n")[0], document.querySelector('[data-cell="0"]').dataset.mark];
    });
    assert.deepEqual(seen, ["Checking every move…", "O"]);
  });
});
