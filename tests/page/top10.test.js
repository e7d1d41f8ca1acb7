import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { en } from "../../www/js/texts/en.js";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";

const STORED = JSON.parse(readFileSync(new URL("../cases/stored-v1.json", import.meta.url)));
const NAMES = JSON.parse(readFileSync(new URL("../cases/names.json", import.meta.url)));
const WHY = { empty: /enter a name/, digit: /digits/, special: /special characters/, "too long": /too long/ };
const [BLACK, RED] = [["rgb(0, 0, 0)"], ["rgb(200, 0, 0)"]];

const listColours = (player) =>
  player.all("#list *", (parts) => [...new Set(parts.map((part) => getComputedStyle(part).color))]);

async function finishRun(player, rounds, name) {
  for (const moves of rounds) {
    await player.play(moves);
    await player.click("#next-round");
  }
  await player.click("#restart");
  if (name !== undefined) await player.enterName(name);
}

inBrowsers("the top 10", (test) => {
  test("order, ties, a negative score and the eleventh entry", async (open) => {
    const player = await open();
    assert.deepEqual([await player.property("#top10", "childElementCount"), await player.listed()], [10, []]);
    await finishRun(player, []);
    assert.equal(await player.shows("#name-dialog"), false);

    await finishRun(player, [LOSS], "Loser");
    await finishRun(player, [DRAW], "Drawer");
    const winners = [..."ABCDEFGH"];
    for (const name of winners) await finishRun(player, [WIN], name);
    const full = [...winners.map((name) => `${name} 2`), "Drawer 1", "Loser -2"];
    assert.deepEqual(await player.listed(), full);

    await finishRun(player, [LOSS]);
    assert.deepEqual([await player.shows("#name-dialog"), await player.text("#score")], [false, "0"]);
    await player.told(/With −2 points, you missed the top 10/);
    await finishRun(player, [WIN, DRAW], "Top");
    assert.deepEqual(await player.listed(), ["Top 3", ...full.slice(0, 9)]);
    assert.equal(await player.text("#top10 li"), "Top 2 rounds 3");

    await player.set({ level: "easy" });
    assert.deepEqual(
      [await player.text("#list-label"), await player.listed()],
      ["3×3, 3 in a row · Easy", []],
    );
    await player.set({ level: "classic" });
    assert.equal((await player.listed()).length, 10);
    await player.reload();
    assert.deepEqual(await player.listed(), []);
  });

  test("Escape cancels whatever began the check, also after an earlier save @cross-browser", async (open) => {
    const player = await open();
    await finishRun(player, [WIN], "Aino");
    await player.play(DRAW);
    for (const begin of [
      () => player.click("#restart"),
      () => player.click("#end-game"),
      () => player.set({ level: "best" }),
      () => player.set({ board: "4x4x4" }),
    ]) {
      await begin();
      await player.enterName("R2");
      await player.press("Escape");
      await player.see("#game #top10");
      assert.deepEqual([await player.text("#score"), await player.result()], ["1", "draw"]);
      assert.deepEqual([await player.listed(), await listColours(player)], [["Aino 2"], BLACK]);
      assert.match(await player.text("#matchup"), /^3×3\s· Classic$/);
    }
    await player.click("#restart", "#skip-name");
    assert.deepEqual([await player.text("#score"), await player.listed()], ["0", ["Aino 2"]]);
  });

  test("the arrow keys go through the boards without a question, which comes once one is chosen @cross-browser", async (open) => {
    const player = await open();
    await player.play(WIN);
    await player.click("#choose-game");
    await player.page.focus("#board-choice :checked");
    await player.press("ArrowDown", "ArrowDown");
    assert.deepEqual(
      [await player.shows("#name-dialog"), await player.text("#choice-note")],
      [false, en.newScore],
    );
    await player.click("#confirm-choice", "#skip-name");
    assert.equal((await player.board()).length, 225);
  });

  test("on a phone, a long name leaves a three-digit score in view @cross-browser", async (open) => {
    const player = await open("", { viewport: PHONE });
    const lists = { "3x3x3/classic": [{ name: "W".repeat(30), points: -120, rounds: 60, at: 1 }] };
    await player.storeAsEarlierVersion(JSON.stringify({ ...STORED, lists }));
    await player.reload();
    const fits = (score) =>
      score.getBoundingClientRect().right <= score.parentElement.getBoundingClientRect().right + 1;
    assert.equal(await player.one("#top10 b", fits), true);
    await player.click("#restart");
    assert.equal(await player.one("#name-dialog #top10 b", fits), true);
  });

  test("each refused name turns the list red, in plain view on a phone, and says why @cross-browser", async (open) => {
    const player = await open("", { viewport: PHONE });
    await finishRun(player, [WIN], "W".repeat(30));
    await finishRun(player, [LOSS]);
    assert.deepEqual(await listColours(player), BLACK);
    for (const { typed, why } of NAMES.refused) {
      await player.enterName(typed);
      assert.match(await player.text("#name-fault"), WHY[why], typed);
      assert.deepEqual([await listColours(player), await player.focused()], [RED, "name"]);
    }
    const inView = await player.all(
      "#top10 li",
      (places) =>
        places.filter((place) => {
          const { x, y, width, height } = place.getBoundingClientRect();
          return place.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }).length,
    );
    assert.equal(inView, 10);
    await player.enterName("Bo");
    assert.deepEqual(await listColours(player), BLACK);
  });

  test("each accepted name is listed in its tidy form", async (open) => {
    const player = await open();
    for (const [index, { typed, listed }] of NAMES.accepted.entries()) {
      // One move wins on these boards, and each has a list of its own.
      await player.follow(`#game=1x${index + 1}x1`);
      await player.play([0]);
      await finishRun(player, [], typed);
      assert.deepEqual(await player.listed(), [`${listed} 2`]);
    }
  });
});
