/**
 * Writes dist/ from the page's sources and the output of `wasm-pack build`:
 * site/ for a static host, tictactoe.html as one file, game.js for index.html opened from disk, and
 * tic-tac-toe.js for a board in another page.
 * It follows none of the links in www/, which some checkouts hold as plain files.
 */

import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundle, pageBundling, ROOT, STANDALONE, standaloneScript, WASM } from "./bundle.js";
import { buildHtml } from "./html.js";
import { buildSite } from "./site.js";

const DIST = join(ROOT, "dist");

const ALLOWED_ON_DISK = {
  "script-src": "'wasm-unsafe-eval'",
  "img-src": "data:",
  "connect-src": "data:",
  "worker-src": "blob:",
};

/** @type {(folder: string, files: Record<string, string | Uint8Array>) => Promise<void>} */
async function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

if (!existsSync(WASM)) {
  console.error(`${WASM} is missing. Run \`make dist\`, which builds it first.`);
  process.exit(1);
}

const site = await buildSite();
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
