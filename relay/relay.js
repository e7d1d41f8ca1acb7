/** The embedded relay: an MQTT broker behind a path of an HTTP server. docs/relay.md is its manual. */

/** @import { IncomingMessage, Server } from "node:http" */
/** @import { Duplex } from "node:stream" */
/** @import { Limits } from "./limits.js" */
import { STATUS_CODES } from "node:http";
import { WebSocketServer } from "ws";
import { isOwnOrigin, limitedAddress } from "./access.js";
import { startBroker } from "./broker.js";
import { limitedStream, MAX_PACKET_BYTES } from "./connection.js";
import { Tally } from "./counting.js";
import { limitsWith } from "./limits.js";
import { RetainedGames } from "./retained.js";
import { Store } from "./store.js";

export const RELAY_PATH = "/relay";

/** A client may put several packets in one WebSocket message. */
const MAX_FRAME_BYTES = 8 * MAX_PACKET_BYTES;

/** @type {(socket: Duplex, status: number) => void} */
function refuse(socket, status) {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

/**
 * @param {Server} server
 * @param {object} [options]
 * @param {string} [options.store] The folder that keeps games through a restart. Without one they are only in memory.
 * @param {Partial<Limits>} [options.limits]
 * @param {(message: string) => void} [options.warn] Is told of trouble with the store.
 */
export async function attachRelay(server, { store, limits: overrides, warn = console.warn } = {}) {
  const limits = limitsWith(overrides);
  const broker = await startBroker(
    limits,
    new RetainedGames(limits, store ? new Store(store, warn) : undefined),
  );
  const webSockets = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const perAddress = new Tally();

  /** @type {(request: IncomingMessage, socket: Duplex, head: Buffer) => void} */
  function admit(request, socket, head) {
    if (request.url?.split("?")[0] !== RELAY_PATH) {
      // Node leaves an upgrade open if no listener answers it.
      if (server.listenerCount("upgrade") === 1) refuse(socket, 404);
      return;
    }
    const address = limitedAddress(request);
    if (!isOwnOrigin(request.headers)) return refuse(socket, 403);
    if (perAddress.of(address) >= limits.connectionsPerAddress) return refuse(socket, 429);
    if (webSockets.clients.size >= limits.connections) return refuse(socket, 503);

    webSockets.handleUpgrade(request, socket, head, (webSocket) => {
      perAddress.add(address, 1);
      webSocket.on("close", () => perAddress.add(address, -1));
      broker.accept(limitedStream(webSocket, socket, limits), address);
    });
  }

  server.on("upgrade", admit);
  return {
    /** Ends the relay's connections, and leaves the server running. */
    async close() {
      server.off("upgrade", admit);
      for (const webSocket of webSockets.clients) webSocket.terminate();
      await broker.close();
    },
  };
}
