import assert from "node:assert/strict";
import axe from "axe-core";
import { LOSS } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell, DESKTOP, PHONE, TABLET } from "./support/player.js";
import { chooseFile, TWELVE_GAMES } from "./support/records.js";
import { quickReplies } from "./support/tampering.js";

/** Goes through every view and dialog, and stops to `look` at each. */
async function tour(player, look) {
  await look("a new game");
  await player.play(LOSS.slice(0, 2));
  await player.click("#values", "#hint");
  await player.until(() => document.querySelectorAll("[data-value]").length === 5);
  await player.see('[data-note="advice"]');
  await look("values and a hint");
  await player.play(LOSS.slice(2));
  await look("the end of a round");
  await player.click("#review");
  await player.see('[data-note="mistake"]');
  await look("the review");
  await player.click("#why", cell(3));
  await player.read("#detail", /\?/);
  await look("a what-if");
  await player.click("#close-review", "#undo");
  await look("an ending undone");
  await player.click("#end-game");
  await player.enterName("R2");
  await look("the name dialog");
  await player.enterName("Aino");
  await look("the report");
  await player.click("#show-dice", "#run-trial");
  await player.see("#chart");
  await look("the dice");
  await player.click("#leave-dice", "#show-rules");
  await look("the rules");
  await player.click("#close-rules", "#remember", "#remember");
  await look("the question before erasing");
  await player.click("#erase");
  await player.follow("#game=14x15x5&level=none");
  await player.choose("#starter", "dice");
  await player.follow("#game=broken");
  await look("a large board, the toss and a notice");
  await player.follow("#game=15x15x5:h8,i9&view=analysis&step=2");
  await player.click("#move-numbers");
  await player.see('[data-note="best"]');
  await look("an analysis with estimates");
  await chooseFile(player, `${TWELVE_GAMES}(;RU[Renju]PB[${"W".repeat(60)}]C[A comment])`);
  await player.see("#record-list");
  await look("the games of a file");
  await player.click("#record-list li:last-child button");
  await look("a game with a notice and a comment");
  await player.click("#show-puzzles", "#puzzle-groups summary");
  await look("the puzzles");
  await player.click("#puzzle-groups button", "#puzzle-solution");
  await player.see('[data-note="advice"]');
  await player.play((await player.cells(':not([data-mark], [data-note="advice"])')).slice(0, 1));
  await look("a refuted move in a puzzle");
  await player.click("#close-puzzle", "#leave-puzzles", "#invite-friend");
  await look("an invitation to a friend");
  await player.follow("#v=2&level=friend&game=3x3x3:a1,b2,b1,c3&id=abc");
  await player.play([2]);
  await look("the end of a game with a friend");
}

function boxes(player, selectors) {
  const measure = (selectors) =>
    selectors.map((selector) => {
      const { left, right, top, bottom } = document.querySelector(selector).getBoundingClientRect();
      return { selector, left, right, top: Math.round(top + scrollY), bottom: Math.round(bottom + scrollY) };
    });
  return player.page.evaluate(measure, selectors);
}

function testWithAxe(test, viewport, background) {
  test("axe-core finds nothing in any view or dialog", async (open) => {
    const player = await open("", { viewport, prepare: quickReplies });
    assert.equal(await player.one("html", (root) => getComputedStyle(root).backgroundColor), background);
    await player.page.evaluate(axe.source);
    await tour(player, async (place) => {
      const found = await player.page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"] });
        return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
      });
      assert.deepEqual(found, [], place);
    });
  });
}

function testSteadiness(test, viewport) {
  test(`nothing jumps or spills sideways at ${viewport.width}×${viewport.height}`, async (open) => {
    const player = await open("", { viewport, prepare: quickReplies });
    const layout = () => boxes(player, [".stage", ".play", "#restart"]);
    const first = await layout();
    await tour(player, async (place) => {
      assert.equal(
        await player.property("html", "scrollWidth"),
        await player.property("html", "clientWidth"),
        place,
      );
      const isComparable = (await player.shows("#game #top10")) && !(await player.shows("dialog[open]"));
      if (isComparable) assert.deepEqual(await layout(), first, place);
    });
  });
}

inBrowsers("light, in English", (test) => {
  testWithAxe(test, DESKTOP, "rgb(243, 246, 249)");
  testSteadiness(test, PHONE);
  testSteadiness(test, DESKTOP);

  test("the whole board and the status fit the window, and beyond a phone so does the top 10", async (open) => {
    for (const viewport of [PHONE, TABLET, DESKTOP]) {
      const player = await open("", { viewport });
      for (const board of ["3x3x3", "15x15x5", "1x26x5", "26x1x5"]) {
        await player.follow(`#game=${board}`);
        const last = cell((await player.board()).length - 1);
        const list = viewport === PHONE ? [] : ["#top10"];
        const wanted = ["#status", "#turns", cell(0), last, "#score", "#end-game", ...list];
        const outside = (await boxes(player, wanted)).filter(
          ({ left, right, top, bottom }) =>
            left < 0 || top < 0 || right > viewport.width || bottom > viewport.height,
        );
        assert.deepEqual(outside, [], `${board} at ${viewport.width}`);
      }
    }
  });

  test("a mark draws in", async (open) => {
    const player = await open("#game=3x3x3:b2");
    assert.equal(
      await player.one("[data-mark] path", (mark) => getComputedStyle(mark).animationName),
      "draw",
    );
  });
});

inBrowsers(
  "dark, in Finnish",
  (test) => {
    testWithAxe(test, PHONE, "rgb(20, 28, 31)");
    testSteadiness(test, PHONE);

    test("the language follows the browser, and the switch changes it in mid-round", async (open) => {
      const player = await open();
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
    test("marks appear at once, in the user's text colour", async (open) => {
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
