// The crate as a stranger gets it, outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deadLinksIn, emptyFolder, root, version } from "./project.js";

// Kept between runs, so that the dependencies compile once.
const target = join(root, "target/installs");
const env = {
  ...process.env,
  CARGO_TARGET_DIR: target,
  // These builds play only one small game, so they are made to compile quickly.
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  CARGO_PROFILE_DEV_DEBUG: "false",
  CARGO_INCREMENTAL: "0",
};

const unpacked = emptyFolder();
unpacked.run("cargo", ["package", "--workspace", "--locked", "--allow-dirty", "--no-verify"], {
  cwd: root,
  env,
});
// -m dates the files now, or cargo would take an earlier run's build as fresh.
unpacked.run("tar", ["-xmzf", join(target, `package/tic-tac-toe-${version}.crate`), "--strip-components=1"]);

function assertInstallsAndPlays(...source) {
  const home = emptyFolder();
  home.run("cargo", ["install", "--locked", "--debug", "--root", home.path, ...source], { env });
  assert.match(home.run("bin/tictactoe", [], { input: "1\n5\n7\n4\n" }), /You win!/);
}

test("the crate's manual links only to files that it has", () => {
  assert.deepEqual(deadLinksIn(unpacked.path), []);
});

test("cargo install from the archive of cargo package", () => {
  assertInstallsAndPlays("--path", unpacked.path);
});

test("cargo install from a git URL, with no package named", () => {
  // A snapshot of the working tree. Its path is fixed, because cargo keeps a clone for each URL.
  const repository = join(target, "snapshot.git");
  rmSync(repository, { recursive: true, force: true });
  execFileSync("git", ["init", "--quiet", "--bare", repository]);
  const git = (...args) =>
    execFileSync("git", ["--git-dir", repository, "--work-tree", root, ...args], { cwd: root });
  git("add", "--all");
  git(
    "-c",
    "user.name=test",
    "-c",
    "user.email=",
    "commit",
    "--no-gpg-sign",
    "--no-verify",
    "-m",
    "Snapshot",
  );
  assertInstallsAndPlays("--git", pathToFileURL(repository).href);
});

test("a program uses the library without the terminal's dependencies", () => {
  const user = emptyFolder();
  mkdirSync(join(user.path, "src"));
  cpSync(join(root, "Cargo.lock"), join(user.path, "Cargo.lock"));
  user.write(
    "Cargo.toml",
    `package = { name = "user", edition = "2024" }
    dependencies.tic-tac-toe = { path = '${unpacked.path}', default-features = false }`,
  );
  user.write(
    "src/main.rs",
    `fn main() { print!("{:?}", "3x3:a1,a2,b1,b2".parse::<tic_tac_toe::Game>().unwrap().play(2)); }`,
  );
  assert.equal(user.run("cargo", ["run", "--quiet"], { env }), "Ok(XWon)");
  assert.doesNotMatch(user.run("cargo", ["tree"], { env }), /clap|anstream|anstyle|serde_json|wasm-bindgen/);
});
