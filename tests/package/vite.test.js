import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, createLogger, createServer, preview } from "vite";
import { BROWSERS, launch } from "../page/support/browsers.js";
import { watchWorkers } from "../page/support/tampering.js";
import { nodeProject, WHOLE_GAME } from "./project.js";

const project = nodeProject();
project.write("index.html", `<!doctype html><script type="module" src="/main.js"></script>`);
project.write(
  "main.js",
  `${WHOLE_GAME}
  import { Engine } from "tic-tac-toe";
  import "tic-tac-toe/board";
  const board = document.body.appendChild(document.createElement("tic-tac-toe-board"));
  board.level = "classic";
  board.addEventListener("move", async ({ detail }) => {
    if (!detail.byComputer) return;
    const { value } = await new Engine().analyse(TicTacToe.parse(detail.position));
    document.title = [result, detail.name, value, workers.length + " workers"].join(", ");
  });`,
);

const loopback = { host: "127.0.0.1", port: 0 };
const warnings = [];
const warn = (text) => warnings.push(text);
const customLogger = { ...createLogger("error"), warn, warnOnce: warn };
const settings = { root: project.path, logLevel: "warn", customLogger, server: loopback, preview: loopback };
// The embedded wasm is larger than the 500 kB at which Vite advises splitting a script.
await build({ ...settings, build: { chunkSizeWarningLimit: 3000 } });
const servers = {
  built: await preview(settings),
  development: await (await createServer(settings)).listen(),
};
after(() => Promise.all(Object.values(servers).map((server) => server.close())));

for (const name of BROWSERS) {
  test(`a Vite project with no plugin has the library, the engine and the board in ${name}`, async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    for (const [kind, server] of Object.entries(servers)) {
      const page = await browser.newPage();
      await page.evaluateOnNewDocument(watchWorkers);
      await page.goto(server.resolvedUrls.local[0]);
      await page.locator('tic-tac-toe-board >>> [data-cell="4"]').click();
      await page.waitForFunction(() => document.title);
      assert.equal(await page.title(), "DRAW after 9, a1, draw, 1 workers", kind);
    }
    assert.deepEqual(warnings, []);
  });
}
