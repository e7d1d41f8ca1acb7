/** Checks for untrusted JSON. Each returns its value with a precise type, or throws. */

import { EngineMissing } from "../core/wasm.js";

/**
 * @template T
 * @typedef {(value: unknown) => T} Check
 */

/**
 * @param {boolean} condition
 * @returns {asserts condition}
 */
export function ensure(condition) {
  if (!condition) throw new TypeError("The data does not have the expected shape.");
}

/** @type {Check<string>} */
export const string = (value) => {
  ensure(typeof value === "string");
  return value;
};

/** @type {Check<number>} */
export const integer = (value) => {
  ensure(typeof value === "number" && Number.isSafeInteger(value));
  return value;
};

/** @type {<T>(choices: readonly T[]) => Check<T>} */
export const oneOf = (choices) => (value) => {
  const choice = choices.find((known) => known === value);
  ensure(choice !== undefined);
  return choice;
};

export const boolean = oneOf([true, false]);

/** @type {<T>(check: Check<T>) => Check<T | null>} */
export const nullable = (check) => (value) => (value === null ? null : check(value));

/** @type {<T>(check: Check<T>) => Check<T | undefined>} */
export const optional = (check) => (value) => (value === undefined ? undefined : check(value));

/**
 * For a field that earlier versions lack.
 * @type {<T>(check: Check<T>, usual: T) => Check<T>}
 */
export const withDefault = (check, usual) => (value) => (value === undefined ? usual : check(value));

/** @type {<T>(check: Check<T>) => Check<T[]>} */
export const listOf = (check) => (value) => {
  ensure(Array.isArray(value));
  return value.map((item) => check(item));
};

/** @type {<T>(check: Check<T>) => Check<Record<string, T>>} */
export const record = (check) => (value) => {
  ensure(typeof value === "object" && value !== null && !Array.isArray(value));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, check(item)]));
};

/**
 * Null if the data fails its checks.
 * @type {<T>(read: () => T) => T | null}
 */
export function ifSound(read) {
  try {
    return read();
  } catch (error) {
    // That says nothing of the data.
    if (error instanceof EngineMissing) throw error;
    return null;
  }
}

/** Any object, with its fields unchecked. */
export const object = record((field) => field);

/**
 * @template T
 * @param {{ [Key in keyof T]: Check<T[Key]> }} checks
 * @returns {Check<T>}
 */
export const shape = (checks) => (value) => {
  const fields = object(value);
  const entries = Object.entries(/** @type {Record<string, Check<unknown>>} */ (checks));
  return /** @type {T} */ (Object.fromEntries(entries.map(([key, check]) => [key, check(fields[key])])));
};
