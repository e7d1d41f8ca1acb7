/**
 * The two brokers, each in a process of its own on loopback, with a store in a temporary folder.
 *
 * Each takes a test's context, or anything else with `after(cleanUp)`, and returns:
 * - `url`, the broker's WebSocket address, and its `port`, `pid` and `store`;
 * - `log()`, all that it has printed;
 * - `stop({ signal })`, `start({ keepsStore })` on the same port, and `restart({ signal, keepsStore })`.
 */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RELAY_PATH } from "../../../relay/relay.js";
import { ROOT, SITE } from "../../page/support/server.js";
import "../../page/support/signals.js";

export const HOST = "127.0.0.1";

/** Stands in for a test's context, where something outlives one test or there is none. */
export function newScope() {
  const cleanUps = [];
  return {
    after: (cleanUp) => cleanUps.push(cleanUp),
    async end() {
      for (const cleanUp of cleanUps.splice(0)) await cleanUp();
    },
  };
}

export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tic-tac-toe-relay-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, HOST), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function isListening(port, host = HOST) {
  const socket = connect(port, host);
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** `launch` gets the store's folder, and spawns the broker. */
async function run(t, port, launch) {
  let child;
  let log = "";
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  const kill = () => child?.kill("SIGKILL");
  const broker = {
    port,
    log: () => log,
    async start({ keepsStore = true } = {}) {
      assert(!isRunning(), "The broker is already running");
      if (!keepsStore) rmSync(broker.store, { recursive: true, force: true });
      mkdirSync(broker.store, { recursive: true });
      child = launch(broker.store);
      broker.pid = child.pid;
      for (const output of [child.stdout, child.stderr]) {
        output.on("data", (text) => {
          log += text;
        });
      }
      const deadline = AbortSignal.timeout(60_000);
      while (!(await isListening(port))) {
        assert(isRunning() && !deadline.aborted, `The broker did not start:\n${log}`);
        await sleep(10);
      }
    },
    async stop({ signal = "SIGTERM" } = {}) {
      if (!isRunning()) return;
      child.kill(signal);
      await once(child, "close");
    },
    async restart(options) {
      await broker.stop(options);
      await broker.start(options);
    },
  };
  process.on("exit", kill);
  // This is registered before the folder's removal, so it runs first.
  t.after(() => {
    process.off("exit", kill);
    return broker.stop({ signal: "SIGKILL" });
  });
  broker.store = temporaryFolder(t);
  await broker.start();
  return broker;
}

/** scripts/serve.js, as `make run` starts it. The result also has `pageUrl`, where it serves the site. */
export async function startEmbedded(t, { port, site = SITE, limits = {} } = {}) {
  port ??= await freePort();
  const broker = await run(t, port, (store) =>
    spawn(process.execPath, [join(ROOT, "scripts/serve.js"), "--site", site], {
      env: { ...process.env, PORT: port, RELAY_STORE: store, RELAY_LIMITS: JSON.stringify(limits) },
    }),
  );
  return Object.assign(broker, {
    url: `ws://${HOST}:${port}${RELAY_PATH}`,
    pageUrl: `http://${HOST}:${port}/`,
  });
}

function mosquittoProgram() {
  const folders = [...process.env.PATH.split(delimiter), "/usr/sbin", "/usr/local/sbin"];
  const program = folders.map((folder) => join(folder, "mosquitto")).find(existsSync);
  assert(program, "mosquitto is not on PATH. `make test` installs it.");
  return program;
}

/** Mosquitto with the shipped configuration. Only its port, its paths and its user differ. */
export async function startMosquitto(t, { port } = {}) {
  port ??= await freePort();
  const broker = await run(t, port, (store) => {
    const [settings, rules] = [join(store, "mosquitto.conf"), join(store, "mosquitto.acl")];
    const local = readFileSync(join(ROOT, "relay/mosquitto.conf"), "utf8")
      .replace("listener 9001", `listener ${port}`)
      .replace(/^acl_file .*/m, `acl_file ${rules}`)
      .replaceAll("/var/lib/mosquitto", store);
    // Started by root, it would become the user "mosquitto", who cannot read the folder.
    writeFileSync(settings, `${local}user ${userInfo().username}\n`);
    copyFileSync(join(ROOT, "relay/mosquitto.acl"), rules);
    return spawn(mosquittoProgram(), ["-c", settings]);
  });
  return Object.assign(broker, { url: `ws://${HOST}:${port}/` });
}

export const BROKERS = { "the embedded relay": startEmbedded, Mosquitto: startMosquitto };
