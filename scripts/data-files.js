/**
 * A script names a data file, such as the wasm, with `new URL("./name", import.meta.url)`. Browsers understand
 * that as it is, but esbuild does not, so this plugin turns it into an import of the file.
 */

/** @import { Plugin } from "esbuild" */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { transform } from "esbuild";

const DATA_URL = /new URL\(("\.[^"]+"),import\.meta\.url\)/g;

/**
 * @param {"file" | "dataurl"} loader Whether a file is written beside the scripts, or embedded in them.
 * @param {Record<string, Uint8Array>} [generated] Files that the build has made in memory, by name.
 * @returns {Plugin}
 */
export const dataFiles = (loader, generated = {}) => ({
  name: "data-files",
  setup(bundler) {
    const base = loader === "file" ? "import.meta.url" : "undefined";
    bundler.onLoad({ filter: /./ }, async ({ path, with: attributes }) => {
      if (attributes.type === "data")
        return { contents: generated[basename(path)] ?? (await readFile(path)), loader };
      const source = path.endsWith(".js") ? await readFile(path, "utf8") : "";
      if (!source.includes("import.meta.url")) return undefined;

      // Without comments and spacing, the expression has only one spelling.
      const { code } = await transform(source, { minifyWhitespace: true, sourcefile: path });
      /** @type {string[]} */
      const imports = [];
      const rewritten = code.replace(DATA_URL, (_, file) => {
        const name = `dataFile$${imports.length}`;
        imports.push(`import ${name} from ${file} with { type: "data" };`);
        return `new URL(${name}, ${base})`;
      });
      return { contents: [rewritten, ...imports].join("\n") };
    });
  },
});
