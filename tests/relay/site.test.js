/** How a page learns where its relay is, from the server or from the build. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseRelayUrl } from "../../scripts/relay-url.js";
import { copyCheckout } from "../page/support/checkout.js";
import { ROOT, SITE } from "../page/support/server.js";
import { startEmbedded, temporaryFolder } from "./support/brokers.js";

const relaysIn = (page) =>
  Array.from(page.matchAll(/<meta name="relay" content="(.*?)">/g), ([, url]) => url);
const fetchPage = async (url) => (await fetch(url)).text();
const run = (script, env) =>
  spawnSync(process.execPath, [script], {
    env: { ...process.env, ...env },
    encoding: "utf8",
    timeout: 120_000,
  });

test("the server names its own relay, unless the build has one", async (t) => {
  const site = temporaryFolder(t);
  const built = readFileSync(join(SITE, "index.html"), "utf8");
  assert.deepEqual(relaysIn(built), []);
  writeFileSync(join(site, "index.html"), built);
  const { pageUrl, url } = await startEmbedded(t, { site });
  for (const name of ["", "?from=club", "index.html"]) {
    const relays = relaysIn(await fetchPage(pageUrl + name));
    assert.deepEqual(
      relays.map((path) => new URL(path, pageUrl).href.replace("http", "ws")),
      [url],
    );
  }
  writeFileSync(join(site, "index.html"), '<meta name="relay" content="wss://relay.example/"><title>');
  assert.deepEqual(relaysIn(await fetchPage(pageUrl)), ["wss://relay.example/"]);
});

test("only make's command line can choose the host", () => {
  const { MAKEFLAGS: _, ...env } = process.env;
  const recipe = (...words) =>
    String(
      execFileSync("make", ["--dry-run", "run", ...words], { cwd: ROOT, env: { ...env, HOST: "stray" } }),
    );
  assert.doesNotMatch(recipe(), /--host/);
  assert.match(recipe("HOST=0.0.0.0"), /--host/);
});

test("the server explains a wrong setting", (t) => {
  for (const [env, message] of [
    [{ PORT: "http" }, /PORT must be from 0 to 65535/],
    [{ RELAY_LIMITS: "[5]" }, /RELAY_LIMITS must be a JSON object/],
  ]) {
    const { status, stderr } = run(join(ROOT, "scripts/serve.js"), {
      RELAY_STORE: temporaryFolder(t),
      ...env,
    });
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});

test("a build for a broker allows its origin in the site alone, and leaves live play out of the offline files", (t) => {
  const folder = copyCheckout(t);
  const read = (path) => readFileSync(join(folder, "dist", path), "utf8");
  mkdirSync(join(folder, "www/js/relay"), { recursive: true });
  writeFileSync(join(folder, "www/js/relay/marker.js"), 'console.log("only for live play");');
  appendFileSync(join(folder, "www/js/relay/live.js"), '\nimport("./marker.js");');
  appendFileSync(join(folder, "www/js/hosted.js"), '\nglobalThis.live = () => import("./relay/live.js");');
  const { status, stderr } = run(join(folder, "scripts/dist.js"), { RELAY: "wss://Relay.Example:8443/mqtt" });
  assert.equal(status, 0, stderr);

  const page = read("site/index.html");
  assert.deepEqual(relaysIn(page), ["wss://relay.example:8443/mqtt"]);
  assert.equal(page.match(/connect-src [^;]*/)[0], "connect-src 'self' wss://relay.example:8443");
  for (const path of ["tictactoe.html", "game.js"]) assert.ok(!read(path).includes("relay.example"), path);

  const offline = JSON.parse(page.match(/data-files='(.*?)'/)[1]);
  const online = readdirSync(join(folder, "dist/site/assets")).filter(
    (name) => !(`assets/${name}` in offline),
  );
  assert.deepEqual(online.map((name) => name.split("-")[0]).sort(), ["live", "marker"]);
});

test("a broker's address must be a plain WebSocket URL", () => {
  for (const url of ["ws://127.0.0.1:9001/", "wss://relay.example/a/b-c_d.e~f%20"]) {
    assert.equal(parseRelayUrl(url).href, url);
  }
  for (const [message, texts] of [
    [
      /one wss/,
      [
        "https://a.example",
        "a.example",
        "/relay",
        "wss://",
        "wss:a.example",
        "wss:///a",
        "wss://a.example:99999",
      ],
    ],
    [/one wss/, ["wss://a.example wss://b.example", "wss://a.\nexample", "wss://a.example\\b"]],
    [/password/, ["wss://name:secret@a.example", "wss://name@a.example"]],
    [/query/, ["wss://a.example/?token=secret", "wss://a.example/#"]],
    [
      /host/,
      [
        "wss://*",
        "wss://*.example",
        "wss://a.example;script-src",
        "wss://a,b",
        "wss://a'b",
        'wss://a"b',
        "wss://[::1]",
      ],
    ],
    [
      /path/,
      ['wss://a.example/"><script>', "wss://a.example/a;b", "wss://a.example/&quot", "wss://a.example/'"],
    ],
  ]) {
    for (const text of texts) assert.throws(() => parseRelayUrl(text), message, text);
  }
  const { status, stderr } = run(join(ROOT, "scripts/dist.js"), { RELAY: "https://a.example" });
  assert.deepEqual([status, stderr.split(",")[0]], [1, "RELAY must be one wss:// or ws:// URL"]);
});
