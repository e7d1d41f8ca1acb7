import assert from "node:assert/strict";
import { join } from "node:path";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";
import { ROOT, serve } from "./support/server.js";

inBrowsers("keyboard, screen reader and touch", (test) => {
  test("the grid is one tab stop, with arrows, Home and End inside it @cross-browser", async (open) => {
    const player = await open("#game=4x5x4&level=none");
    await player.page.focus("#choose-game");
    const path = {
      Tab: 12,
      ArrowUp: 7,
      End: 9,
      ArrowRight: 9,
      ArrowLeft: 8,
      PageDown: 18,
      ArrowDown: 18,
      Home: 15,
      PageUp: 0,
    };
    for (const [key, to] of Object.entries(path)) {
      await player.press(key);
      assert.equal(await player.focused(), String(to), key);
    }
    await player.press("Enter", "ArrowDown", " ", "5", "Tab");
    assert.deepEqual([await player.cells("[data-mark]"), await player.focused()], [[0, 5], "undo"]);
    assert.deepEqual(await player.cells('[tabindex="0"]'), [5]);
  });

  test("a second board on the page has its own cells, keys and choices", async (open, t) => {
    const sources = await serve(join(ROOT, "www"));
    t.after(sources.close);
    const player = await open(sources.url);
    await player.page.evaluate(async () => {
      const { createBoard } = await import(new URL("js/board/board.js", location.href).href);
      const root = Object.assign(document.createElement("aside"), { className: "stage" });
      document.body.append(root);
      window.chosen = [];
      const cells = ["X", null, null, null].map((mark) => ({ label: "cell", mark, enabled: true }));
      const board = createBoard(root, (cell) => window.chosen.push(cell));
      board.draw({ label: "another", layout: { rows: 2, columns: 2, axes: null, dense: false }, cells });
      board.focus(0);
    });
    await player.press("ArrowDown", "Enter");
    await player.click(`#board ${cell(4)}`);
    await player.settled();
    assert.deepEqual(await player.page.evaluate(() => window.chosen), [2]);
    assert.deepEqual([await player.board(), await player.shows("aside [id]")], ["O...X....X...", false]);
  });

  test("1 to 9 play on 3×3, and both sides' moves and the result are announced", async (open) => {
    const player = await open();
    for (const move of WIN) {
      await player.press(String(move + 1));
      await player.settled();
    }
    assert.deepEqual(await player.all("#announcer p", (lines) => lines.map((line) => line.textContent)), [
      "O played c3. Your turn.",
      "X played a3. Thinking…",
      "O played c1. Your turn.",
      "X played a2. You win! This round: +2 points.",
    ]);
    assert.equal(await player.attribute(cell(3), "aria-label"), "a2, X, last move, winning line");
  });

  test("1 to 9 play on a French keyboard, and while a checkbox or a list of words has the focus @cross-browser", async (open) => {
    const player = await open("#game=3x3x3&level=none");
    const type = (keys) =>
      player.page.evaluate((keys) => {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...keys, bubbles: true }));
      }, keys);
    await type({ key: "é", code: "Digit2" });
    await type({ key: "3", code: "Digit3", shiftKey: true });
    await type({ key: "%", code: "Digit5", shiftKey: true });
    await type({ key: "Home", code: "Numpad7" });
    await player.page.focus("#restart");
    await player.press("9", "1");
    assert.equal(await player.board(), "OXO.....X");
  });

  test("a typed number is taken as it was meant, or refused with the cause @cross-browser", async (open) => {
    const player = await open();
    await player.click("#show-dice");
    await player.see("#dice");
    for (const [typed, dice, fault] of [
      ["1.000", 1000, ""],
      [" 12", 12, ""],
      ["2,5", 12, "Dice: enter a whole number from 1 to 1,000."],
      ["1 000", 1000, ""],
    ]) {
      await player.fill("#roll-dice", "");
      await player.page.keyboard.type(`${typed}\n`);
      assert.deepEqual(
        [await player.property("#faces", "childElementCount"), await player.text("#roll-fault")],
        [dice, fault],
      );
    }
  });

  test("digits do not reach the board from a field or a dialog @cross-browser", async (open) => {
    const player = await open();
    await player.click("#choose-game", "#more-boards", "#rows");
    await player.press("1", "Escape");
    await player.click("#show-rules");
    await player.press("2", "Escape");
    assert.equal(await player.board(), ".........");
  });

  test("the focus is never lost @cross-browser", async (open) => {
    const player = await open();
    await player.play(WIN);
    for (const [button, then] of [
      ["#review", "why"],
      ["#close-review", "review"],
      ["#next-round", "3"],
      ["#undo", "undo"],
      ["#restart", "name"],
      ["#keep-playing", "restart"],
      ["#end-game", "name"],
      ["#skip-name", "report-title"],
      ["#new-game", "3"],
      ["#show-rules", "rules-title"],
      ["#close-rules", "show-rules"],
      ["#show-dice", "dice-title"],
      ["#leave-dice", "3"],
    ]) {
      await player.page.focus(button);
      await player.press("Enter");
      await player.until(() => !document.querySelector("#loading").checkVisibility());
      if (button === "#review") await player.see("#why");
      assert.equal(await player.focused(), then, button);
    }
    await player.follow("#game=5x5x4");
    assert.equal(await player.focused(), "12");
  });

  test("on small cells a first touch previews, and only a second on the same cell places @cross-browser", async (open) => {
    const player = await open("#game=15x15x5&level=none", { viewport: PHONE });
    for (const [touched, previewed, marked] of [
      [112, [112], []],
      [113, [113], []],
      [113, [], [113]],
    ]) {
      await player.page.tap(cell(touched));
      await player.see(`${cell(touched)}[data-note="${marked.length > 0 ? "last" : "preview"}"]`);
      assert.deepEqual(
        [await player.cells('[data-note="preview"]'), await player.cells("[data-mark]")],
        [previewed, marked],
      );
    }
    await player.click(cell(0));
    assert.deepEqual(await player.cells("[data-mark]"), [0, 113], "a mouse needs no preview");
    await player.follow("#game=3x3x3&level=none");
    await player.page.tap(cell(4));
    await player.see(`${cell(4)}[data-mark]`);
  });
});
