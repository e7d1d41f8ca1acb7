/** The latest study, in the form in which `Remember on this device` keeps it. */

/** @import { Study } from "./study.js" */
import { recordOfTree } from "../core/bindings.js";
import { treeOfSgf } from "../core/tree.js";
import { ifLegal, isEdited, newStudy } from "./study.js";

/** Where a study's game came from: a file or a text, the player's own entry, or a game on the page. */
export const ORIGINS = /** @type {const} */ (["record", "entry", "game"]);

/** @typedef {{ sgf: string, origin: typeof ORIGINS[number], edited: boolean }} StoredStudy */

/** All the stored data is written again at every move, so a longer study would slow every game down. */
const MAX_SGF_LENGTH = 1_000_000;

/**
 * Null if the study is too large to store.
 * @type {(study: Study) => StoredStudy | null}
 */
export function serializeStudy(study) {
  const { tree, record, isOwn } = study;
  // This spares writing a huge book out at every edit, only to find it too long.
  if (record && record.sgf.length > 2 * MAX_SGF_LENGTH) return null;
  const sgf = tree.toSgf();
  const origin = record ? "record" : isOwn ? "entry" : "game";
  return sgf.length > MAX_SGF_LENGTH ? null : { sgf, origin, edited: isEdited(study) };
}

/**
 * Null if the SGF cannot be read.
 * @type {(stored: StoredStudy) => Study | null}
 */
export const restoreStudy = ({ sgf, origin, edited }) =>
  ifLegal(() =>
    newStudy(treeOfSgf(sgf), {
      wasEdited: edited,
      isOwn: origin === "entry",
      record: origin === "record" ? recordOfTree(sgf) : null,
    }),
  );
