import assert from "node:assert/strict";
import { ladderOn } from "../../www/js/core/game.js";
import { en } from "../../www/js/texts/en.js";
import { LOSS } from "../cases/classic.js";
import "../unit/support/core.js";
import { inBrowsers } from "./support/browsers.js";

inBrowsers("the ladder", (test) => {
  test("every rung can be chosen, says how it plays, and answers a move", async (open) => {
    const player = await open();
    await player.set({ board: "15x15x5" });
    for (const level of ladderOn("15x15x5").slice(0, -1)) {
      await player.set({ level });
      const place = ladderOn("15x15x5").indexOf(level) + 1;
      assert.equal(await player.text("#level :checked"), `${en.levels[level]} (${place} of 18)`);
      await player.play([112]);
      assert.deepEqual(
        [await player.text("#level-line"), (await player.cells("[data-mark]")).length],
        [en.howLevelsPlay[level], 2],
      );
    }
  });

  test("three losses offer an easier opponent in one line, which a press takes", async (open) => {
    const player = await open();
    for (const round of [1, 2, 3]) {
      assert.equal(await player.shows("#take-offer"), false);
      await player.play(LOSS);
      if (round < 3) await player.click("#next-round");
    }
    await player.read("#announcer", /Too hard/);
    assert.equal(await player.text("#take-offer"), "Too hard? Try Keen (3 of 6)");
    assert.ok((await player.property("#take-offer", "offsetHeight")) >= 44);
    await player.click("#take-offer", "#skip-name");
    assert.match(await player.text("#matchup"), /Keen/);
    assert.deepEqual([await player.text("#score"), await player.shows("#take-offer")], ["0", false]);
  });
});
