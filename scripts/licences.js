/** The licences of the npm packages that a build includes, which ask to be passed on with it. */

/** @import { Metafile } from "esbuild" */
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ROOT, read } from "./bundle.js";

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** @type {(folder: string, name: string) => Promise<string>} */
async function licenceOf(folder, name) {
  const file = (await readdir(join(ROOT, folder))).find((it) => /^licen[cs]e/i.test(it));
  if (!file) throw new Error(`The package ${name} has no licence file`);
  return `# ${name}\n\n${String(await read(join(folder, file))).trim()}\n`;
}

/** @param {Metafile} metafile */
export async function licencesIn({ inputs }) {
  const matches = Object.keys(inputs).map((path) => path.match(PACKAGE_FOLDER) ?? []);
  const packages = new Map(matches.flatMap(([folder, name]) => (folder && name ? [[folder, name]] : [])));
  const texts = await Promise.all([...packages].sort().map(([folder, name]) => licenceOf(folder, name)));
  return texts.join("\n");
}
