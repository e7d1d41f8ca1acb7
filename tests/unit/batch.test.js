/** Reviewing several games: choosing them, the work in the background, the table, and the puzzles made of them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSaved } from "../../www/js/actions/saved-games.js";
import { summariseGames } from "../../www/js/core/bindings.js";
import { answer } from "../../www/js/core/questions.js";
import { sidesIn } from "../../www/js/logic/batch.js";
import { sourceOfText } from "../../www/js/logic/collection.js";
import { shownIn } from "../../www/js/logic/mode.js";
import { close, shownGame } from "../../www/js/logic/state.js";
import { inAnalysis, openReview } from "../../www/js/modes/analysis/actions.js";
import { changeInfo, writeComment } from "../../www/js/modes/analysis/study/notes.js";
import { transformBoard } from "../../www/js/modes/analysis/study/setting-up.js";
import {
  openBatch,
  openRow,
  practiseMistakes,
  startBatch,
  toggleBatch,
} from "../../www/js/modes/batch/actions.js";
import { candidatesAmong, playersAmong } from "../../www/js/modes/batch/candidates.js";
import { describeRow, describeTotals } from "../../www/js/modes/batch/words.js";
import { nextPuzzle } from "../../www/js/modes/puzzle/actions.js";
import { en } from "../../www/js/texts/en.js";
import { sceneOf } from "../../www/js/views/scene.js";
import { LOSS } from "../cases/classic.js";
import { WEEK } from "../cases/week.js";
import { play, settle } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { read } from "./support/studies.js";

const candidatesIn = ({ state: { mode } }) => candidatesAmong(mode.over.games, mode.opened);

/** Chooses all the games of the player who has the most. */
function chooseAll(tab) {
  const games = candidatesIn(tab);
  const [{ player }] = playersAmong(games);
  const chosen = sidesIn(player, games).flatMap((mark, at) =>
    mark ? { key: games[at].key, id: games[at].id } : [],
  );
  return tab.act(startBatch, player, chosen);
}

async function opened(text = WEEK, tab = undefined) {
  const ready = tab ?? (await createDevice().openTab());
  await ready.myGames.reviewRecords(read(sourceOfText(text)).records);
  return ready;
}

const atWork = (tab) => tab.asked.filter(({ signal }) => !signal.aborted);

/** Answers the oldest questions, as a worker would. */
async function work(tab, count = Infinity) {
  for (let done = 0; done < count && atWork(tab).length > 0; done++) {
    const [{ question, resolve }] = atWork(tab);
    answer(question, (reply) => reply.kind === "review" && !reply.more && resolve(reply));
    await tab.machine.idle();
    await tab.machine.idle();
  }
  return tab;
}

const table = ({ state }) =>
  state.batch.rows.map((row) =>
    Object.values(describeRow(row, en))
      .join(" | ")
      .replace(/[\u2068\u2069]/g, "")
      .replaceAll("\u00a0", " "),
  );

const TABLE = [
  "Ben | You had O | Lost | Move 2 (b1) | You allowed a forced win",
  "Cecilia <b> | You had X | Won by resignation | Move 2 (a2) | They allowed a forced win",
  "Dan | You had X | Draw | Move 3 (b1) | You missed a win",
];

test("a file's games are told from the side of the player who has the most, however the name is written", async () => {
  const tab = await opened();
  assert.deepEqual(
    playersAmong(candidatesIn(tab)).map(({ player, count }) => `${player.name} ${count}`),
    ["Aino Mäki 3", "Ben 2", "Cecilia <b> 2", "Dan 1"],
  );
  await work(await chooseAll(tab));
  assert.deepEqual(table(tab), TABLE);
  assert.deepEqual(
    describeTotals(summariseGames(tab.state.batch.rows.map(({ summary }) => summary)), false, en),
    [
      ["When you started", "1 won, 0 lost, 1 drawn"],
      ["When you went second", "0 won, 1 lost"],
      ["Wins were decided", "By move 2"],
      ["Losses were decided", "By move 2"],
      ["Commonest mistake", "You missed a win. You allowed a forced win (each 1 of 2)"],
    ],
  );
});

test("games with no names are offered by side, own games as the player's, and what cannot be reviewed not at all", async () => {
  const tab = await (await createDevice().openTab()).act((state) => openReview(play(state, LOSS)));
  await opened("(;SZ[5];B[aa];W[bb])(;SZ[15]RU[Pente]PB[Ada];B[hh])(;SZ[15]PB[Ben])", tab);
  await tab.act(openBatch);
  assert.deepEqual(
    playersAmong(candidatesIn(tab)).map(({ player }) => player),
    [{ kind: "own" }, { kind: "side", mark: "X" }, { kind: "side", mark: "O" }],
  );
  await work(await chooseAll(tab));
  assert.match(table(tab).join(), /^Classic \| You had X \| Lost \| Move \d \(\w\d\) \| You /);
});

