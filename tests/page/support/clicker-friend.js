/** The random clicker's friend in live games. */

import { CHALLENGE, freeCell, invitationOf, move, outwaitGrace, passTime } from "./live.js";

const MINUTES = 10;

async function join(friend, link) {
  await friend.page.evaluate((link) => location.assign(link), link);
  await friend.until((link) => document.querySelector("#invitation").textContent === link, link);
  await friend.see("#players");
}

const askToTakeBack = ({ friend }) => friend.activate('#take-back:not([aria-disabled="true"])');

/** Brings out the controls that need a friend's request, a lost connection or a fallen flag. */
export const LIVE_OPENING = [
  ({ player }) => player.follow(`${CHALLENGE}&clock=${MINUTES}+0`),
  async ({ player, friend }) => join(friend, await invitationOf(player)),
  freeCell(4),
  ({ friend }) => move(friend, 0),
  askToTakeBack,
  "#allow-take-back",
  ({ friend }) => move(friend, 0),
  askToTakeBack,
  "#refuse-take-back",
  freeCell(8),
  ({ network }) => network.cut(),
  "#go-on-by-link",
  ({ network }) => network.restore(),
  "#play-live-again",
  async ({ player }) => {
    await player.see("#live-clocks [data-running]");
    await passTime(player, MINUTES * 60_000);
    await outwaitGrace(player);
  },
  "#claim-win",
];

/** Runs in the friend's page. `chance` is from 0 to 1. */
function pressAtRandom(chance) {
  const controls = [
    ...document.querySelectorAll("[data-cell], :is(#friend-tools, #decisions, #early-ends) button"),
  ].filter(
    (control) =>
      control.checkVisibility() &&
      control.ariaDisabled !== "true" &&
      !control.matches("#friend-review, #go-on-by-link"),
  );
  controls[Math.floor(chance * controls.length)]?.click();
}

/** With `act`, the friend opens an invitation if it is not open yet, and presses something there. */
export async function startFriend(open, url) {
  const friend = await open(url, { profile: "friend" });
  async function act(link, chance) {
    if ((await friend.text("#invitation")) !== link) await join(friend, link);
    await friend.page.evaluate(pressAtRandom, chance);
  }
  return { friend, act };
}
