import { readdirSync } from "node:fs";

/** Runs the tests of every file for one browser in this process, so that they share that browser. */
export async function runLane(browser) {
  process.env.LANE = browser;
  const files = readdirSync(new URL("..", import.meta.url)).filter((name) => name.endsWith(".test.js"));
  // WebKit has a process of its own.
  await Promise.all(files.filter((name) => name !== "webkit.test.js").map((name) => import(`../${name}`)));
}
