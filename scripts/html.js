/** Turns index.html into the page of a build. */

import { createHash } from "node:crypto";
import { bundle, read } from "./bundle.js";

/**
 * A hash as a Content-Security-Policy or a fetch takes it.
 * @param {string | Uint8Array} content
 */
export const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @type {(page: string, pattern: RegExp, replacement: string) => string} */
export function replace(page, pattern, replacement) {
  if (!pattern.test(page)) throw new Error(`index.html no longer has ${pattern}`);
  return page.replace(pattern, () => replacement);
}

/**
 * Tells a page where its relay is, unless it already names one.
 * @param {string} page
 * @param {string} relay A URL or a path that needs no escaping.
 */
export const withRelay = (page, relay) =>
  page.includes('<meta name="relay"')
    ? page
    : replace(page, /<title>/, `<meta name="relay" content="${relay}"><title>`);

/**
 * index.html with its style and one script inside, under a policy that allows those two by their hashes.
 * @param {object} parts
 * @param {string} parts.script
 * @param {{ "script-src": string } & Record<string, string>} parts.allowed What else the policy allows.
 * @param {string} [parts.head] More elements for the head.
 */
export async function buildHtml({ script, allowed, head = "" }) {
  const style = await bundle("style.css");
  const directives = Object.entries({
    "default-src": "'none'",
    ...allowed,
    "script-src": `'${integrity(script)}' ${allowed["script-src"]}`,
    "style-src": `'${integrity(style)}'`,
    "base-uri": "'none'",
    "form-action": "'none'",
  });
  let page = String(await read("index.html"))
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s*\n\s*/g, "\n");
  page = replace(page, /<script type="importmap">.*?<\/script>\n/s, "");
  page = replace(page, /default-src [^"]*/, directives.map((directive) => directive.join(" ")).join("; "));
  page = replace(page, /<link rel="stylesheet".*?>/, `${head}<style>${style}</style>`);
  return replace(page, /<script>.*<\/script>/s, `<script>${script}</script>`);
}
