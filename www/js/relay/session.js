/** Keeps one room in step with the relay: it connects, reconnects, publishes what is new, and says who is there. */

/** @import { Ledger } from "../logic/ledger.js" */
/** @import { Connection } from "../logic/mode.js" */
/** @import { Room } from "../logic/room.js" */
/** @import { Role } from "../logic/table.js" */
/** @import { Envelopes, Presence } from "./envelope.js" */
import { compareLedgers } from "../logic/ledger.js";
import { roleIn, roleOfKey, tableIn } from "../logic/room.js";
import { ROLES } from "../logic/table.js";
import { randomHex } from "./envelope.js";

/** @typedef {"game" | "presence"} Topic */

/**
 * Opens one connection to a channel. It calls nothing after `onClose`, or after its own `close`.
 * @callback Connect
 * @param {object} options
 * @param {string} options.channel
 * @param {Uint8Array} options.will What the relay publishes on `presence` when the connection ends.
 * @param {() => void} options.onOpen Both topics are subscribed to.
 * @param {(topic: Topic, message: Uint8Array) => void} options.onMessage
 * @param {() => void} options.onClose
 * @returns {{ publish: (topic: Topic, message: Uint8Array) => void, close: () => void }}
 */

/** @typedef {{ onLedger: (ledger: Ledger) => void, onConnection: (connection: Connection) => void }} Listeners */

/** How often the owner must call `tick`. The other times here are in ticks. */
export const TICK_MS = 1000;
/** A connection that has not answered for this long is given up. */
const PATIENCE = 6;
/** A player who has not answered a hello for this long is away. */
const ANSWER = 2;
/** The longest wait between two attempts to connect. */
const LONGEST_WAIT = 5;
/** How often a proposal that nobody has signed is published again. */
const REMINDER = 10;

/** @type {(a: Ledger | null, b: Ledger) => boolean} */
const isSame = (a, b) => a !== null && compareLedgers(a, b) === 0;

export class Session {
  #room;
  #connect;
  #listeners;
  #envelopes;
  /** @type {ReturnType<Connect> | null} */
  #line = null;
  /** Names this connection to the others, so that the will of an earlier one does not speak for it. */
  #tab = "";
  /** The relay has echoed a hello, and so has delivered whatever it retained. */
  #isOnline = false;
  /** How many connections in a row have ended before they were seen to work. */
  #failures = 0;
  /** Ticks since the connection ended, or since something was sent that the relay has not echoed. */
  #waited = 0;
  #awaitsEcho = false;
  #sincePublished = 0;
  #sinceHello = 0;
  /**
   * The last message on `game`, which is what the relay now retains. It is null if that is nothing, or is no ledger.
   * @type {Ledger | null}
   */
  #retained = null;
  /** @type {Ledger | null} */
  #published = null;
  /**
   * The players' open tabs.
   * @type {Map<string, Role>}
   */
  #present = new Map();
  /** Hellos that come together get one answer now, and one at the next tick. */
  #hellos = 0;

  /**
   * @param {Room} room
   * @param {Envelopes} envelopes
   * @param {Connect} connect
   * @param {Listeners} listeners
   */
  constructor(room, envelopes, connect, listeners) {
    this.#room = room;
    this.#connect = connect;
    this.#listeners = listeners;
    this.#envelopes = envelopes;
    this.#open();
  }

