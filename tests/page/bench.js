/**
 * How promptly the page answers while it thinks on 15×15, beside the same page at rest, on a large book, and with
 * few and many games on the device; and how soon a live move shows on the other screen. Words after the command pick
 * from `thinking`, `book`, `games`, `batch` and `live`. `batch` reviews the games of the file that `GAMES` names, for
 * the player who has the most.
 */

import { live } from "./bench-live.js";
import { openingBook } from "./support/book.js";
import { BROWSERS, launch } from "./support/browsers.js";
import { backupOf } from "./support/many-games.js";
import { Player } from "./support/player.js";
import { SITE, serve } from "./support/server.js";

const MOVES = 20;

/**
 * Runs inside the page. Firefox reports no long tasks, so both browsers are also measured by the longest gap in a
 * chain of timers. That bounds every task from above, and takes in the timer's own 4 ms.
 */
async function startWatching() {
  window.$ = (selector) => document.querySelector(selector);
  window.nextFrame = () => new Promise(requestAnimationFrame);
  window.figures = { thinking: 0, click: 0, longTasks: "not reported" };

  window.longestGap = async (isDone) => {
    let longest = 0;
    for (let done = false; !done; ) {
      const start = performance.now();
      done = isDone();
      // The wait after the last check covers the drawing of the reply.
      if (done) await nextFrame();
      await new Promise((wake) => setTimeout(wake));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  };
  window.after = (ms) => {
    const end = performance.now() + ms;
    return () => performance.now() > end;
  };
  window.press = async (control, isDone) => {
    const start = performance.now();
    control.click();
    figures.click = Math.max(figures.click, performance.now() - start);
    figures.thinking = Math.max(figures.thinking, await longestGap(isDone));
  };

  window.timeToFrame = async (act, isDone = () => true) => {
    const start = performance.now();
    act();
    do await nextFrame();
    while (!isDone());
    await new Promise((wake) => setTimeout(wake));
    return Math.round(performance.now() - start);
  };

  figures.atRest = await longestGap(after(3000));
  if (PerformanceObserver.supportedEntryTypes.includes("longtask")) {
    figures.longTasks = 0;
    new PerformanceObserver((tasks) => {
      figures.longTasks += tasks.getEntries().length;
    }).observe({ type: "longtask" });
  }
}

/** Runs inside the page. */
async function playAgainstBest(moves) {
  let drawn = 0;
  for (let move = 0; move < moves; move++) {
    if ($("#status").dataset.result !== "notend") $("#next-round").click();
    const free = document.querySelectorAll("[data-cell]:not([data-mark])");
    const cell = free[Math.floor(free.length / 2) + ((move * 7) % 30) - 15];
    const replied = press(cell, () => $("#board").ariaBusy === "false");
    await nextFrame();
    const mark = cell.querySelector("path");
    if (mark && Number.parseFloat(getComputedStyle(mark).strokeDashoffset) < 1) drawn++;
    await replied;
  }
  return { ...figures, drawn: `${drawn} of ${moves}` };
}

/** Runs inside the page: opens a review, steps back while it runs, and then walks a line. */
async function analyse(moves) {
  await press($("#review"), () => $('[data-note="mistake"]') || $("#reviewing").hidden);
  for (let move = 0; move < moves / 2; move++) await press($("#step-back"), after(300));
  await press($("#why"), () => $("#reviewing").hidden);
  for (let move = 0; move < moves / 2; move++) await press($("#step-forward"), after(1000));
  return figures;
}

/** Runs inside the page: drops a book on it, and then goes through its lines and adds to one. */
async function readBook(sgf) {
  const drop = Object.assign(new Event("drop"), {
    dataTransfer: { files: [new File([sgf], "book")], getData() {} },
  });
  const opening = await timeToFrame(
    () => document.dispatchEvent(drop),
    () => $("#record-players").textContent !== "",
  );
  const steps = [];
  for (let round = 0; round < 5; round++)
    for (const control of ["#step-forward", "#step-last", ".branches:last-of-type button", "#step-first"])
      steps.push(await timeToFrame(() => $(control).click()));
  steps.sort((a, b) => a - b);
  return {
    KB: Math.round(sgf.length / 1000),
    "opening, ms": opening,
    "median step, ms": steps[steps.length / 2],
    "longest step, ms": steps.at(-1),
    "adding a move, ms": await timeToFrame(() => $('[data-cell="0"]').click()),
  };
}

/** Runs inside the page: imports games, opens and searches the list, and moves in a round and for a friend. */
async function useMyGames(backup, count) {
  const median = (times) => times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
  const isListed = () =>
    $("#game-list").ariaBusy === "false" &&
    $("#game-count").textContent.startsWith(count.toLocaleString("en"));
  const chosen = new DataTransfer();
  chosen.items.add(new File([backup], "games"));
  $("#show-games").click();
  $("#backup-file").files = chosen.files;
  const importing = await timeToFrame(() => $("#backup-file").dispatchEvent(new Event("change")), isListed);
  await longestGap(after(2000));

  const openings = [];
  for (let round = 0; round < 7; round++) {
    $("#show-play").click();
    await longestGap(after(200));
    openings.push(await timeToFrame(() => $("#show-games").click(), isListed));
  }
  $("#game-search").value = "player 7";
  const searching = await timeToFrame(() => $("#game-search").dispatchEvent(new Event("input")));

  // The page tells other tabs when a write has been committed.
  const otherTab = new BroadcastChannel("tic-tac-toe");
  async function timeMoves(undo) {
    const times = [];
    for (let move = 0; move < 41; move++) {
      await longestGap(after(100));
      const [start, saved] = [
        performance.now(),
        new Promise((heard) => otherTab.addEventListener("message", heard)),
      ];
      $(`[data-cell="${(move * 37) % 225}"]`).click();
      await saved;
      times.push(performance.now() - start);
      undo?.click();
    }
    return Number(median(times).toFixed(1));
  }
  $("#show-play").click();
  const inRound = await timeMoves();
  $("#show-friend").click();
  const forFriend = await timeMoves($("#take-back"));
  return {
    "import, ms": importing,
    "median opening, ms": median(openings),
    "longest opening, ms": openings.at(-1),
    "search, ms": searching,
    "move and save, ms": inRound,
    "for a friend, ms": forFriend,
  };
}

/** `medium` loses to `hard`. */
const GAME =
  "15x15x5:h8,i9,i8,g8,h9,h7,g10,f11,f9,h11,g11,g12,e10,f10,f13,j7,k7,k8,i6,h12,j9,l11,e12,h13,h14,i12,k12,i11,i14,j11,k11,k10,l9,g14";

const SCENES = {
  "against best": ["#game=15x15x5&level=best", playAgainstBest],
  "in analysis": [`#game=${GAME}`, analyse],
};

async function thinking(open) {
  const rows = {};
  for (const [scene, [fragment, act]] of Object.entries(SCENES)) {
    const page = await open(fragment);
    const { atRest, thinking, click, drawn = "", longTasks } = await page.evaluate(act, MOVES);
    rows[scene] = {
      "drawn in the next frame": drawn,
      "longest click, ms": Math.round(click),
      "longest pause while thinking, ms": Math.round(thinking),
      "at rest, ms": Math.round(atRest),
      "tasks over 50 ms": longTasks,
    };
    await page.close();
  }
  return rows;
}

const book = async (open) => ({
  "30,000 nodes": await (await open("")).evaluate(readBook, openingBook(30_000)),
});

async function games(open) {
  const rows = {};
  for (const count of [50, 5000]) {
    const page = await open("#game=15x15x5&level=none");
    const figures = await page.evaluate(useMyGames, backupOf(count), count);
    await page.reload();
    await page.waitForSelector("[data-cell]");
    rows[`${count} games`] = {
      ...figures,
      "reload, ms": await page.evaluate(() => Math.round(performance.now())),
    };
    await page.close();
  }
  return rows;
}

async function batch(open) {
  const page = await open("#view=analysis&game=3x3x3:");
  const press = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  await (await page.$("#record-file")).uploadFile(process.env.GAMES);
  await press("#review-records");
  await page.waitForSelector("#batch-games input");
  const start = performance.now();
  await press("#start-batch");
  await page.waitForSelector("#batch-rows > tr");
  await page.waitForSelector("#batch-working[hidden]", { timeout: 0 });
  const seconds = Math.round((performance.now() - start) / 1000);
  return { batch: { games: await page.$$eval("#batch-rows > tr", (rows) => rows.length), seconds } };
}

/** Runs a benchmark of one page in each browser, and returns all the rows. */
const inEachBrowser = (benchmark) => async () => {
  const hosts = [];
  const table = {};
  for (const name of BROWSERS) {
    const browser = await launch(name);
    // An origin of its own gives each page an empty store. A private profile would keep that off the disk.
    const open = async (fragment) => {
      const host = await serve(SITE);
      hosts.push(host);
      const { page } = await Player.open(browser, host.url + fragment);
      await page.evaluate(startWatching);
      return page;
    };
    try {
      for (const [scene, row] of Object.entries(await benchmark(open)))
        table[`${await browser.version()}, ${scene}`] = row;
    } finally {
      await browser.close();
    }
  }
  for (const host of hosts) host.close();
  return table;
};

const BENCHMARKS = {
  thinking: inEachBrowser(thinking),
  book: inEachBrowser(book),
  games: inEachBrowser(games),
  ...(process.env.GAMES && { batch: inEachBrowser(batch) }),
  live,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS))
  console.table(await BENCHMARKS[name]());
