import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { Search } from "../../www/js/adapters/search.js";
import { WorkerPool } from "../../www/js/adapters/worker-pool.js";
import { createThinker } from "../../www/js/controller/thinking.js";
import { answer } from "../../www/js/core/questions.js";
import { firstState } from "../../www/js/logic/state.js";
import { openEmpty } from "../../www/js/modes/analysis/actions.js";
import { pick, toggleValues, undo } from "../../www/js/modes/play/actions.js";
import "./support/core.js";

const QUESTION = { kind: "move", position: "3x3x3:a1", level: "classic" };

function setUp(t, options) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const [workers, answers] = [[], []];
  const spawn = () => {
    const worker = { postMessage: t.mock.fn(), terminate: t.mock.fn() };
    workers.push(worker);
    return worker;
  };
  const pool = new WorkerPool("module", spawn, options);
  const search = new Search(pool);
  const running = () => workers.filter(({ terminate }) => terminate.mock.callCount() === 0).length;
  const tell = (answer) => answers.push(answer.cell);
  const pass = (ms) => {
    t.mock.timers.tick(ms);
    return new Promise(setImmediate);
  };
  const reply = (index, cell) => {
    workers[index].onmessage({ data: { kind: "move", cell } });
    return pass(0);
  };
  const ask = (options, question = QUESTION) =>
    search.ask(question, options).then(tell, (reason) => answers.push(reason));
  return { pool, search, running, workers, answers, tell, ask, reply, pass };
}

test("an idle worker is used again", async (t) => {
  const { workers, answers, ask, reply } = setUp(t);
  for (const cell of [1, 2]) {
    ask();
    await reply(0, cell);
  }
  assert.deepEqual([answers, workers.length], [[1, 2], 1]);
});

test("an idle worker ends within half a minute of its last answer, and a busy one does not", async (t) => {
  const { running, workers, answers, ask, reply, pass } = setUp(t);
  ask();
  await reply(0, 1);
  await pass(15_000);
  ask({}, { ...QUESTION, timeMs: 60_000 });
  await pass(60_000);
  await reply(0, 2);
  await pass(15_000);
  assert.deepEqual([running(), workers.length], [1, 1]);
  await pass(15_000);
  assert.equal(running(), 0);
  ask();
  await reply(1, 3);
  assert.deepEqual(answers, [1, 2, 3]);
});

test("searches that ask in turn share a worker, and those that ask at once leave only two idle", async (t) => {
  const { pool, running, workers, reply } = setUp(t);
  for (let count = 0; count < 100; count++) {
    const asked = new Search(pool).ask(QUESTION);
    await reply(0, count);
    assert.equal((await asked).cell, count);
  }
  assert.equal(workers.length, 1);

  const cells = [0, 1, 2, 3, 4];
  const together = cells.map(async () => (await new Search(pool).ask(QUESTION)).cell);
  for (const cell of cells) await reply(cell, cell);
  assert.deepEqual([await Promise.all(together), running()], [cells, 2]);
});

test("a worker that fails while it is idle is not used again", async (t) => {
  const { running, workers, answers, ask, reply } = setUp(t);
  ask();
  await reply(0, 1);
  workers[0].onerror(new Event("error"));
  ask();
  await reply(1, 2);
  assert.deepEqual([answers, running()], [[1, 2], 1]);
});

test("a pool that keeps no idle worker ends each with its answer", async (t) => {
  const { workers, answers, ask, reply } = setUp(t, { maxIdle: 0 });
  ask();
  await reply(0, 1);
  assert.deepEqual([answers, workers[0].terminate.mock.callCount()], [[1], 1]);
});

test("a busy worker is dropped, and its late answer with it", async (t) => {
  const { workers, answers, ask, reply } = setUp(t);
  const asking = new AbortController();
  ask({ signal: asking.signal });
  ask();
  asking.abort("dropped");
  await reply(0, 1);
  await reply(1, 2);
  assert.deepEqual([answers, workers[0].terminate.mock.callCount()], [["dropped", 2], 1]);
});

test("a question that waits its turn is dropped without harm to the worker", async (t) => {
  const { workers, answers, ask, reply } = setUp(t);
  const asking = new AbortController();
  for (const signal of [undefined, asking.signal, undefined]) ask({ signal });
  asking.abort("dropped");
  await reply(0, 1);
  await reply(0, 2);
  assert.deepEqual([answers, workers.length], [["dropped", 1, 2], 1]);
});

