/** Gets a link, or another text, out of the page. */

/** @import { Delivery } from "../logic/links.js" */

/** @type {(text: string) => Promise<Delivery>} */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "copyByHand";
  }
}

/**
 * By the share sheet, or by the clipboard where there is none or it is refused.
 * @type {(url: string) => Promise<Delivery>}
 */
export async function share(url) {
  try {
    await navigator.share({ url });
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : copy(url);
  }
}
