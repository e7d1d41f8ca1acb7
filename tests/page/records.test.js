import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";
import { chooseFile, drop, lastDownload, paste, TWELVE_GAMES } from "./support/records.js";
import { catchDownloads, fakeClipboard, together } from "./support/tampering.js";

const ANALYSIS = "#game=3x3x3&view=analysis";
const NAMED = "(;SZ[15]RU[Pente]PB[Jörg <img src=x>]PW[Ben];B[hh];W[hg]C[Hyvä \\] <b>siirto</b>];B[ii])";

/** Waits until the address has a game. */
const showing = (player, position) =>
  player.until((position) => location.hash.startsWith(`#game=${position}&`), position);

/** Without the marks that isolate a name. */
const plainText = async (player, selector) => (await player.text(selector)).replace(/[\u2068\u2069]/g, "");

const topOf = (player, selector) => player.one(selector, (element) => element.getBoundingClientRect().top);

inBrowsers("games from elsewhere", (test) => {
  test("pasted move text is reviewed on 15×15, says so, and takes another board @cross-browser", async (open) => {
    const player = await open(ANALYSIS, { viewport: PHONE });
    assert.ok(await paste(player, "1. H8 h9 2. i8 g8 3. j8 a1 4. k8 a2 5. l8"));
    await showing(player, "15x15x5:h8,h9,i8,g8,j8,a1,k8,a2,l8");
    assert.match(await player.text("#record-notices"), /shown on 15×15/);
    assert.ok((await topOf(player, "#record-notices")) < PHONE.height);
    await player.see('[data-note="mistake"]');

    await player.choose("#record-board", "19x19x5");
    await showing(player, "19x19x5:h8,h9,i8,g8,j8,a1,k8,a2,l8");
    await player.choose("#analysis-rule", "exact");
    await showing(player, "19x19x5e:h8,h9,i8,g8,j8,a1,k8,a2,l8");
    assert.deepEqual([await player.text("#record-notices"), await player.shows("#record-board")], ["", true]);

    await player.click("#play-on");
    await player.at("practice");
    await player.go(-1, "analysis");
    await player.click("#open-record");
    assert.equal(await player.property("#record-text", "value"), "");
  });

  test("a fault is named, and the text stays to be mended or read on a larger board", async (open) => {
    const player = await open(ANALYSIS);
    await paste(player, "h8 p16");
    await player.read("#record-faults", /Game 1, move 2: “p16” is off the board\./);
    assert.equal(await player.property("#record-text", "value"), "h8 p16");
    await player.choose("#record-board", "20x20x5");
    await showing(player, "20x20x5:h8,p16");
    await player.at("analysis");
  });

  test("a file of many games is listed and searched by keyboard, and a bad one spoils no other @cross-browser", async (open) => {
    const player = await open(ANALYSIS);
    await player.one("#open-record", (button) => button.focus());
    await player.press("Enter");
    await chooseFile(player, Buffer.from(`\ufeff${TWELVE_GAMES}`, "utf16le"));
    await player.read("#record-count", /Games: 11$/);
    assert.equal(await player.text("#record-faults"), "Game 3, move 2: “W[hh]” is already taken.");

    // The choices of a rule and an encoding, and the buttons that review and keep the games, come before the search.
    await player.press("Tab", "Tab", "Tab", "Tab", "Tab", "2");
    await player.read("#record-list button", /^Game 2:/);
    await player.press("Backspace", "e", "r", " ", "k");
    await player.read("#record-count", /1 of 11/);
    await player.press("Tab", "Enter");
    await showing(player, "15x15x5:h8,l8");
    assert.equal(await plainText(player, "#record-players"), "Player K (Black), Guest (White)");

    await player.at("analysis");
    await player.click("#open-record");
    assert.equal(await player.page.evaluate(() => document.activeElement.value), "11");
    await player.go(-1, "analysis");
    assert.equal(await player.shows("#record-dialog"), false);
  });

  test("names and comments stay text, in the encoding that is chosen, and are saved again @cross-browser", async (open) => {
    const player = await open(ANALYSIS, { prepare: catchDownloads });
    await chooseFile(player, Buffer.from(NAMED, "latin1"));
    await player.read("#record-notices", /not in UTF-8\. Choose its encoding/);
    await player.click("#save-sgf");
    await player.told(/leaves out the text that could not be read/);
    assert.doesNotMatch((await lastDownload(player)).text, /\ufffd/);
    await player.choose("#record-encoding", "Latin1");
    await player.read("#record-players", /Jörg <img src=x>/);
    await player.click("#step-first", "#step-forward", "#step-forward");
    assert.equal(await player.text("#record-comment"), "Hyvä ] <b>siirto</b>");
    assert.equal(await player.all("#record-about img, #record-comment b", (found) => found.length), 0);

    await player.click("#save-sgf");
    assert.match(
      (await lastDownload(player)).text,
      /PB\[Jörg <img src=x>\].*W\[hg\]C\[Hyvä \\\] <b>.*B\[ii\]/s,
    );
  });

  test("any game that is saved opens the same when dropped, and only five in a row has move text @cross-browser", async (open) => {
    const prepare = together(catchDownloads, fakeClipboard);
    const player = await open("#game=6x7x4eo:b2,g6&level=none", { prepare });
    await player.click("#save-round");
    const { name, text } = await lastDownload(player);
    assert.equal(name, "game-6x7x4e.sgf");
    assert.ok(await drop(player, text));
    await player.at("practice", "analysis");
    await showing(player, "6x7x4eo:b2,g6");
    assert.equal(await player.shows("#copy-moves"), false);

    await paste(player, "https://example.org/#game=15x15x5:h8,i9,j10&level=best.");
    await showing(player, "15x15x5:h8,i9,j10");
    await player.click("#copy-moves");
    await player.told(/moves are copied/);
    assert.equal(await player.page.evaluate(() => window.clipboard.text), "h8i9j10");
  });

  test("a file that is too large, empty or no record is refused by its cause", async (open) => {
    const player = await open(ANALYSIS);
    for (const [content, cause] of [
      [Buffer.alloc(10_000_001, "h8 "), /limit of 10 MB/],
      ["", /is empty/],
      ["Dear Ben,\nsee you soon", /“Dear Ben,” is not a game/],
    ]) {
      await chooseFile(player, content);
      await player.read("#record-faults", cause);
    }
    await player.press("Escape");
    await player.at("analysis");
    await showing(player, "3x3x3:");
  });

  test("an import puts row 1 at the bottom, which changes only the drawing and the arrows", async (open) => {
    const player = await open();
    assert.deepEqual([await paste(player, "h8"), await player.shows("#flipped")], [false, false]);
    await drop(player, "Piskvorky 15x15, 11:11, 0\n1,15,0\n");
    await showing(player, "15x15x5:a1");
    assert.match(await player.attribute(cell(0), "aria-label"), /^a1, Black/);
    assert.ok((await topOf(player, cell(0))) > (await topOf(player, cell(15))));
    assert.equal(await player.text("#row-names > :last-child"), "1");

    await player.reload();
    await player.one(cell(0), (button) => button.focus());
    await player.press("ArrowUp", "ArrowRight");
    assert.equal(await player.focused(), "16");
    await player.press("PageDown");
    assert.equal(await player.focused(), "1");

    await player.click("#analysis-stones", "#analysis-flipped");
    assert.ok((await topOf(player, cell(0))) < (await topOf(player, cell(15))));
    await showing(player, "15x15x5:a1");
  });

  test("on a flipped board the stroke goes through the winning cells", async (open) => {
    const player = await open("#game=4x4x3:a1,a4,b1,b4,c1&rows=up");
    const middleOf = (selector) =>
      player.one(selector, (element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return (top + bottom) / 2;
      });
    assert.ok(Math.abs((await middleOf(".win-line")) - (await middleOf(cell(1)))) < 2);
    assert.equal(await player.property("#flipped", "checked"), true);
  });
});
