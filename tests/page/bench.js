/** How promptly the page answers while `best` thinks on 15×15, beside the same page at rest. */

import { BROWSERS, launch } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { SITE, serve } from "./support/server.js";

const MOVES = 20;

/**
 * Runs inside the page. Firefox reports no long tasks, so both browsers are also measured by the longest gap in a
 * chain of timers. That bounds every task from above, and takes in the timer's own 4 ms.
 */
async function measure(moves) {
  const $ = (selector) => document.querySelector(selector);
  const nextFrame = () => new Promise(requestAnimationFrame);

  async function longestGap(isDone) {
    let longest = 0;
    for (let done = false; !done; ) {
      const start = performance.now();
      done = isDone();
      // The wait after the last check covers the drawing of the reply.
      await (done
        ? nextFrame().then(() => new Promise((wake) => setTimeout(wake)))
        : new Promise((wake) => setTimeout(wake)));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  }

  const restEnds = performance.now() + 3000;
  const result = {
    atRest: await longestGap(() => performance.now() > restEnds),
    thinking: 0,
    click: 0,
    drawn: 0,
  };
  if (PerformanceObserver.supportedEntryTypes.includes("longtask")) {
    result.longTasks = 0;
    new PerformanceObserver((tasks) => {
      result.longTasks += tasks.getEntries().length;
    }).observe({ type: "longtask" });
  }
  for (let move = 0; move < moves; move++) {
    if ($("#status").dataset.result !== "notend") $("#next-round").click();
    const free = document.querySelectorAll("[data-cell]:not([data-mark])");
    const cell = free[Math.floor(free.length / 2) + ((move * 7) % 30) - 15];
    const start = performance.now();
    cell.click();
    result.click = Math.max(result.click, performance.now() - start);
    const gap = longestGap(() => $("#board").ariaBusy === "false");
    await nextFrame();
    const mark = cell.querySelector("path");
    if (mark && Number.parseFloat(getComputedStyle(mark).strokeDashoffset) < 1) result.drawn++;
    result.thinking = Math.max(result.thinking, await gap);
  }
  return result;
}

const site = await serve(SITE);
const rows = {};
for (const name of BROWSERS) {
  const browser = await launch(name);
  try {
    const player = await Player.open(browser, `${site.url}#game=15x15x5&level=best`);
    const { atRest, thinking, click, drawn, longTasks } = await player.page.evaluate(measure, MOVES);
    rows[await browser.version()] = {
      "drawn in the next frame": `${drawn} of ${MOVES}`,
      "longest click, ms": Math.round(click),
      "longest pause while thinking, ms": Math.round(thinking),
      "at rest, ms": Math.round(atRest),
      "tasks over 50 ms": longTasks ?? "not reported",
    };
  } finally {
    await browser.close();
  }
}
site.close();
console.table(rows);
