import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { chooseCell, takeDecision } from "../../www/js/actions/board.js";
import { linkOf } from "../../www/js/actions/links.js";
import { roleIn } from "../../www/js/logic/room.js";
import { gameOf, tableText } from "../../www/js/logic/table.js";
import { rematch, takeBack } from "../../www/js/modes/friend/actions.js";
import { answerTakeBack, giveName } from "../../www/js/modes/friend/live/actions.js";
import { openGames } from "../../www/js/modes/games/actions.js";
import { createRelay, roomIn, sceneIn, tableAt } from "./support/relay.js";

/** `LIVE_RUNS=20 node --test …` runs twenty times as many cases, and `LIVE_SEED` others. */
const TIMES = Number(process.env.LIVE_RUNS ?? 1);
const SEED = Number(process.env.LIVE_SEED ?? 20_260_101);

const nth = (list, number) => list[number % list.length];
const decide = (action) => (state) => takeDecision(state, { action });
const take = (list, number) => list.splice(number % Math.max(list.length, 1), 1)[0];

/** Whoever is on turn plays, in the given tab if that is theirs. */
async function move({ tabs }, tab, number) {
  const mover = [tab, ...tabs].find((it) => sceneIn(it).isOpen);
  if (!mover) return;
  const { game, decisions = [] } = sceneIn(mover);
  const cells = game.legal.flatMap((isLegal, cell) => (isLegal ? cell : []));
  if (cells.length + decisions.length === 0) return;
  await (cells.length > 0
    ? mover.act(chooseCell, nth(cells, number))
    : mover.act(takeDecision, nth(decisions, number)));
}

const OTHER_ACTIONS = [
  takeBack,
  (state) => answerTakeBack(state, "allow"),
  (state) => answerTakeBack(state, "refuse"),
  ...["offerDraw", "acceptDraw", "resign"].map(decide),
  ...["Aino", "Bo"].map((name) => (state) => giveName(state, name)),
  rematch,
  rematch,
];

/** What can happen, each with its weight. */
const STEPS = {
  move: [8, move],
  ask: [6, (_, tab, number) => tab.act(nth(OTHER_ACTIONS, number))],
  deliverSome: [
    12,
    ({ relay }, _, number) => relay.inFlight.splice(0, 1 + (number % 12)).map((arrive) => arrive()),
  ],
  deliverAll: [5, ({ relay }) => relay.pass(1)],
  reorder: [5, ({ relay }, _, number) => take(relay.inFlight, number)?.()],
  lose: [4, ({ relay }, _, number) => take(relay.inFlight, number)],
  duplicate: [3, ({ relay }, _, number) => nth(relay.inFlight, number)?.()],
  replay: [
    2,
    ({ relay }, _, number) => {
      const old = nth(relay.history, number);
      if (old) relay.publish(old.channel, "game", old.message);
    },
  ],
  disconnect: [1, ({ relay }, tab) => relay.disconnect(tab)],
  restartRelay: [1, ({ relay }, _, number) => relay.restart({ keepsRetained: number % 2 === 0 })],
  reload: [
    1,
    async ({ tabs }, tab) => {
      tabs[tabs.indexOf(tab)] = await tab.reload();
    },
  ],
  reopen: [
    1,
    async ({ tabs, link }, tab) => {
      tab.close();
      tabs[tabs.indexOf(tab)] = await tab.machine.openTab(link);
    },
  ],
  catchUp: [2, (_, tab) => tab.catchUp()],
};

const kinds = Object.entries(STEPS).flatMap(([kind, [weight]]) => Array(weight).fill(kind));
const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(9), fc.nat(999)), {
  minLength: 60,
  maxLength: 160,
});
const games = fc.constantFrom("3x3x3:", "4x4x3:&as=o", "7x7x4:&clock=5+3", "7x7x5r:&opening=swap2");

