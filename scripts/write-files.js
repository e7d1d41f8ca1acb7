import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** @type {(folder: string, files: Record<string, string | Uint8Array>) => Promise<void>} */
export async function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}
