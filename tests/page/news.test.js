import assert from "node:assert/strict";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";
import { scaleLongWaits, together } from "./support/tampering.js";

const ON_A_PHONE = { viewport: PHONE };

inBrowsers("work that took a while is offered back", (test) => {
  async function assertOffered(player, drop) {
    const game = async () => [await player.board(), await player.settings(), await player.text(".figures")];
    const before = await game();
    await drop();
    assert.notDeepEqual(await game(), before);
    await player.told(/set aside/);
    await player.click("#bring-back");
    await player.told(/The game is back/);
    assert.deepEqual(await game(), before);
  }

  for (const [work, link, moves] of [
    ["a long round", "#game=7x7x4", [24, 0]],
    ["a linked game", "#game=3x3x3:b2,a1", []],
    ["two people's tally", "#game=3x3x3&level=none", [0, 3, 1, 4, 2]],
  ]) {
    test(work, async (open) => {
      const player = await open(link, ON_A_PHONE);
      await player.play(moves);
      await assertOffered(player, () => player.page.click("#restart", { count: 2 }));
      await assertOffered(player, () => player.click("#end-game"));
      await assertOffered(player, () => player.choose("#level", "easy"));
      await assertOffered(player, async () => {
        await player.page.focus("#board-choice");
        await player.press("ArrowDown", "ArrowDown");
      });
    });
  }

  test("the notice fades, and the offer stays in the settings; 3×3 restarts without one", async (open) => {
    const player = await open("", { prepare: together(scaleLongWaits(1 / 10)) });
    await player.play([4]);
    await player.click("#restart");
    assert.deepEqual(
      [await player.shows("#notice"), await player.shows("#bring-back-later")],
      [false, false],
    );
    await player.follow("#game=4x4x4:a1&level=none");
    await player.click("#leave-practice");
    await player.see("#bring-back-later");
    assert.equal(await player.shows("#notice"), false);
    await player.click("#bring-back-later");
    assert.equal(await player.board(), "X...............");
  });
});

inBrowsers("the page says what just happened", (test) => {
  test("a change of side, and a saved name", async (open) => {
    const player = await open("", ON_A_PHONE);
    await player.play(WIN);
    await player.click("#review");
    await player.see('[data-note="mistake"]');
    await player.click("#play-on");
    await player.told(/You have changed sides, and now play O/);
    await player.click("#end-game");
    await player.enterName("Aino");
    await player.told(/Saved: Aino is no\. 1/);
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
    await player.told(/2 dice, 2,000 rolls/);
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
