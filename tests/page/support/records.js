/** Hands the page a record, in each of the ways that a player can. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "records-"));
after(() => rmSync(folder, { recursive: true, force: true }));
let files = 0;

/** A file of twelve short games, of which the third cannot be read. */
export const TWELVE_GAMES = Array.from(
  { length: 12 },
  (_, index) => `(;SZ[15]PB[Player ${"ABCDEFGHIJKL"[index]}]PW[Guest];B[hh];W[${"abhdefgijklm"[index]}h])`,
).join("\r\n");

export async function chooseFile(player, content, picker = "#record-file") {
  const path = join(folder, `Game ${++files}.TXT`);
  writeFileSync(path, content);
  await (await player.page.$(picker)).uploadFile(path);
}

/** Firefox empties the data of an event that a script makes, so the data is put on the event afterwards. */
function send(type, field, { text, file }) {
  const data = new DataTransfer();
  if (file) data.items.add(new File([file], "game"));
  else data.setData("text/plain", text);
  const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), { [field]: data });
  return !document.activeElement.dispatchEvent(event);
}

/** Each says whether the page took it. */
export const paste = (player, text) => player.page.evaluate(send, "paste", "clipboardData", { text });
export const drop = (player, file) => player.page.evaluate(send, "drop", "dataTransfer", { file });

/** Needs `catchDownloads`. The first download may have to wait for the engine. */
export async function lastDownload(player) {
  await player.until(() => window.downloads.length > 0);
  return player.page.evaluate(async () => {
    const { name, blob } = window.downloads.at(-1);
    return { name, text: await blob.text() };
  });
}

/** It has comments, marks, labels, a pass, variations and a later set-up. */
export const STUDY = `(;FF[4]GM[4]SZ[15]RU[Freestyle]PB[Aino]PW[Ben]RE[W+R]EV[Cup]ZZ[unknown]C[An opening]
;B[hh]LB[ih:A][ig:斜]TR[hh]
(;W[ih]C[Direct];B[ii];W[])
(;W[ig]C[Indirect](;B[gg])(;AB[aa]PL[B];B[jj])))`;
