import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseCell } from "../../www/js/actions/board.js";
import { Search } from "../../www/js/adapters/search.js";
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
  const search = new Search(
    "module",
    () => {
      const worker = { postMessage: t.mock.fn(), terminate: t.mock.fn() };
      workers.push(worker);
      return worker;
    },
    options,
  );
  const tell = (answer) => answers.push(answer.cell);
  const reply = (index, cell) => workers[index].onmessage({ data: { kind: "move", cell } });
  const pass = (ms) => {
    t.mock.timers.tick(ms);
    return new Promise(setImmediate);
  };
  return { search, workers, answers, tell, reply, pass };
}

test("an idle worker is used again", (t) => {
  const { search, workers, answers, tell, reply } = setUp(t);
  for (const cell of [1, 2]) {
    search.ask(QUESTION, tell);
    reply(0, cell);
  }
  assert.deepEqual([answers, workers.length], [[1, 2], 1]);
});

test("a search that keeps no worker lets it go with the last answer", (t) => {
  const { search, workers, answers, tell, reply } = setUp(t, { keepsWorker: false });
  search.ask(QUESTION, tell);
  reply(0, 1);
  assert.deepEqual([answers, workers[0].terminate.mock.callCount()], [[1], 1]);
});

test("a busy worker is dropped, and its late answer with it", (t) => {
  const { search, workers, answers, tell, reply } = setUp(t);
  search.ask(QUESTION, tell);
  search.ask(QUESTION, tell);
  reply(0, 1);
  reply(1, 2);
  assert.deepEqual([answers, workers[0].terminate.mock.callCount()], [[2], 1]);
});

test("a silent worker is replaced, and after three the page answers by itself", async (t) => {
  const { search, workers, answers, tell, pass } = setUp(t);
  search.ask(QUESTION, tell);
  for (const ms of [6000, 12_000, 24_000, 1]) await pass(ms);
  assert.deepEqual([answers, workers.length], [[1], 3]);
});

test("a search that sends heartbeats may take an hour, and is replaced once they stop", async (t) => {
  const { search, workers, answers, tell, reply, pass } = setUp(t);
  search.ask(QUESTION, tell);
  for (let seconds = 0; seconds < 3600; seconds += 5) {
    await pass(5000);
    workers[0].onmessage({ data: { kind: "heartbeat" } });
  }
  assert.deepEqual([answers, workers.length], [[], 1]);
  await pass(6000);
  reply(1, 2);
  assert.deepEqual(answers, [2]);
});

test("each of the coach's searches sends heartbeats", () => {
  for (const kind of ["hint", "values", "review", "bestMoves"]) {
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
  reply(0, 1);
  think(undo(moved));
  think(moved);
  reply(0, 2);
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
