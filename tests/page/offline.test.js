import assert from "node:assert/strict";
import {
  appendFileSync,
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { buildDist, copyCheckout } from "./support/checkout.js";
import { SITE, serve } from "./support/server.js";

const B_LINK = "#v=99&level=friend&game=3x3x3:b2&id=abc";

const wasmIn = (site) => readdirSync(join(site, "assets")).find((name) => name.startsWith("core-"));

/** Another release, whose script and wasm both differ, and which reads `B_LINK`. */
function buildB() {
  const folder = copyCheckout({ after: (remove) => process.once("exit", remove) });
  const texts = join(folder, "www/js/texts/en.js");
  writeFileSync(texts, readFileSync(texts, "utf8").replace('title: "Tic-tac-toe"', 'title: "B"'));
  const links = join(folder, "www/js/logic/links.js");
  writeFileSync(links, readFileSync(links, "utf8").replace(/VERSION = \d+/, "VERSION = 99"));
  const customSection = Buffer.from([0, 2, 1, "B".charCodeAt(0)]);
  appendFileSync(join(folder, "pkg/tic_tac_toe_bg.wasm"), customSection);
  return buildDist(folder);
}

let builtB;

/** B is built once. Each test gets a copy, which it may damage. */
function siteB() {
  builtB ??= buildB();
  const copy = mkdtempSync(`${builtB}-`);
  cpSync(builtB, copy, { recursive: true });
  return copy;
}

/** Which script runs, and which wasm it loaded. */
const running = (player) =>
  player.page.evaluate(() => {
    const wasm = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    return [document.title, wasm.name.split("/").at(-1)];
  });

const A = ["Tic-tac-toe", wasmIn(SITE)];

/** Visits once. By default the host lets browsers keep its files for a day, the hard case for an update. */
async function visit(open, t, caching = "max-age=86400") {
  const host = await serve(SITE, { base: "/a/b/", headers: { "Cache-Control": caching } });
  t.after(host.close);
  const player = await open(host.url);
  await player.until(async () => (await navigator.serviceWorker.ready).active.state === "activated");
  return { host, player };
}

/** What another app on the same origin may do. */
const clearCaches = (player) =>
  player.page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

const deleteFiles = (ending) => (player) =>
  player.page.evaluate(async (ending) => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const file of await cache.keys()) if (file.url.endsWith(ending)) await cache.delete(file);
    }
  }, ending);

async function clearAndUnregister(player) {
  await player.page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).unregister());
  await clearCaches(player);
}

