/**
 * Writes dist/ from the page's sources and the output of `wasm-pack build`:
 * site/ for a static host, tictactoe.html as one file, game.js for index.html opened from disk, and
 * tic-tac-toe.js for a board in another page.
 * It follows none of the links in www/, which some checkouts hold as plain files.
 */

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { minify } from "vite";
import { BROWSERS, bundle, ROOT, STANDALONE, standaloneScript } from "./bundle.js";

const DIST = join(ROOT, "dist");
const WASM = "pkg/tic_tac_toe_bg.wasm";

/** @param {string} path */
const read = (path) => readFile(join(ROOT, path));

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {(string | Buffer)[]} contents */
const fingerprint = (...contents) =>
  createHash("sha256").update(contents.map(integrity).join()).digest("hex").slice(0, 12);

/**
 * The page's script, as a function that can start a worker from its own text.
 * @param {object} facts `BUILD` in www/js/build.d.ts.
 */
async function pageScript(facts) {
  const script = `(function wholeBundle(){${await bundle("www/js/bundled.js", { BUILD: facts })}})()`;
  // Vite's minifier gives names that compress better than esbuild's: a kilobyte less, gzipped.
  const { code, errors } = await minify("page.js", script, { compress: { target: BROWSERS } });
  if (errors.length > 0) throw new AggregateError(errors, "the page's script cannot be minified");
  return code;
}

/** @type {(text: string, pattern: RegExp, replacement: string) => string} */
function replace(text, pattern, replacement) {
  if (!pattern.test(text)) throw new Error(`index.html no longer has ${pattern}`);
  return text.replace(pattern, () => replacement);
}

/**
 * index.html with its style and script inside, under a policy that allows just those two.
 * @param {object} parts
 * @param {string} parts.script
 * @param {string} parts.sources The part of the policy that says what the page may fetch.
 * @param {string} [parts.head]
 */
async function inlinePage({ script, sources, head = "" }) {
  const style = await bundle("style.css");
  const policy = [
    "default-src 'none'",
    `script-src '${integrity(script)}' 'wasm-unsafe-eval'`,
    `style-src '${integrity(style)}'`,
    sources,
    "base-uri 'none'; form-action 'none'",
  ].join("; ");
  let page = String(await read("index.html"))
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s*\n\s*/g, "\n");
  page = replace(page, /default-src [^"]*/, policy);
  page = replace(page, /<script>.*<\/script>/s, `<script>${script}</script>`);
  return replace(page, /<link rel="stylesheet".*?>/, `${head}<style>${style}</style>`);
}

/** @type {(wasm: Buffer) => Promise<Record<string, string | Buffer>>} */
async function siteFiles(wasm) {
  const wasmUrl = `core-${fingerprint(wasm)}.wasm`;
  const manifest = await read("www/offline/manifest.json");
  const icon = await read("www/offline/icon.png");
  // Some hosts rewrite HTML and images, so the page is known by a stamp, and only the wasm by its hash.
  const files = { "index.html": "", [wasmUrl]: integrity(wasm), "manifest.json": "", "icon.png": "" };
  const offline = { serviceWorker: "sw.js", files };
  const unstamped = await inlinePage({
    script: await pageScript({ wasmUrl, offline }),
    sources: "img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self' blob:",
    head: '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">',
  });
  const id = fingerprint(unstamped, manifest, icon);
  return {
    "site/index.html": replace(unstamped, /<title>/, `<meta name="release" content="${id}"><title>`),
    [`site/${wasmUrl}`]: wasm,
    "site/manifest.json": manifest,
    "site/icon.png": icon,
    "site/sw.js": await bundle("www/offline/service-worker.js", { RELEASE: { id, files } }),
  };
}

/** @type {(wasm: Buffer) => Promise<Record<string, string>>} */
async function diskFiles(wasm) {
  const wasmUrl = `data:application/wasm;base64,${wasm.toString("base64")}`;
  const script = await pageScript({ wasmUrl, offline: null });
  const sources = "img-src data:; connect-src data:; worker-src blob:";
  return { "game.js": script, "tictactoe.html": await inlinePage({ script, sources }) };
}

if (!existsSync(join(ROOT, WASM))) {
  console.error(`${WASM} is missing. Run \`make dist\`, which builds it first.`);
  process.exit(1);
}
const wasm = await read(WASM);
const files = {
  ...(await siteFiles(wasm)),
  ...(await diskFiles(wasm)),
  [STANDALONE]: await standaloneScript(),
};

await rm(join(DIST, "site"), { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  await mkdir(dirname(join(DIST, name)), { recursive: true });
  await writeFile(join(DIST, name), content);
}
console.log(`Wrote dist/site/, dist/tictactoe.html, dist/game.js and dist/${STANDALONE}.`);
