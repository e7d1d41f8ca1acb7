// Builds the npm package from pkg/: the folder dist/package/, and its archive in dist/.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const FOLDER = "dist/package";

/** Each file that is copied as it is, by its name in the package. */
const COPIES = {
  "bindings.d.ts": "pkg/tic_tac_toe.d.ts",
  "README.md": "docs/library.md",
  "LICENSE-APACHE": "LICENSE-APACHE",
  "LICENSE-MIT": "LICENSE-MIT",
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
    exports: { ".": { types: "./index.d.ts", default: "./index.js" }, "./package.json": "./package.json" },
  };
}

const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });

await build({
  absWorkingDir: root,
  entryPoints: ["npm/index.js"],
  outdir: FOLDER,
  bundle: true,
  format: "esm",
  platform: "neutral",
  // A later target would decode the wasm with Uint8Array.fromBase64, which Node 20 lacks.
  target: "es2022",
  loader: { ".wasm": "binary" },
});

const types = await readFile("npm/index.d.ts", "utf8");
await writeFile(`${FOLDER}/index.d.ts`, types.replaceAll("../pkg/tic_tac_toe.js", "./bindings.js"));
await writeFile(`${FOLDER}/package.json`, `${JSON.stringify(await manifest(), null, 2)}\n`);
for (const [name, source] of Object.entries(COPIES)) await copyFile(source, `${FOLDER}/${name}`);

const archive = execFileSync("npm", ["pack", "--silent", "--pack-destination", ".."], {
  cwd: FOLDER,
  encoding: "utf8",
});
console.log(`Wrote dist/${archive.trim()}`);
