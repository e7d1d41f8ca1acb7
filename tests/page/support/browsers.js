/** Real Chromium and Firefox, found on PATH. BROWSERS=firefox narrows a run to one of them. */

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { Player } from "./player.js";
import { SITE, serve } from "./server.js";
import "./signals.js";

const COMMANDS = {
  chromium: ["chromium", "chromium-browser", "google-chrome"],
  firefox: ["firefox", "firefox-esr"],
};

export const BROWSERS = process.env.BROWSERS?.split(",") ?? Object.keys(COMMANDS);

function executable(name) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = COMMANDS[name].flatMap((command) => folders.map((folder) => join(folder, command)));
  const path = process.env[name.toUpperCase()] ?? candidates.find(existsSync);
  assert(path, `${name} is not on PATH. Install it, or set ${name.toUpperCase()} to its path.`);
  return path;
}

/** The options stand for the user's own preferences, so they are set as a user would set them. */
export function launch(name, { dark = false, language = "en-US", calm = false } = {}) {
  const common = { executablePath: executable(name), timeout: 120_000, protocolTimeout: 3_600_000 };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      "intl.accept_languages": language,
      "layout.css.prefers-color-scheme.content-override": dark ? 0 : 1,
      "ui.prefersReducedMotion": Number(calm),
      "browser.display.document_color_use": calm ? 2 : 1,
      // Puppeteer relaxes this, which would hide what fails from disk.
      "security.fileuri.strict_origin_policy": true,
    };
    return puppeteer.launch({ ...common, browser: "firefox", extraPrefsFirefox });
  }
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-component-update",
    `--accept-lang=${language}`,
    `--blink-settings=preferredColorScheme=${dark ? 0 : 1}`,
    ...(calm ? ["--force-prefers-reduced-motion", "--force-high-contrast"] : []),
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  return puppeteer.launch({ ...common, args });
}

/**
 * Declares the same tests for each browser. Each test gets `open`, which opens a tab in a profile of the
 * test's own, on dist/site unless given a whole URL. With `isStranger` the tab is in a second profile. An error in any
 * tab fails the test.
 */
export function inBrowsers(title, declare, preferences) {
  for (const name of BROWSERS) {
    describe(`${title}, in ${name}`, () => {
      let browser;
      let site;
      before(async () => {
        browser = await launch(name, preferences);
        site = await serve(SITE);
      });
      after(() => Promise.all([browser?.close(), site?.close()]));

      const test = (title, body) =>
        it(title, async (t) => {
          const profile = await browser.createBrowserContext();
          const errors = [];
          let stranger;
          const open = async (address = "", { isStranger, ...options } = {}) => {
            if (isStranger) stranger ??= await browser.createBrowserContext();
            return Player.open(isStranger ? stranger : profile, new URL(address, site.url).href, {
              errors,
              ...options,
            });
          };
          try {
            await body(open, t);
            assert.deepEqual(errors, []);
          } finally {
            await profile.close();
            await stranger?.close();
          }
        });
      declare(test, name);
    });
  }
}
