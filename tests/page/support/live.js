/** A site with a relay, and what the players of a live game do and see. */

import { attachRelay, RELAY_PATH } from "../../../relay/relay.js";
import { withRelay } from "../../../scripts/html.js";
import { cell } from "./player.js";
import { SITE, serve } from "./server.js";

/** A club's link, which invites to 3×3 with the inviter as X. */
export const CHALLENGE = "#mode=invite&game=3x3x3:";

/** The static host with the embedded relay, in this process. Unlike `make run`, it serves the real service worker. */
export async function serveWithRelay(t) {
  const host = await serve(SITE, { editPage: (page) => withRelay(page, `.${RELAY_PATH}`) });
  const relay = await attachRelay(host.server);
  t.after(() => {
    host.close();
    return relay.close();
  });
  return host;
}

export async function invitationOf(player) {
  await player.read("#invitation", /#mode=live/);
  return player.text("#invitation");
}

/** Waits until the friend is shown as `here` or `away`. */
export const seeFriend = (player, presence) => player.see(`#players [data-presence="${presence}"]`);

/** The host invites from `address`, and the guest takes the other seat from a profile of their own. */
export async function meet(open, address, hostOptions = {}, guestOptions = {}) {
  const host = await open(address, hostOptions);
  const link = await invitationOf(host);
  const guest = await open(link, { profile: "guest", ...guestOptions });
  for (const player of [host, guest]) await seeFriend(player, "here");
  return { host, guest, link };
}

export const freeCell = (index) => `${cell(index)}[aria-disabled="false"]`;

/** Moves as soon as it is the player's turn. */
export async function move(player, index) {
  await player.click(freeCell(index));
  await player.see(`${cell(index)}[data-mark]`);
}

/** The two move in turn, and each waits for the other's move to arrive. */
export async function alternate(players, moves) {
  for (const [turn, index] of moves.entries()) {
    await move(players[turn % 2], index);
    await players[1 - (turn % 2)].see(`${cell(index)}[data-mark]`);
  }
}

/** Waits until each shows a board, such as `X...O....`. */
export async function seeBoard(players, marks) {
  const isShown = (marks) =>
    [...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.mark ?? ".").join("") === marks;
  for (const player of players) await player.until(isShown, marks);
}

export const seeResult = (player, result) => player.see(`#status[data-result="${result}"]`);

export async function giveName(player, name) {
  await player.see("#live-name");
  await player.fill("#live-name", name);
  await player.press("Enter");
}

export const resign = (player) => player.activate("#resign", '[data-decision^="resign"]');

export async function agreeRematch(asker, other) {
  await asker.activate("#rematch");
  await other.activate("#rematch.primary");
  for (const player of [asker, other]) await seeResult(player, "notend");
}

/**
 * Lets time pass in a tab that has `movableClocks`, and has the page read its clocks at once. The page takes a step of
 * more than ten seconds for a sleep.
 */
export const passTime = (player, ms) =>
  player.page.evaluate((ms) => {
    window.moveClocks({ wall: ms, steady: ms });
    document.dispatchEvent(new Event("visibilitychange"));
  }, ms);

/** Lets time pass, with the page awake, until the friend's flag can be claimed. */
export const outwaitGrace = (player) =>
  player.until(() => {
    if (document.querySelector("#claim-win").checkVisibility()) return true;
    window.moveClocks({ wall: 4000, steady: 4000 });
    document.dispatchEvent(new Event("visibilitychange"));
  });
