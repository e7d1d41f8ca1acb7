/** All that live play needs and other play does not. The site fetches it with the first invitation. */

/** @import { Room } from "../logic/room.js" */
/** @import { Listeners } from "./session.js" */
import { encode } from "uqr";
import { Envelopes, newKeyPair, newSecret } from "./envelope.js";
import { connectTo } from "./mqtt.js";
import { Session, TICK_MS } from "./session.js";

/**
 * Runs a room's session for as long as the page is in that room.
 * @type {(url: string, room: Room, listeners: Listeners) => Pick<Session, "update" | "close">}
 */
function openSession(url, room, listeners) {
  const session = new Session(room, new Envelopes(room.invitation, room.keys), connectTo(url), listeners);
  const ticks = setInterval(() => session.tick(), TICK_MS);
  const closing = new AbortController();
  const wake = () => document.hidden || session.wake();
  addEventListener("online", wake, { signal: closing.signal });
  document.addEventListener("visibilitychange", wake, { signal: closing.signal });
  return {
    update: (now) => session.update(now),
    close() {
      clearInterval(ticks);
      closing.abort();
      session.close();
    },
  };
}

/**
 * The rows of a QR code, with its quiet zone. A dark module is true.
 * @param {string} text
 */
const qrCode = (text) => encode(text, { border: 4 }).data;

export const live = { newKeyPair, newSecret, openSession, qrCode };

/** @typedef {typeof live} LiveTools */
