// The threads and memory that 100 engines leave behind in Node, and 100 played boards in Chromium.
// It measures the package in dist/package, or in the folder that is given as its argument.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { launch } from "../tests/page/support/browsers.js";

const PACKAGE = resolve(process.argv[2] ?? "dist/package");
const COUNT = 100;
const IDLE_MS = 30_000;

/** @param {number[]} processIds */
function residentMegabytes(processIds) {
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", processIds.join(",")], { encoding: "utf8" });
  return Math.round(kilobytes.split("\n").reduce((sum, line) => sum + Number(line), 0) / 1024);
}

/** @type {(title: string, use: () => Promise<unknown>, sample: () => Promise<object>) => Promise<void>} */
async function report(title, use, sample) {
  const before = await sample();
  await use();
  const after = await sample();
  await wait(IDLE_MS);
  console.log(title);
  console.table({ before, after, "30 s later": await sample() });
}

async function measureEngines() {
  const { Engine, TicTacToe } = await import(pathToFileURL(join(PACKAGE, "node.js")).href);
  const game = TicTacToe.parse("3x3x3:b2");
  let workers = 0;
  process.on("worker", (worker) => {
    workers++;
    worker.on("exit", () => workers--);
  });
  async function askForHints() {
    for (let call = 0; call < COUNT; call++) await new Engine().hint(game);
  }
  const sample = async () => ({ workers, MB: residentMegabytes([process.pid]) });
  await report(`${COUNT} calls of new Engine().hint(game)`, askForHints, sample);
}

/** Runs in the tab. Makes a move on each board, and waits for every reply. */
function playAll() {
  const replies = [...document.querySelectorAll("tic-tac-toe-board")].map((board) => {
    board.shadowRoot.querySelector('[data-cell="4"]').click();
    return new Promise((replied) => board.addEventListener("move", () => replied()));
  });
  return Promise.all(replies);
}

async function measureBoards() {
  const browser = await launch("chromium");
  try {
    const [page] = await browser.pages();
    const session = await browser.target().createCDPSession();
    await page.setContent('<tic-tac-toe-board level="best"></tic-tac-toe-board>'.repeat(COUNT));
    await page.addScriptTag({ path: join(PACKAGE, "tic-tac-toe.js") });
    async function sample() {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
      return { workers: page.workers().length, MB: residentMegabytes(renderers) };
    }
    await report(`${COUNT} boards with a move played on each`, () => page.evaluate(playAll), sample);
  } finally {
    await browser.close();
  }
}

await measureEngines();
await measureBoards();
