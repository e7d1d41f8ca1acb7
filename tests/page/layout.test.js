/** Takes the tour of every view on several screens, and makes all the checks that suit a screen at each stop. */

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { inBrowsers } from "./support/browsers.js";
import { serveWithRelay } from "./support/live.js";
import { LIVE_LEG } from "./support/live-tour.js";
import { networkTo } from "./support/network.js";
import { DESKTOP, LANDSCAPE, PHONE } from "./support/player.js";
import { findAxeViolations, findHidden, measure } from "./support/sight.js";
import { LEGS, prepareTour } from "./support/tour.js";

/** A folder in which to leave a picture of each stop. */
const { SCREENSHOTS } = process.env;

const EXTRA_CONTROLS = "#leave-practice";

// A check takes a fresh tab, and returns a function that lists the faults at a stop.

const visibility = (player) => (wanted) => player.page.evaluate(findHidden, wanted);

/** The same, on a screen that is small enough to need scrolling. */
const wholeness = (player) => () => player.page.evaluate(findHidden, []);

async function steadiness(player) {
  const layout = () => player.page.evaluate(measure, [".stage", "#coach-tools", "#restart"]);
  const first = await layout();
  return async () => {
    if (await player.one("html", (root) => root.scrollWidth !== root.clientWidth)) return ["spills sideways"];
    const isComparable =
      (await player.shows("#game:not([data-dense]) #top10")) && !(await player.shows("dialog[open]"));
    if (!isComparable) return [];
    // More controls push down what is below them, but never the board.
    const hasMore = await player.all(EXTRA_CONTROLS, (all) => all.some((one) => one.checkVisibility()));
    const steadyPart = (boxes) => JSON.stringify(hasMore ? [boxes[0].top, boxes[0].bottom] : boxes);
    const [before, now] = [first, await layout()].map(steadyPart);
    return now === before ? [] : [`jumps from ${before} to ${now}`];
  };
}

async function accessibility(player) {
  await player.page.evaluate(axe.source);
  return () => player.page.evaluate(findAxeViolations);
}

const tour = (viewport, checks) => async (open, t) => {
  const faults = [];
  for (const [index, leg] of [...LEGS, LIVE_LEG].entries()) {
    const network = leg === LIVE_LEG ? await networkTo(t, (await serveWithRelay(t)).url) : null;
    const player = await open(network?.url, { viewport, prepare: prepareTour, profile: `leg ${index}` });
    const finders = await Promise.all(checks.map((check) => check(player)));
    const look = async (stop, ...wanted) => {
      if (SCREENSHOTS) {
        mkdirSync(SCREENSHOTS, { recursive: true });
        await player.page.screenshot({ path: join(SCREENSHOTS, `${t.fullName}, ${stop}.png`) });
      }
      for (const find of finders) faults.push(...(await find(wanted)).map((fault) => `${stop}: ${fault}`));
    };
    for (const part of leg) await part(player, look, { open, network });
    await player.page.close();
  }
  assert.deepEqual(faults, []);
};

// Firefox takes the tours that are most likely to differ: the desktop, and Finnish with its longer words.
// What axe-core finds is in the markup and the colours, so one browser is enough for that.

inBrowsers("every view, light and in English", (test, browser) => {
  const onDesktop = browser === "chromium" ? [steadiness, accessibility] : [steadiness];
  test("on a desktop @cross-browser", tour(DESKTOP, onDesktop));
  test("on a phone", tour(PHONE, [visibility, steadiness]));
  test("on a phone on its side", tour(LANDSCAPE, [visibility]));
});

inBrowsers(
  "every view, dark and in Finnish",
  (test, browser) => {
    const onPhone = [visibility, steadiness, ...(browser === "chromium" ? [accessibility] : [])];
    test("on a phone @cross-browser", tour(PHONE, onPhone));
    test("on a phone on its side @cross-browser", tour(LANDSCAPE, [visibility]));
    test("on a phone that is 320 px wide", tour({ ...PHONE, width: 320 }, [wholeness]));
  },
  { dark: true, language: "fi-FI" },
);