/** Waits until the release is kept, then takes the host away and plays in a new tab. */
async function assertPlaysOffline(open, { host, player }, release) {
  // Live play needs the network, so its script is not kept.
  const kept = readdirSync(join(host.folder, "assets")).filter((name) => !name.startsWith("live-"));
  const assets = kept.map((name) => `assets/${name}`);
  await player.until(
    async (names) => {
      const { active, installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
      if (active?.state !== "activated" || installing || waiting) return false;
      for (const cacheName of await caches.keys()) {
        const files = await Promise.all(names.map((name) => caches.match(name, { cacheName })));
        if (files.every(Boolean)) return true;
      }
    },
    ["index.html", ...assets],
  );
  host.close();
  const offline = await open(host.url);
  await offline.play([4]);
  assert.deepEqual([await running(offline), await offline.board()], [release, "O...X...."]);
}

inBrowsers("the installed site", (test, browser) => {
  test("plays offline after one visit, from a link too @cross-browser", async (open, t) => {
    const { host } = await visit(open, t, "no-store");
    host.close();
    for (const address of ["", "index.html?from=home"]) {
      const player = await open(`${host.url}${address}#game=3x3x3:b2&as=x`);
      await player.settled();
      assert.equal(await player.board(), "O...X....");
    }
  });

  test("a first visit that goes offline can still load a view on demand @cross-browser", async (open, t) => {
    const { host, player } = await visit(open, t, "no-store");
    host.close();
    await player.click("#show-dice", "#run-trial");
    await player.see("#chart");
  });

  test("offline, it has its network, its puzzles, a friend's game and the dice, and keeps a link that it cannot read", async (open, t) => {
    const { host } = await visit(open, t, "no-store");
    host.close();
    const player = await open(host.url + B_LINK);
    await player.told(/needs a newer version/);
    assert.deepEqual([await player.fragment(), await player.board()], [B_LINK, "........."]);
    await player.follow("#game=15x15x5:h8,i9&as=x&level=casual");
    await player.click("#hint");
    await player.see("#why-hint");
    await player.click("#show-puzzles", "#daily-puzzle", "#puzzle-solution");
    await player.see('[data-numbered], [data-note="advice"]');
    await player.follow(B_LINK.replace("99", "2"));
    await player.play([0]);
    await player.see("#send-link");
    await player.click("#show-dice", "#run-trial");
    await player.see("#totals");
  });

  test("a link from B makes A update itself and open it, unless a reload would lose the top 10 @cross-browser", async (open, t) => {
    const { host, player: busy } = await visit(open, t);
    await busy.play(WIN);
    await busy.click("#restart");
    await busy.enterName("Aino");
    await busy.play([4]);
    host.folder = siteB();
    const visitor = await open(host.url + B_LINK, { ready: "#leave-friend" });
    assert.deepEqual(
      [await running(visitor), await visitor.board()],
      [["B", wasmIn(host.folder)], "....X...."],
    );

    await busy.page.bringToFront();
    await busy.follow(B_LINK);
    await busy.told(/Reload the page/);
    assert.deepEqual([await running(busy), await busy.board()], [A, "O...X...."]);
    await busy.reload();
    await busy.see("#leave-friend");
  });

  if (browser === "chromium") {
    test("has a manifest that the browser reads without error", async (open, t) => {
      const { player } = await visit(open, t);
      const session = await player.page.createCDPSession();
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      // A test's profile is a private one, in which nothing can be installed.
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
      const { errors, data } = await session.send("Page.getAppManifest");
      assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
    });
  }

  test("B takes over at an ordinary later load, never mixed with A, and no open page reloads @cross-browser", async (open, t) => {
    const { host, player: stayer } = await visit(open, t);
    await stayer.play([4]);
    host.folder = siteB();
    const B = ["B", wasmIn(host.folder)];
    assert.notEqual(B[1], A[1]);

    for (let loads = 1; ; loads++) {
      // Chromium looks for an update only once a visit has lasted a moment.
      const visitor = await open(host.url, { keepsPause: true });
      const release = await running(visitor);
      assert.deepEqual(release, release[0] === "B" ? B : A);
      if (release[0] === "B") break;
      assert.ok(loads < 30, "B never took over");
      await visitor.play([0, 4, 6]);
      await visitor.page.close();
    }

    host.close();
    await stayer.page.bringToFront();
    await stayer.play([8]);
    assert.deepEqual([await running(stayer), await stayer.board()], [A, "OO..X...X"]);
    await stayer.click("#show-dice", "#run-trial");
    await stayer.see("#chart");
    await stayer.reload();
    assert.deepEqual(await running(stayer), B);
  });

  test("a release that is only half deployed does not take over @cross-browser", async (open, t) => {
    const { host, player } = await visit(open, t);
    host.folder = siteB();
    copyFileSync(join(SITE, "index.html"), join(host.folder, "index.html"));
    const outcome = await player.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => {
        registration.onupdatefound = () => {
          registration.installing.onstatechange = ({ target }) => resolve(target.state);
        };
      });
      await registration.update();
      return found;
    });
    assert.equal(outcome, "redundant");
    await player.reload();
    assert.deepEqual(await running(player), A);
  });

  for (const [loss, lose] of [
    ["the caches are cleared", clearCaches],
    ["only the page is deleted", deleteFiles(".html")],
    ["only the scripts are deleted", deleteFiles(".js")],
    ["only the wasm is deleted", deleteFiles(".wasm")],
    ["the service worker is unregistered too", clearAndUnregister],
  ]) {
    test(`a visit restores offline play after ${loss}`, async (open, t) => {
      const { host, player } = await visit(open, t, "no-store");
      await lose(player);
      await player.reload();
      await assertPlaysOffline(open, { host, player }, A);
    });
  }

  test("a page that stays open restores offline play when it is shown, or comes online @cross-browser", async (open, t) => {
    const { host, player } = await visit(open, t, "no-store");
    await clearCaches(player);
    await player.page.evaluate(() => window.dispatchEvent(new Event("online")));
    await player.until(async () => Boolean(await caches.match("index.html")));
    await clearAndUnregister(player);
    // A headless browser shows all its tabs at once.
    await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await assertPlaysOffline(open, { host, player }, A);
  });

  for (const [part, ending] of [
    ["wasm", ".wasm"],
    ["script", ".js"],
  ]) {
    test(`if A's ${part} is lost and the host has moved on to B, one visit plays B and keeps it @cross-browser`, async (open, t) => {
      const { host, player } = await visit(open, t);
      await deleteFiles(ending)(player);
      host.folder = siteB();
      const B = ["B", wasmIn(host.folder)];
      const visitor = await open(host.url);
      assert.deepEqual(await running(visitor), B);
      await assertPlaysOffline(open, { host, player: visitor }, B);
    });
  }

  for (const [loss, lose] of [
    ["the caches", clearCaches],
    ["the caches and the service worker", clearAndUnregister],
  ]) {
    test(`with ${loss} lost, a half-deployed site is kept as the visit played it`, async (open, t) => {
      const { host, player } = await visit(open, t, "no-store");
      await lose(player);
      host.folder = siteB();
      copyFileSync(join(SITE, "sw.js"), join(host.folder, "sw.js"));
      await player.reload();
      await assertPlaysOffline(open, { host, player }, ["B", wasmIn(host.folder)]);
    });
  }
});
