// The Engine in Node. tests/unit/search.test.js has its watchdog, and board.test.js runs it in browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { importLibrary, nodeProject } from "./project.js";

const project = nodeProject();
const library = await importLibrary(project);
const { Engine, TicTacToe } = library;

const METHODS = ["chooseMove", "analyse", "hint", "review"];
const OPEN = TicTacToe.parse("15x15x5:h8,h9,j10");
const LOST = TicTacToe.parse("3x3x3:b2,b1,a1");
const OVER = TicTacToe.parse("2x2x1:a1");
/** On `OPEN`, a search that nothing but its signal ends. */
const ENDLESS = { level: "best", timeMs: 3_600_000 };

/** An engine, and the workers that have started since it was made. */
function setUp(t) {
  const [engine, workers] = [new Engine(), []];
  const count = (worker) => workers.push(worker);
  process.on("worker", count);
  t.after(() => {
    process.off("worker", count);
    engine.free();
  });
  return { engine, workers };
}

const timeless = (result) => (result.ms === undefined ? result : { ...result, ms: 0 });

function errorOf(call) {
  try {
    call();
  } catch ({ name, code, message }) {
    return { name, code, message };
  }
  assert.fail("the blocking call was not refused");
}

test("concurrent calls each get what the blocking function gives, from one worker", async (t) => {
  const { engine, workers } = setUp(t);
  const options = { level: "hard", seed: 7, timeMs: 3_600_000, nodes: 3000, explain: true, other() {} };
  const calls = [[OPEN, options], [LOST], [OPEN, Object.create(options)], [LOST, { cells: true }]]
    .flatMap((args) => METHODS.map((name) => [name, ...args]))
    .concat([
      ["hint", LOST, { timeMs: 100 }],
      ["review", LOST, { timeMs: 100 }],
      ["analyse", OVER],
      ["review", OVER],
    ]);
  const results = await Promise.all(calls.map(([name, ...args]) => engine[name](...args)));
  assert.deepEqual(
    results.map(timeless),
    calls.map(([name, ...args]) => timeless(library[name](...args))),
  );
  assert.equal(workers.length, 1);
});

test("a new engine for each call reuses one worker", async (t) => {
  const { workers } = setUp(t);
  for (let count = 0; count < 20; count++) assert.equal((await new Engine().hint(LOST)).cell, 8);
  assert.equal(workers.length, 1);
});

test("the game and the options are those of the time of the call", async (t) => {
  const { engine } = setUp(t);
  const [game, options] = [TicTacToe.parse("3x3x3:b2"), { cells: true }];
  const calls = [engine.hint(game), engine.analyse(game, options)];
  options.cells = false;
  game.play(0);
  game.free();
  const [, { position, cells }] = await Promise.all(calls);
  assert.deepEqual([position, cells.b1], ["3x3x3:b2", "lose"]);
});

test("wrong arguments reject as the blocking call throws, and start no worker", async (t) => {
  const { engine, workers } = setUp(t);
  const options = [
    null,
    "best",
    100,
    [],
    () => {},
    ...[-1, "1", 1n, Symbol("x"), () => 1].map((timeMs) => ({ timeMs })),
  ];
  const wrong = [[], ["3x3x3"], [{}], ...options.map((each) => [LOST, each])];
  const calls = [
    ...METHODS.flatMap((name) => wrong.map((args) => [name, ...args])),
    ["chooseMove", LOST, { level: "expert" }],
    ["analyse", LOST, { cells: 1 }],
    ["review", LOST, {}, "progress"],
    ["chooseMove", OVER],
    ["hint", OVER],
  ];
  for (const [name, ...args] of calls) {
    const expected = errorOf(() => library[name](...args));
    await assert.rejects(engine[name](...args), expected, inspect([name, args]));
  }
  for (const signal of [null, {}, new AbortController()]) {
    await assert.rejects(engine.hint(LOST, { signal }), { code: "INVALID_ARGUMENT" });
  }
  assert.equal(workers.length, 0);
});

