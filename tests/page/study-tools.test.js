import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";

inBrowsers("study tools", (test) => {
  test("a lesson is set up, marked and commented by keyboard, and a reload keeps it @cross-browser", async (open) => {
    const player = await open("#view=analysis&game=3x3x3:&step=0");
    await player.click("#study-tools > summary");
    await player.page.focus("#set-up");
    await player.press("Enter");
    assert.equal(await player.focused(), "place-X");
    await player.press("1", "2");
    await player.page.focus("#place-O");
    await player.press("Enter", "5");
    await player.choose("#side-to-move", "O");
    await player.page.focus("#add-marks");
    await player.press("Enter", "3", "Escape");
    assert.equal(await player.shows("#tool-bar"), false);

    // Digits, arrows and pasted moves belong to the field.
    await player.page.focus("#comment-field");
    await player.page.keyboard.type("Move 9 ");
    await player.press("Home");
    await player.page.keyboard.type("1. ");
    await player.one("#comment-field", (field) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "h8 i9");
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    });
    await player.settled();
    await player.reload();
    await player.read("#record-comment", /^1\. Move 9 $/);
    assert.match(await player.fragment(), /game=3x3x3o\/a1,b1\/b2:/);
    assert.match(await player.attribute(cell(2), "aria-label"), /label A/);
  });

  test("on a phone, one touch places a stone on a new board of any size and rule", async (open) => {
    const player = await open("#view=analysis&game=3x3x3:&step=0", { viewport: PHONE });
    await player.click("#study-tools > summary", "#new-board > summary");
    await player.fill("#new-rows", 13);
    await player.fill("#new-columns", 11);
    await player.choose("#new-rule", "renju");
    await player.click("#start-new-board");
    await player.read("#new-board .fault", /5 in a row/);
    await player.fill("#new-to-win", 5);
    await player.click("#start-new-board", "#set-up", "#place-O");
    await player.page.tap(cell(0));
    await player.see('[data-cell="0"][aria-label^="a1, White"]');
    await player.click("#put-tool-away", "#rotate-board");
    await player.see('[data-mark][aria-label^="a11, White"]');
    await player.click("#game-info > summary");
    await player.page.type("#info-x", "Ada <b>");
    await player.read("#record-players", /Ada <b>.* \(Black\)/);
  });
});
