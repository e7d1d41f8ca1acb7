import assert from "node:assert/strict";
import { ladderOn } from "../../www/js/core/game.js";
import { en } from "../../www/js/texts/en.js";
import { LOSS } from "../cases/classic.js";
import "../unit/support/core.js";
import { inBrowsers } from "./support/browsers.js";

inBrowsers("the ladder", (test) => {
  test("every rung can be chosen, says how it plays, and answers a move", async (open) => {
    const player = await open();
    await player.choose("#board-choice", "15x15x5");
    for (const level of ladderOn("15x15x5").slice(0, -1)) {
      await player.choose("#level", level);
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
      assert.equal(await player.shows("#take-rung"), false);
      await player.play(LOSS);
      if (round < 3) await player.click("#next-round");
    }
    await player.read("#announcer", /easier opponent/);
    const offer = await player.text("#take-rung");
    await player.click("#take-rung", "#skip-name");
    assert.equal(offer, en.offerLevel(en.levels[await player.property("#level", "value")], false));
    assert.deepEqual([await player.text("#score"), await player.shows("#take-rung")], ["0", false]);
  });
});
