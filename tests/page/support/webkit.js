/** WebKitGTK on a virtual screen. Puppeteer cannot drive it, so this speaks the little WebDriver that a round needs. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import "./signals.js";

/** Far more than any one step needs on a busy machine. */
const DEADLINE_MS = 60_000;
const HOST = "127.0.0.1";

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function waitFor(what, isReady) {
  const deadline = AbortSignal.timeout(DEADLINE_MS);
  while (!(await isReady())) {
    assert(!deadline.aborted, `Gave up waiting for ${what}`);
    await sleep(50);
  }
}

async function request(method, url, body) {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  assert(response.ok, `${method} ${url}: ${value?.error} ${value?.message}`);
  return value;
}

/** Returns the driver's address. The screen, the driver and the browser all end with the test. */
async function startDriver(t) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "tic-tac-toe-webkit-"));
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    // A process group of their own lets one signal reach them all.
    detached: true,
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let errors = "";
  driver.stderr.on("data", (text) => {
    errors += text;
  });
  const stop = () => {
    process.off("exit", stop);
    if (driver.pid && driver.exitCode === null && !driver.signalCode) process.kill(-driver.pid);
    driver.stderr.destroy();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on("exit", stop);
  t.after(stop);
  await once(driver, "spawn").catch(() => assert.fail("xvfb-run is not on PATH. `make test` installs it."));

  const url = `http://${HOST}:${port}`;
  await waitFor("WebKitWebDriver", () => {
    assert.equal(
      driver.exitCode,
      null,
      `WebKitWebDriver did not start. \`make test\` installs it.\n${errors}`,
    );
    return request("GET", `${url}/status`).catch(() => false);
  });
  return url;
}

export class WebKit {
  #session;

  static async launch(t) {
    const driver = await startDriver(t);
    const { sessionId } = await request("POST", `${driver}/session`, { capabilities: {} });
    return new WebKit(`${driver}/session/${sessionId}`);
  }

  constructor(session) {
    this.#session = session;
  }

  /** Loads the page anew, even if only the fragment differs. */
  async open(url) {
    await this.#post("url", { url: "about:blank" });
    await this.#post("url", { url });
  }

  evaluate(script, ...args) {
    return this.#post("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until something that matches is shown. */
  see(selector) {
    const isShown = (selector) => document.querySelector(selector)?.checkVisibility();
    return waitFor(selector, () => this.evaluate(isShown, selector));
  }

  /** The text of each element that matches. */
  texts(selector) {
    const read = (selector) => [...document.querySelectorAll(selector)].map((found) => found.textContent);
    return this.evaluate(read, selector);
  }

  async click(selector) {
    await this.#post(`element/${await this.#find(selector)}/click`, {});
  }

  async type(selector, text) {
    await this.#post(`element/${await this.#find(selector)}/value`, { text });
  }

  async #find(selector) {
    await this.see(selector);
    const [id] = Object.values(await this.#post("element", { using: "css selector", value: selector }));
    return id;
  }

  #post(command, body) {
    return request("POST", `${this.#session}/${command}`, body);
  }
}
