// Runs the JavaScript and shell examples of the manual. The Rust ones are doc tests.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { nodeProject, root } from "./project.js";

const PAGES = readdirSync(root)
  .concat(readdirSync(join(root, "docs")).map((name) => `docs/${name}`))
  .filter((name) => name.endsWith(".md"));
const RUNS_THE_PROGRAM = /(^|\| *)tictactoe\b/m;
const RUNS_MAKE = /^make /m;

const project = nodeProject();
symlinkSync(join(root, "pkg"), join(project.path, "pkg"));
execFileSync("cargo", ["build", "--quiet", "--locked", "--bin", "tictactoe"], { cwd: root });
const programs = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug");
const env = { ...process.env, PATH: programs + delimiter + process.env.PATH };

const shell = (command) => project.run("bash", ["-o", "pipefail", "-c", command], { env, input: "" });

/** Search effort differs from run to run, and editors strip the spaces that end a line. */
const comparable = (output) =>
  output
    .replace(/(nodes|"ms)(":| )[\d.e-]+|[\d.]+ ms\b/g, "…")
    .replace(/ +$/gm, "")
    .trim();

const checks = {
  js(code) {
    project.write("example.js", code);
    const flags = code.includes('"./pkg/') ? ["--experimental-wasm-modules"] : [];
    const printed = project.run("node", [...flags, "example.js"]).split("\n");
    let next = 0;
    for (const [, promised] of code.matchAll(/\/\/ => (.*)/g)) {
      next = printed.indexOf(promised, next) + 1;
      assert.ok(next > 0, `expected the line ${promised} in:\n${printed.join("\n")}`);
    }
  },

  console(code) {
    for (const step of code.split(/^\$ /m).slice(1)) {
      const [command, ...output] = step.split("\n");
      assert.equal(comparable(shell(command)), comparable(output.join("\n")));
    }
  },

  sh(code) {
    for (const line of code.split("\n")) {
      if (RUNS_THE_PROGRAM.test(line)) shell(line);
      if (RUNS_MAKE.test(line)) shell(line.replace("make", `make --dry-run --directory "${root}"`));
    }
  },
};

for (const page of PAGES) {
  const text = readFileSync(join(root, page), "utf8");
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(js|console|sh)\r?\n(.*?)^```/gms)) {
    if (language === "sh" && !RUNS_THE_PROGRAM.test(code) && !RUNS_MAKE.test(code)) continue;
    const line = text.slice(0, index).split("\n").length;
    test(`the ${language} example at ${page}:${line}`, () => checks[language](code));
  }
}
