import assert from "node:assert/strict";
import { LOSS, WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { throttleHistory } from "./support/tampering.js";

const [BACK, FORWARD] = [-1, 1];

const showing = (player) =>
  player.all("#game, #review-tools, .view, dialog", (parts) =>
    parts
      .filter((part) => part.checkVisibility())
      .map(({ id }) => id)
      .join(),
  );

/** One press of Back must reach the blank page that the tab started on. */
async function assertBackLeaves({ page }) {
  await page.evaluate(() => void setTimeout(() => history.back()));
  const address = () => page.evaluate(() => location.href).catch(() => "");
  for (let tries = 0; (await address()) !== "about:blank"; tries++) {
    assert.ok(tries < 200, "Back did not leave the page");
    await new Promise((wake) => setTimeout(wake, 50));
  }
}

/** Firefox replaces a tab's first blank page, so this gives Back a page of its own to reach. */
async function arrive(open, address = "") {
  const player = await open();
  const url = player.page.url();
  await player.page.goto("about:blank");
  await player.page.goto(url + address);
  await player.see("[data-cell]");
  return player;
}

inBrowsers("Back and Forward", (test) => {
  test("Back closes each dialog and view, Forward opens it again, and the run stays @cross-browser", async (open) => {
    const player = await open();
    await player.play(WIN);
    for (const [button, layer, shown] of [
      ["#restart", "closing", "game,name-dialog"],
      ["#show-rules", "rules", "game,rules-dialog"],
      ["#choose-game", "choosing", "game,choice-dialog"],
      ["#show-games", "games", "games"],
      ["#review", "analysis", "game,review-tools"],
      ["#show-dice", "dice", "dice"],
    ]) {
      await player.click(button);
      await player.at(layer);
      await player.go(BACK);
      assert.equal(await showing(player), "game", layer);
      await player.go(FORWARD, layer);
      assert.equal(await showing(player), shown);
      await player.go(BACK);
    }
    assert.deepEqual([await player.text("#score"), await player.result()], ["2", "win"]);
  });

  test("the report waits behind the dice and the rules, and comes back whole", async (open) => {
    const player = await open();
    await player.play(WIN);
    await player.click("#end-game", "#skip-name", "#show-dice");
    await player.see("#faces svg");
    await player.click("#show-rules");
    const roll = await player.attribute("#faces", "aria-label");
    await player.go(BACK, "report", "dice");
    await player.click("#back-to-report");
    await player.at("report");
    assert.deepEqual([await showing(player), await player.text("#report-rounds p")], ["report", "Win +2"]);
    await player.go(FORWARD, "report", "dice");
    assert.equal(await player.attribute("#faces", "aria-label"), roll);
    await player.click("#leave-dice");
    await player.at();
    await player.go(FORWARD, "report");
    assert.deepEqual([await showing(player), await player.text("#report-rounds p")], ["report", "Win +2"]);
  });

  test("what was closed by its button, by Escape or by a reload leaves no dead press of Back @cross-browser", async (open) => {
    const player = await arrive(open);
    await player.click("#show-rules", "#close-rules", "#show-dice", "#leave-dice", "#show-rules");
    await player.press("Escape");
    await player.play(LOSS);
    await player.click("#review");
    await player.see('[data-note="mistake"]');
    await player.click("#play-on", "#end-game", "#skip-name", "#show-dice");
    await player.at("report", "dice");
    await player.reload();
    await player.at("report");
    await player.click("#new-game");
    await player.at();
    await player.follow("#game=broken");
    await assertBackLeaves(player);
  });

  test("when the browser has ignored the page for a while, the address catches up, and a reload loses nothing @cross-browser", async (open) => {
    const player = await open("", { prepare: throttleHistory });
    const throttle = (isThrottled) =>
      player.page.evaluate((isThrottled) => Object.assign(window, { isThrottled }) && null, isThrottled);
    await player.play([4]);
    for (const recover of [() => throttle(false), () => player.reload()]) {
      await player.click("#show-analysis");
      await player.at("analysis");
      await throttle(true);
      await player.click("#close-review");
      assert.match(await player.fragment(), /view=analysis/);
      await recover();
      await player.at();
      assert.deepEqual([await player.fragment(), await player.board()], ["", "O...X...."]);
    }
  });

  test("Back returns from a linked game to where its link was @cross-browser", async (open) => {
    const player = await arrive(open, "#game=4x4x4:a1&level=none");
    await player.play([5]);
    await player.follow("#game=3x3x3:b2&level=none");
    await player.go(BACK, "practice");
    assert.equal(await player.board(), "X....O..........");
    await player.go(FORWARD, "practice");
    assert.equal(await player.board(), "....X....");
    await player.go(BACK, "practice");
    await player.click("#end-game");
    await player.go(BACK);
    assert.equal(await showing(player), "game");
    await assertBackLeaves(player);
  });

  test("Back and Forward across a link to an empty board return to the round that each side had @cross-browser", async (open) => {
    const player = await open();
    await player.set({ board: "4x4x4" });
    await player.play([5]);
    const before = await player.board();
    await player.follow("#game=5x5x4");
    await player.play([12]);
    const linked = await player.board();
    await player.go(BACK);
    assert.equal(await player.board(), before);
    await player.go(FORWARD);
    assert.deepEqual([await player.board(), await player.shows("#leave-practice")], [linked, false]);
  });

  test("Back across a link does not bring back a game that has been erased", async (open) => {
    const player = await arrive(open);
    await player.set({ board: "4x4x4" });
    await player.play([5]);
    await player.follow("#game=5x5x4");
    await player.myGames();
    await player.click("#ask-erase", "#erase");
    await player.at();
    await assertBackLeaves(player);
  });

  test("Back across a link returns to the earlier board, and not to an older game that was left", async (open) => {
    const player = await open();
    await player.set({ board: "4x4x4" });
    await player.play([5]);
    await player.set({ board: "3x3x3" });
    await player.follow("#game=5x5x4");
    await player.go(BACK);
    assert.equal(await player.board(), ".........");
    await player.go(FORWARD);
    assert.equal((await player.board()).length, 25);
  });
});
