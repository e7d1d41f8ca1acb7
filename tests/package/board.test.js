// <tic-tac-toe-board> and the Engine, from the installed package's plain script tag.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { inBrowsers } from "../page/support/browsers.js";
import { PHONE } from "../page/support/player.js";
import { serve } from "../page/support/server.js";
import { movableClocks, watchWorkers } from "../page/support/tampering.js";
import { nodeProject, root } from "./project.js";

const project = nodeProject();
const PACKAGE = join(project.path, "node_modules/tic-tac-toe");
copyFileSync(join(PACKAGE, "tic-tac-toe.js"), join(project.path, "tic-tac-toe.js"));

const SCRIPT = `<script src="tic-tac-toe.js"></script>`;
const manual = readFileSync(join(root, "docs/board.md"), "utf8");
const [FIVE_LINES, DIAGRAMS, REMOTE, WELL_DONE] = [...manual.matchAll(/^```html\r?\n(.*?)^```/gms)].map(
  ([, code]) => code,
);

const board = (attributes) => `<tic-tac-toe-board ${attributes}></tic-tac-toe-board>`;

/** Runs in the tab: `boards(0)` is the first board, and `events` lists what all have fired. */
function addProbes() {
  window.boards = (index) => document.querySelectorAll("tic-tac-toe-board")[index];
  window.inside = (index, selector) => window.boards(index).shadowRoot.querySelector(selector);
  window.events = [];
  for (const type of ["move", "choice", "end"]) {
    document.addEventListener(type, ({ detail }) => window.events.push({ type, ...detail }));
  }
}

/** Opens a page from disk, or from the host given. */
async function openPage(open, markup, { host, ...options } = {}) {
  project.write("page.html", markup);
  const url = host ? `${host.url}page.html` : pathToFileURL(join(project.path, "page.html")).href;
  const player = await open(url, { ready: "body", prepare: watchWorkers, ...options });
  const run = (script, ...args) => player.page.evaluate(script, ...args);
  await run(addProbes);
  const find = (index, selector) => player.page.evaluateHandle((...args) => inside(...args), index, selector);
  return {
    player,
    run,
    find,
    text: (index, selector) => run((...args) => inside(...args).textContent, index, selector),
    click: async (index, cell) => (await find(index, `[data-cell="${cell}"]`)).click(),
    positions: () => player.all("tic-tac-toe-board", (all) => all.map(({ position }) => position)),
    fired: (count) => player.until((count) => events.length >= count, count),
    /** Whether each worker that was started still runs. */
    workers: () => run(() => workers.map(({ stopped }) => !stopped)),
  };
}

