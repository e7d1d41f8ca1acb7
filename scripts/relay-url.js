/** Checks the address of a broker before it enters the page and its Content-Security-Policy. */

/** A policy cannot name an IPv6 address, and would read `*` as any host. */
const HOST = /^[a-z\d-]+(\.[a-z\d-]+)*$/;
/** What needs no escaping in an HTML attribute. */
const PATH = /^[\w.~%/-]*$/;

/** @param {string} text */
export function parseRelayUrl(text) {
  /** @param {string} rule */
  const refusal = (rule) => new Error(`RELAY must ${rule}, as in wss://relay.example.org/mqtt.`);
  if (!/^wss?:\/\/[^\s\\/][^\s\\]*$/i.test(text) || !URL.canParse(text))
    throw refusal("be one wss:// or ws:// URL");
  const url = new URL(text);
  if (url.username || url.password)
    throw refusal("have no user name or password, which every visitor could read");
  if (/[?#]/.test(text)) throw refusal("have no query or fragment");
  if (!HOST.test(url.hostname)) throw refusal("name its host by a domain name or an IPv4 address");
  if (!PATH.test(url.pathname) || /["<>]/.test(text))
    throw refusal("have only letters, digits and -._~%/ in its path");
  return url;
}
