/** A static host on loopback whose habits a test can choose, and change while it runs. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "dist/site");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/** `editPage` may change the text of index.html. */
export async function serve(folder, { base = "/", types = {}, headers = {}, missing = null, editPage } = {}) {
  const host = { folder, missing, requests: [] };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    host.requests.push(path);
    const name = path.slice(base.length) || "index.html";
    const isServed = path.startsWith(base) && !host.missing?.test(name);
    const file = isServed && (await readFile(join(host.folder, name)).catch(() => null));
    const body = file && editPage && name === "index.html" ? editPage(String(file)) : file;
    const type = { ...TYPES, ...types }[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, ...headers }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.server = server;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
