/**
 * Serves dist/site and the relay: on the port in PORT, or else on 8080 or any that is free.
 * It listens on loopback unless --host names another address. Some shells set HOST unasked, so that is not read.
 */

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import serveFiles from "serve-handler";
import { attachRelay, RELAY_PATH } from "../relay/relay.js";
import { ROOT } from "./bundle.js";
import { withRelay } from "./html.js";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 8080;

/** @param {string} site */
const createSiteServer = (site) =>
  createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    // Without offline play the page shows each new build at once, and does not haunt this port afterwards.
    if (path === "/sw.js") {
      return response
        .writeHead(200, { "Content-Type": "text/javascript" })
        .end("self.registration.unregister();");
    }
    response.setHeader("Cache-Control", "no-cache");
    // The page is missing for a moment during a build. serveFiles redirects its other names here.
    const page = path === "/" && (await readFile(join(site, "index.html"), "utf8").catch(() => ""));
    if (!page) return serveFiles(request, response, { public: site, directoryListing: false });
    // The path is relative, so that a proxy can serve both under a folder.
    return response
      .writeHead(200, { "Content-Type": "text/html; charset=utf-8" })
      .end(withRelay(page, `.${RELAY_PATH}`));
  });

/** @param {string} text */
function parsePort(text) {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`PORT must be from 0 to 65535, not "${text}".`);
}

/** @param {string} text */
function parseLimits(text) {
  try {
    const limits = JSON.parse(text);
    if (limits?.constructor === Object) return limits;
  } catch {}
  throw new Error(`RELAY_LIMITS must be a JSON object, such as {"connections":100}, not ${text}.`);
}

/** @param {import("node:net").AddressInfo} listening */
function printAddresses({ address, port }) {
  /** @param {string} host */
  const urlOf = (host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  console.log(`Play at ${urlOf(isEverywhere ? LOOPBACK : address)} (Ctrl+C stops the server)`);
  if (!isEverywhere) return;

  const urls = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    // A browser cannot open an IPv6 address that has a scope.
    .filter(
      ({ internal, family, scopeid }) => !internal && (family === "IPv4" || (address === "::" && !scopeid)),
    )
    .map((network) => urlOf(network.address));
  console.log(
    urls.length > 0
      ? `Other devices open ${urls.join(" or ")}\nOpen that here too before you invite, since a link holds the page's address.`
      : "This machine is on no network, so other devices cannot reach it.",
  );
}

async function serve() {
  const { values } = parseArgs({ options: { host: { type: "string" }, site: { type: "string" } } });
  const { PORT, RELAY_STORE, RELAY_LIMITS } = process.env;
  const site = values.site ?? join(ROOT, "dist/site");
  if (!existsSync(site)) throw new Error(`${site} is missing. Run \`make run\`, which builds it first.`);

  const server = createSiteServer(site);
  await attachRelay(server, {
    store: RELAY_STORE || join(ROOT, ".relay"),
    limits: parseLimits(RELAY_LIMITS || "{}"),
  });
  /** @param {number} port */
  const listen = (port) => once(server.listen(port, values.host || LOOPBACK), "listening");
  await (PORT ? listen(parsePort(PORT)) : listen(USUAL_PORT).catch(() => listen(0)));
  printAddresses(/** @type {import("node:net").AddressInfo} */ (server.address()));
}

await serve().catch((error) => {
  console.error(`Cannot serve the game: ${error.message}`);
  process.exit(1);
});
