import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { fakeClipboard } from "./support/tampering.js";

inBrowsers("links", (test) => {
  test("a position opens as practice, and the fragment goes", async (open) => {
    const player = await open("#game=3x3x3:a1,b1,b2&level=classic&as=x&later=1");
    await player.settled();
    assert.deepEqual(
      [await player.board(), await player.page.evaluate(() => location.hash)],
      ["XO..X...O", ""],
    );
    assert.equal(
      await player.text("#detail"),
      "Get 3 in a row to win.\nPractice, not counted. Opponent: Classic.",
    );
    await player.play([6, 3]);
    assert.deepEqual([await player.result(), await player.text("#score")], ["win", "0"]);
  });

  test("an empty board is a change of settings", async (open) => {
    const player = await open("#game=4x4x4o:&level=hard");
    const chosen = await player.all("select", (selects) => selects.map((select) => select.value));
    assert.deepEqual([chosen, await player.shows("#leave-practice")], [["4x4x4", "hard", "O", "O"], false]);
  });

  test("Copy link makes one that opens the same, or shows it if the clipboard refuses", async (open) => {
    const player = await open("", { prepare: fakeClipboard });
    await player.play([4]);
    await player.click("#copy-link");
    await player.read("#notice-text", /copied/);
    const url = await player.page.evaluate(() => window.clipboard.text);
    assert.equal(new URL(url).hash, "#game=3x3x3:b2,a1&level=classic&as=x");

    await player.page.evaluate(() => Object.assign(window.clipboard, { allowed: false }));
    await player.click("#copy-link");
    await player.see("#link");
    assert.deepEqual([await player.property("#link", "value"), await player.focused()], [url, "link"]);
    assert.equal(await (await open(url)).board(), "O...X....");
  });

  test("a broken link is named as text, and a normal game follows", async (open) => {
    const player = await open("#game=3x3x3:b2,b2");
    assert.equal(await player.text("#notice-text"), "The link is broken: “b2” is already taken.");
    await player.follow("#game=3x3&level=<b id=bold>x</b>");
    assert.equal(await player.text("#notice-text"), "The link is broken: “<b id=bold>x</b>” is not a level.");
    assert.equal(await player.shows("#bold"), false);
    await player.play([4]);
    assert.deepEqual([await player.board(), await player.shows("#notice")], ["O...X....", false]);
  });
});
