/** Brings stored data of an earlier version up to the current one. stored.js checks the result. */

import { listOf, object, record } from "./shapes.js";

/** @typedef {Record<string, unknown>} Data */

/** The version of the stored data that this release writes. */
export const VERSION = 4;

/**
 * Versions 1 to 3 kept a simplified `name`, with the name as it was typed in `spelling` if the two differed.
 * @type {(entry: unknown) => Data}
 */
function withNameAsTyped(entry) {
  const { name, spelling = name, ...rest } = object(entry);
  return { name: spelling, ...rest };
}

/**
 * Versions 2 and 3 only allowed more boards, levels and fields, so one step serves versions 1 to 3. They left out a
 * list of progress while it was empty.
 * @type {(data: Data) => Data}
 */
const toVersion4 = (data) => ({
  solved: [],
  friendGames: [],
  offered: [],
  ...data,
  lists: record(listOf(withNameAsTyped))(data.lists),
});

/**
 * Throws if the data is too damaged to convert.
 * @type {(data: Data, version: number) => Data}
 */
export const migrate = (data, version) => (version < 4 ? toVersion4(data) : data);
