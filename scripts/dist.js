/**
 * Writes dist/ from the page's sources and the output of `wasm-pack build`:
 * site/ for a static host, tictactoe.html as one file, game.js for index.html opened from disk, and
 * tic-tac-toe.js for a board in another page.
 * RELAY in the environment gives the site a broker for live play.
 * It follows none of the links in www/, which some checkouts hold as plain files.
 */

import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { bundle, pageBundling, ROOT, STANDALONE, standaloneScript, WASM } from "./bundle.js";
import { buildHtml } from "./html.js";
import { parseRelayUrl } from "./relay-url.js";
import { buildSite } from "./site.js";
import { writeFiles } from "./write-files.js";

const DIST = join(ROOT, "dist");

const ALLOWED_ON_DISK = {
  "script-src": "'wasm-unsafe-eval'",
  "img-src": "data:",
  "connect-src": "data:",
  "worker-src": "blob:",
};

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function chosenRelay() {
  try {
    return process.env.RELAY ? parseRelayUrl(process.env.RELAY) : undefined;
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
}

const relay = chosenRelay();
if (!existsSync(WASM)) fail(`${WASM} is missing. Run \`make dist\`, which builds it first.`);

const site = await buildSite(relay);
await rm(join(DIST, "site"), { recursive: true, force: true });
await writeFiles(join(DIST, "site"), site);

// A page on disk can fetch nothing, so this script also holds all that the site loads on demand.
const script = await bundle("www/js/bundled.js", {}, await pageBundling("dataurl"));
await writeFiles(DIST, {
  "game.js": script,
  "tictactoe.html": await buildHtml({ script, allowed: ALLOWED_ON_DISK }),
  [STANDALONE]: await standaloneScript(),
});
console.log(`Wrote dist/site/, dist/tictactoe.html, dist/game.js and dist/${STANDALONE}.`);
if (relay) console.log(`The site plays live through ${relay.href}`);
