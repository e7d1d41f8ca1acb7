import assert from "node:assert/strict";
import { DRAW, LOSS, WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell } from "./support/player.js";

inBrowsers("playing", (test) => {
  test("a win, a draw and a loss against classic score 1, and the report shows them", async (open) => {
    const player = await open();
    assert.equal(await player.text("#turns-left"), "9");
    for (const [moves, result, line, last, score] of [
      [WIN, "win", [0, 3, 6], 3, "2"],
      [DRAW, "draw", [], 7, "3"],
      [LOSS, "lose", [1, 4, 7], 7, "1"],
    ]) {
      assert.deepEqual([await player.result(), await player.shows("#next-round")], ["notend", false]);
      await player.play(moves);
      assert.deepEqual([await player.result(), await player.text("#score")], [result, score]);
      assert.deepEqual(await player.cells("[data-winning]"), line);
      assert.equal(await player.shows("#strike .win-line"), line.length > 0);
      assert.deepEqual(await player.cells('[data-note="last"]'), [last]);

      const final = await player.board();
      await player.click(cell(5), cell(6), cell(8));
      assert.deepEqual([await player.board(), await player.text("#score")], [final, score]);
      await player.click("#next-round");
      assert.equal(await player.board(), ".........");
    }

    await player.click("#end-game");
    await player.enterName("Aino");
    assert.equal(await player.text("#report-figures"), "Score1Wins1Draws1Losses1");
    assert.deepEqual(await player.all("#report-rounds p", (captions) => captions.map((p) => p.textContent)), [
      "Win +2",
      "Draw +1",
      "Loss −2",
    ]);
    assert.equal(await player.attribute("#report-rounds svg", "aria-label"), "3x3x3:a1,b1,b2,c3,a3,c1,a2");
    assert.deepEqual([await player.shows("#report #top10"), await player.shows("#board")], [true, false]);
    await player.click("#new-game");
    assert.deepEqual([await player.text("#score"), await player.listed()], ["0", ["Aino 1"]]);
  });

  test("two clicks 20 ms apart make one move, and the reply takes at least 300 ms", async (open) => {
    const player = await open("", { keepsPause: true });
    const { busy, delay } = await player.page.evaluate(async () => {
      const [board, cells] = [document.querySelector("#board"), document.querySelectorAll("[data-cell]")];
      const start = performance.now();
      setTimeout(() => cells[8].click(), 20);
      cells[4].click();
      const busy = board.ariaBusy;
      await new Promise((replied) =>
        new MutationObserver(replied).observe(board, { attributeFilter: ["aria-busy"] }),
      );
      return { busy, delay: performance.now() - start };
    });
    assert.deepEqual([busy, await player.board()], ["true", "O...X...."]);
    assert.ok(delay >= 300, `${delay} ms`);
  });

  test("a double click on Next round does not press the button that takes its place @cross-browser", async (open) => {
    const player = await open();
    await player.play(LOSS);
    await player.page.click("#next-round", { count: 2 });
    assert.deepEqual(
      [await player.board(), await player.text("#detail")],
      [".........", "Get 3 in a row to win."],
    );
  });

  test("Back leaves the report for a new run, and so does a reload", async (open) => {
    const player = await open();
    await player.play(WIN);
    await player.click("#end-game", "#skip-name");
    await player.page.evaluate(() => history.back());
    await player.see("#board");
    assert.deepEqual([await player.board(), await player.text("#score")], [".........", "0"]);
    await player.click("#end-game");
    assert.equal(await player.shows("#no-rounds"), true);
    await player.reload();
    assert.equal(await player.shows("#report"), true);
  });

  test("two people get a tally and no list", async (open) => {
    const player = await open();
    await player.set({ level: "none" });
    await player.play([0, 3, 1, 4, 8, 5]);
    assert.deepEqual([await player.text("#status"), await player.result()], ["O wins!", "lose"]);
    assert.deepEqual([await player.text("#losses"), await player.shows("#top10")], ["1", false]);
    await player.click("#end-game");
    assert.deepEqual(
      [await player.text("#report-figures"), await player.shows("#opponents")],
      ["X wins0Draws0O wins1", false],
    );
  });

  test("as O the computer opens, and the dice show who starts", async (open) => {
    const player = await open();
    await player.set({ mark: "O" });
    await player.settled();
    assert.equal(await player.board(), "X........");
    await player.set({ starter: "dice" });
    await player.settled();
    const [, x, o] = (await player.text("#detail")).match(/X rolled (\d+) and O (\d+)/).map(Number);
    const pips = await player.all("#toss path", (dice) =>
      dice.map((die) => die.getAttribute("d").match(/M/g).length),
    );
    assert.deepEqual([pips[0] + pips[1], pips[2] + pips[3]], [x, o]);
    assert.equal(await player.board(), x > o ? "X........" : ".........");
  });

  test("any size can be chosen, and a wrong one is refused with its range", async (open) => {
    const player = await open();
    for (const [rows, columns, toWin, fault, cells] of [
      [27, 3, 3, "Rows: enter a whole number from 1 to 26.", 9],
      [3, 1.5, 3, "Columns: enter a whole number from 1 to 26.", 9],
      [3, 4, 5, "In a row: enter a whole number from 1 to 4.", 9],
      [3, 4, "", "In a row: enter a whole number from 1 to 4.", 9],
      [26, 26, 26, "", 676],
      [1, 1, 1, "", 1],
    ]) {
      if (!(await player.shows("#choice-dialog"))) await player.click("#choose-game");
      if (!(await player.shows("#rows"))) await player.click("#more-boards");
      await player.fill("#rows", rows);
      await player.fill("#columns", columns);
      await player.fill("#to-win", toWin);
      await player.click("#confirm-choice");
      assert.deepEqual([await player.text("#choice-fault"), (await player.board()).length], [fault, cells]);
    }
    await player.play([0]);
    assert.equal(await player.result(), "win");
  });

  test("the exact rule is a preset and a choice for any size, and the page says why six do not win", async (open) => {
    const player = await open();
    assert.doesNotMatch(await player.rules(), /longer line|exactly/);
    await player.set({ level: "classic" });
    await player.set({ board: "15x15x5e" });
    assert.equal(await player.text("#list-label"), "15×15, exactly 5 in a row · Classic");
    assert.match(await player.rules(), /only exactly 5 in a row wins/);
    // The first move breaks up classic's top row.
    await player.play([3, 105, 106, 109, 110, 107, 108]);
    await player.told(/X’s line is too long/);
    assert.equal(await player.result(), "notend");

    await player.set({ rule: "freestyle" });
    assert.equal((await player.settings())[0], "15x15x5");
    assert.match(await player.rules(), /a longer line wins too/);
    await player.click("#choose-game", "#more-boards");
    await player.fill("#rows", 9);
    await player.choose("#rule", "exact");
    await player.click("#confirm-choice");
    assert.equal(await player.text("#list-label"), "9×15, exactly 5 in a row · Classic");
  });

  test("the dice view rolls, runs the experiment, and leaves the round as it was @cross-browser", async (open) => {
    const player = await open();
    await player.play([4]);
    await player.click("#show-dice");
    await player.see("#dice");
    await player.fill("#roll-dice", 7);
    await player.click("#roll");
    const faces = (await player.attribute("#faces", "aria-label")).split(" ").map(Number);
    assert.equal(await player.property("#faces", "childElementCount"), 7);
    assert.equal(
      await player.text("#roll-total"),
      `Total ${faces.reduce((sum, face) => sum + face)}, doubles!`,
    );

    await player.click("#run-trial");
    await player.see("#chart");
    const counts = await player.all("#chart td.rolled", (bars) => bars.map((bar) => Number(bar.textContent)));
    assert.deepEqual([counts.length, counts.reduce((sum, count) => sum + count)], [6, 4000]);
    assert.equal(await player.text("td.fair"), "666.7");
    const totals = await player.all("#totals-rows tr", (rows) =>
      rows.map((row) => [...row.cells].map((part) => part.textContent)),
    );
    assert.deepEqual(
      [
        totals.map(([total]) => total).join(),
        totals[5][2],
        totals.reduce((sum, [, count]) => sum + Number(count), 0),
      ],
      ["2,3,4,5,6,7,8,9,10,11,12", "333.3", 2000],
    );

    await player.fill("#trial-rolls", 50_000_001);
    await player.click("#run-trial");
    assert.equal(await player.text("#trial-fault"), "Rolls: enter a whole number from 1 to 50,000,000.");
    await player.fill("#roll-dice", 1001);
    await player.click("#roll");
    assert.equal(await player.text("#roll-fault"), "Dice: enter a whole number from 1 to 1,000.");
    await player.click("#leave-dice");
    assert.equal(await player.board(), "O...X....");
  });
});