test("a number in place of the limits is refused with what to write", async (t) => {
  const { engine } = setUp(t);
  const refusal = { code: "INVALID_ARGUMENT", message: /must be an object, such as \{ timeMs: 500 \}$/ };
  for (const name of ["hint", "review"]) await assert.rejects(engine[name](LOST, 100), refusal);
  assert.throws(() => library.valueCells(LOST, 100, () => {}), refusal);
});

for (const name of METHODS) {
  test(`a signal stops ${name} before it starts, in the queue and as it runs, and nothing else`, async (t) => {
    const { engine } = setUp(t);
    const reason = new Error("enough");
    const call = (signal) =>
      assert.rejects(engine[name](OPEN, { ...ENDLESS, signal }), (thrown) => thrown === reason);
    await call(AbortSignal.abort(reason));

    const [running, queued] = [new AbortController(), new AbortController()];
    const calls = [engine.chooseMove(LOST), call(running.signal), call(queued.signal), engine.hint(LOST)];
    await calls[0];
    queued.abort(reason);
    await calls[2];
    running.abort(reason);
    await calls[1];
    assert.deepEqual(await calls[3], library.hint(LOST));
  });
}

test("a review reports its progress, and a callback that throws stops it", async (t) => {
  const { engine } = setUp(t);
  const [steps, expected] = [[], []];
  await engine.review(LOST, {}, (soFar) => steps.push(soFar));
  library.review(LOST, {}, (soFar) => expected.push(soFar));
  assert.deepEqual([steps.length, steps], [3, expected]);

  const fail = () => {
    throw new RangeError("enough");
  };
  await assert.rejects(engine.review(LOST, {}, fail), RangeError);
  assert.equal((await engine.review(LOST)).deciding, 1);
});

test("free() rejects what is unanswered and ends the worker, and the engine can start again", async (t) => {
  const { engine, workers } = setUp(t);
  await engine.hint(LOST);
  const calls = METHODS.map((name) => assert.rejects(engine[name](OPEN, ENDLESS), { name: "AbortError" }));
  const exit = new Promise((resolve) => workers[0].on("exit", resolve));
  engine.free();
  await Promise.all([...calls, exit]);
  assert.equal(await engine.chooseMove(LOST), 8);
});

test("Node waits for a busy engine and not for an idle one, whatever flags it was started with", () => {
  const program = `
    import("tic-tac-toe").then(({ Engine, TicTacToe }) => {
      let workers = 0;
      process.on("worker", () => workers++);
      new Engine().chooseMove(TicTacToe.parse("3x3x3:b2")).then((cell) => {
        const waitsFor = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout");
        console.log(cell, workers, waitsFor.length);
      });
    });`;
  project.write("program.js", program);
  project.write("preload.cjs", `require("node:assert")(require("node:worker_threads").isMainThread);`);
  const ways = [
    ["program.js"],
    ["-e", program],
    ["--input-type=module", "-e", program],
    ["--require", "./preload.cjs", "--max-old-space-size=512", "program.js"],
  ];
  for (const args of ways) assert.equal(project.run("node", args), "0 1 0\n", args[0]);
});

test("a certificate, and the reason why there is none, are those of the blocking function", async (t) => {
  const { engine } = setUp(t);
  const certificate = await engine.certify(LOST);
  assert.deepEqual([certificate, certificate.value], [library.certify(LOST), "lose"]);
  assert.ok(certificate.text.startsWith(`${certificate.claim}\n`));

  const drawn = TicTacToe.parse("5x5x5c");
  await assert.rejects(engine.certify(drawn), { code: "NO_CERTIFICATE", fault: "drawByRule" });
  for (const args of [[drawn], [OVER], [LOST, { timeMs: "1" }], [LOST, {}, "progress"]]) {
    await assert.rejects(
      engine.certify(...args),
      errorOf(() => library.certify(...args)),
    );
  }
});

test("a certificate's progress can stop it", async (t) => {
  const { engine } = setUp(t);
  const [hard, enough] = [TicTacToe.parse("8x8x5"), new Error("enough")];
  const stop = ({ done }) => {
    if (done < 1) throw enough;
  };
  assert.throws(() => library.certify(hard, {}, stop), enough);
  await assert.rejects(engine.certify(hard, {}, stop), enough);
});
