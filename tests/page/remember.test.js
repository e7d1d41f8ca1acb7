import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LOSS, WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { blockStorage, sleepThroughStorage } from "./support/tampering.js";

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
  test("the lists, settings, run and round survive a reload; turning it off asks, then erases @cross-browser", async (open) => {
    const player = await open();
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
    ['{"version":5}', /newer version/],
  ]) {
    test(`${fault.source}: the data is reported and kept, until the player erases it`, async (open) => {
      const player = await open();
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

  test("two tabs keep each other's entries @cross-browser", async (open) => {
    const first = await open();
    await first.click("#remember");
    const second = await open();
    await winAs(first, "Aino");
    await winAs(second, "Bo");
    await first.read("#top10", /Aino.*Bo/);
    await second.read("#top10", /Aino.*Bo/);
    await second.reload();
    assert.deepEqual(await second.listed(), ["Aino 2", "Bo 2"]);
  });

  test("a tab that has not played leaves the stored game alone", async (open) => {
    const first = await open();
    await first.click("#remember");
    const idle = await open();
    await first.page.bringToFront();
    await first.play(WIN);
    await idle.page.bringToFront();
    await idle.until(() => localStorage.getItem("tic-tac-toe").includes('"win"'));
    await idle.click("#language");
    await first.page.bringToFront();
    await first.until(() => localStorage.getItem("tic-tac-toe").includes('"fi"'));
    await first.reload();
    assert.deepEqual([await first.text("#score"), await first.text("#status")], ["2", "Voitit!"]);
  });

  test("a run that two tabs hold enters the list once", async (open) => {
    const first = await open();
    await first.click("#remember");
    await first.play(WIN);
    const second = await open();
    await second.click("#restart");
    await first.page.bringToFront();
    await first.click("#restart");
    await first.enterName("Aino");
    await second.page.bringToFront();
    await second.told(/entered the top 10 in another tab/);
    assert.deepEqual(
      [await second.shows("#name-dialog"), await second.text("#score"), await second.listed()],
      [false, "0", ["Aino 2"]],
    );
  });

  test("if another tab fills the list, the question for a name gives way to the news", async (open) => {
    const player = await open();
    await player.click("#remember");
    await player.play(LOSS);
    await player.click("#restart");
    const stored = JSON.parse(await player.stored());
    stored.lists["3x3x3/classic"] = [..."ABCDEFGHIJ"].map((name, at) => ({ name, points: 2, rounds: 1, at }));
    await (await open()).store(JSON.stringify(stored));
    await player.page.bringToFront();
    await player.told(/With −2 points, the run missed the top 10/);
    assert.deepEqual([await player.shows("#name-dialog"), (await player.listed()).length], [false, 10]);
  });

  test("an erased name is never stored again, not even by a tab that slept", async (open) => {
    const player = await open();
    await player.click("#remember");
    await winAs(player, "Aino");
    const sleeper = await open("", { prepare: sleepThroughStorage });
    await player.page.bringToFront();
    await player.click("#remember", "#erase");
    await player.told(/erased/);
    await player.click("#remember");
    assert.deepEqual([JSON.parse(await player.stored()).lists, await player.listed()], [{}, []]);

    await sleeper.page.bringToFront();
    await sleeper.until(() => localStorage.getItem("tic-tac-toe")?.includes('"lists":{}'));
    assert.deepEqual(await sleeper.listed(), ["Aino 2"]);
    await sleeper.play([4]);
    const { lists, round } = JSON.parse(await sleeper.stored());
    assert.deepEqual([lists, round.position, await sleeper.listed()], [{}, "3x3x3:b2,a1", []]);
  });

  for (const [state, prepare] of Object.entries({ blocked: blockStorage, full: fillStorage })) {
    test(`${state} storage gives a notice, and play goes on @cross-browser`, async (open) => {
      const player = await open("", { prepare });
      assert.equal(await player.shows("#notice"), false);
      await player.click("#remember");
      assert.match(await player.text("#notice-text"), /blocked or full/);
      await player.play([4]);
      assert.equal(await player.board(), "O...X....");
    });
  }
});