test("questions that share a signal stop together, and leave no listener on it", async (t) => {
  const { workers, answers, ask, reply, pass } = setUp(t);
  const asking = new AbortController();
  for (let count = 0; count < 3; count++) ask({ signal: asking.signal });
  await reply(0, 1);
  asking.abort("dropped");
  await pass(0);
  assert.deepEqual([answers, workers.length], [[1, "dropped", "dropped"], 1]);
  assert.deepEqual(getEventListeners(asking.signal, "abort"), []);
});

test("a silent worker is replaced, and after three the page answers by itself", async (t) => {
  const { workers, answers, ask, pass } = setUp(t);
  ask();
  for (const ms of [6000, 12_000, 24_000, 1]) await pass(ms);
  assert.deepEqual([answers, workers.length], [[1], 3]);
});

test("a question that fails wherever it is asked is rejected, and the next is answered", async (t) => {
  const { workers, answers, ask, reply, pass } = setUp(t);
  ask({}, { ...QUESTION, position: "1x1:a1" });
  ask();
  for (const index of [0, 1, 2]) workers[index].onerror(new Event("error"));
  await pass(1);
  await reply(3, 2);
  assert.deepEqual([answers[0].code, answers[1]], ["GAME_OVER", 2]);
});

test("a search that sends heartbeats may take an hour, and is replaced once they stop", async (t) => {
  const { workers, answers, ask, reply, pass } = setUp(t);
  ask();
  for (let seconds = 0; seconds < 3600; seconds += 5) {
    await pass(5000);
    workers[0].onmessage({ data: { kind: "heartbeat" } });
  }
  assert.deepEqual([answers, workers.length], [[], 1]);
  await pass(6000);
  await reply(1, 2);
  assert.deepEqual(answers, [2]);
});

test("an opponent may be silent for all of its time to think, and no longer", async (t) => {
  const { workers, ask, pass } = setUp(t);
  ask({}, { ...QUESTION, level: "best", timeMs: 60_000 });
  await pass(65_000);
  assert.equal(workers.length, 1);
  await pass(1000);
  assert.equal(workers.length, 2);
});

test("each of the coach's searches sends heartbeats", () => {
  for (const kind of ["analysis", "hint", "values", "review", "bestMoves"]) {
    const replies = [];
    answer({ kind, position: "15x15x5:h8,a1,i8,c1,j8,e1", pass: 1 }, (reply) => replies.push(reply.kind));
    assert.deepEqual([replies.includes("heartbeat"), replies.at(-1)], [true, kind]);
  }
});

test("a reply waits at least 300 ms, and is dropped if the move is undone meanwhile", async (t) => {
  const { search, answers, tell, reply, pass } = setUp(t);
  const think = createThinker(search, tell);
  const moved = pick(firstState(), 0);
  think(moved);
  await reply(0, 1);
  think(undo(moved));
  think(moved);
  await reply(0, 2);
  await pass(300);
  assert.deepEqual(answers, []);
  await pass(100);
  assert.deepEqual(answers, [2]);
});

test("of a burst of partial answers only the newest is told, and the last is never lost", async (t) => {
  const { search, workers, pass } = setUp(t);
  const told = [];
  createThinker(search, (answer) => told.push(answer.found))(toggleValues(firstState()));
  const send = (found, more) => workers[0].onmessage({ data: { kind: "values", found, more } });
  for (const found of [1, 2, 3]) send(found, true);
  await pass(100);
  send(4, true);
  send(5, false);
  await pass(0);
  await pass(100);
  assert.deepEqual(told, [3, 5]);
});

test("quick steps in an analysis keep one worker, which is next asked about the newest position", async (t) => {
  const { search, workers, pass } = setUp(t);
  let state = openEmpty(firstState());
  const think = createThinker(search, () => think(state));
  for (const cell of [0, 1, 2]) {
    state = chooseCell(state, cell);
    think(state);
  }
  workers[0].onmessage({ data: { kind: "bestMoves" } });
  await pass(0);
  const asked = workers[0].postMessage.mock.calls.slice(1).map((call) => call.arguments[0].position);
  assert.deepEqual([asked, workers.length], [["3x3x3:a1", "3x3x3:a1,b1,c1"], 1]);
});