inBrowsers("the board element", (test) => {
  test("with a level, the five lines play from disk, on a worker, and tell of each move and of the end @cross-browser", async (open) => {
    const { run, find, text, click, positions, fired, workers } = await openPage(
      open,
      FIVE_LINES.replace('puzzle="3"', 'level="best"'),
    );
    assert.equal(await text(0, ".caption b"), "Your turn");
    await click(0, 0);
    await fired(2);
    assert.deepEqual(await workers(), [true]);
    await click(0, 6);
    await fired(4);
    await click(0, await run(() => (events[3].cell === 2 ? 3 : 2)));
    await fired(6);

    const events = await run(() => window.events);
    assert.deepEqual(events.slice(0, 2), [
      { type: "move", cell: 0, name: "a1", mark: "X", byComputer: false, position: "3x3x3:b2,b1,a1" },
      { type: "move", cell: 8, name: "c3", mark: "O", byComputer: true, position: "3x3x3:b2,b1,a1,c3" },
    ]);
    const line = events[4].cell === 2 ? [2, 4, 6] : [0, 3, 6];
    assert.deepEqual(events.slice(5), [{ type: "end", winner: "X", line, position: events[4].position }]);
    assert.match(await text(0, '[role="log"]'), /O played ..\. Your turn\.X played ..\. You win!$/);
    assert.deepEqual(await workers(), [true]);

    await (await find(0, '[part="again"]')).click();
    assert.deepEqual(await positions(), ["3x3x3:b2,b1"]);
    assert.ok(await run(() => boards(0).shadowRoot.activeElement.matches("[data-cell]")));
  });

  test("the manual's puzzle takes a wrong move back, and its praise goes with Try again @cross-browser", async (open) => {
    assert.equal(FIVE_LINES.trim().split("\n").length, 5);
    const { player, run, find, text, click, positions } = await openPage(open, FIVE_LINES + WELL_DONE);
    const says = (words) => player.until((words) => inside(0, ".caption").textContent.includes(words), words);
    await run(() =>
      boards(0).addEventListener("positionchange", ({ target, detail }) => Object.assign(target, detail)),
    );
    await says("Win in 3 moves");
    assert.equal(await text(0, '[role="log"]'), "");
    await click(0, 7);
    await says("b3 only draws.");
    await (await find(0, '[part="again"]')).click();
    await click(0, 0);
    await says("Win in 2 moves");
    await click(0, 6);
    await says("Win in 1 move");
    await (await find(0, '[data-help="solution"]')).click();
    await says("Play ");
    await (await find(0, '[data-note="advice"]')).click();
    await player.read("p", /Well done/);
    await (await find(0, '[part="again"]')).click();
    await player.read("p", /Can you win/);
    assert.deepEqual(await positions(), ["3x3x3:b2,b1"]);
  });

  test("the manual's diagram, steps and remote opponent work, by mouse and by keys @cross-browser", async (open) => {
    const { player, run, find, text, click, positions } = await openPage(open, SCRIPT + DIAGRAMS + REMOTE);
    const labels = await run(() => [30, 32, 40].map((cell) => inside(0, `[data-cell="${cell}"]`).ariaLabel));
    assert.deepEqual(labels, ["d4, empty, triangle", "f4, empty, label A", "e5, X, move 1"]);
    assert.equal(await run(() => getComputedStyle(inside(0, ".triangle")).stroke), "rgb(0, 0, 0)");

    const stepAfter = async (...keys) => {
      await player.press(...keys);
      return run(() => boards(1).step);
    };
    await (await find(1, '[aria-label="Next move"]')).click();
    assert.equal(await text(1, '[role="log"]'), "X played b2. Move 1 of 7.");
    assert.deepEqual([await stepAfter("End", "ArrowLeft"), await stepAfter("Home", "ArrowLeft")], [6, 0]);
    await click(1, 4);
    assert.deepEqual([await stepAfter("ArrowRight"), await stepAfter("Enter", "ArrowRight")], [1, 1]);

    await click(2, 4);
    assert.deepEqual((await positions()).slice(1), ["3x3x3:b2", "3x3x3:b2,a1"]);
  });

  test("a board fits a table cell, a grid and a flex row, and is 400 px where there is room @cross-browser", async (open) => {
    const one = board('position="9x9x5:e5" steps');
    const cells = `<tr><td>${one}</td><td>${one}</td></tr>`;
    const layouts = [
      `<table>${cells}</table>`,
      `<table style="table-layout: fixed; width: 100%">${cells}</table>`,
      `<div style="display: grid; grid-template-columns: 1fr 1fr">${one}${one}</div>`,
      `<div style="display: grid; grid-auto-flow: column">${one}${one}</div>`,
      `<div style="display: flex">${one}${one}</div>`,
    ];
    const style = "<style>* { margin: 0; padding: 0; border-spacing: 0 }</style>";
    const { run } = await openPage(open, `<!doctype html>${style}${SCRIPT}<main>${layouts.join("")}</main>`);
    const widthsIn = (room) =>
      run((room) => {
        document.querySelector("main").style.width = `${room}px`;
        return Array.from({ length: 10 }, (_, index) => inside(index, ".stage").offsetWidth);
      }, room);
    assert.deepEqual(await widthsIn(360), Array(10).fill(180));
    assert.deepEqual(await widthsIn(1000), Array(10).fill(400));
    await run(() => boards(0).setAttribute("style", "width: 500px"));
    assert.equal((await widthsIn(1000))[0], 500);
  });

  test("keys reach only the board that has the focus, in its own language and way up @cross-browser", async (open) => {
    const boardsOf = [
      board(""),
      `<div lang="fi-FI">${board('position="4x4x3" flipped')}</div>`,
      board("readonly"),
    ];
    const { player, run, text, positions } = await openPage(open, `${SCRIPT}${boardsOf.join("")}`);
    await player.press("1", "Tab", "9", "ArrowUp", "Enter");
    await player.press("Tab", "1", "PageDown", "Home", " ", "ArrowUp", "Enter");
    await player.press("Tab", "1", "Enter");
    assert.deepEqual(await positions(), ["3x3x3:c3,c2", "4x4x3:a1,a2", "3x3x3:"]);
    assert.match(await text(0, '[role="log"]'), /^X played c3\. O to move\.O played c2\. X to move\.$/);
    assert.match(await text(1, '[role="log"]'), /^X pelasi/);
    assert.equal(await text(2, '[role="log"]'), "");

    await run(() => document.documentElement.setAttribute("lang", "fi"));
    assert.equal(await text(0, ".caption b"), await text(1, ".caption b"));
  });

  test("a small cell takes two touches, and the page's styles neither break the board nor stop its theme @cross-browser", async (open) => {
    const style = `<meta name="viewport" content="width=device-width"><style>
      html { font-size: 100px; --x: red; --board-o: rgb(1, 2, 3) }
      * { color: white; letter-spacing: 1em; line-height: 9; direction: rtl; margin: 0 }
      button, svg, div, p { display: none }</style>`;
    const markup = `<!doctype html>${style}${SCRIPT}${board('position="15x15x5:a1,o1"')}`;
    const { run, find, text, positions } = await openPage(open, markup, { viewport: PHONE });
    const centre = await find(0, '[data-cell="112"]');
    await centre.tap();
    assert.equal(await text(0, ".caption .muted"), "Touch h8 again to mark it.");
    await centre.tap();
    assert.deepEqual(await positions(), ["15x15x5:a1,o1,h8"]);

    const looks = await run(() => {
      const [first, last] = [0, 14].map((cell) => inside(0, `[data-cell="${cell}"]`).getBoundingClientRect());
      const strokes = ["X", "O"].map((mark) => getComputedStyle(inside(0, `.grid .mark-${mark}`)).stroke);
      const { width, height } = boards(0).getBoundingClientRect();
      return { strokes, width, height, fills: first.left < 30 && last.right > 340 };
    });
    assert.deepEqual(looks, {
      strokes: ["rgb(29, 79, 184)", "rgb(1, 2, 3)"],
      width: 360,
      height: 416,
      fills: true,
    });
  });

  test("renju has stones and refuses a forbidden point, and another board can have stones too @cross-browser", async (open) => {
    const all = [
      'position="15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1"',
      'position="9x9x5:e5" look="stones"',
      'look="wood"',
    ];
    const { run, text, click, positions } = await openPage(open, `${SCRIPT}${all.map(board).join("")}`);
    await click(0, 112);
    assert.equal(
      await text(0, ".caption p"),
      "Black to moveBlack may not play h8: it would be a double three.",
    );
    assert.equal((await positions())[0], "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1");
    assert.equal(await run(() => getComputedStyle(inside(1, ".grid .stone")).fill), "rgb(28, 28, 28)");
    assert.match(await text(2, ".fault"), /stones or marks, and not “wood”/);
  });

  test("a board opens with Swap2 against the computer, and a fallen flag ends its game @cross-browser", async (open) => {
    const all = [
      'position="15x15x5r" opening="swap2" clock="10+0" level="medium"',
      'opening="swap2"',
      'clock="soon"',
    ];
    const markup = `${SCRIPT}${all.map(board).join("")}`;
    const { player, run, text, click, fired } = await openPage(open, markup, { prepare: movableClocks });
    assert.equal(await text(0, ".caption b"), "Place 1 of 3");
    // Black is far ahead after these three.
    for (const cell of [112, 0, 113]) await click(0, cell);
    await fired(4);
    assert.deepEqual(await run(() => events[3]), { type: "choice", choice: "takeBlack", byComputer: true });
    assert.equal(await text(0, ".caption .muted"), "Your opponent took Black. You are White.");
    await run(() => moveClocks({ steady: 600_000 }));
    await fired(5);
    assert.deepEqual(await run(() => [events[4].winner, events[4].by]), ["X", "time"]);
    await player.until(() => inside(0, '[data-seat="first"] b').textContent === "0:00");
    assert.match(`${await text(1, ".fault")} ${await text(2, ".fault")}`, /opening “swap2”.*clock “soon”/);
  });

  test("a wrong position or level is said in plain text, and axe-core finds nothing", async (open) => {
    const all = [
      'position="3x3:<b>"',
      'level="<i>"',
      'level="Best"',
      'position="9x9x5:e5" readonly steps numbers marks="a1:<b>"',
      'position="3x3x3:b2,b1" puzzle="3"',
    ].map(board);
    const markup = `<!doctype html><html lang="en"><title>Boards</title>${SCRIPT}<main><h1>Boards</h1>${all.join("")}</main>`;
    const { run, text } = await openPage(open, markup);
    assert.equal(await text(0, ".fault"), "The board’s position is wrong: “<b>” is not a cell, such as b2.");
    assert.match(await text(1, ".fault"), /“<i>” is not a level\. Choose from beginner, .*, best\.$/);
    await run(axe.source);
    assert.deepEqual(await run(async () => (await window.axe.run()).violations.map(({ id }) => id)), []);

    const inView = () => run(() => [".fault", ".stage"].filter((part) => inside(0, part).checkVisibility()));
    assert.deepEqual(await inView(), [".fault"]);
    await run(() => boards(0).setAttribute("position", "3x3x3:b2"));
    assert.deepEqual(await inView(), [".stage"]);
  });

  test("a new position or a removal stops the search and leaves no stale move, and an echo changes nothing", async (open) => {
    const { run, click, positions, fired, workers } = await openPage(
      open,
      SCRIPT + board('level="classic"').repeat(3),
    );
    await run(() => {
      const [changed, removed, echoed] = [0, 1, 2].map(boards);
      for (const index of [0, 1]) inside(index, '[data-cell="4"]').click();
      changed.position = "4x4x4";
      removed.remove();
      echoed.addEventListener("move", ({ detail }) => echoed.setAttribute("position", detail.position));
      window.removed = removed;
    });
    // This reply is asked for later, so the others would have come before it.
    await click(1, 4);
    await fired(4);
    assert.deepEqual(await positions(), ["4x4x4:", "3x3x3:b2,a1"]);
    assert.deepEqual(
      [await run(() => removed.position), await workers()],
      ["3x3x3:b2", [false, false, true]],
    );

    await run(() => document.body.append(removed));
    await fired(5);
    assert.equal(await run(() => removed.position), "3x3x3:b2,a1");
  });

  test("many boards that are played at once share two workers", async (open) => {
    const { run, positions, fired, workers } = await openPage(
      open,
      SCRIPT + board('level="classic"').repeat(20),
    );
    await run(() => {
      for (let index = 0; index < 20; index++) inside(index, '[data-cell="4"]').click();
    });
    await fired(40);
    assert.deepEqual(await positions(), Array(20).fill("3x3x3:b2,a1"));
    assert.deepEqual(await workers(), [true, true]);
  });

  test("from another origin, as a script and as modules at once, with properties set beforehand @cross-browser", async (open, t) => {
    const cdn = await serve(PACKAGE, { headers: { "Access-Control-Allow-Origin": "*" } });
    const policy = `default-src 'none'; script-src ${cdn.url} 'nonce-own' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self'`;
    const host = await serve(project.path, { headers: { "Content-Security-Policy": policy } });
    t.after(() => [cdn, host].map((server) => server.close()));
    const markup = `${board('position="5x5x4"')}
      <script nonce="own">Object.assign(document.body.firstChild, { position: "3x3x3:b2", level: "classic" });</script>
      <script src="${cdn.url}tic-tac-toe.js"></script>
      <script nonce="own" type="module">
        import "${cdn.url}board.js";
        import * as module from "${cdn.url}index.js";
        const reason = async ({ Engine, TicTacToe }) => {
          const [engine, asking] = [new Engine(), new AbortController()];
          const stopped = engine.analyse(TicTacToe.parse("15x15x5"), { timeMs: 3600000, signal: asking.signal });
          asking.abort("stopped");
          return [await stopped.catch(String), (await engine.hint(TicTacToe.parse("3x3x3:a1,b2,b1"))).reason];
        };
        document.title = await Promise.all([ticTacToe, module].map(reason));
      </script>`;
    const { player, click, positions, fired, workers } = await openPage(open, markup, { host });
    await player.until(() => document.title);
    assert.equal(await player.page.title(), "stopped,blocks,stopped,blocks");
    await click(0, 8);
    await fired(2);
    assert.deepEqual(await positions(), ["3x3x3:b2,c3,a1"]);
    assert.deepEqual((await workers()).sort(), [false, false, true, true]);
  });
});
