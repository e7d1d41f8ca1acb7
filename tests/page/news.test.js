import assert from "node:assert/strict";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";
import { findHidden, measure } from "./support/sight.js";
import { scaleLongWaits } from "./support/tampering.js";

const ON_A_PHONE = { viewport: PHONE };

inBrowsers("the page says what just happened", (test) => {
  test("a change of side, and a listed name", async (open) => {
    const player = await open("", ON_A_PHONE);
    await player.play(WIN);
    await player.click("#review");
    await player.see('[data-note="mistake"]');
    await player.click("#play-on");
    await player.told(/You have changed sides, and now play O/);
    await player.page.focus("#end-game");
    await player.press("Enter");
    await player.enterName("Aino");
    await player.told(/Aino is no\. 1\. The top 10 goes/);
  });

  test("a notice comes and goes without moving or hiding anything @cross-browser", async (open) => {
    const player = await open("", ON_A_PHONE);
    const boxes = (...selectors) => player.page.evaluate(measure, selectors);
    await player.set({ starter: "dice" });
    await player.settled();
    for (const parts of [
      ["#toss", "#board", "#hint"],
      ["#new-game", "#report-figures"],
    ]) {
      const before = await boxes(...parts);
      await player.follow(`#game=${parts.length}`);
      assert.deepEqual(
        [await boxes(...parts), await player.page.evaluate(findHidden, ["#notice", ...parts])],
        [before, []],
      );
      await player.click("#dismiss");
      assert.deepEqual(await boxes(...parts), before);
      if (await player.shows("#end-game")) await player.click("#end-game");
    }
  });

  test("a notice fades by itself", async (open) => {
    const player = await open("#game=broken", { prepare: scaleLongWaits(1 / 10) });
    await player.read("#announcer", /broken/);
    await player.until(() => document.querySelector("#notice").hidden);
  });

  test("how a replayed round was counted", async (open) => {
    const player = await open("#game=3x3x3&level=none", ON_A_PHONE);
    await player.play([0, 3, 1, 4, 2]);
    await player.click("#undo");
    await player.play([8, 5]);
    assert.deepEqual([await player.text("#status"), await player.text("#wins")], ["O wins!", "1"]);
    await player.told(/already been counted, as a win for X/);
  });

  test("which numbers a chart is from, and it goes when they change", async (open) => {
    const player = await open();
    await player.click("#show-dice", "#run-trial");
    await player.told(/2 dice, 2,000 rolls\. One die showed/);
    await player.page.type("#trial-rolls", "1");
    assert.equal(await player.shows("#chart"), false);
    await player.fill("#trial-rolls", "1.500");
    await player.click("#run-trial");
    await player.told(/2 dice, 1,500 rolls/);
    await player.fill("#trial-dice", "0");
    await player.click("#run-trial");
    assert.equal(await player.shows("#chart"), false);
  });
});
