import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inBrowsers } from "./support/browsers.js";
import { buildDist, copyCheckout } from "./support/checkout.js";
import { ROOT, SITE, serve } from "./support/server.js";
import { together, watchWorkers } from "./support/tampering.js";

const WWW = join(ROOT, "www");

const SERVERS = {
  "python3 -m http.server on www/": ["python3", "-u", "-m", "http.server", "--bind", "127.0.0.1", "0"],
  "npx serve on www/": [
    join(ROOT, "node_modules/.bin/serve"),
    "--no-clipboard",
    "--listen",
    "tcp://127.0.0.1:0",
  ],
  "scripts/serve.js": [process.execPath, join(ROOT, "scripts/serve.js")],
};

/** Starts a server, and returns the address that it prints. */
function start(t, [command, ...args]) {
  const env = { ...process.env, PORT: "0", NO_UPDATE_CHECK: "1" };
  const server = spawn(command, args, { cwd: WWW, env, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  return new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error(`${command} stopped`)));
    server.stdout.on("data", (output) => {
      const address = String(output).match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve(address[0]);
    });
  });
}

/** The page has its style, a hint comes from a worker, and a view loads on demand. */
async function assertPlays(open, url) {
  // By default a browser lists only the first 250 files that it fetches, and www/ has more modules than that.
  const listEveryFile = () => performance.setResourceTimingBufferSize(10_000);
  const player = await open(url, { prepare: together(watchWorkers, listEveryFile) });
  await player.play([4]);
  assert.equal(await player.board(), "O...X....");
  assert.equal(await player.one("#game", (game) => getComputedStyle(game).display), "grid");
  await player.click("#hint");
  await player.see("#why-hint");
  assert.equal(await player.page.evaluate(() => window.workers.at(-1).stopped), undefined);
  await player.click("#show-dice");
  await player.see("#faces svg");
  return player;
}

inBrowsers("ways in", (test) => {
  for (const [name, command] of Object.entries(SERVERS)) {
    test(name, async (open, t) => assertPlays(open, await start(t, command)));
  }

  test("from disk, index.html names the command before a build, and plays after, as does the single file @cross-browser", async (open, t) => {
    const folder = copyCheckout(t);
    const address = (path) => pathToFileURL(join(folder, path)).href;
    const player = await open(address("index.html"), { ready: "#unbuilt" });
    assert.match(await player.text("#unbuilt"), /make run/);
    buildDist(folder);
    await assertPlays(open, address("index.html"));
    await assertPlays(open, address("dist/tictactoe.html"));
  });

  for (const [name, folder] of Object.entries({ "dist/site": SITE, "www/": WWW })) {
    test(`${name} plays under /a/b/ with the wasm as application/octet-stream, and asks no other origin @cross-browser`, async (open, t) => {
      const host = await serve(folder, { base: "/a/b/", types: { ".wasm": "application/octet-stream" } });
      t.after(host.close);
      const player = await assertPlays(open, host.url);
      const fetched = await player.page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      assert.ok(fetched.some((url) => url.endsWith(".wasm")));
      assert.deepEqual(
        fetched.filter((url) => !url.startsWith(host.url) && !/^(blob|data):/.test(url)),
        [],
      );
    });

    test(`${name} says so if the wasm cannot load @cross-browser`, async (open, t) => {
      const host = await serve(folder, { missing: /\.wasm$/ });
      t.after(host.close);
      const player = await open(host.url, { ready: "#load-failure" });
      assert.match(await player.text("#load-failure"), /could not load its WebAssembly core \(HTTP 404\)/);
    });
  }

  test("dist/site says so if its script cannot load @cross-browser", async (open, t) => {
    const host = await serve(SITE, { missing: /\.js$/ });
    t.after(host.close);
    const player = await open(host.url, { ready: "#script-failure" });
    assert.match(await player.text("#script-failure"), /could not load/);
  });

  test("each form of the page has a policy that stops inline scripts and other origins @cross-browser", async (open, t) => {
    const [sources, elsewhere] = [await serve(WWW), await serve(SITE)];
    t.after(() => [sources, elsewhere].map((host) => host.close()));
    for (const url of ["", sources.url, pathToFileURL(join(ROOT, "dist/tictactoe.html")).href]) {
      const errors = [];
      const player = await open(url, { errors });
      const ran = await player.page.evaluate(async (elsewhere) => {
        document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
        await fetch(elsewhere, { mode: "no-cors" }).catch(() => {});
        return "ran" in window;
      }, elsewhere.url);
      assert.deepEqual([ran, elsewhere.requests], [false, []], url);
    }
  });
});
