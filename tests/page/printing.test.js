import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { solution } from "../../www/js/core/bindings.js";
import { gameAt } from "../../www/js/core/game.js";
import { puzzlesIn } from "../../www/js/modes/puzzles/logic.js";
import "../unit/support/core.js";
import { inBrowsers } from "./support/browsers.js";
import { lastDownload, paste } from "./support/records.js";
import { ROOT } from "./support/server.js";
import { catchDownloads } from "./support/tampering.js";

/** Runs in the page. The texts that a print would put on paper. */
function printedTexts(selector) {
  dispatchEvent(new Event("beforeprint"));
  return Array.from(document.querySelectorAll(`#printout :is(${selector})`), ({ textContent }) =>
    textContent.replace(/[\u2068\u2069]/g, "").replaceAll("\xa0", " "),
  );
}

const printed = ({ page }, selector) => page.evaluate(printedTexts, selector);

async function sheetCount({ page }) {
  const pdf = Buffer.from(await page.pdf({ format: "Letter" })).toString("latin1");
  return pdf.match(/\/Type \/Page\b/g).length;
}

function noteWhenPrinted() {
  window.print = () => {
    window.hasPrinted = true;
  };
}

inBrowsers("diagrams and printing", (test, browser) => {
  test("a study is saved as SVG and PNG and printed, from disk too, and its names stay text @cross-browser", async (open) => {
    const player = await open(pathToFileURL(join(ROOT, "dist/tictactoe.html")).href, {
      prepare: catchDownloads,
    });
    await player.click("#show-analysis");
    await paste(player, "(;SZ[9]RU[0]PB[<img src=x>]EV[Cup]LB[aa:Z](;B[ee]C[<b>Good</b>])(;B[aa]))");
    await player.read("#record-players", /img/);
    assert.equal(await player.property("#diagram-caption", "value"), "<img src=x> (Black) · Cup");
    await player.activate("#study-tools > summary", "#diagram-tools > summary");
    await player.fill("#diagram-caption", "Ada & <Ben>");
    await player.activate("#move-numbers", "#save-svg");
    const { name, text } = await lastDownload(player);
    assert.equal(name, "diagram-9x9x5-0.svg");
    assert.match(text, />Z<\/text>.*>Ada &amp; &lt;Ben&gt;<\/text>/s);

    await player.activate("#save-png");
    await player.until(() => window.downloads.length === 2);
    const png = await player.page.evaluate(async () => {
      const { blob } = window.downloads[1];
      const image = await createImageBitmap(blob);
      const paper = new OffscreenCanvas(100, 100).getContext("2d");
      paper.drawImage(image, 0, 0, 100, 100);
      const { data } = paper.getImageData(0, 0, 100, 100);
      return [blob.type, image.width, data[0], data[3], data.some((value) => value < 200)];
    });
    assert.deepEqual(png, ["image/png", 3 * text.match(/width="(\d+)"/)[1], 255, 255, true]);

    assert.deepEqual(await printed(player, "h2, li, h3 ~ p"), [
      "<img src=x> (Black)",
      "1. e5",
      "1. e5 <b>Good</b>",
      "Instead of 1. e5: 1. a9",
    ]);
  });

  if (browser !== "chromium") return;

  test("a round prints on one sheet, and a kind of puzzle as a worksheet", async (open) => {
    const player = await open("", { prepare: noteWhenPrinted });
    await player.play([4]);
    assert.equal(await sheetCount(player), 1);
    await player.page.emulateMediaType("print");
    assert.deepEqual([await player.shows("#printout svg"), await player.shows("#board")], [true, false]);
    await player.page.emulateMediaType();
    assert.deepEqual(await printed(player, "h2, li"), ["You (X), Classic (O)", "1. b2", "2. a1"]);

    const puzzles = puzzlesIn("one");
    await player.activate("#show-puzzles", "#puzzle-groups summary", "#puzzle-groups .print-worksheet");
    await player.until(() => window.hasPrinted);
    assert.equal(await sheetCount(player), Math.ceil(puzzles.length / 6) + 1);
    assert.deepEqual(
      await printed(player, ".tasks desc"),
      puzzles.map(({ position }) => position),
    );
    assert.deepEqual(
      await printed(player, ".answers b"),
      puzzles.map((puzzle, index) => `${index + 1}. ${gameAt(puzzle.position).names[solution(puzzle)[0]]}`),
    );
    assert.equal((await printed(player, ".answers p"))[8], "9. a1 (or start with e1)");

    await player.activate("#start-puzzles", "#puzzle-solution");
    await player.see('[data-note="advice"]');
    assert.deepEqual(await printed(player, "desc, b"), [puzzles[0].position, "X to move. Win in 1 move."]);

    await player.activate("#close-puzzle");
    assert.deepEqual(await printed(player, "*"), []);
    await player.page.emulateMediaType("print");
    const isAnyShown = (all) => all.some((element) => element.checkVisibility());
    assert.deepEqual(
      [await player.shows("#puzzle-groups"), await player.all("button", isAnyShown)],
      [true, false],
    );
  });
});
