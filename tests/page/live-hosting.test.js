/** Live play on each kind of site, and what it loads and connects to. */

import assert from "node:assert/strict";
import { startEmbedded, startMosquitto } from "../relay/support/brokers.js";
import { buildSiteFor } from "../relay/support/site.js";
import { inBrowsers, PLAIN_HOST } from "./support/browsers.js";
import { alternate, CHALLENGE, invitationOf, meet, move, seeFriend, serveWithRelay } from "./support/live.js";
import { SITE, serve } from "./support/server.js";
import { watchSockets } from "./support/tampering.js";

const LIVE_CODE = /assets\/live-/;
const X_WINS = [0, 4, 1, 8, 2];

const socketsOf = ({ page }) => page.evaluate(() => [...new Set(window.sockets)]);

/** Runs in the page, and returns the directive that forbids a WebSocket. */
function refusalOf(url) {
  return new Promise((resolve) => {
    addEventListener("securitypolicyviolation", ({ effectiveDirective }) => resolve(effectiveDirective));
    try {
      new WebSocket(url);
    } catch {
      // Firefox may throw as well.
    }
  });
}

inBrowsers("hosting live play", (test) => {
  test("a site with no relay offers play by link, and opens an invitation that way", async (open) => {
    const player = await open("", { prepare: watchSockets });
    await player.click("#show-friend", "#choose-game");
    assert.deepEqual([await player.shows("#invite"), await player.shows("#clock")], [false, false]);
    await player.activate("#cancel-choice");
    await player.at("friend");
    await player.follow(CHALLENGE);
    await player.told(/This site has no live play/);
    await move(player, 4);
    await player.see("#send-link");
    assert.deepEqual(await socketsOf(player), []);
  });

  test("nothing of it is loaded or connected until someone invites, and a failed load is tried again @cross-browser", async (open, t) => {
    const site = await serveWithRelay(t);
    const host = await open(site.url, { prepare: watchSockets });
    await host.until(() => navigator.serviceWorker.controller);
    await host.click("#show-friend");
    await move(host, 4);
    assert.match(site.requests.join(), /assets\/view-/, "the service worker has fetched what it keeps");
    assert.doesNotMatch(site.requests.join(), LIVE_CODE);
    assert.deepEqual(await socketsOf(host), []);

    site.missing = LIVE_CODE;
    await host.activate("#invite");
    await host.told(/No connection to live play/);
    await host.see("#go-on-by-link");
    site.missing = null;
    const guest = await open(await invitationOf(host), { profile: "guest" });
    await alternate([guest, host], [0]);
    assert.equal(await guest.board(), "O...X....");
    assert.deepEqual(await socketsOf(host), [`${site.url.replace("http", "ws")}relay`]);
  });

  test("a whole game is played on plain HTTP, with no crypto.subtle", async (open, t) => {
    const { port } = await startEmbedded(t);
    const { host, guest, link } = await meet(open, `http://${PLAIN_HOST}:${port}/${CHALLENGE}`);
    const powers = () => [isSecureContext, "subtle" in crypto, "clipboard" in navigator];
    assert.deepEqual(await host.page.evaluate(powers), [false, false, false]);
    await host.activate("#copy-invitation");
    await host.see("#link");
    assert.equal(await host.property("#link", "value"), link);
    await alternate([host, guest], [0, 4]);
    await guest.reload();
    await alternate([host, guest], [1, 8, 2]);
    assert.deepEqual([await host.result(), await guest.result()], ["win", "lose"]);
  });

  test("a site built for Mosquitto plays a whole game there, and neither a link nor a script can pick another relay", async (open, t) => {
    const broker = await startMosquitto(t);
    const [site, other] = [await serve(await buildSiteFor(t, broker.url)), await serve(SITE)];
    for (const { close } of [site, other]) t.after(close);
    let connections = 0;
    other.server.on("connection", () => connections++);
    const otherUrl = other.url.replace("http", "ws");

    const host = await open(`${site.url}${CHALLENGE}&relay=${otherUrl}`, { prepare: watchSockets });
    const link = await invitationOf(host);
    assert.doesNotMatch(link, /relay/);
    const altered = `${link.replace("#", `?relay=${otherUrl}#`)}&relay=${otherUrl}`;
    const guest = await open(altered, { profile: "guest", prepare: watchSockets });
    await alternate([host, guest], X_WINS);
    assert.deepEqual([await host.result(), await guest.result()], ["win", "lose"]);
    for (const player of [host, guest]) assert.deepEqual(await socketsOf(player), [broker.url]);

    // Firefox reports the refusal as an error of the page, so it happens in a tab of its own.
    const probe = await open(site.url, { errors: [] });
    assert.equal(await probe.page.evaluate(refusalOf, otherUrl), "connect-src");
    await guest.page.close();
    await seeFriend(host, "away");
    assert.equal(connections, 0);
  });
});
