// Each broker on loopback, in a process of its own, with 1,000 games at a move a second.
// A move is the mover's message and then the opponent's countersignature, both retained.
// `node benches/relay.js [games] [seconds]` picks another size. It fails if a broker misses the target.

import { execFileSync } from "node:child_process";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BROKERS, newScope } from "../tests/relay/support/brokers.js";
import { join, newChannel } from "../tests/relay/support/client.js";

const [GAMES = 1_000, SECONDS = 20] = process.argv.slice(2).map(Number);
const TARGET_MS = 100;
const [MOVE, COUNTERSIGNATURE] = [0, 1];
const BYTES = [1_024, 1_536];
const JOINING_AT_ONCE = 50;
/** What has not arrived this long after the last move is lost. */
const PATIENCE_MS = 5_000;

const residentKilobytes = (pid) => Number(execFileSync("ps", ["-o", "rss=", "-p", pid]));

/** A message says who sent it, what it is, and when. All the players share this process's clock. */
function send(player, seat, kind) {
  const message = Buffer.alloc(BYTES[kind]);
  message.set([seat, kind]);
  message.writeDoubleLE(performance.now(), 2);
  player.client.publish(player.topics.game, message, { retain: true });
}

async function startGame(t, broker, delays) {
  const channel = newChannel();
  const players = await Promise.all([join(t, broker, channel), join(t, broker, channel)]);
  for (const [seat, player] of players.entries()) {
    player.client.removeAllListeners("message").on("message", (topic, message) => {
      if (topic !== player.topics.game || message[0] === seat) return;
      delays.push(performance.now() - message.readDoubleLE(2));
      if (message[1] === MOVE) send(player, seat, COUNTERSIGNATURE);
    });
  }
  return players;
}

/** The games' moves are spread evenly over each second, and never wait for the broker. */
async function play(games) {
  const start = performance.now();
  for (let move = 0; move < GAMES * SECONDS; move++) {
    const wait = start + (move * 1000) / GAMES - performance.now();
    if (wait > 0) await sleep(wait);
    const seat = Math.floor(move / GAMES) % 2;
    send(games[move % GAMES][seat], seat, MOVE);
  }
  return (GAMES * SECONDS * 1000) / (performance.now() - start);
}

async function measure(t, start) {
  const broker = await start(t);
  const empty = residentKilobytes(broker.pid);
  const [games, delays] = [[], []];
  while (games.length < GAMES) {
    const length = Math.min(JOINING_AT_ONCE, GAMES - games.length);
    games.push(...(await Promise.all(Array.from({ length }, () => startGame(t, broker, delays)))));
  }

  const movesPerSecond = await play(games);
  const expected = 2 * GAMES * SECONDS;
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  while (delays.length < expected && !deadline.aborted) await sleep(10);
  const full = residentKilobytes(broker.pid);

  const sorted = Float64Array.from(delays).sort();
  const percentile = (share) => Number(sorted[Math.ceil(sorted.length * share) - 1]?.toFixed(1));
  return {
    "moves a second": Math.round(movesPerSecond),
    "median ms": percentile(0.5),
    "99th ms": percentile(0.99),
    lost: expected - delays.length,
    "empty MB": Math.round(empty / 1024),
    "KB a game": Math.round((full - empty) / GAMES),
  };
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (
  ![GAMES, SECONDS].every((count) => Number.isInteger(count) && count > 0) ||
  GAMES > 2_000 ||
  SECONDS > 300
) {
  fail("usage: node benches/relay.js [games, from 1 to 2000] [seconds, from 1 to 300]");
}
// Node has raised its own limit as far as it can, and the brokers inherit that.
const openFiles = Number(execFileSync("sh", ["-c", "ulimit -n"], { encoding: "utf8" }));
if (openFiles < 2 * GAMES + 100)
  fail(`${GAMES} games need ${2 * GAMES + 100} open files, and ulimit allows ${openFiles}.`);

console.log(`${GAMES} games for ${SECONDS} s. The machine's load was ${loadavg()[0].toFixed(2)} before.`);
const results = {};
for (const [name, start] of Object.entries(BROKERS)) {
  const scope = newScope();
  results[name] = await measure(scope, start).finally(scope.end);
}
console.table(results);
const missed = Object.keys(results).filter(
  (name) => results[name].lost !== 0 || !(results[name]["99th ms"] < TARGET_MS),
);
if (missed.length > 0)
  fail(`Lost messages, or a 99th percentile of ${TARGET_MS} ms or more: ${missed.join(", ")}`);
