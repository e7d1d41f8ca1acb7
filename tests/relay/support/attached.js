import { once } from "node:events";
import { createServer } from "node:http";
import { attachRelay, RELAY_PATH } from "../../../relay/relay.js";
import { HOST } from "./brokers.js";

/** The embedded relay on a bare server in this process, which starts far sooner than `startEmbedded`. */
export async function attach(t, options) {
  const warnings = [];
  const server = createServer();
  const relay = await attachRelay(server, { ...options, warn: (message) => warnings.push(message) });
  await once(server.listen(0, HOST), "listening");
  t.after(() => {
    server.close();
    return relay.close();
  });
  return { url: `ws://${HOST}:${server.address().port}${RELAY_PATH}`, warnings };
}

/** The options of a client that a proxy has passed on. The addresses are those reserved for documentation. */
export const from = (number) => ({ headers: { "X-Real-IP": `192.0.2.${number}` } });
