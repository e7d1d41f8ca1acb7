/** @import { Controls } from "../../dom/view.js" */
import { isBackup, sourceOfFiles, textOf } from "../../dom/files.js";
import { MAX_BACKUP_BYTES } from "../../logic/saved-game.js";
import { notify } from "../../logic/state.js";

/**
 * Adds backups and files of records to `My games`.
 * @type {(files: File[], controls: Pick<Controls, "bind" | "myGames">) => Promise<void>}
 */
export async function importFiles(files, { bind, myGames }) {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BACKUP_BYTES)
    return bind(notify)({ kind: "notImported", fault: "tooLarge" });
  const kinds = await Promise.all(files.map(isBackup));
  const [backups, records] = [
    files.filter((_, index) => kinds[index]),
    files.filter((_, index) => !kinds[index]),
  ];
  await myGames.importAll(
    await Promise.all(backups.map(textOf)),
    records.length > 0 ? await sourceOfFiles(records) : null,
  );
}