  #open() {
    this.#tab = randomHex(8);
    this.#sinceHello = 0;
    [this.#waited, this.#awaitsEcho, this.#retained, this.#published] = [0, true, null, null];
    this.#line = this.#connect({
      channel: this.#envelopes.channel,
      will: this.#envelopes.sealPresence({ says: "bye", tab: this.#tab }),
      onOpen: () => this.#say("hello"),
      onMessage: (topic, message) =>
        topic === "game" ? this.#hearGame(message) : this.#hearPresence(message),
      onClose: () => this.#fail(),
    });
  }

  #fail() {
    this.close();
    this.#failures++;
    this.#waited = 0;
    this.#report();
  }

  close() {
    this.#line?.close();
    this.#line = null;
    this.#isOnline = false;
    this.#present.clear();
  }

  #report() {
    const roles = [...this.#present.values()];
    /** @type {Connection["presence"]} */
    const presence = {};
    for (const role of ROLES) {
      if (roles.includes(role)) presence[role] = "here";
      else if (this.#isOnline && this.#sinceHello >= ANSWER) presence[role] = "away";
    }
    // One lost connection is not worth a warning, since the next attempt usually succeeds.
    const status = this.#isOnline ? "online" : this.#failures > 1 ? "unreachable" : "connecting";
    this.#listeners.onConnection({ status, presence });
  }

  /** @type {(topic: Topic, message: Uint8Array, awaitsEcho: boolean) => void} */
  #send(topic, message, awaitsEcho) {
    if (awaitsEcho && !this.#awaitsEcho) [this.#awaitsEcho, this.#waited] = [true, 0];
    this.#line?.publish(topic, message);
  }

  /** @param {Presence["says"]} says */
  #say(says) {
    this.#send("presence", this.#envelopes.sealPresence({ says, tab: this.#tab }), says === "hello");
  }

  #publish() {
    const [{ ledger }, role] = [this.#room, roleIn(this.#room)];
    if (!role) return;
    [this.#published, this.#sincePublished] = [ledger, 0];
    this.#send("game", this.#envelopes.sealLedger(ledger, role), true);
  }

  /** @param {Uint8Array} message */
  #hearGame(message) {
    this.#retained = this.#envelopes.openLedger(message);
    if (!this.#retained) return;
    if (isSame(this.#published, this.#retained)) this.#awaitsEcho = false;
    this.#listeners.onLedger(this.#retained);
  }

  /** @param {Uint8Array} message */
  #hearPresence(message) {
    const presence = this.#envelopes.openPresence(message);
    if (!presence) return;
    const { says, tab, from } = presence;
    const role = roleOfKey(from, this.#room.invitation, tableIn(this.#room));
    if (says === "bye" && role === this.#present.get(tab)) this.#present.delete(tab);
    if (says !== "bye" && role) this.#present.set(tab, role);

    const isEcho = says === "hello" && tab === this.#tab;
    if (isEcho) [this.#isOnline, this.#awaitsEcho] = [true, false];
    else if (says === "hello" && roleIn(this.#room) && this.#hellos++ === 0) this.#say("here");
    this.#report();
    if (isEcho) this.#publishNews();
  }

  /** Nothing is published before the retained message has come, since it would replace that unread. */
  #publishNews() {
    const { ledger } = this.#room;
    if (this.#isOnline && !isSame(this.#retained, ledger) && !isSame(this.#published, ledger))
      this.#publish();
  }

  /** @param {Room} room The same room, as it now is. */
  update(room) {
    const before = this.#room;
    this.#room = room;
    if (room.ledger === before.ledger) return;
    this.#publishNews();
    if (tableIn(room).guest === tableIn(before).guest) return;
    // Presence is noted only for players, so the new guest must be asked for theirs.
    for (const [tab, role] of this.#present) if (role === "guest") this.#present.delete(tab);
    this.#sinceHello = 0;
    if (this.#isOnline) this.#say("hello");
  }

  tick() {
    this.#waited++;
    if (!this.#line) {
      if (this.#waited >= Math.min(this.#failures, LONGEST_WAIT)) this.#open();
      return;
    }
    if (this.#isOnline && ++this.#sinceHello === ANSWER) this.#report();
    if (this.#hellos > 1) this.#say("here");
    this.#hellos = 0;
    if (this.#awaitsEcho) {
      if (this.#waited >= PATIENCE) this.#fail();
      return;
    }
    this.#failures = 0;
    // Anyone with the link can overwrite the retained message. Once a tick is often enough to put it back.
    const { ledger } = this.#room;
    const isUnsigned = ledger.proposed !== null && ++this.#sincePublished >= REMINDER;
    if (isUnsigned || !isSame(this.#retained, ledger)) this.#publish();
  }

  /** After a sleep or a change of network, a connection may be dead without knowing it. This finds out soon. */
  wake() {
    if (!this.#line) this.#open();
    else if (this.#isOnline) this.#say("hello");
  }
}
