/** The core reads records from text. The package takes a file's bytes too. */

import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { readRecords as readText } from "../core/bindings.js";
import { mustBe } from "./refusal.js";

/** The core's limit, which bytes must meet before any time goes on decoding them. */
const MAX_BYTES = 10_000_000;

/**
 * Not `instanceof`, which would refuse bytes from another frame.
 * @param {unknown} value
 * @returns {value is Uint8Array}
 */
const isBytes = (value) =>
  ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === "Uint8Array";

/**
 * The labels of `replacement` name encodings that the Encoding Standard refuses to decode.
 * @type {(label: unknown) => boolean}
 */
const isEncoding = (label) =>
  typeof label === "string" && ![null, "replacement"].includes(normalizeEncoding(label));

/**
 * npm/index.d.ts documents it.
 * @param {string | Uint8Array} source
 * @param {{ board?: string, encoding?: string, limit?: number }} [options]
 */
export function readRecords(source, options) {
  const { encoding = "utf-8" } = options ?? {};
  if (!isEncoding(encoding)) throw mustBe("encoding", "a label such as utf-8, latin1 or gbk");
  if (typeof source === "string") return readText(source, options);
  if (!isBytes(source)) throw mustBe("a record", "a string or a Uint8Array");
  if (source.length > MAX_BYTES) throw mustBe("a record", "at most 10 MB");
  return readText(legacyHookDecode(source, encoding), options);
}
