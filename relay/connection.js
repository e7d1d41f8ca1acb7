/** Turns a WebSocket into the stream that the broker takes, and ends it when it passes a limit on one connection. */

/** @import { WebSocket } from "ws" */
/** @import { Limits } from "./limits.js" */
import { Duplex } from "node:stream";
import { MAX_MESSAGE_BYTES } from "../www/js/relay/topics.js";
import { Rate } from "./counting.js";
import { checkPacketSizes } from "./packet-sizes.js";

/** The largest message, with room for its topic and header. */
export const MAX_PACKET_BYTES = MAX_MESSAGE_BYTES + 256;

/**
 * Unlike `createWebSocketStream` of ws, this stream never makes the broker wait for a reader, which would hold up
 * whoever published. It also sends a packet as one frame, though the broker writes it in five pieces.
 * @param {WebSocket} webSocket
 * @param {Duplex} socket The connection under the WebSocket.
 * @param {Limits} limits
 */
export function limitedStream(webSocket, socket, limits) {
  const stream = new Duplex({
    writableHighWaterMark: Number.MAX_SAFE_INTEGER,
    read() {},
    writev(pieces, done) {
      if (webSocket.bufferedAmount > limits.unreadBytes)
        return done(new Error("The client reads too slowly"));
      webSocket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
      done();
    },
    destroy(error, done) {
      webSocket.terminate();
      done(error);
    },
  });
  const drop = () => stream.destroy();

  // Bytes are counted on the socket, so that empty frames and pings are not free.
  const bytes = new Rate(limits.bytesPerSecond, limits.burstSeconds);
  socket.prependListener("data", (chunk) => bytes.take(chunk.length) || drop());

  const packets = new Rate(limits.packetsPerSecond, limits.burstSeconds);
  const isAllowed = checkPacketSizes((size) => size <= MAX_PACKET_BYTES && packets.take());
  webSocket.on("message", (/** @type {Buffer} */ chunk, isBinary) => {
    if (!stream.destroyed && isBinary && isAllowed(chunk)) stream.push(chunk);
    else drop();
  });
  // The broker reads what came before the end, which may be a last move or a goodbye.
  webSocket.on("close", () => stream.push(null));
  webSocket.on("error", drop);
  return stream;
}
