/** The `live` part of bench.js: the time from a click in one browser to the move on the other's screen. */

import { setTimeout as sleep } from "node:timers/promises";
import { BROKERS, newScope } from "../relay/support/brokers.js";
import { buildSiteFor } from "../relay/support/site.js";
import { launch } from "./support/browsers.js";
import { agreeRematch, freeCell, invitationOf, resign, seeFriend } from "./support/live.js";
import { Player } from "./support/player.js";
import { serve } from "./support/server.js";

const [GAMES, MOVES] = [4, 60];
const SIZE = 15;
const LIMIT_MS = 100;
/** Long enough for the last move's animation and signatures to be done with, as between people's moves. */
const PAUSE_MS = 350;

/** Every other row is filled in pairs, so nobody wins. */
const cellOfMove = (move) => {
  const columns = [0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11];
  return 2 * SIZE * Math.floor(move / columns.length) + columns[move % columns.length];
};

/**
 * Runs in the page. It notes the system's time, which the browsers share, at each press and once the frame with each
 * new mark has been painted. A task that is posted from an animation frame runs after its painting.
 */
function watchMoves() {
  addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      window.pressedAt = Date.now() - (performance.now() - timeStamp);
    },
    true,
  );
  window.expectMark = (index) => {
    const cell = document.querySelector(`[data-cell="${index}"]`);
    window.drawnAt = new Promise((resolve) => {
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve(Date.now());
      const observer = new MutationObserver(() => {
        if (!cell.dataset.mark) return;
        observer.disconnect();
        requestAnimationFrame(() => painted.port2.postMessage(null));
      });
      observer.observe(cell, { attributes: true });
      setTimeout(() => resolve(null), 10_000);
    });
  };
}

async function timeMove(mover, other, index) {
  await mover.see(freeCell(index));
  await other.page.evaluate((index) => window.expectMark(index), index);
  const drawn = other.page.evaluate(() => window.drawnAt);
  await sleep(PAUSE_MS);
  await mover.click(freeCell(index));
  const drawnAt = await drawn;
  if (drawnAt === null) throw new Error("A move did not arrive");
  return drawnAt - (await mover.page.evaluate(() => window.pressedAt));
}

/** Returns the times of each player's moves. */
async function playGames(players) {
  const times = players.map(() => []);
  for (let game = 0; game < GAMES; game++) {
    for (let move = 0; move < MOVES; move++) {
      const side = (game + move) % 2;
      times[side].push(await timeMove(players[side], players[1 - side], cellOfMove(move)));
    }
    await resign(players[0]);
    await agreeRematch(...players);
  }
  return times;
}

function rowOf(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const percentile = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  if (percentile(0.99) >= LIMIT_MS) process.exitCode = 1;
  return {
    moves: times.length,
    "median, ms": percentile(0.5),
    "99th percentile, ms": percentile(0.99),
    "longest, ms": percentile(1),
  };
}

/** The embedded relay serves the site itself. For another broker the site is built, and served apart. */
async function siteFor(scope, broker) {
  if (broker.pageUrl) return broker.pageUrl;
  const site = await serve(await buildSiteFor(scope, broker.url));
  scope.after(site.close);
  return site.url;
}

/** The process fails if a 99th percentile reaches the limit. */
export async function live() {
  const [scope, rows] = [newScope(), {}];
  try {
    const browsers = [];
    for (const name of ["chromium", "firefox"]) {
      const browser = await launch(name);
      scope.after(() => browser.close());
      browsers.push(browser);
    }
    const names = await Promise.all(browsers.map((browser) => browser.version()));
    for (const [brokerName, start] of Object.entries(BROKERS)) {
      const challenge = `${await siteFor(scope, await start(scope))}#mode=invite&game=15x15x5:&clock=10+5`;
      const host = await Player.open(browsers[0], challenge, { prepare: watchMoves });
      const guest = await Player.open(browsers[1], await invitationOf(host), { prepare: watchMoves });
      for (const player of [host, guest]) await seeFriend(player, "here");
      for (const [side, times] of (await playGames([host, guest])).entries())
        rows[`${names[side]} to ${names[1 - side]}, ${brokerName}`] = rowOf(times);
      for (const { page } of [host, guest]) await page.close();
    }
  } finally {
    await scope.end();
  }
  return rows;
}
