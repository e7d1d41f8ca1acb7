import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { source } from "./support/core.js";

/** Each folder of www/js, and those that it may import from. */
const MAY_IMPORT = {
  core: [],
  logic: ["core"],
  texts: ["logic"],
  dom: ["logic"],
  board: ["dom"],
  adapters: ["core", "logic"],
  modes: ["core", "logic", "texts", "dom", "board"],
  actions: ["logic", "modes"],
  views: ["core", "logic", "texts", "dom", "board", "modes", "actions"],
  controller: ["core", "logic", "adapters", "modes", "actions"],
  library: ["core", "logic", "adapters"],
  element: ["core", "logic", "texts", "dom", "board", "adapters", "views", "library"],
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

test("the policy in index.html has the hash of its loader", () => {
  const page = String(source("index.html")).replaceAll("\r\n", "\n");
  const hash = createHash("sha256")
    .update(page.match(/<script>(.*)<\/script>/s)[1])
    .digest("base64");
  assert.equal(page.match(/'sha256-(.*?)'/)[1], hash);
});

test("imports go one way between the folders, and no script writes markup", () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    const reachable = [folder, ...allowed, ...(["core", "library"].includes(folder) ? [".."] : [])];
    for (const { path, code, imports } of scriptsIn(folder)) {
      assert.deepEqual(
        imports.filter((to) => !reachable.includes(to.split("/")[0])),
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
