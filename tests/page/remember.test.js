import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { blockStorage, quickReplies } from "./support/tampering.js";

const FIXTURE = readFileSync(new URL("../cases/stored-v1.json", import.meta.url), "utf8");

async function winAs(player, name) {
  await player.page.bringToFront();
  await player.play(WIN);
  await player.click("#restart");
  await player.enterName(name);
}

function fillStorage() {
  for (let size = 2 ** 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(String(key), "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

inBrowsers("Remember on this device", (test) => {
  test("the lists, settings, run and round survive a reload; turning it off asks, then erases", async (open) => {
    const player = await open("", { prepare: quickReplies });
    await winAs(player, "Aino");
    assert.deepEqual([await player.property("#remember", "checked"), await player.stored()], [false, null]);
    await player.click("#remember");
    await player.play(WIN);
    await player.click("#next-round");
    await player.play([4]);
    await player.choose("#starter", "dice");
    await player.reload();
    assert.deepEqual(
      [await player.listed(), await player.text("#score"), await player.board()],
      [["Aino 2"], "2", "O...X...."],
    );
    assert.equal(await player.property("#starter", "value"), "dice");

    await player.click("#remember", "#keep-data");
    assert.equal(await player.property("#remember", "checked"), true);
    assert.notEqual(await player.stored(), null);
    await player.click("#remember", "#erase");
    await player.play([8]);
    assert.deepEqual([await player.property("#remember", "checked"), await player.stored()], [false, null]);
  });

  test("data of version 1 opens", async (open) => {
    const player = await open();
    await player.store(FIXTURE);
    await player.reload();
    assert.deepEqual([await player.listed(), await player.board()], [["Väinö 5", "Bo -2"], "OO..X...."]);
    assert.equal(await player.text("#status"), "Sinun vuorosi");
  });

  for (const [text, fault] of [
    [FIXTURE.slice(0, 200), /damaged/],
    ['{"version":2}', /newer version/],
  ]) {
    test(`${fault.source}: the data is reported and kept, until the player erases it`, async (open) => {
      const player = await open("", { prepare: quickReplies });
      await player.store(text);
      await player.reload();
      assert.match(await player.text("#notice-text"), fault);
      await player.click("#remember");
      await winAs(player, "Aino");
      assert.deepEqual([await player.stored(), await player.property("#remember", "checked")], [text, false]);
      assert.match(await player.text("#memory-fault"), fault);
      await player.click("#erase-unread", "#erase", "#remember");
      assert.match(await player.stored(), /Aino/);
    });
  }

  test("two tabs keep each other's entries", async (open) => {
    const first = await open("", { prepare: quickReplies });
    await first.click("#remember");
    const second = await open("", { prepare: quickReplies });
    await winAs(first, "Aino");
    await winAs(second, "Bo");
    await first.read("#top10", /Aino.*Bo/);
    await second.read("#top10", /Aino.*Bo/);
    await second.reload();
    assert.deepEqual(await second.listed(), ["Aino 2", "Bo 2"]);
  });

  for (const [state, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
    test(`${state} storage gives a notice, and play goes on`, async (open) => {
      const player = await open("", { prepare });
      assert.equal(await player.shows("#notice"), false);
      await player.click("#remember");
      assert.match(await player.text("#notice-text"), /blocked or full/);
      await player.play([4]);
      assert.equal(await player.board(), "O...X....");
    });
  }
});
