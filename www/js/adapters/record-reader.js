/** @import { Collection, Source } from "../logic/collection.js" */
/** @import { Search } from "./search.js" */
import { collectionOf, recordsQuestion } from "../logic/collection.js";

/**
 * Reads sources in a worker, so that a large file does not freeze the page. Only the latest source counts: one
 * that is overtaken gives null.
 * @type {(search: Pick<Search, "ask">) => (source: Source) => Promise<Collection | null>}
 */
export function createRecordReader(search) {
  let reading = new AbortController();
  return async (source) => {
    reading.abort();
    reading = new AbortController();
    const { signal } = reading;
    try {
      return collectionOf(source, await search.ask(recordsQuestion(source), { signal }));
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  };
}
