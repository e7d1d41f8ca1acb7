import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { fakeClipboard } from "./support/tampering.js";

inBrowsers("links", (test) => {
  test("a position opens as practice, and the address follows it", async (open) => {
    const player = await open("#game=3x3x3:a1,b1,b2&level=classic&as=x&later=1");
    await player.settled();
    assert.deepEqual(
      [await player.board(), await player.fragment()],
      ["XO..X...O", "#game=3x3x3:a1,b1,b2,c3&level=classic&as=x"],
    );
    assert.equal(
      await player.text("#detail"),
      "Get 3 in a row to win.\nThis is practice, so it gives no points.",
    );
    await player.play([6, 3]);
    assert.deepEqual([await player.result(), await player.text("#score")], ["win", "0"]);
  });

  test("an empty board is a change of settings", async (open) => {
    const player = await open("#game=4x4x4o:&level=hard");
    assert.deepEqual(
      [await player.settings(), await player.shows("#leave-practice")],
      [["4x4x4", "hard", "O", "O"], false],
    );
  });

  test("the settings describe a linked game, and a rematch is on its board", async (open) => {
    const player = await open("#game=15x15x5:h8,c3,g7&level=hard&as=o");
    assert.deepEqual(await player.settings(), ["15x15x5", "hard", "O", "X"]);
    await player.click("#leave-practice");
    assert.deepEqual(await player.settings(), ["3x3x3", "classic", "X", "X"]);

    await player.follow("#game=2x5x2o:a1,e2&level=easy");
    const settings = await player.settings();
    const size = await player.all("#size-fields input", (fields) => fields.map((field) => field.value));
    assert.deepEqual([settings, size.join()], [["easy", "O", "O"], "2,5,2"]);
    await player.play([1]);
    await player.click("#next-round");
    assert.deepEqual([await player.board(), await player.settings()], ["..........", ["easy", "O", "O"]]);
  });

  test("a link to an empty board opens in mid-round too", async (open) => {
    const player = await open();
    await player.play([4]);
    await player.follow("#game=3x3x3o:");
    assert.deepEqual(
      [await player.board(), await player.settings()],
      [".........", ["3x3x3", "classic", "O", "O"]],
    );
  });

  test("a linked game survives a reload at any point @cross-browser", async (open) => {
    const player = await open("#game=4x4x4:a1&level=none");
    await player.play([5]);
    await player.reload();
    assert.deepEqual(await player.cells("[data-mark]"), [0, 5]);
    await player.click("#undo", "#undo");
    assert.equal(await player.fragment(), "#game=4x4x4:&level=none&as=o");
    await player.reload();
    await player.play([15]);
    await player.reload();
    assert.equal(await player.board(), "...............X");
    await player.click("#leave-practice");
    assert.equal(await player.fragment(), "");
  });

  test("a linked round that counts still counts after a reload", async (open) => {
    const player = await open("#game=1x3x2&level=classic");
    await player.play([1]);
    await player.reload();
    await player.play([2]);
    assert.deepEqual([await player.board(), await player.text("#score")], ["OXX", "2"]);
  });

  test("a link opens after chat and mail have handled it @cross-browser", async (open) => {
    const player = await open();
    const query = "game=3x3x3:b2,a1&level=none&as=x";
    const mangled = [`${query}.`, `${query})`, `${query}>,`, encodeURIComponent(query)];
    for (const fragment of [...mangled, query.replaceAll("&", "&amp;")]) {
      await player.follow(`#${fragment}`);
      assert.deepEqual([await player.board(), await player.fragment()], ["O...X....", `#${query}`], fragment);
      await player.click("#undo");
    }
  });

  test("Copy link makes one that opens the same, or shows it if the clipboard refuses @cross-browser", async (open) => {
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
    await player.follow("#game=3x3&level=<b id=bold>x</b>y");
    assert.equal(
      await player.text("#notice-text"),
      "The link is broken: “<b id=bold>x</b>y” is not a level.",
    );
    assert.equal(await player.shows("#bold"), false);
    await player.play([4]);
    assert.deepEqual([await player.board(), await player.shows("#notice")], ["O...X....", false]);
  });
});
