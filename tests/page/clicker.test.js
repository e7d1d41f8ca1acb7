import assert from "node:assert/strict";
import { inBrowsers } from "./support/browsers.js";
import { runClicker } from "./support/clicker.js";

inBrowsers("a random clicker", (test) => {
  test("300 actions leave no error, no stuck turn and the right score @cross-browser", async (open, t) => {
    const { rounds } = await runClicker(open, t, 1, 300);
    t.diagnostic(`${rounds} rounds`);
    assert.ok(rounds > 0);
  });
});
