import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { source } from "./support/core.js";

/** Each folder of www/js, and the folders that it may import from. */
const MAY_IMPORT = {
  core: [],
  logic: ["core"],
  texts: ["logic"],
  dom: ["logic"],
  board: ["dom"],
  adapters: ["core", "logic"],
  modes: ["core", "logic", "texts", "dom", "board"],
  actions: ["core", "logic", "modes"],
  views: ["core", "logic", "texts", "dom", "board", "modes", "actions"],
  storage: ["core", "logic", "modes"],
  relay: ["logic", "storage"],
  controller: ["core", "logic", "adapters", "modes", "actions", "storage"],
  library: ["core", "logic", "adapters"],
  element: ["core", "logic", "texts", "dom", "board", "adapters", "modes/puzzle", "views", "library"],
};

/** Each script of a folder, with the paths that it imports. */
function scriptsIn(folder) {
  const files = readdirSync(new URL(`../../www/js/${folder}`, import.meta.url), { recursive: true });
  return files
    .filter((file) => file.endsWith(".js"))
    .map((file) => {
      const path = join(folder, file);
      const code = String(source(`www/js/${path}`));
      const imports = [...code.matchAll(/from "(\..*)";/g)].map(([, to]) => join(dirname(path), to));
      return { path, code, imports };
    });
}

test("the policy in index.html has the hashes of its scripts", () => {
  const page = String(source("index.html")).replaceAll("\r\n", "\n");
  const hashes = [...page.matchAll(/<script.*?>(.*?)<\/script>/gs)].map(([, script]) =>
    createHash("sha256").update(script).digest("base64"),
  );
  assert.deepEqual(
    Array.from(page.matchAll(/'sha256-(.*?)'/g), ([, hash]) => hash),
    hashes,
  );
});

test("imports go one way between the folders, and no script writes markup", () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    const reachable = [folder, ...allowed, ...(["core", "library"].includes(folder) ? [".."] : [])];
    for (const { path, code, imports } of scriptsIn(folder)) {
      assert.deepEqual(
        imports.filter((to) => !reachable.some((folder) => to.startsWith(`${folder}/`))),
        [],
        path,
      );
      assert.doesNotMatch(code, /innerHTML|outerHTML|insertAdjacentHTML|document\.write/);
    }
  }
});

test("the board component reaches nothing of the page", () => {
  for (const { path, code, imports } of scriptsIn("board")) {
    assert.deepEqual(
      imports.filter((to) => !to.startsWith("board/") && to !== "dom/elements.js"),
      [],
      path,
    );
    assert.doesNotMatch(code, /\bdocument\b|\bwindow\b|(?<!\.)addEventListener|\bid:/, path);
  }
});
