/** Builds the site for a static host. Its scripts and data files are in assets/, named by their content. */

/** @import { Metafile } from "esbuild" */
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { build } from "esbuild";
import { bundle, pageBundling, read, WASM } from "./bundle.js";
import { buildHtml, integrity, replace, withRelay } from "./html.js";
import { licencesIn } from "./licences.js";
import { splitWasm } from "./split-wasm.js";

const PAGE_ENTRY = "www/js/hosted.js";
const LIVE_ENTRY = "www/js/relay/live.js";

const ALLOWED = {
  "script-src": "'self' 'wasm-unsafe-eval'",
  "img-src": "'self' data:",
  "connect-src": "'self'",
  "manifest-src": "'self'",
  "worker-src": "'self' blob:",
};

/**
 * A script, and the files that it reaches by the imports that `follows` picks.
 * @param {string} entry
 * @param {Metafile["outputs"]} outputs
 * @param {(imported: { path: string, kind: string }) => boolean} follows
 */
function withImports(entry, outputs, follows) {
  const scripts = new Set([entry]);
  for (const script of scripts) {
    for (const { path } of outputs[script]?.imports.filter(follows) ?? []) scripts.add(path);
  }
  return [...scripts];
}

/** Each `import()` in the sources starts a script of its own. */
async function buildAssets() {
  const { outputFiles, metafile } = await build({
    ...(await pageBundling("file", splitWasm(WASM))),
    entryPoints: [PAGE_ENTRY],
    outdir: "assets",
    entryNames: "page-[hash]",
    format: "esm",
    splitting: true,
    minify: true,
    charset: "utf8",
    metafile: true,
    write: false,
  });
  const { outputs } = metafile;
  const entry = Object.keys(outputs).find((path) => outputs[path]?.entryPoint === PAGE_ENTRY);
  const wasm = Object.keys(outputs).find((path) => basename(path).startsWith("core-"));
  if (!entry || !wasm) throw new Error("esbuild wrote no entry script, or no wasm");
  const assets = Object.fromEntries(
    outputFiles.map((file) => [`assets/${basename(file.path)}`, file.contents]),
  );
  const firstScripts = withImports(entry, outputs, ({ kind }) => kind === "import-statement");
  // Live play needs the network anyway, so nobody downloads its scripts before an invitation.
  const offlineAssets = withImports(entry, outputs, ({ path }) => outputs[path]?.entryPoint !== LIVE_ENTRY);
  return { assets, entry, wasm, firstScripts, offlineAssets, licences: await licencesIn(metafile) };
}

/**
 * @param {URL} [relay] The broker for live play, from `parseRelayUrl`.
 * @returns {Promise<Record<string, string | Uint8Array>>} the content of each file, by its path in the site
 */
export async function buildSite(relay) {
  const { assets, entry, wasm, firstScripts, offlineAssets, licences } = await buildAssets();
  const html = await buildHtml({
    script: `import("./${entry}").catch(() => document.getElementById("script-failure").removeAttribute("hidden"))`,
    allowed: relay ? { ...ALLOWED, "connect-src": `${ALLOWED["connect-src"]} ${relay.origin}` } : ALLOWED,
    head: [
      // The browser fetches these side by side, and the service worker reads from them what the page needs.
      ...firstScripts.map((path) => `<link rel="modulepreload" href="${path}">`),
      `<link rel="preload" as="fetch" crossorigin href="${wasm}">`,
      '<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="icon.png">',
    ].join(""),
  });
  const page = relay ? withRelay(html, relay.href) : html;
  const unhashed = {
    "index.html": page,
    "manifest.json": await read("www/offline/manifest.json"),
    "icon.png": await read("www/offline/icon.png"),
  };

  // Some hosts rewrite HTML and images, so only the assets are checked by hash. The page carries a stamp.
  const files = Object.fromEntries([
    ...Object.keys(unhashed).map((path) => [path, ""]),
    ...Object.entries(assets)
      .filter(([path]) => offlineAssets.includes(path))
      .map(([path, content]) => [path, integrity(content)]),
  ]);
  const hashes = Object.values({ ...unhashed, ...assets }).map(integrity);
  const id = createHash("sha256").update(hashes.join()).digest("hex").slice(0, 12);
  const stamp = `<meta name="release" content="${id}" data-files='${JSON.stringify(files)}'>`;
  return {
    ...assets,
    ...unhashed,
    "licences.txt": licences,
    "index.html": replace(page, /<title>/, `${stamp}<title>`),
    "sw.js": await bundle("www/offline/service-worker.js", { RELEASE: { id, files } }),
  };
}