test("a reload goes on with the games that are left, and a new tab need review none again", async () => {
  const tab = await work(await chooseAll(await opened()), 1);
  const reloaded = await tab.reload();
  await reloaded.machine.idle();
  assert.deepEqual(
    [reloaded.state.mode.kind, table(reloaded)[0], reloaded.asked.length],
    ["batch", TABLE[0], 2],
  );
  assert.deepEqual(table(await work(reloaded)), TABLE);

  const other = await chooseAll(await opened(WEEK, await tab.machine.openTab()));
  assert.deepEqual([table(other), other.asked, (await other.games()).length], [TABLE, [], 4]);
});

test("the work stops and goes on when asked, and leaves a core to a player who is elsewhere", async () => {
  const tab = await chooseAll(await opened());
  assert.equal(atWork(tab).length, 2);
  assert.equal(atWork(await tab.act(toggleBatch)).length, 0);
  assert.equal(atWork(await tab.acts(close, toggleBatch)).length, 1);
  assert.deepEqual(table(await work(tab)), TABLE);
});

test("a review that ends late neither undoes a note nor brings back a deleted game", async () => {
  const tab = await chooseAll(await opened());
  const [first, second] = tab.state.batch.rows;
  await tab.act(openSaved, first.game);
  await tab.acts((state) => inAnalysis(writeComment)(state, "Mine"), close);
  await tab.myGames.remove(second.game);
  await work(tab);
  const stored = await tab.device.withDetails(await tab.games());
  const noted = stored.filter(({ game }) => game.id === first.game.id);
  assert.deepEqual(
    [stored.length, noted.map(({ details }) => [details.sgf.includes("C[Mine]"), details.review.deciding])],
    [3, [[true, 1]]],
  );
});

test("the table follows a game whose names, result or board have been changed", async () => {
  const tab = await work(await chooseAll(await opened()));
  const edited = async (index, how, ...args) => {
    await tab.act(openRow, tab.state.batch.rows[index]);
    await tab.acts((state) => inAnalysis(how)(state, ...args), close);
    return table(await work(tab));
  };
  assert.match((await edited(0, changeInfo, { x: "Aino Mäki", o: "Ben" }))[0], /^Ben \| You had X \| Won \|/);
  assert.match(
    (await edited(1, transformBoard, "mirrorLeftRight"))[1],
    /Won by resignation \| Move 2 \(c2\)/,
  );
  assert.match(
    (await edited(1, changeInfo, { result: { winner: "O", reason: "time" } }))[1],
    /Lost on time .* You had a won/,
  );
  assert.equal((await edited(2, changeInfo, { x: "Eve" })).length, 2);
});

test("opening a file again adds nothing to its games, though they have been given notes", async () => {
  const tab = await chooseAll(await opened());
  await tab.act(openRow, tab.state.batch.rows[0]);
  await tab.act(inAnalysis(writeComment), "Mine");
  assert.equal((await (await opened(WEEK, tab)).games()).length, 4);
});

test("erasing everything stops the work, and nothing comes back", async () => {
  const tab = await chooseAll(await opened());
  const late = atWork(tab);
  await tab.myGames.eraseAll();
  for (const { question, resolve } of late)
    answer(question, (reply) => reply.kind === "review" && !reply.more && resolve(reply));
  await tab.machine.idle();
  assert.deepEqual([tab.state.batch, atWork(tab), await tab.games()], [null, [], []]);
});

test("a row opens its deciding move with the stored review, even in a record that has side lines", async () => {
  const branching =
    "(;SZ[3]RU[Freestyle]PB[Aino]PW[Ben](;B[bb];W[bc];B[ac];W[ca];B[aa];W[cc];B[ab])(;B[aa]))";
  const tab = await work(await chooseAll(await opened(branching)));
  const { mode } = (await tab.act(openRow, tab.state.batch.rows[0])).state;
  assert.deepEqual(
    [shownIn(mode).position, mode.review.stage, mode.over.kind],
    ["3x3x3:b2,b1", "done", "batch"],
  );
});

test("the player's mistakes of every game become one series of puzzles, which a reload keeps", async () => {
  const tab = await work(await chooseAll(await opened()));
  await tab.acts(practiseMistakes, settle);
  const { state } = await tab.reload();
  const steps = [state, nextPuzzle(state), nextPuzzle(nextPuzzle(state))];
  assert.deepEqual(
    steps.map((now) => [shownGame(now).position, sceneOf(now, en).remark.split(".")[0]]),
    [
      ["3x3x3:b2", "You played b1 here, and that loses"],
      ["3x3x3:b2,b1", "Your opponent had a win here"],
      ["3x3x3:b2,b3", "You played b1 here, but you had a win"],
    ],
  );
  assert.equal(nextPuzzle(steps[2]).mode.kind, "batch");
});
