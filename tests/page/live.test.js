/** Live games that go well. tests/unit/live*.test.js has the rules; these need a browser and a real relay. */

import assert from "node:assert/strict";
import { encode } from "uqr";
import { startEmbedded } from "../relay/support/brokers.js";
import { inBrowsers } from "./support/browsers.js";
import { HANDS } from "./support/hands.js";
import {
  agreeRematch,
  alternate,
  CHALLENGE,
  freeCell,
  giveName,
  invitationOf,
  meet,
  move,
  resign,
  seeBoard,
  seeFriend,
  seeResult,
  serveWithRelay,
} from "./support/live.js";
import { cell } from "./support/player.js";
import { fakeClipboard, fakeShareSheet, together } from "./support/tampering.js";

const COACH = ["#hint", "#values", "#review", "#friend-review"];

const seeTitle = (player, title) => player.until((title) => document.title === title, title);

/** Runs in the page: the modules of the code as the browser fills them, in rows. */
function modulesOf(picture) {
  const places = Array.from({ length: picture.viewBox.baseVal.width }, (_, index) => index + 0.5);
  return places.map((y) =>
    places.map((x) => picture.querySelector("path").isPointInFill(new DOMPoint(x, y))),
  );
}

inBrowsers("a live game", (test, browser) => {
  if (browser === "firefox") {
    test("Firefox and Chromium play a whole game and a rematch, as `make run` serves them @cross-browser", async (open, t) => {
      const { pageUrl } = await startEmbedded(t);
      const { host, guest } = await meet(open, pageUrl + CHALLENGE, {}, { browser: "chromium" });
      await giveName(host, "Äijä");
      await guest.read("#players", /Äijä/);
      await alternate([host, guest], [0, 4, 1, 8, 2]);
      assert.deepEqual([await host.result(), await guest.result()], ["win", "lose"]);

      await agreeRematch(guest, host);
      await alternate([guest, host], [4, 0]);
      await host.reload();
      await alternate([guest, host], [3, 1, 5]);
      await seeBoard([host, guest], "OO.XXX...");
      assert.deepEqual([await host.result(), await guest.result()], ["lose", "win"]);
      for (const player of [host, guest]) await player.read("#tally", /^1–1$/);
    });
  }

  test("Friend invites to the board, Swap2 and clock of its dialog, by a link that is shared, copied and in the QR code", async (open, t) => {
    const site = await serveWithRelay(t);
    const host = await open(site.url, { prepare: together(fakeClipboard, fakeShareSheet) });
    await host.click("#show-friend");
    await host.set({ board: "15x15x5r", opening: "swap2", clock: "10+5", "friend-opener": "O" });
    await host.activate("#invite");
    const link = await invitationOf(host);
    assert.ok(link.startsWith(`${site.url}#`), "the secret is in the fragment");
    await host.see("#invitation-code svg");
    assert.deepEqual(await host.one("#invitation-code svg", modulesOf), encode(link, { border: 4 }).data);
    await host.activate("#share-invitation", "#copy-invitation");
    await host.until((link) => window.sheet.url === link && window.clipboard.text === link, link);

    const guest = await open(link, { profile: "guest" });
    for (const index of [112, 128, 70]) await move(guest, index);
    await host.activate('[data-decision="takeWhite"]');
    await alternate([host, guest], [0, 224]);
    for (const player of [host, guest]) {
      assert.deepEqual(new Set(await player.cells(":has(.stone.white)")), new Set([0, 128]));
    }
    await host.read("#live-clocks [data-running]", /^You (9|10):\d\d$/);
    await guest.read("#live-clocks [data-running]", /^Friend (9|10):\d\d$/);
    assert.equal(await host.shows("#invitation-code"), false);
  });

  test("a club's link seats a guest and then a watcher, who see names, presence and the end, and the players review", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const { host, guest, link } = await meet(open, url + CHALLENGE);
    await host.told(/You are X/);
    await seeTitle(host, "Your turn · Tic-tac-toe");
    assert.equal(await guest.page.title(), "Tic-tac-toe");
    await alternate([host, guest], [0]);
    await seeTitle(guest, "Your turn · Tic-tac-toe");
    await seeTitle(host, "Tic-tac-toe");

    await giveName(guest, "<img src=x onerror=alert()>");
    await guest.read("#live-name-fault", /No special characters/);
    assert.equal(await guest.attribute("#live-name", "aria-invalid"), "true");
    await giveName(host, "שרה O'Brien");
    const watcher = await open(link, { profile: "watcher" });
    await watcher.told(/you are watching/);
    for (const player of [guest, watcher]) await player.read("#players", /\u2068שרה O'Brien\u2069/);
    for (const player of [host, guest, watcher]) {
      assert.doesNotMatch(await player.text("#players"), /img/);
      assert.equal(await player.all("#players b *", (inner) => inner.length), 0);
      for (const control of COACH) assert.equal(await player.shows(control), false, control);
    }

    await watcher.click(cell(8));
    for (const control of ["#resign", "#take-back", "#live-name"])
      assert.equal(await watcher.shows(control), false, control);
    await alternate([guest, host], [4, 1, 6, 2]);
    await seeBoard([host, guest, watcher], "XXX.O.O..");
    await watcher.read("#status", /X wins/);
    assert.equal(await watcher.page.title(), "Tic-tac-toe");

    for (const player of [host, guest]) {
      await player.activate("#friend-review");
      await player.see('[data-note="mistake"]');
      await player.activate("#close-review");
    }
    assert.match(String(await guest.myGames()), /O'Brien.*: You lost$/);
    assert.match(String(await host.myGames()), /O'Brien.*: You won$/);
    await guest.page.close();
    await seeFriend(watcher, "away");
  });

  test("a move is taken back or not, a draw is agreed, and the rematch is resigned, with a tally", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const { host, guest } = await meet(open, url + CHALLENGE);
    await alternate([host, guest], [0]);
    await host.activate("#take-back");
    await guest.told(/asks to take their move back/);
    await guest.activate("#allow-take-back");
    await seeBoard([host, guest], ".........");
    await alternate([host, guest], [4]);
    await host.activate("#take-back");
    await guest.activate("#refuse-take-back");
    await host.told(/Your friend said no, so the move stays/);

    await alternate([guest, host], [0]);
    await host.activate("#offer-draw", '[data-decision="draw"]');
    await guest.told(/offers a draw/);
    await guest.activate('[data-decision="draw"]');
    for (const player of [host, guest]) await seeResult(player, "draw");

    await agreeRematch(host, guest);
    await host.told(/You are O/);
    await alternate([guest, host], [4]);
    await resign(guest);
    await host.told(/Your opponent resigned/);
    assert.deepEqual(
      [await host.text("#tally"), await guest.text("#tally")],
      ["1–0, 1 drawn", "0–1, 1 drawn"],
    );
    assert.deepEqual(await host.myGames(), ["With a friend: You won", "With a friend: A draw"]);
  });

  test("one plays by touch on a phone, and the other by keyboard alone, from Friend to the rematch", async (open, t) => {
    const { url } = await serveWithRelay(t);
    const [finger, keys] = HANDS;
    const phone = await open(url, { viewport: finger.viewport });
    const tap = (selector) => finger.press(phone, selector);
    await tap("#show-friend");
    await tap("#invite");
    const desk = await open(await invitationOf(phone), { viewport: keys.viewport, profile: "guest" });
    const type = (selector) => keys.press(desk, selector);
    await type("#live-name");
    await desk.press("B", "o", "Enter");
    await phone.read("#players", /Bo/);

    await tap(freeCell(4));
    await type(freeCell(0));
    await type("#take-back");
    await tap("#allow-take-back");
    await type(freeCell(0));
    await seeBoard([phone, desk], "O...X....");
    await tap("#take-back");
    await type("#refuse-take-back");
    await desk.until(
      () => document.activeElement !== document.body && document.activeElement.checkVisibility(),
    );
    await type("#resign");
    await type('[data-decision^="resign"]');
    await tap("#rematch");
    await type("#rematch.primary");
    await type(freeCell(8));
    await seeBoard([phone, desk], "........X");
  });
});