/** A move is confirmed once both players have signed a table that has it. Only an agreed takeback may then remove it. */
function checkConfirmed(confirmed, tab) {
  const { agreed } = roomIn(tab).ledger;
  if (agreed.guest === null) return;
  const { actions } = gameOf(agreed);
  const known = confirmed.get(agreed.moves) ?? { number: agreed.number, actions };
  confirmed.set(agreed.moves, known);
  const shorter = Math.min(actions.length, known.actions.length);
  if (known.number === agreed.number)
    assert.deepEqual(actions.slice(0, shorter), known.actions.slice(0, shorter));
}

/** Two visitors race for the seat, and with `hasSecondTabs` every device has two tabs that all act. */
async function endsAlike({ isPlain, hasSecondTabs }, game, script, totals) {
  const relay = createRelay({ isPlain });
  const host = await relay.open(`#mode=invite&game=${game}`);
  const [link, tabs, confirmed] = [linkOf(host.state), [host], new Map()];
  for (const device of [relay.newDevice(), relay.newDevice()]) tabs.push(await device.openTab(link));
  if (hasSecondTabs) for (const { machine } of [...tabs]) tabs.push(await machine.openTab(link));

  for (const [kind, who, number] of script) {
    await STEPS[kind][1]({ relay, tabs, link }, nth(tabs, who), number);
    await relay.idle();
    // With two tabs, a player can make two moves on one turn, and only one of those can stand.
    for (const tab of tabs) checkConfirmed(hasSecondTabs ? new Map(confirmed) : confirmed, tab);
    totals.most = Math.max(totals.most, ...tabs.map((tab) => roomIn(tab).ledger.agreed.moves));
  }
  // Nothing more is lost. A player's tab catches up by itself, and a watcher's when it next connects.
  await relay.pass(25);
  const isPlayer = (tab) => roleIn(roomIn(tab)) !== null;
  for (const tab of tabs) if (!isPlayer(tab)) relay.disconnect(tab);
  await relay.pass(6);

  // docs/live.md names this limit: two tabs that never hear of each other can each confirm a guest's move.
  const movers = tabs.flatMap((tab) => {
    const { agreed } = roomIn(tab).ledger;
    return agreed.movedAt.guest === 0 ? [] : agreed.guest;
  });
  if (hasSecondTabs && new Set(movers).size > 1) {
    totals.twoGuests++;
    return;
  }
  const table = tableAt(tabs[0]);
  for (const tab of tabs) {
    assert.equal(tableText(tableAt(tab)), tableText(table));
    assert.equal(tab.state.mode.game.text, table.match);
    assert.equal(roomIn(tab).ledger.proposed, null);
    checkConfirmed(confirmed, tab);
  }
  assert.ok(table.moves >= totals.most, "a confirmed move is lost");
  assert.equal(tabs.filter(isPlayer).length, hasSecondTabs ? 4 : 2);
  for (const tab of tabs) {
    await tab.catchUp();
    const [game, list] = [tab.state.mode.id, await tab.machine.openTab()];
    await list.act(openGames);
    const listed = (await list.games()).filter(({ id }) => id === game);
    assert.deepEqual(
      listed.map(({ position }) => position),
      isPlayer(tab) ? [table.match] : [],
    );
  }
  totals.moves += table.moves;
}

for (const [title, setting, runs] of [
  ["one tab each", { isPlain: true }, 80],
  ["two tabs each", { isPlain: true, hasSecondTabs: true }, 50],
  ["signed and encrypted", { isPlain: false }, 3],
]) {
  test(`under loss, duplication, reordering and restarts, all end with one game and every confirmed move: ${title}`, async (t) => {
    const totals = { moves: 0, twoGuests: 0 };
    const property = fc.asyncProperty(games, steps, (game, script) =>
      endsAlike(setting, game, script, Object.assign(totals, { most: 0 })),
    );
    await fc.assert(property, { seed: SEED, numRuns: runs * TIMES, endOnFailure: true });
    t.diagnostic(
      `${totals.moves} moves in ${runs * TIMES} runs, of which ${totals.twoGuests} seated two guests`,
    );
    assert.ok(totals.twoGuests <= (runs * TIMES) / 25);
    assert.ok(totals.moves >= 3 * runs * TIMES, "the runs play too little to show anything");
  });
}
