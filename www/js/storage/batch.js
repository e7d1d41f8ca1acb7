/** What a tab keeps of its batch. The reviews are in `My games`. */

/** @import { Batch, BatchPlayer } from "../logic/batch.js" */
/** @import { Check } from "./shapes.js" */
import { mark } from "./fields.js";
import { boolean, listOf, object, oneOf, shape, string } from "./shapes.js";

/** @type {Check<BatchPlayer>} */
function player(value) {
  const fields = object(value);
  const kind = oneOf(/** @type {const} */ (["own", "name", "side"]))(fields.kind);
  if (kind === "own") return { kind };
  return kind === "name" ? { kind, name: string(fields.name) } : { kind, mark: mark(fields.mark) };
}

/** @param {Batch} batch */
export const writeBatch = ({ rows, ...choice }) => choice;

const choice = shape({
  player,
  chosen: listOf(shape({ key: string, id: string })),
  isStopped: boolean,
});

/** @type {Check<Batch>} */
export const readBatch = (value) => ({ ...choice(value), rows: null });
