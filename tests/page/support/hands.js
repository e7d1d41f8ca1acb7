/** Two ways to press any control or cell, so that one test can be run with each. */

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./player.js";

const MOST_TAB_STOPS = 40;

/** A finger cannot land twice on one spot sooner than this without making a double tap. */
const DOUBLE_TAP_MS = 520;

async function tap(player, selector) {
  await player.see(selector);
  await player.until((since) => !(performance.now() - window.tappedAt < since), DOUBLE_TAP_MS);
  await player.page.tap(selector);
  await player.page.evaluate(() => Object.assign(window, { tappedAt: performance.now() }) && null);
}

/** Tabs to a control. Firefox would leave the page after its last one, so it goes whichever way is right. */
async function tabTo(player, selector) {
  const way = (target) => {
    if (target === document.activeElement) return null;
    return target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
      ? "back"
      : "on";
  };
  for (let stops = 0; await player.one(selector, way); stops++) {
    assert.ok(stops < MOST_TAB_STOPS, `Tab never reaches ${selector}`);
    if ((await player.one(selector, way)) === "back") await player.page.keyboard.down("Shift");
    await player.press("Tab");
    await player.page.keyboard.up("Shift");
  }
}

async function type(player, selector) {
  await player.see(selector);
  const cell = await player.attribute(selector, "data-cell");
  await tabTo(player, cell === null ? selector : '#board [tabindex="0"]');
  if (cell !== null) {
    const columns = await player.all('[role="row"]:first-child [data-cell]', (cells) => cells.length);
    const repeated = (key, times) => Array(times).fill(key);
    await player.press(
      "Home",
      "PageUp",
      ...repeated("ArrowDown", Math.floor(cell / columns)),
      ...repeated("ArrowRight", cell % columns),
    );
  }
  // Any other key tells the page that this is no double press.
  await player.press("Shift", "Enter");
}

export const HANDS = [
  { by: "touch on a phone", viewport: PHONE, press: tap },
  { by: "keyboard alone", viewport: DESKTOP, press: type },
];
