import { parseRelayUrl } from "../../../scripts/relay-url.js";
import { buildSite } from "../../../scripts/site.js";
import { writeFiles } from "../../../scripts/write-files.js";
import { temporaryFolder } from "./brokers.js";

/** The site as `make dist RELAY=…` builds it, in a folder that goes when the test ends. */
export async function buildSiteFor(t, relayUrl) {
  const folder = temporaryFolder(t);
  await writeFiles(folder, await buildSite(parseRelayUrl(relayUrl)));
  return folder;
}
