// Builds the npm package from pkg/: the folder dist/package/, and its archive in dist/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { bundle, bundling, libraryConstants, ROOT, STANDALONE, standaloneScript } from "./bundle.js";

const FOLDER = "dist/package";

/** Each file that is copied as it is, by its name in the package. */
const COPIES = {
  "bindings.d.ts": "pkg/tic_tac_toe.d.ts",
  "LICENSE-APACHE": "LICENSE-APACHE",
  "LICENSE-MIT": "LICENSE-MIT",
};

/** The pages of the manual, by their names in the package. They link to no other file. */
const PAGES = {
  "README.md": "docs/library.md",
  "board.md": "docs/board.md",
  "diagrams.md": "docs/diagrams.md",
  "records.md": "docs/records.md",
  "clubs.md": "docs/clubs.md",
  "CHANGELOG.md": "CHANGELOG.md",
};

/** @returns {Promise<object>} the package.json, whose facts come from Cargo.toml by way of wasm-pack */
async function manifest() {
  const { name, version, description, license, keywords } = JSON.parse(
    await readFile("pkg/package.json", "utf8"),
  );
  return {
    name,
    version,
    description,
    license,
    keywords,
    type: "module",
    engines: { node: ">=20" },
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", node: "./node.js", default: "./index.js" },
      "./board": { types: "./board.d.ts", default: "./board.js" },
      [`./${STANDALONE}`]: `./${STANDALONE}`,
      "./package.json": "./package.json",
    },
  };
}

process.chdir(ROOT);
await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });

const NODE_WORKER_SOURCE = await bundle("npm/node-worker.js", {}, { platform: "node", format: "esm" });
await build({
  ...bundling({ ...(await libraryConstants()), NODE_WORKER_SOURCE }),
  entryPoints: ["npm/index.js", "npm/node.js", "npm/board.js"],
  outdir: FOLDER,
  format: "esm",
  platform: "neutral",
  external: ["node:*"],
  // The entries share one core, so a page that imports two of them loads the wasm once.
  splitting: true,
  chunkNames: "chunks/[hash]",
});
await writeFile(`${FOLDER}/${STANDALONE}`, await standaloneScript());

for (const name of ["index.d.ts", "board.d.ts", "frameworks.d.ts"]) {
  const types = await readFile(`npm/${name}`, "utf8");
  await writeFile(`${FOLDER}/${name}`, types.replaceAll("../pkg/tic_tac_toe.js", "./bindings.js"));
}
await writeFile(`${FOLDER}/package.json`, `${JSON.stringify(await manifest(), null, 2)}\n`);
for (const [name, source] of Object.entries(COPIES)) await copyFile(source, `${FOLDER}/${name}`);
for (const [name, source] of Object.entries(PAGES)) {
  const page = await readFile(source, "utf8");
  await writeFile(`${FOLDER}/${name}`, page.replaceAll("](library.md", "](README.md"));
}

const archive = execFileSync("npm", ["pack", "--silent", "--pack-destination", ".."], {
  cwd: FOLDER,
  encoding: "utf8",
});
console.log(`Wrote dist/${archive.trim()}`);
