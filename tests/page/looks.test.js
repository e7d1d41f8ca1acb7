import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell, DESKTOP, PHONE, TABLET } from "./support/player.js";
import { measure } from "./support/sight.js";

const background = (player) => player.one("html", (root) => getComputedStyle(root).backgroundColor);

inBrowsers("light, in English", (test) => {
  test("the whole board and the status fit the window, and beyond a phone so does the top 10 @cross-browser", async (open) => {
    for (const viewport of [PHONE, TABLET, DESKTOP]) {
      const player = await open("", { viewport });
      for (const board of ["3x3x3", "15x15x5", "1x26x5", "26x1x5"]) {
        await player.follow(`#game=${board}`);
        const last = cell((await player.board()).length - 1);
        const list = viewport === PHONE ? [] : ["#top10", "#end-game"];
        const wanted = ["#status", "#turns", cell(0), last, "#score", ...list];
        const outside = (await player.page.evaluate(measure, wanted)).filter(
          ({ left, right, top, bottom }) =>
            left < 0 || top < 0 || right > viewport.width || bottom > viewport.height,
        );
        assert.deepEqual(outside, [], `${board} at ${viewport.width}`);
      }
    }
  });

  test("the page is light, and a mark draws in @cross-browser", async (open) => {
    const player = await open("#game=3x3x3:b2");
    assert.equal(await background(player), "rgb(243, 246, 249)");
    assert.equal(
      await player.one("[data-mark] path", (mark) => getComputedStyle(mark).animationName),
      "draw",
    );
  });
});

inBrowsers(
  "dark, in Finnish",
  (test) => {
    test("the theme and the language follow the browser, and the switch works in mid-round @cross-browser", async (open) => {
      const player = await open();
      assert.equal(await background(player), "rgb(20, 28, 31)");
      const words = async () => [
        await player.attribute("html", "lang"),
        await player.text("#status"),
        await player.text("#restart"),
      ];
      await player.play([4]);
      assert.deepEqual(await words(), ["fi", "Sinun vuorosi", "Aloita alusta"]);
      await player.click("#language");
      assert.deepEqual(await words(), ["en", "Your turn", "Restart Game"]);
      assert.deepEqual(
        [await player.board(), await player.attribute(cell(8), "aria-label")],
        ["O...X....", "c3, empty"],
      );
    });
  },
  { dark: true, language: "fi-FI" },
);

inBrowsers(
  "with reduced motion and forced colours",
  (test) => {
    test("marks appear at once, in the user's text colour @cross-browser", async (open) => {
      const player = await open("#game=3x3x3:b2,a1");
      const { forced, text, marks } = await player.page.evaluate(() => ({
        forced: matchMedia("(forced-colors: active)").matches,
        text: getComputedStyle(document.body).color,
        marks: [...document.querySelectorAll("[data-mark] path")]
          .map((mark) => getComputedStyle(mark))
          .map((style) => [style.animationName, style.stroke]),
      }));
      assert.deepEqual([forced, ...marks], [true, ["none", text], ["none", text]]);
      // The browser paints the page's background behind text, so text in that colour would vanish.
      assert.equal(await player.one("#next-round", (button) => getComputedStyle(button).color), text);
    });
  },
  { calm: true },
);
