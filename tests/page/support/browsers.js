/**
 * Runs tests in real Chromium and Firefox, found on PATH. By default Chromium runs every test, and Firefox runs
 * those tagged @cross-browser. BROWSERS=firefox or BROWSERS=chromium,firefox runs every test in those named.
 */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { Player } from "./player.js";
import { SITE, serve } from "./server.js";
import "./signals.js";
import { quickReplies, together } from "./tampering.js";

const COMMANDS = {
  // The headless shell has no windows of its own to draw, so it takes a third less of the processor.
  chromium: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox", "firefox-esr"],
};

export const BROWSERS = process.env.BROWSERS?.split(",") ?? Object.keys(COMMANDS);

/** The browsers take this name for loopback, but not for a secure context, as with an address on a home network. */
export const PLAIN_HOST = "game.test";

function executable(name) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = COMMANDS[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = process.env[name.toUpperCase()] ?? candidates.find(existsSync);
  assert(path, `${name} is not on PATH. Install it, or set ${name.toUpperCase()} to its path.`);
  return path;
}

/** The options stand for the user's own preferences, so they are set as a user would set them. */
export function launch(name, { dark = false, language = "en-US", calm = false } = {}) {
  const common = {
    executablePath: executable(name),
    timeout: 120_000,
    protocolTimeout: 3_600_000,
    // No test listens to these events, and relaying them is slow.
    networkEnabled: false,
    issuesEnabled: false,
  };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      "intl.accept_languages": language,
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "ui.prefersReducedMotion": Number(calm),
      "browser.display.document_color_use": calm ? 2 : 1,
      // Puppeteer relaxes this, which would hide what fails from disk.
      "security.fileuri.strict_origin_policy": true,
      "network.dns.localDomains": PLAIN_HOST,
      "network.proxy.type": 0,
    };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = [
    "--disable-gpu",
    "--disable-quic",
    // Each test opens a window, for which Chromium would prepare these pages and processes in advance.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess",
    "--disable-component-update",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    "--no-proxy-server",
    `--accept-lang=${language}`,
    `--blink-settings=preferredColorScheme=${dark ? 0 : 1}`,
    ...(calm ? ["--force-prefers-reduced-motion", "--force-high-contrast"] : []),
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const headless = common.executablePath.endsWith("shell") ? "shell" : true;
  return puppeteer.launch({ ...common, args, headless });
}

/**
 * Runs one test in a profile of its own. An error in any tab fails the test.
 *
 * The test gets `open(address, options)`, which opens a tab on dist/site, or on a whole URL. Besides the options
 * of `Player.open`, `isStranger` puts the tab in a second profile, `profile` in one of any name, and `browser` in
 * another browser. `keepsPause` keeps the pause before the computer's reply.
 */
async function runInProfile(name, preferences, site, body, t) {
  const profiles = new Map();
  const errors = [];
  const profileFor = ({ isStranger, profile = isStranger ? "stranger" : "own", browser = name }) => {
    const key = `${browser} ${profile}`;
    const create = async () => (await sharedBrowser(browser, preferences)).createBrowserContext();
    if (!profiles.has(key)) profiles.set(key, create());
    return profiles.get(key);
  };
  const open = async (address = "", { keepsPause, prepare, ...options } = {}) => {
    return Player.open(await profileFor(options), new URL(address, site.url).href, {
      errors,
      prepare: together(...[!keepsPause && quickReplies, prepare].filter(Boolean)),
      ...options,
    });
  };
  try {
    await body(open, t);
    assert.deepEqual(errors, []);
  } finally {
    for (const profile of profiles.values()) await (await profile).close();
  }
}

/** Starting a browser takes as long as several tests, so the groups of one process share theirs. */
const running = new Map();
let groupsLeft = 0;

function sharedBrowser(name, preferences = {}) {
  const key = JSON.stringify([name, preferences]);
  if (!running.has(key)) running.set(key, launch(name, preferences));
  return running.get(key);
}

async function endGroup() {
  if (--groupsLeft > 0) return;
  const browsers = [...running.values()];
  running.clear();
  await Promise.all(browsers.map(async (browser) => (await browser).close()));
}

/**
 * Declares a group of tests for each browser. `declare` gets a `test` function and the browser's name.
 * End a test's title with the tag `@cross-browser` if its result may depend on the browser: layout, focus,
 * input, history, storage, files, workers or loading. The page's own logic needs only one browser.
 */
export function inBrowsers(title, declare, preferences) {
  for (const name of BROWSERS.filter((name) => name === (process.env.LANE ?? name))) {
    const runsEveryTest = name === "chromium" || "BROWSERS" in process.env;
    const declared = [];
    declare((title, body) => declared.push({ title, body }), name);
    const tests = declared.filter(({ title }) => runsEveryTest || title.endsWith("@cross-browser"));
    if (tests.length === 0) continue;

    groupsLeft++;
    describe(`${title}, in ${name}`, () => {
      let site;
      after(() => Promise.all([site?.close(), endGroup()]));
      for (const { title, body } of tests) {
        it(title, async (t) => {
          site ??= await serve(SITE);
          await runInProfile(name, preferences, site, body, t);
        });
      }
    });
  }
}
