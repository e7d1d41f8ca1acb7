import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { HANDS } from "./support/hands.js";
import { cell, PHONE } from "./support/player.js";
import { ROOT } from "./support/server.js";
import { fakeClipboard, fakeShareSheet, together } from "./support/tampering.js";

const prepare = fakeClipboard;
const COACH = ["#hint", "#values", "#review", "#friend-review"];

async function sentLink(player, press = () => player.click("#send-link")) {
  await player.page.evaluate(() => Object.assign(window.clipboard, { text: null }));
  await press(player, "#send-link");
  await player.until(() => window.clipboard.text);
  return player.page.evaluate(() => window.clipboard.text);
}

inBrowsers("a friend by link", (test) => {
  for (const { by, viewport, press } of HANDS) {
    test(`by ${by}, two profiles play a whole game by links alone, review it and swap sides`, async (open) => {
      const tabs = [await open("", { viewport, prepare })];
      /** Each link opens in a new tab, as it does from a message. */
      const deliver = async (from) => {
        const link = await sentLink(tabs[from], press);
        await tabs[1 - from]?.page.close();
        tabs[1 - from] = await open(link, { viewport, prepare, isStranger: from === 0 });
      };
      await press(tabs[0], "#show-friend");
      for (const [index, move] of [0, 4, 1, 8, 2].entries()) {
        const mover = tabs[index % 2];
        for (const control of COACH) assert.equal(await mover.shows(control), false, control);
        await press(mover, cell(move));
        await deliver(index % 2);
        assert.equal(await mover.shows("#take-back"), false);
        assert.deepEqual(await tabs[1 - (index % 2)].cells('[data-note="last"]'), [move]);
      }
      assert.deepEqual(
        [await tabs[0].text("#status"), await tabs[1].text("#status")],
        ["You win!", "You lose"],
      );

      for (const tab of tabs) {
        await tab.page.bringToFront();
        await press(tab, "#friend-review");
        await tab.see('[data-note="mistake"]');
        await press(tab, "#close-review");
      }
      await press(tabs[1], "#rematch");
      await press(tabs[1], cell(4));
      await deliver(1);
      await tabs[0].told(/You are O/);
    });
  }

  test("Back leaves the run as it was, and the move is still to send after a reload @cross-browser", async (open) => {
    const player = await open("", { prepare });
    await player.play(WIN);
    await player.click("#show-friend");
    await player.set({ board: "15x15x5" });
    await player.play([112]);
    await player.go(-1);
    assert.deepEqual(
      [await player.result(), await player.text("#score"), await player.fragment()],
      ["win", "2", ""],
    );
    await player.go(1, "friend");
    await player.reload();
    await player.play([0]);
    assert.deepEqual(
      [await player.cells("[data-mark]"), await player.text("#status")],
      [[112], "Send your move"],
    );
  });

  test("a reload in the review keeps the game beneath it, with its ending still to send", async (open) => {
    const player = await open("#level=friend&id=abc&game=3x3x3:a1,b2,b1,c3&v=2", { prepare });
    await player.play([2]);
    await player.click("#friend-review");
    await player.at("friend", "analysis");
    await player.reload();
    await player.click("#close-review");
    await player.at("friend");
    assert.deepEqual([await player.result(), await player.shows("#rematch")], ["win", false]);
    await sentLink(player);
    await player.see("#rematch");
  });

  test("the player's own link waits in a new tab, and on another device the side can be corrected @cross-browser", async (open) => {
    const player = await open("", { prepare });
    await player.click("#show-friend", cell(4));
    const link = await sentLink(player);
    const [own, elsewhere] = [await open(link), await open(link, { isStranger: true })];
    await elsewhere.told(/It looks like you are O/);
    await elsewhere.click("#switch-sides");
    for (const tab of [own, elsewhere]) {
      await tab.page.bringToFront();
      await tab.click(cell(0));
      assert.deepEqual(
        [await tab.text("#status"), await tab.board()],
        ["Waiting for your friend", "....X...."],
      );
    }
  });

  test("a friend's link on a phone has no focus frame and no key digits, until a key is pressed @cross-browser", async (open) => {
    const player = await open("#mode=friend&id=abc&game=3x3x3:b2&v=3", { viewport: PHONE });
    const looks = (focused) => [
      getComputedStyle(focused).outlineStyle !== "none",
      getComputedStyle(document.querySelector("[data-cell]"), "::after").content !== "none",
    ];
    assert.deepEqual(await player.one("[data-cell]:focus", looks), [false, false]);
    await player.press("ArrowRight");
    assert.deepEqual(await player.one("[data-cell]:focus", looks), [true, true]);
  });

  test("an older link is noticed in another tab, and the newer position offered", async (open) => {
    const older = "#v=2&level=friend&game=3x3x3:b2&id=abc";
    const first = await open(older, { prepare });
    await first.play([0]);
    await sentLink(first);
    const second = await open(older, { prepare });
    await second.told(/has gone on/);
    await second.click("#show-latest");
    assert.deepEqual(
      [await second.board(), await second.text("#status")],
      ["O...X....", "Waiting for your friend"],
    );
  });

  test("the share sheet is used where there is one, in the single file too", async (open) => {
    const file = pathToFileURL(join(ROOT, "dist/tictactoe.html")).href;
    const player = await open(file, { prepare: together(fakeClipboard, fakeShareSheet) });
    await player.click("#show-friend", cell(4));
    for (const [answer, canTakeBack] of [
      ["AbortError", true],
      [null, false],
    ]) {
      await player.page.evaluate((answer) => Object.assign(window.sheet, { answer, url: null }), answer);
      await player.click("#send-link");
      await player.until(() => window.sheet.url);
      assert.equal(await player.shows("#take-back"), canTakeBack);
    }
    const { url, copied } = await player.page.evaluate(() => ({
      ...window.sheet,
      copied: window.clipboard.text,
    }));
    assert.deepEqual(
      [copied, await (await open(url, { isStranger: true })).text("#status")],
      [null, "Your turn"],
    );
  });
});
