/** Serves dist/site on loopback: on the port in PORT, or else on 8080 or any that is free. */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import serveFiles from "serve-handler";

const SITE = fileURLToPath(new URL("../dist/site", import.meta.url));
const HOST = "127.0.0.1";
const USUAL_PORT = 8080;

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const server = createServer((request, response) => {
  // Without offline play the page shows each new build at once, and does not haunt this port afterwards.
  if (request.url === "/sw.js") {
    return response
      .writeHead(200, { "Content-Type": "text/javascript" })
      .end("self.registration.unregister();");
  }
  response.setHeader("Cache-Control", "no-cache");
  return serveFiles(request, response, { public: SITE, directoryListing: false });
});

/** @param {number} port */
const listen = async (port) => once(server.listen(port, HOST), "listening");

if (!existsSync(SITE)) fail("dist/site is missing. Run `make run`, which builds it first.");
const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) <= 65_535))
  fail(`PORT must be from 0 to 65535, not "${PORT}".`);

await (PORT ? listen(Number(PORT)) : listen(USUAL_PORT).catch(() => listen(0))).catch((error) =>
  fail(`Cannot serve the game: ${error.message}`),
);
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
console.log(`Play at http://${HOST}:${port}/ (Ctrl+C stops the server)`);
