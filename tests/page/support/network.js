/** A player's network, as a TCP proxy on loopback in front of a site and its relay. */

import { once } from "node:events";
import { connect, createServer } from "node:net";

const HOST = "127.0.0.1";

/** Only WebSockets suffer, so that the page's own files still load. */
export async function networkTo(t, siteUrl) {
  const lines = new Set();
  let isBlocked = false;

  function carry(near, request) {
    const isWebSocket = /^upgrade: websocket/im.test(request);
    if (isWebSocket && isBlocked) return near.destroy();
    const far = connect({ port: new URL(siteUrl).port, host: HOST, noDelay: true });
    const line = { ends: [near, far], isWebSocket, isSilent: false };
    lines.add(line);
    far.on("error", () => {}).write(request);
    for (const [from, to] of [line.ends, line.ends.toReversed()]) {
      from.on("data", (bytes) => line.isSilent || to.write(bytes));
      from.on("close", () => line.isSilent || to.end());
    }
  }

  const server = createServer({ noDelay: true }, (near) => {
    near.on("error", () => {}).once("data", (request) => carry(near, request));
  });
  await once(server.listen(0, HOST), "listening");
  const webSockets = () => [...lines].filter(({ isWebSocket }) => isWebSocket);
  const destroy = (some) => {
    for (const end of some.flatMap(({ ends }) => ends)) end.destroy();
  };
  t.after(() => {
    server.close();
    destroy([...lines]);
  });

  const url = `http://${HOST}:${server.address().port}/`;
  return {
    url,
    /** The open connections go silent, and neither end is told. New ones work. */
    change() {
      for (const line of webSockets()) line.isSilent = true;
    },
    /** Ends the open connections, and refuses new ones until `restore`. */
    cut() {
      isBlocked = true;
      destroy(webSockets());
    },
    restore() {
      isBlocked = false;
    },
  };
}
