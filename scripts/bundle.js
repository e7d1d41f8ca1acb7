/** What the builds of the page and of the package share. */

/** @import { BuildOptions, Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { dataFiles } from "./data-files.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM = join(ROOT, "pkg/tic_tac_toe_bg.wasm");
const BROWSERS = ["chrome111", "firefox125", "safari16.4"];

/** @param {string} path */
export const read = (path) => readFile(join(ROOT, path));

/**
 * Finds pkg/ without the link in www/, which some checkouts hold as a plain file.
 * @type {Plugin}
 */
const pkgWithoutLink = {
  name: "pkg-without-link",
  setup(bundler) {
    bundler.onResolve({ filter: /\/pkg\// }, ({ path }) => ({
      path: join(ROOT, path.slice(path.indexOf("pkg/"))),
    }));
  },
};

/**
 * @param {Record<string, unknown>} constants Globals that the build replaces with their values.
 * @returns {BuildOptions}
 */
export const bundling = (constants) => ({
  absWorkingDir: ROOT,
  bundle: true,
  // A later target would decode embedded wasm with Uint8Array.fromBase64, which Node 20 lacks.
  target: BROWSERS,
  loader: { ".wasm": "binary" },
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  plugins: [pkgWithoutLink],
});

/**
 * A script or a style sheet with all that it imports, minified.
 * @param {string} entry
 * @param {Record<string, unknown>} [constants]
 * @param {BuildOptions} [options]
 */
export async function bundle(entry, constants = {}, options = {}) {
  const { outputFiles } = await build({
    ...bundling(constants),
    entryPoints: [entry],
    minify: true,
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles.map((file) => file.text.trim()).join("");
}

const workerSource = () => bundle("www/js/worker.js");

/**
 * The options for the page's own script.
 * @param {Parameters<typeof dataFiles>} data How the data files are built in.
 * @returns {Promise<BuildOptions>}
 */
export const pageBundling = async (...data) => ({
  ...bundling({ WORKER_SOURCE: await workerSource() }),
  plugins: [pkgWithoutLink, dataFiles(...data)],
});

/** What the library carries along as text. */
export const libraryConstants = async () => ({
  WORKER_SOURCE: await workerSource(),
  ELEMENT_STYLE: await bundle("styles/board-element.css"),
});

export const STANDALONE = "tic-tac-toe.js";

/** The library for a plain script tag. It is ASCII, since it is read in the encoding of someone else's page. */
export const standaloneScript = async () =>
  bundle("www/js/standalone.js", await libraryConstants(), {
    globalName: "ticTacToe",
    charset: "ascii",
  });
