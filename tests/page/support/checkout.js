import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./server.js";

/**
 * A scratch copy of the page's sources and pkg/, at its most awkward: its path has a space, and its links are
 * plain files, as Git writes them with core.symlinks=false.
 */
export function copyCheckout(t) {
  const folder = mkdtempSync(join(tmpdir(), "tic tac toe "));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  for (const path of [
    "index.html",
    "style.css",
    "styles",
    "package.json",
    "pkg",
    "scripts",
    "src/engine/book/book.bin",
    "src/engine/network/weights.bin",
    "www/js",
    "www/offline",
  ]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const link of ["www/index.html", "www/style.css", "www/styles", "www/pkg", "www/idb"]) {
    writeFileSync(join(folder, link), readlinkSync(join(ROOT, link)));
  }
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  return folder;
}

export function buildDist(folder) {
  execFileSync(process.execPath, [join(folder, "scripts/dist.js")]);
  return join(folder, "dist/site");
}
