/** What the builds of the page and of the package share. */

/** @import { BuildOptions, Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BROWSERS = ["chrome111", "firefox125", "safari16.4"];

/** Of the one dependency whose code is in the library. */
export const DECODER_LICENCE = join(ROOT, "node_modules/@exodus/bytes/LICENSE");

/** @type {Plugin} */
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
  // In Node too, this picks the form of @exodus/bytes that uses the platform's TextDecoder and has no tables.
  conditions: ["browser"],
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

/** What the library carries along as text. */
export const libraryConstants = async () => ({
  WORKER_SOURCE: await bundle("www/js/worker.js"),
  ELEMENT_STYLE: await bundle("styles/board-element.css"),
});

export const STANDALONE = "tic-tac-toe.js";

/** The library for a plain script tag. It is ASCII, since it is read in the encoding of someone else's page. */
export const standaloneScript = async () =>
  bundle("www/js/standalone.js", await libraryConstants(), {
    globalName: "ticTacToe",
    charset: "ascii",
    footer: {
      js: `/*! This includes part of @exodus/bytes.\n\n${await readFile(DECODER_LICENCE, "utf8")}*/`,
    },
  });
