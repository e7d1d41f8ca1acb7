/**
 * Keeps each channel's retained message in a file: a SHA-256 checksum, then the message.
 * A file is replaced by renaming, so neither a kill nor a second relay on the same folder can leave half of one.
 */

import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHANNEL_NAME } from "../www/js/relay/topics.js";

const CHECKSUM_BYTES = 32;
const DRAFT = ".draft";

/** @param {Buffer} message */
const checksum = (message) => createHash("sha256").update(message).digest();

/** No method throws. The relay goes on from memory when the disk fails it. */
export class Store {
  #folder;
  #warn;
  #draft;
  /** @type {Set<string | undefined>} */
  #reportedErrors = new Set();

  /**
   * @param {string} folder
   * @param {(message: string) => void} warn
   */
  constructor(folder, warn) {
    this.#folder = folder;
    this.#warn = warn;
    this.#draft = join(folder, randomUUID() + DRAFT);
  }

  /** Every sound message, with the time when it was written. A damaged file is set aside under another name. */
  load() {
    this.#attempt(() => mkdirSync(this.#folder, { recursive: true, mode: 0o700 }));
    const channels = this.#names().filter((name) => CHANNEL_NAME.test(name));
    return channels.flatMap((channel) => this.#attempt(() => this.#read(channel)) ?? []);
  }

  /**
   * It blocks, so that a message is in its file before anyone receives it.
   * @param {string} channel
   * @param {Buffer} message
   */
  write(channel, message) {
    this.#attempt(() => {
      writeFileSync(this.#draft, Buffer.concat([checksum(message), message]));
      renameSync(this.#draft, join(this.#folder, channel));
    });
  }

  /** @param {string} channel */
  remove(channel) {
    this.#attempt(() => rmSync(join(this.#folder, channel), { force: true }));
  }

  /**
   * Removes old messages, and old drafts that a kill left. It asks each file for its time, since another relay may
   * have renewed it.
   * @param {number} time
   */
  removeOlderThan(time) {
    for (const name of this.#names().filter((name) => CHANNEL_NAME.test(name) || name.endsWith(DRAFT))) {
      const status = this.#attempt(() => statSync(join(this.#folder, name), { throwIfNoEntry: false }));
      if (status && status.mtimeMs < time) this.remove(name);
    }
  }

  #names() {
    return this.#attempt(() => readdirSync(this.#folder)) ?? [];
  }

  /** @param {string} channel */
  #read(channel) {
    const path = join(this.#folder, channel);
    try {
      const content = readFileSync(path);
      const message = content.subarray(CHECKSUM_BYTES);
      if (!checksum(message).equals(content.subarray(0, CHECKSUM_BYTES))) throw new Error("wrong checksum");
      return { channel, message, time: statSync(path).mtimeMs };
    } catch (error) {
      const aside = `${path}.damaged-${Date.now()}`;
      renameSync(path, aside);
      this.#warn(`The relay set a damaged game aside as ${aside} (${/** @type {Error} */ (error).message}).`);
      return undefined;
    }
  }

  /**
   * Reports each kind of failure once, since a full disk fails every move.
   * @template T
   * @param {() => T} action
   */
  #attempt(action) {
    try {
      return action();
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
      if (!this.#reportedErrors.has(code)) {
        this.#warn(`The relay cannot use ${this.#folder}, so a restart may lose games (${message}).`);
      }
      this.#reportedErrors.add(code);
      return undefined;
    }
  }
}
