import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const { version } = JSON.parse(readFileSync(join(root, "pkg/package.json"), "utf8"));

/** A program that hangs fails its test after this. The slowest, a first `cargo install`, takes minutes. */
const HANG_MS = 15 * 60_000;

/** A program in which `best` plays itself, and that leaves the outcome in `result`. */
export const WHOLE_GAME = `
  import { TicTacToe, chooseMove } from "tic-tac-toe";
  const game = new TicTacToe();
  for (let turn = 0; turn < 9; turn++) game.play(chooseMove(game, { level: "best" }));
  const result = game.getGameState() + " after " + game.getMoves().length;
`;

/** An empty folder outside the checkout, removed when the test file ends. */
export function emptyFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "tic tac toe ")));
  after(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    write: (name, text) => writeFileSync(join(path, name), text),
    run: (program, args, options) =>
      execFileSync(program, args, {
        cwd: path,
        encoding: "utf8",
        stdio: "pipe",
        timeout: HANG_MS,
        ...options,
      }),
  };
}

/** A new Node project whose only dependency is the archive from `make package`. */
export function nodeProject() {
  const project = emptyFolder();
  project.write("package.json", JSON.stringify({ private: true, type: "module" }));
  project.run("npm", ["install", "--offline", "--no-audit", join(root, `dist/tic-tac-toe-${version}.tgz`)]);
  return project;
}

/** The exports of the package that a project has installed. */
export function importLibrary(project) {
  project.write("library.js", `export * from "tic-tac-toe";`);
  return import(pathToFileURL(join(project.path, "library.js")));
}

/** The relative links, in a folder's Markdown files, that lead to no file. */
export function deadLinksIn(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".md"));
  assert.ok(pages.length > 0);
  return pages.flatMap((page) => {
    const prose = readFileSync(join(folder, page), "utf8").replace(/```.*?```|`[^`]*`/gs, "");
    const links = prose.matchAll(/\]\((?!https?:)([^)#]+)/g);
    const dead = [...links].filter(([, path]) => !existsSync(join(folder, dirname(page), path)));
    return dead.map(([, path]) => `${page}: ${path}`);
  });
}
