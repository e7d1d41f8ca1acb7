/**
 * Seals a room's messages, and opens those of others. Each is signed by its sender with Ed25519, and encrypted with
 * XChaCha20-Poly1305 under a key that HKDF-SHA-256 derives from the link's secret.
 */

/** @import { Ledger } from "../logic/ledger.js" */
/** @import { Invitation, KeyPair } from "../logic/room.js" */
/** @import { Role, Table } from "../logic/table.js" */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { isLawful, latestOf } from "../logic/ledger.js";
import { firstTableOf, roleOfKey } from "../logic/room.js";
import { ROLES, tableText } from "../logic/table.js";
import * as forms from "../storage/rooms.js";
import { ensure, ifSound, oneOf, shape, string } from "../storage/shapes.js";
import { MAX_MESSAGE_BYTES } from "./topics.js";

/**
 * What a tab says of itself. `hello` asks the players to answer with `here`, and the relay says `bye` for a tab that
 * has gone.
 * @typedef {{ says: "hello" | "here" | "bye", tab: string }} Presence
 */

/** Messages are padded to a multiple of this, so that their length gives away no move and no name. */
const BLOCK_BYTES = 512;
/** The nonce and the tag. */
const OVERHEAD_BYTES = 40;
const SPACE = 0x20;
/** A table's signatures come again with each message until the next is agreed. */
const REMEMBERED_SIGNATURES = 16;

const presenceForm = shape({ says: oneOf(/** @type {const} */ (["hello", "here", "bye"])), tab: string });
const envelopeForm = shape({ from: forms.key, body: string, signature: forms.signature });

/** @param {number} bytes */
export const randomHex = (bytes) => bytesToHex(randomBytes(bytes));

export const newSecret = () => randomHex(16);

/** @type {() => KeyPair} */
export function newKeyPair() {
  const { publicKey, secretKey } = ed25519.keygen();
  return { publicKey: bytesToHex(publicKey), secretKey: bytesToHex(secretKey) };
}

/**
 * All of the invitation goes in, so a link that was altered leads to another channel.
 * @type {(invitation: Invitation, purpose: string, bytes: number) => Uint8Array}
 */
function derive({ secret, host, start, mark }, purpose, bytes) {
  const info = utf8ToBytes(JSON.stringify(["tic-tac-toe live 1", purpose, host, start, mark]));
  return hkdf(sha256, hexToBytes(secret), undefined, info, bytes);
}

/** @type {(text: string) => Uint8Array} */
function padded(text) {
  const bytes = utf8ToBytes(text);
  const length = Math.ceil((bytes.length + OVERHEAD_BYTES) / BLOCK_BYTES) * BLOCK_BYTES - OVERHEAD_BYTES;
  const block = new Uint8Array(length).fill(SPACE);
  block.set(bytes);
  return block;
}

export class Envelopes {
  #invitation;
  #keys;
  #cipher;
  #firstTable;
  /**
   * Signatures that are known to be sound, by their key and what they sign.
   * @type {Map<string, string>}
   */
  #sound = new Map();

  /**
   * @param {Invitation} invitation
   * @param {KeyPair} keys
   */
  constructor(invitation, keys) {
    this.#invitation = invitation;
    this.#keys = keys;
    this.#cipher = managedNonce(xchacha20poly1305)(derive(invitation, "encryption", 32));
    this.#firstTable = tableText(firstTableOf(invitation));
    /** The room's name at the relay. */
    this.channel = bytesToHex(derive(invitation, "channel", 16));
  }

  /**
   * A signature names the channel and the kind of thing that it is for, so it serves nowhere else.
   * @type {(kind: string, text: string) => string}
   */
  #statement(kind, text) {
    return `${this.channel} ${kind} ${text}`;
  }

  /** @type {(key: string, statement: string, signature: string) => string} */
  #remember(key, statement, signature) {
    if (this.#sound.size >= REMEMBERED_SIGNATURES) this.#sound.delete([...this.#sound.keys()][0] ?? "");
    this.#sound.set(key + statement, signature);
    return signature;
  }

  /** @type {(kind: string, text: string) => string} */
  #sign(kind, text) {
    const [{ publicKey, secretKey }, statement] = [this.#keys, this.#statement(kind, text)];
    const signature =
      this.#sound.get(publicKey + statement) ??
      bytesToHex(ed25519.sign(utf8ToBytes(statement), hexToBytes(secretKey)));
    return this.#remember(publicKey, statement, signature);
  }

  /**
   * Throws unless the signature is sound.
   * @type {(key: string | null, kind: string, text: string, signature?: string) => void}
   */
  #verify(key, kind, text, signature) {
    ensure(key !== null && signature !== undefined);
    const statement = this.#statement(kind, text);
    if (this.#sound.get(key + statement) === signature) return;
    ensure(ed25519.verify(hexToBytes(signature), utf8ToBytes(statement), hexToBytes(key), { zip215: false }));
    this.#remember(key, statement, signature);
  }

  /** @type {(kind: string, content: object) => Uint8Array} */
  #seal(kind, content) {
    const body = JSON.stringify(content);
    const envelope = { from: this.#keys.publicKey, body, signature: this.#sign(kind, body) };
    return this.#cipher.encrypt(padded(JSON.stringify(envelope)));
  }

  /** @type {(kind: string, message: Uint8Array) => { from: string, content: unknown }} */
  #open(kind, message) {
    ensure(message.length <= MAX_MESSAGE_BYTES);
    const text = new TextDecoder().decode(this.#cipher.decrypt(message));
    const { from, body, signature } = envelopeForm(JSON.parse(text));
    this.#verify(from, kind, body, signature);
    return { from, content: JSON.parse(body) };
  }

  /** @type {(presence: Presence) => Uint8Array} */
  sealPresence(presence) {
    return this.#seal("presence", presence);
  }

  /** @type {(message: Uint8Array) => (Presence & { from: string }) | null} */
  openPresence(message) {
    return ifSound(() => {
      const { from, content } = this.#open("presence", message);
      return { ...presenceForm(content), from };
    });
  }

  /**
   * Adds this player's signatures: to the agreed table, and to the one that they propose.
   * @type {(ledger: Ledger, role: Role) => Uint8Array}
   */
  sealLedger(ledger, role) {
    const sign = (/** @type {Table} */ table) => this.#sign("table", tableText(table));
    const { agreed, signatures, proposed } = ledger;
    return this.#seal("ledger", {
      agreed,
      signatures: { ...signatures, [role]: sign(agreed) },
      proposed: proposed && { ...proposed, signature: sign(latestOf(ledger)) },
    });
  }

  /**
   * Null unless a player sent it, both signed its agreed table, and the sender's events are lawful and signed.
   * @type {(message: Uint8Array) => Ledger | null}
   */
  openLedger(message) {
    return ifSound(() => {
      const { from, content } = this.#open("ledger", message);
      const ledger = forms.ledger(content);
      const [{ agreed, signatures, proposed }, { host }] = [ledger, this.#invitation];
      // A guest who is only joining has signed a table that does not name them yet.
      const keys = { host, guest: agreed.guest ?? (proposed?.by === "guest" ? from : null) };
      if (tableText(agreed) !== this.#firstTable)
        for (const role of ROLES) this.#verify(keys[role], "table", tableText(agreed), signatures[role]);

      ensure(isLawful(ledger));
      const latest = latestOf(ledger);
      const sender = roleOfKey(from, this.#invitation, latest);
      ensure(sender !== null && sender === (proposed?.by ?? sender));
      if (proposed) this.#verify(from, "table", tableText(latest), proposed.signature);
      return ledger;
    });
  }
}
