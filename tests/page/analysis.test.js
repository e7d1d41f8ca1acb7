import assert from "node:assert/strict";
import { LOSS, WIN } from "../cases/classic.js";
import { inBrowsers } from "./support/browsers.js";
import { cell, PHONE } from "./support/player.js";
import { findHidden } from "./support/sight.js";
import { fakeClipboard, together, watchWorkers } from "./support/tampering.js";

const prepare = together(fakeClipboard, watchWorkers);

/** Far apart, on a border that the computer has no use for. */
const AIMLESS = [0, 3, 6, 9, 12, 210, 213, 216, 219, 222, 45, 90, 135, 59, 104, 149];

/** An even game, so long that its review outlasts the test's presses on a busy machine. */
const LONG_GAME =
  "15x15x5:b6,a7,a6,d6,e7,g7,g6,f5,e8,e9,f7,h5,e5,d9,f9,d7,d8,f8,d10,c9,g4,e4,i5,j6,g10,i7,h9,h8,g9,g8,i8,f11,e10,h10,j9,i9,j10,b9,a9,j7,c10,f10,g11,i12,k10,h7,k7,j12,j4,g12,h12,i11,i13,k4,h4,g5,k3,h6,f4,i4,l6,k5,l4,m5,l5,k9,j8,l3,l11,m12,k13,l7,j5,l12,k12,j13,m10,l10,d3,k14,c3,e3,b5,b4,c4,e2,j11,c5,l13,i10,f13,m8,e13,b10,d14,d13,n9,o8,n8,n11,c12,d11,e11,f12,e14,e12,c14,f14,c8,h13,j15,k15,d5,m14,g3,f2,d4,b2,l14,d2,c2,c13,n6,n7,l15,i1,j3,l2,m4,j1";

const WORDS = {
  en: { wins: /O wins (with)?in \d+ move/, step: /Step 1\..* O at \w+ /, won: /O has won/ },
  fi: {
    wins: /O voittaa (enintään )?\d+ siirrossa/,
    step: /Askel 1\..* O:n siirto \w+ /,
    won: /O on voittanut/,
  },
};

async function tabTo(player, selector) {
  const hasFocus = (target) => target.contains(document.activeElement);
  const isBehind = (target) =>
    Boolean(target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING);
  while (!(await player.one(selector, hasFocus))) {
    if (await player.one(selector, isBehind)) await player.page.keyboard.down("Shift");
    await player.press("Tab");
    await player.page.keyboard.up("Shift");
  }
}

/** The page ignores the second half of a double press. */
const beat = () => new Promise((wake) => setTimeout(wake, 520));

const HANDS = {
  touch: {
    async mark(player, index) {
      await player.page.tap(cell(index));
      if (await player.shows('[data-note="preview"]')) await player.page.tap(cell(index));
    },
    press: (player, selector) => player.page.tap(selector),
    step: (player) => player.page.tap("#step-forward"),
    end: (player) => player.page.tap("#step-last"),
  },
  keyboard: {
    async mark(player, index) {
      await tabTo(player, "#board");
      const [from, side] = [Number(await player.focused()), Math.sqrt((await player.board()).length)];
      const arrows = (steps, back, on) => Array(Math.abs(steps)).fill(steps < 0 ? back : on);
      await player.press(
        ...arrows((index % side) - (from % side), "ArrowLeft", "ArrowRight"),
        ...arrows(Math.floor(index / side) - Math.floor(from / side), "ArrowUp", "ArrowDown"),
        "Enter",
      );
    },
    async press(player, selector) {
      await tabTo(player, selector);
      await player.press("Enter");
    },
    step: (player) => player.press("ArrowRight"),
    end: (player) => player.press("End"),
  },
};

async function lose(player, hand, moves) {
  for (const move of moves) {
    if ((await player.result()) === "lose") break;
    if (await player.attribute(cell(move), "data-mark")) continue;
    await hand.mark(player, move);
    await player.see(`${cell(move)}[data-mark]`);
    await player.settled();
  }
  assert.equal(await player.result(), "lose");
}

const numbers = (player, selector) =>
  player.all(`[data-cell]${selector} > b`, (all) =>
    all.map((b) => Number(b.textContent)).sort((a, b) => a - b),
  );

inBrowsers("a lost round on a phone", (test) => {
  for (const [way, language] of [
    ["touch", "fi"],
    ["keyboard", "en"],
  ]) {
    const [hand, words] = [HANDS[way], WORDS[language]];

    test(`two presses show the losing move and its punishment, by ${way}, in ${language}`, async (open) => {
      const player = await open("", { viewport: PHONE, prepare });
      if (language === "fi") await hand.press(player, "#language");
      for (const [board, moves] of [
        ["3x3x3", LOSS],
        ["15x15x5", AIMLESS],
      ]) {
        await player.follow(`#game=${board}`);
        if (await player.shows("#skip-name")) await player.click("#skip-name");
        await lose(player, hand, moves);
        await hand.press(player, "#review");
        await beat();
        await hand.press(player, "#why");

        await player.see('[data-note="mistake"][data-mark="X"]');
        await player.see("[data-cell]:not([data-mark]) > b");
        const line = await numbers(player, "");
        assert.deepEqual([line, line.length % 2], [line.map((_, index) => index + 1), 1]);
        assert.deepEqual(
          await player.page.evaluate(findHidden, ["#board", "#verdict", "#detail", "#why"]),
          [],
        );
        await player.told(words.wins);

        await hand.step(player);
        await player.read("#announcer", words.step);
        await hand.end(player);
        await player.told(words.won);
        assert.deepEqual(await numbers(player, ":not([data-mark])"), []);
      }
    });
  }
});

