/** Renju, stones, Swap2 and clocks, where they depend on the browser. */

import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";
import { movableClocks } from "./support/tampering.js";

const H8 = 112;

const secondsOn = async (player, seat) => {
  const [minutes, seconds] = (await player.text(`[data-seat="${seat}"] b`)).split(":").map(Number);
  return minutes * 60 + seconds;
};

/** A game between two people in which the second player's ten minutes are running. */
async function timedGame(open) {
  const player = await open("#game=7x7x4&level=none", { prepare: movableClocks });
  await player.set({ clock: "10+5" });
  await player.play([24]);
  return player;
}

/** Real time passes too, on a machine that may be slow. */
async function assertAbout(player, expected) {
  const shown = await secondsOn(player, "second");
  assert.ok(shown <= expected && shown > expected - 60, `${shown} for ${expected}`);
}

inBrowsers("club games", (test, browser) => {
  test("renju is one of the named games, with stones that can give way to marks @cross-browser", async (open) => {
    const player = await open("", { viewport: PHONE });
    await player.set({ board: "15x15x5r", opener: "computer" });
    await player.see('[data-mark="X"] .stone.black');
    await player.read("#detail", /Black may not make a double three/);
    assert.equal(await player.one("#row-names", (names) => names.lastChild.textContent), "1");
    assert.match(await player.rules(), /This is renju/);
    await player.click("#stones");
    await player.see('[data-mark="X"] .mark-X');
    await player.read("#detail", /X may not make/);
  });

  test("a forbidden point is crossed, and the keyboard or a press shows its two threes @cross-browser", async (open) => {
    const player = await open("#game=15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1&level=none");
    assert.deepEqual(await player.cells("[data-forbidden]"), [H8]);
    await player.one(cell(H8), (button) => button.focus());
    await player.press("Enter");
    await player.told(/Black may not play h8: it would be a double three/);
    const lines = () => player.all(".foul-line", (all) => all.length);
    assert.deepEqual([await lines(), await player.attribute(cell(H8), "data-mark")], [2, null]);
    await player.play([0, 200]);
    assert.deepEqual([await lines(), await player.cells("[data-forbidden]")], [0, []]);
  });

  test("renju needs five in a row, and a typed clock must be in range", async (open) => {
    const player = await open();
    await player.click("#choose-game", "#more-boards");
    await player.choose("#rule", "renju");
    await player.click("#confirm-choice");
    await player.read("#choice-fault", /played with 5 in a row/);
    await player.click('[value="15x15x5c"]');
    await player.choose("#clock", "other");
    await player.fill("#increment", 181);
    await player.press("Enter");
    await player.read("#clock-fault", /from 0 to 180/);
    await player.fill("#increment", 0);
    await player.fill("#minutes", " 7 ");
    await player.press("Enter");
    await player.read("#list-label", /^15×15, caro · 7\smin · Medium$/);
  });

  test("Swap2 is played against the computer by keyboard, and survives a reload @cross-browser", async (open) => {
    const player = await open("#game=15x15x5e:&opening=swap2&level=hard&as=o");
    await player.see("#decisions");
    await player.reload();
    await player.one('#board [tabindex="0"]', (button) => button.focus());
    await player.press("Tab", "Enter");
    await player.told(/You are X/);
    await player.settled();
    assert.deepEqual([(await player.cells("[data-mark]")).length, await player.focused()], [4, String(H8)]);
  });

  test("a change of the system's clock costs and gives no time, and a reload gives none back @cross-browser", async (open) => {
    const player = await timedGame(open);
    for (const ms of [3_600_000, -7_200_000, 3_600_000]) {
      const before = await player.text('[data-seat="second"] b');
      await player.page.evaluate((ms) => moveClocks({ wall: ms }), ms);
      await player.until(
        (before) => document.querySelector('[data-seat="second"] b').textContent !== before,
        before,
      );
      await assertAbout(player, 600);
    }
    await player.page.evaluate(() => moveClocks({ steady: 200_000 }));
    await player.reload();
    await assertAbout(player, 400);
    assert.equal(await secondsOn(player, "first"), 605);
  });

  test("low time is said once, and a fallen flag loses without a press @cross-browser", async (open) => {
    const player = await timedGame(open);
    const pass = (seconds) =>
      player.page.evaluate((ms) => moveClocks({ steady: ms, wall: ms }), seconds * 1000);
    await pass((await secondsOn(player, "second")) - 30);
    await player.read("#announcer", /O has \d+ seconds left/);
    const warned = await player.text("#announcer");
    await player.until(
      (seconds) =>
        Number(document.querySelector('[data-seat="second"] b').textContent.slice(2)) < seconds - 1,
      await secondsOn(player, "second"),
    );
    assert.equal(await player.text("#announcer"), warned);
    await pass(30);
    await player.told(/O’s time ran out/);
    assert.deepEqual([await player.result(), await player.text("#wins")], ["win", "1"]);
  });

  if (browser !== "chromium") return;
  test("the time for which the device slept counts when the frozen tab wakes", async (open) => {
    const player = await timedGame(open);
    const devTools = await player.page.createCDPSession();
    // The system's clock runs on while the steady one stands still, as in a locked phone.
    await player.page.evaluate(() =>
      document.addEventListener("freeze", () => moveClocks({ wall: 300_000 })),
    );
    for (const state of ["frozen", "active"]) await devTools.send("Page.setWebLifecycleState", { state });
    await player.read('[data-seat="second"] b', /^[45]:/);
    await assertAbout(player, 300);
  });
});
