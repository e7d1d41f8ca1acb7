import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { source } from "./support/core.js";

const MAY_IMPORT = {
  logic: [],
  texts: ["logic"],
  adapters: ["logic"],
  views: ["logic", "texts"],
  controller: ["logic", "adapters"],
};

test("the policy in index.html has the hash of its loader", () => {
  const page = String(source("index.html")).replaceAll("\r\n", "\n");
  const hash = createHash("sha256")
    .update(page.match(/<script>(.*)<\/script>/s)[1])
    .digest("base64");
  assert.equal(page.match(/'sha256-(.*?)'/)[1], hash);
});

test("imports go one way between the folders, and no script writes markup", () => {
  for (const [folder, allowed] of Object.entries(MAY_IMPORT)) {
    for (const file of readdirSync(new URL(`../../www/js/${folder}`, import.meta.url))) {
      const code = String(source(`www/js/${folder}/${file}`));
      const imported = [...code.matchAll(/from "\.\.\/(\w+)\/.*";/g)].map(([, name]) => name);
      assert.deepEqual(
        imported.filter((name) => !allowed.includes(name)),
        [],
        `${folder}/${file}`,
      );
      assert.doesNotMatch(code, /innerHTML|outerHTML|insertAdjacentHTML|document\.write/);
    }
  }
});