inBrowsers("the analysis", (test) => {
  const place = async (player) => [await player.text("#status"), await player.board()];

  test("keys, the graph and the move list step through the game and its side lines @cross-browser", async (open) => {
    const player = await open("", { prepare });
    await player.play(LOSS);
    await player.click("#review");
    await player.told(/X played c1 and missed a block\. Playing b3 would have kept it a draw/);
    assert.deepEqual(
      [await player.cells('[data-note="mistake"]'), await player.cells('[data-note="advice"]')],
      [[2], [7]],
    );

    await player.press("Home", "ArrowRight");
    await player.click(cell(4), cell(8));
    assert.deepEqual(await place(player), ["Your try, move 3", "X...O...X"]);
    await player.told(/it is a draw/);
    await player.press("ArrowLeft");
    assert.equal(await player.board(), "X...O....", "after a click, the arrows step");
    await player.click("#back-to-line");
    await player.press("End");
    assert.equal(await player.text("#status"), "Move 6 of 6");

    await player.click("#graph");
    assert.deepEqual(
      [await player.text("#status"), await player.attribute("#graph", "aria-valuenow")],
      ["Move 3 of 6", "3"],
    );
    await player.click(".branches button", "#step-last", "#move-numbers");
    assert.deepEqual([await player.board(), await player.text(cell(8))], ["X...O...X", "3"]);
    await player.press("Home");
    await player.click('#move-list [data-grade="mistake"]');
    await player.press("ArrowRight");
    assert.equal(
      await player.one(":focus", (button) => `${button.ariaLabel} ${button.ariaCurrent}`),
      "3 c3, X, mistake step",
    );
    await player.click("#close-review");
    assert.deepEqual(
      [await player.result(), await player.text("#score"), await player.focused()],
      ["lose", "-2", "review"],
    );
  });

  test("a link opens on the same step, where no computer moves, and play goes on from there", async (open) => {
    const player = await open("", { prepare });
    await player.play(LOSS);
    await player.click("#review", "#step-first", cell(4), "#copy-analysis-link");
    await player.told(/The link is copied/);
    const friend = await open(await player.page.evaluate(() => window.clipboard.text), { prepare });
    await friend.read("#verdict", /it is a draw/);
    await friend.see('#graph .slip[d^="M"]');
    assert.deepEqual(await place(friend), ["Your try, move 1", "....X...."]);
    await friend.reload();
    await friend.click("#play-on");
    await friend.settled();
    assert.deepEqual([await friend.board(), await friend.shows("#leave-practice")], ["O...X....", true]);
  });

  test("it opens from the report, from a hint and empty, and Back leaves each", async (open) => {
    const player = await open("", { prepare });
    await player.play(WIN);
    await player.click("#end-game", "#skip-name", "#report-rounds button");
    await player.read("#detail", /O played b1 and allowed a win in 3 moves/);
    await player.go(-1, "report");
    await player.go(1, "report", "analysis");
    await player.click("#play-on");
    await player.at("practice");
    await player.go(-1, "report");
    await player.click("#new-game");

    await player.play([0]);
    await player.click("#hint");
    await player.see("#why-hint");
    await beat();
    await player.click("#why-hint");
    await player.told(/X wins in 2 moves/);
    assert.deepEqual(await numbers(player, ""), [1, 2, 3, 4, 5]);
    await player.go(-1);

    await player.click("#show-analysis");
    await player.see("#analysis-board");
    await player.choose("#analysis-board", "4x4x4");
    await player.click(cell(5), cell(6));
    assert.deepEqual(await place(player), ["Move 2 of 2", ".....XO........."]);
    await player.go(-1);
    assert.deepEqual([await player.board(), await player.fragment()], ["XO.......", ""]);
  });

  test("on a phone, a press in the lists brings the board into view @cross-browser", async (open) => {
    const player = await open("#game=3x3x3:a1,b1,c3,b2,c1,b3&view=analysis", { viewport: PHONE });
    await player.see("#move-list [data-grade]");
    await player.page.tap("#move-list button");
    await player.told(/Move 1 of 6/);
    assert.deepEqual(await player.page.evaluate(findHidden, ["#board", "#verdict"]), []);
  });

  test("a long review shows its progress, takes moves meanwhile, and can be stopped", async (open) => {
    const player = await open(`#game=${LONG_GAME}&view=analysis`, { prepare });
    await player.until(() => document.querySelector("#graph .estimated").getAttribute("d") !== "");
    assert.ok((await player.property("#review-progress", "value")) > 0);
    await player.click("#step-first", cell(20));
    await player.told(/probably winning|seems to be ahead|looks even/);
    await player.click("#stop-review");
    assert.equal(await player.page.evaluate(() => window.workers[0].stopped), true);
    await player.click("#start-review");
    await player.see("#review-progress");
  });
});
