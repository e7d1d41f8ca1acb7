/** Live games through what goes wrong with tabs, phones, networks and relays. */

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { MAX_MESSAGE_BYTES } from "../../www/js/relay/topics.js";
import { startEmbedded } from "../relay/support/brokers.js";
import { join } from "../relay/support/client.js";
import { inBrowsers } from "./support/browsers.js";
import {
  alternate,
  CHALLENGE,
  giveName,
  invitationOf,
  meet,
  move,
  outwaitGrace,
  passTime,
  seeBoard,
  seeFriend,
  seeResult,
  serveWithRelay,
} from "./support/live.js";
import { networkTo } from "./support/network.js";
import {
  fakeClipboard,
  holdPublications,
  movableClocks,
  together,
  watchSockets,
} from "./support/tampering.js";

const UNREACHABLE = /No connection to live play. The page keeps trying/;

/** Joins a player's channel as a bare client of the relay. The player's tab needs `watchSockets`. */
async function eavesdrop(t, relay, player) {
  await player.until(() => window.channel);
  return join(t, relay, await player.page.evaluate(() => window.channel));
}

async function sentLink(player) {
  await player.activate("#send-link");
  await player.until(() => window.clipboard.text);
  return player.page.evaluate(() => window.clipboard.text);
}

inBrowsers("a live game survives", (test, browser) => {
  test("a reload and a second tab @cross-browser", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const { host, guest, link } = await meet(open, url + CHALLENGE);
    await alternate([host, guest], [0]);
    for (const player of [host, guest]) await player.reload();
    await alternate([guest, host], [4]);

    const second = await open(link);
    await alternate([second, guest], [1, 8]);
    await seeBoard([host, second, guest], "XX..O...O");
    await second.page.close();
    await host.page.bringToFront();
    await alternate([host, guest], [2]);
    await seeFriend(guest, "here");
    await host.page.close();
    await seeFriend(guest, "away");
  });

  // Only Chromium can be told to freeze a page.
  if (browser === "chromium") {
    test("a locked phone, with its connection and without", async (open, t) => {
      const { url } = await serveWithRelay(t);
      const network = await networkTo(t, url);
      const host = await open(url + CHALLENGE);
      const phone = await open((await invitationOf(host)).replace(url, network.url), { profile: "guest" });
      await seeFriend(host, "here");
      const devTools = await phone.page.createCDPSession();
      async function whileLocked(act) {
        await devTools.send("Page.setWebLifecycleState", { state: "frozen" });
        await act();
        await devTools.send("Page.setWebLifecycleState", { state: "active" });
        await phone.page.bringToFront();
      }

      await whileLocked(() => move(host, 0));
      await alternate([phone, host], [4]);
      await whileLocked(async () => {
        network.cut();
        await host.told(/Your friend is away. The game waits/);
        await move(host, 1);
        network.restore();
      });
      await alternate([phone, host], [2]);
      await seeBoard([host, phone], "XXO.O....");
      await seeFriend(host, "here");
    });
  }

  // The mover misses the echo of the move. The other has only its keepalive to tell by, which takes 15 s.
  test("a change of network that neither end is told of", async (open, t) => {
    const network = await networkTo(t, (await serveWithRelay(t)).url);
    const { host, guest } = await meet(open, network.url + CHALLENGE);
    await alternate([host, guest], [0]);
    network.change();
    await alternate([guest, host], [4, 1]);
    for (const player of [host, guest]) await seeFriend(player, "here");
  });

  test("a kill of the relay with its store and without, and garbage on the channel", async (open, t) => {
    const relay = await startEmbedded(t);
    const { host, guest, link } = await meet(open, relay.pageUrl + CHALLENGE, { prepare: watchSockets });
    await relay.stop({ signal: "SIGKILL" });
    await move(host, 0);
    await relay.start();
    await alternate([guest, host], [4]);
    await relay.restart({ signal: "SIGKILL", keepsStore: false });
    await alternate([host, guest], [1]);

    const { client, topics, hello, received } = await eavesdrop(t, relay, host);
    const messages = [];
    client.on("message", (topic, message) => topic === topics.game && messages.push(message));
    await giveName(guest, "Wilhelmiina");
    await host.read("#players", /Wilhelmiina/);
    await alternate([guest, host], [2]);
    await hello();
    assert.doesNotMatch(JSON.stringify(received), /Wilhelmiina|3x3x3/);

    const [earlier] = messages;
    const garbage = [
      earlier,
      earlier.subarray(1),
      "",
      "{}",
      randomBytes(MAX_MESSAGE_BYTES),
      randomBytes(512),
    ];
    for (const message of garbage) {
      client.publish(topics.presence, message);
      client.publish(topics.game, message, { retain: true });
    }
    await hello();
    // A newcomer finds garbage where the game was, until a player has put that back.
    const watcher = await open(link, { profile: "watcher" });
    await watcher.read("#detail", /you are watching/);
    await seeBoard([host, guest, watcher], "XXO.O....");
    await alternate([host, guest], [6]);
    await seeBoard([watcher], "XXO.O.X..");
  });

  test("two who are never there together, and a restart of the relay between their visits", async (open, t) => {
    const relay = await startEmbedded(t);
    async function comeBack(profile) {
      const player = await open(relay.pageUrl, { profile });
      await player.myGames();
      await player.activate("#game-list .open-game");
      return player;
    }
    /** Only `My games` tells when the relay has a move, so the player looks there in another tab. */
    async function moveAndLeave(profile, player, index) {
      await move(player, index);
      const moves = (await player.cells("[data-mark]")).length;
      const list = await open(relay.pageUrl, { profile });
      await list.myGames();
      await list.read(
        "#game-list",
        new RegExp(`(?=.*${moves} move)(?=.*Your friend(’s turn| has not come))`),
      );
      for (const { page } of [player, list]) await page.close();
    }
    const host = await open(relay.pageUrl + CHALLENGE, { profile: "host" });
    const link = await invitationOf(host);
    await moveAndLeave("host", host, 0);
    await moveAndLeave("guest", await open(link, { profile: "guest" }), 4);
    await relay.restart({ signal: "SIGKILL" });
    await moveAndLeave("host", await comeBack("host"), 1);

    const guest = await comeBack("guest");
    await seeBoard([guest], "XX..O....");
    await guest.read("#status", /Your turn/);
  });

  test("two who open the link at the same moment: one gets the seat, and the other is told", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const host = await open(url + CHALLENGE);
    const link = await invitationOf(host);
    const rivals = await Promise.all(
      ["one", "two"].map((profile) => open(link, { profile, prepare: holdPublications })),
    );
    for (const rival of rivals) await rival.read("#detail", /You are O/);
    await Promise.all(rivals.map(({ page }) => page.evaluate(() => window.sendHeld())));

    await seeFriend(host, "here");
    await move(host, 0);
    await seeBoard(rivals, "X........");
    const isSeated = await Promise.all(rivals.map((rival) => rival.shows("#resign")));
    assert.deepEqual(isSeated.toSorted(), [false, true]);
    const [seated, late] = isSeated[0] ? rivals : rivals.toReversed();
    await late.read("#announcer", /Someone else took the seat just before you/);
    await late.told(/you are watching/);
    await move(seated, 4);
    await seeBoard([host, late], "X...O....");
  });

  test("an unreachable relay: the page says so and keeps trying, and the game goes by link and back", async (open, t) => {
    const network = await networkTo(t, (await serveWithRelay(t)).url);
    network.cut();
    const host = await open(network.url + CHALLENGE, { prepare: fakeClipboard });
    await host.told(UNREACHABLE);
    await move(host, 0);
    const guest = await open(await invitationOf(host), { profile: "guest", prepare: fakeClipboard });
    network.restore();
    await alternate([guest, host], [4]);
    assert.doesNotMatch(await host.text("#detail"), UNREACHABLE);
    assert.equal(await host.shows("#go-on-by-link"), false);

    network.cut();
    await host.activate("#go-on-by-link");
    network.restore();
    await host.activate("#play-live-again");
    await alternate([host, guest], [1]);

    network.cut();
    await guest.activate("#go-on-by-link");
    await move(guest, 8);
    await host.follow(new URL(await sentLink(guest)).hash);
    await move(host, 2);
    await guest.follow(new URL(await sentLink(host)).hash);
    await seeResult(guest, "lose");
    assert.deepEqual(await guest.myGames(), ["With a friend: You lost"]);
  });

  test("a player who vanishes, and is flagged after the grace period", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const { host, guest, link } = await meet(open, `${url}${CHALLENGE}&clock=10+0`, {
      prepare: movableClocks,
    });
    await alternate([host, guest], [0, 4, 1]);
    await guest.page.close();
    await seeFriend(host, "away");
    await passTime(host, 600_000);
    await host.told(/time seems to be up/);
    assert.equal(await host.shows("#claim-win"), false);
    await outwaitGrace(host);
    await host.activate("#claim-win");
    await host.told(/Your opponent’s time ran out/);

    const anHourLater = together(movableClocks, () => window.moveClocks({ wall: 3_600_000 }));
    const returned = await open(link, { profile: "guest", prepare: anHourLater });
    await returned.told(/Your time ran out/);
    for (const [player, tally] of [
      [host, /^1–0$/],
      [returned, /^0–1$/],
    ])
      await player.read("#tally", tally);
  });
});
