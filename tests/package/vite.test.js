import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, createServer, preview } from "vite";
import { BROWSERS, launch } from "../page/support/browsers.js";
import { nodeProject, WHOLE_GAME } from "./project.js";

const project = nodeProject();
project.write("index.html", `<!doctype html><script type="module" src="/main.js"></script>`);
project.write("main.js", `${WHOLE_GAME} document.title = result;`);

const loopback = { host: "127.0.0.1", port: 0 };
const settings = { root: project.path, logLevel: "error", server: loopback, preview: loopback };
await build(settings);
const servers = {
  built: await preview(settings),
  development: await (await createServer(settings)).listen(),
};
after(() => Promise.all(Object.values(servers).map((server) => server.close())));

for (const name of BROWSERS) {
  test(`a Vite project with no plugin plays a whole game in ${name}`, async (t) => {
    const browser = await launch(name);
    t.after(() => browser.close());
    for (const [kind, server] of Object.entries(servers)) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => document.title);
      assert.equal(await page.title(), "DRAW after 9", kind);
    }
  });
}
