/** A simulated relay for the devices of devices.js. A test decides when, whether and how often each message arrives. */

import { linkOf } from "../../../www/js/actions/links.js";
import { latestOf } from "../../../www/js/logic/ledger.js";
import { friendOf } from "../../../www/js/logic/mode.js";
import { roomOf } from "../../../www/js/modes/friend/live/logic.js";
import { Envelopes, newKeyPair, newSecret } from "../../../www/js/relay/envelope.js";
import { Session } from "../../../www/js/relay/session.js";
import { ledger as ledgerForm } from "../../../www/js/storage/rooms.js";
import { en } from "../../../www/js/texts/en.js";
import { sceneOf } from "../../../www/js/views/scene.js";
import "./core.js";
import { createDevice } from "./devices.js";

/** Envelopes with no cryptography, for tests that send thousands of messages and forge none. */
class PlainEnvelopes {
  constructor(invitation, { publicKey }) {
    this.channel = invitation.id;
    this.sealPresence = (presence) => JSON.stringify({ ...presence, from: publicKey });
  }
  openPresence = JSON.parse;
  sealLedger = (ledger) => JSON.stringify(ledger);
  openLedger = (message) => ledgerForm(JSON.parse(message));
}

const hex = (number, digits) => number.toString(16).padStart(digits, "0");

export function createRelay({ isPlain = false } = {}) {
  const lines = new Set();
  const machines = [];
  let made = 0;
  const relay = {
    isUp: true,
    /** The last message on `game`, by channel. */
    retained: new Map(),
    /** Every message on `game` so far. */
    history: [],
    /** What is on its way, in either direction. Each is a function that makes it arrive. */
    inFlight: [],
    sessions: new Set(),

    publish(channel, topic, message) {
      if (topic === "game") {
        relay.retained.set(channel, message);
        relay.history.push({ channel, message });
      }
      for (const line of lines) if (line.channel === channel && line.isOpen) deliver(line, topic, message);
    },
    /** Ends a tab's connection, and refuses its new ones for as long as `tab.isOffline`. */
    disconnect(tab) {
      for (const line of [...lines]) if (line.tab === tab) end(line).onClose();
    },
    restart({ keepsRetained }) {
      for (const line of [...lines]) lines.delete(line) && line.onClose();
      if (!keepsRetained) relay.retained.clear();
    },
    async idle() {
      for (const machine of machines) await machine.idle();
    },
    /** Delivers everything, in order, until nothing more is sent. */
    async flush() {
      await relay.idle();
      for (let count = 0; relay.inFlight.length > 0; count++) {
        if (count > 10_000) throw new Error("The messages do not end");
        relay.inFlight.shift()();
      }
      await relay.idle();
    },
    async pass(seconds) {
      for (let second = 0; second < seconds; second++) {
        for (const session of relay.sessions) session.tick();
        await relay.flush();
      }
    },
    newDevice() {
      machines.push(createDevice(null, relay));
      return machines.at(-1);
    },
    /** Opens a link in a new tab, by default on a new device, and lets it settle. */
    async open(link, device = relay.newDevice()) {
      const tab = await device.openTab(link);
      await relay.flush();
      return tab;
    },
    /** A host and a guest, both at the table. */
    async pair(game = "3x3x3:") {
      const host = await relay.open(`#mode=invite&game=${game}`);
      return [host, await relay.open(linkOf(host.state))];
    },
    /** Takes an action in a tab, and delivers all that follows from it. */
    async act(tab, action, ...args) {
      await tab.act(action, ...args);
      await relay.flush();
    },
    forTab: (tab) => ({ url: "", load: async () => toolsFor(tab()) }),
  };

  function deliver(line, topic, message) {
    relay.inFlight.push(() => lines.has(line) && line.onMessage(topic, message));
  }

  function end(line) {
    if (lines.delete(line) && line.isOpen) relay.publish(line.channel, "presence", line.will);
    return line;
  }

  const connectFor = (tab) => (options) => {
    const line = { ...options, tab, isOpen: false };
    lines.add(line);
    relay.inFlight.push(() => {
      if (!lines.has(line) || line.isOpen) return;
      if (!relay.isUp || tab.isOffline) return end(line).onClose();
      line.isOpen = true;
      if (relay.retained.has(line.channel)) deliver(line, "game", relay.retained.get(line.channel));
      line.onOpen();
    });
    return {
      publish: (topic, message) =>
        relay.inFlight.push(() => lines.has(line) && relay.publish(line.channel, topic, message)),
      close: () => end(line),
    };
  };

  const toolsFor = (tab) => ({
    newKeyPair: isPlain ? () => ({ publicKey: hex(++made, 64), secretKey: hex(0, 64) }) : newKeyPair,
    newSecret: isPlain ? () => hex(++made, 32) : newSecret,
    openSession(_url, room, listeners) {
      const envelopes = new (isPlain ? PlainEnvelopes : Envelopes)(room.invitation, room.keys);
      const session = new Session(room, envelopes, connectFor(tab), listeners);
      relay.sessions.add(session);
      tab.session = {
        update: (now) => session.update(now),
        close: () => relay.sessions.delete(session) && session.close(),
      };
      return tab.session;
    },
  });
  return relay;
}

export const roomIn = ({ state }) => roomOf(state, friendOf(state.mode).live);
export const tableAt = (tab) => latestOf(roomIn(tab).ledger);
export const movesIn = ({ state }) => friendOf(state.mode).game.moves;
export const sceneIn = ({ state }) => sceneOf(state, en);
