/** The tour's leg through live play. Its parts also get `open`, for the other people, and the site's `network`. */

import {
  alternate,
  giveName,
  invitationOf,
  meet,
  outwaitGrace,
  passTime,
  resign,
  seeFriend,
} from "./live.js";

const FRIEND = ["#status", "#leave-friend", "#board", "#detail"];
const TIMED = ["#players", "#live-clocks", ...FRIEND];
const NAMES = ["Wilhelmiina Wäinämöinen-Wuorio", "Maximilian Mustermann-Wimmer"];
const HOUR_MS = 3_600_000;

async function inviting(player, look) {
  await player.click("#show-friend");
  await look("Friend with a relay", "#invite", "#choose-game", ...FRIEND);
  await player.activate("#choose-game");
  await player.click('#board-choice [value="15x15x5r"]');
  await player.choose("#clock", "10+5");
  await look("choosing a live game", "#board-choice", "#friend-opener", "#clock", "#confirm-choice");
  await player.activate("#confirm-choice", "#invite");
  await player.see("#invitation-code");
  await look("inviting", "#invitation-code", "#invitation", "#copy-invitation");
}

async function playing(player, look, { open, network }) {
  const link = await invitationOf(player);
  const friend = await open(link, { profile: "friend" });
  await giveName(player, NAMES[0]);
  await giveName(friend, NAMES[1]);
  await giveName(player, "Bo!");
  await alternate([player, friend], [112, 113]);
  await player.page.evaluate(() => scrollTo(0, 0));
  await look("a live game with names and clocks", "#take-back", ...TIMED);

  await friend.activate("#take-back");
  await player.see("#allow-take-back");
  await look("asked to take a move back", "#allow-take-back", "#refuse-take-back", ...TIMED);
  await resign(friend);
  await friend.activate("#rematch");
  await player.see("#rematch.primary");
  await look("a live game's end", "#tally", "#friend-review", "#rematch", ...TIMED);
  await player.activate("#rematch");
  await alternate([friend, player], [112, 113]);

  await friend.page.close();
  await seeFriend(player, "away");
  await passTime(player, HOUR_MS);
  await outwaitGrace(player);
  await look("a win to claim", "#claim-win", "#tally", ...TIMED);

  network.cut();
  await player.see("#go-on-by-link");
  await look("an unreachable relay", "#go-on-by-link", ...TIMED);
  network.restore();
}

async function watching(player, look, { open, network }) {
  const { host, guest, link } = await meet(open, `${network.url}#mode=invite&game=15x15x5:&clock=10+5`);
  await giveName(host, NAMES[0]);
  await alternate([host, guest], [112]);
  await player.follow(new URL(link).hash);
  await player.read("#players", /Wilhelmiina/);
  await seeFriend(player, "here");
  await look("watching", ...TIMED);
}

export const LIVE_LEG = [inviting, playing, watching];
