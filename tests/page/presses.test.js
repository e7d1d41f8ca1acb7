import assert from "node:assert/strict";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { PHONE } from "./support/player.js";

const centreOf = (player, selector) =>
  player.one(selector, (control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });

/** What a stray press could disturb. */
const seen = async (player) => ({
  board: await player.board(),
  focused: await player.focused(),
  fault: await player.text("#name-fault"),
  open: await player.all("dialog[open], .view:not([hidden])", (shown) => shown.map(({ id }) => id).join()),
});

const TWICE = {
  "a double click": (player, selector) => player.page.click(selector, { count: 2 }),
  async "a double tap"(player, selector) {
    const spot = await centreOf(player, selector);
    await player.page.touchscreen.tap(...spot);
    await player.page.touchscreen.tap(...spot);
  },
  async "Enter twice"(player, selector) {
    await player.page.focus(selector);
    await player.press("Enter", "Enter");
  },
  async "Space twice"(player, selector) {
    await player.page.focus(selector);
    await player.press(" ", " ");
  },
};

/** The two halves of a press count as simultaneous, however slow the machine is. */
function stopEventClock() {
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.eventClock ?? 0 });
}
const letTimePass = (player) =>
  player.page.evaluate(() => Object.assign(window, { eventClock: performance.now() * 1000 }));

inBrowsers("a press never lands on what replaces its control", (test) => {
  for (const [name, pressTwice] of Object.entries(TWICE)) {
    test(`${name} @cross-browser`, async (open) => {
      const player = await open("", {
        viewport: PHONE,
        prepare: stopEventClock,
      });
      const once = async (selector, expected) => {
        await letTimePass(player);
        await pressTwice(player, selector);
        await player.until(() => document.querySelector("#loading").hidden);
        const now = await seen(player);
        assert.deepEqual(now, { ...now, board: ".........", fault: "", open: "", ...expected }, selector);
        await letTimePass(player);
      };
      await player.play(WIN);
      await once("#next-round");
      await once("#restart", { open: "name-dialog", focused: "name" });
      await once("#skip-name");
      await player.play(WIN);
      await once("#end-game", { open: "name-dialog", focused: "name", board: await player.board() });
      await player.fill("#name", "Aino");
      await once("#save-name", { open: "report" });
      await once("#new-game");
      await once("#show-rules", { open: "rules-dialog" });
      await once("#close-rules");
      await once("#show-dice", { open: "dice" });
      await once("#leave-dice");
      await once("#choose-game", { open: "choice-dialog" });
      await once("#cancel-choice");

      await player.page.focus('[data-cell="4"]');
      await player.press("Enter");
      await player.settled();
      assert.equal(await player.board(), "O...X....", "a later press counts");
    });
  }

  test("a held Enter stops at the board, and a double click still presses one button twice @cross-browser", async (open) => {
    const player = await open("#game=3x3x3&level=none");
    await player.play([0, 3, 1, 4]);
    await player.page.click("#undo", { count: 2 });
    assert.equal(await player.board(), "X..O.....");
    await player.play([1, 4, 2]);
    await player.page.focus("#next-round");
    await player.page.keyboard.down("Enter");
    await player.page.evaluate(() => new Promise((wake) => setTimeout(wake, 600)));
    await player.page.keyboard.down("Enter");
    await player.page.keyboard.up("Enter");
    assert.equal(await player.board(), ".........");
  });
});
