import assert from "node:assert/strict";
import { test } from "node:test";
import { linkOf, openLink } from "../../www/js/actions/links.js";
import { openSection } from "../../www/js/actions/menu.js";
import { nextRound, restart } from "../../www/js/actions/runs.js";
import { changeSettings } from "../../www/js/actions/settings.js";
import { Stopwatch } from "../../www/js/adapters/stopwatch.js";
import { questionFor } from "../../www/js/controller/thinking.js";
import { timeLeft } from "../../www/js/logic/clock.js";
import { PERSON } from "../../www/js/logic/opponent.js";
import { close } from "../../www/js/logic/state.js";
import { keepTop10, saveName } from "../../www/js/modes/closing/actions.js";
import { newFriendGame } from "../../www/js/modes/friend/opening.js";
import { askHint, takeTurn, undo } from "../../www/js/modes/play/actions.js";
import { resumeClock, runClock, untilNextTick } from "../../www/js/modes/play/clock.js";
import { settle, startWith } from "./support/core.js";
import { createDevice } from "./support/devices.js";
import { press, said } from "./support/matches.js";
import { saved } from "./support/studies.js";

const TIMED = { board: "7x7x4", clock: "1+2" };

const wait = (state, seconds, at = 0) => runClock(state, { ms: seconds * 1000, at });
const clocks = ({ round }) => ["X", "O"].map((mark) => timeLeft(round, mark) / 1000);
/** The player is X, and is to move again. */
const underWay = () => takeTurn(press(startWith(TIMED), "d4"), [0], 0);

test("the clock starts with the first move, and each move costs its time and earns the increment", () => {
  const start = wait(startWith({ ...TIMED, opponent: PERSON }), 500);
  assert.deepEqual([clocks(start), untilNextTick(start)], [[60, 60], null]);
  const thinking = wait(wait(press(start, "d4"), 10), 0.25);
  assert.deepEqual([clocks(thinking), untilNextTick(thinking)], [[62, 49.75], 750]);
  assert.deepEqual(clocks(press(thinking, "a1")), [62, 51.75]);
  assert.deepEqual(clocks(undo(thinking)), [60, 49.75]);
});

test("a fallen flag loses once, in any view, and takes a hint away", () => {
  const fallen = wait(wait(openSection(askHint(underWay()), "puzzles"), 62), 5);
  assert.deepEqual(fallen.notices, [{ kind: "timeRanOut" }]);
  assert.deepEqual(
    fallen.run.map(({ result, points }) => [result, points]),
    [["lose", -2]],
  );
  const back = close(fallen);
  assert.deepEqual(
    [said(back), questionFor(back), untilNextTick(back)],
    [["You lose", "Your time ran out."], null, null],
  );
  assert.match(saved(back), /(?=.*TM\[60\])(?=.*RE\[W\+T\])(?=.*BL\[62)/s);
  assert.deepEqual(clocks(nextRound(back)), [60, 60]);
});

test("the computer pays for its thinking alone, and loses too if that takes too long", () => {
  const asked = wait(press(startWith(TIMED), "d4"), 600);
  assert.deepEqual(clocks(takeTurn(asked, [0], 1500)), [62, 60.5]);
  assert.deepEqual(said(takeTurn(asked, [0], 60_000)), ["You win!", "Your opponent’s time ran out."]);
  assert.equal(settle(asked).round.game.moves.length, 2);
});

test("the time for which the page was not loaded counts, and a system clock that was set back gives none", async () => {
  const tab = await (await createDevice().openTab()).acts(underWay, (state) => wait(state, 10, 1_000_000));
  const { state } = await tab.reload();
  assert.deepEqual(
    [1_005_000, 0].map((now) => clocks(resumeClock(state, now))[0]),
    [47, 52],
  );
  assert.equal(resumeClock(state, 2_000_000).run[0].result, "lose");
});

test("a timed game has its own top 10, whose clock waits while a name is asked for", async () => {
  const asked = restart(takeTurn(press(nextRound(wait(underWay(), 62)), "d4"), [0], 0));
  assert.equal(wait(asked, 600), asked);
  const device = createDevice();
  await (await device.openTab()).act(() => saveName(keepTop10(asked, true), "Aino"));
  assert.deepEqual(Object.keys((await device.openTab()).state.lists), ["7x7x4/medium/1+2"]);
  assert.equal(changeSettings(wait(underWay(), 62), { clock: null }).mode.kind, "closing");
});

test("links have no clock, and neither has a game with a friend", () => {
  assert.equal(linkOf(underWay()), "#game=7x7x4:d4,a1&level=medium&as=x");
  assert.equal(newFriendGame(underWay()).mode.game.clock, null);
  assert.equal(openLink(underWay(), "#game=7x7x4:b2&clock=1+0").mode.round.game.clock, null);
});

test("the stopwatch ignores the system's clock in a tab that is in view, and counts a sleep in a hidden one", (t) => {
  const time = { steady: 0, wall: 0 };
  t.mock.method(performance, "now", () => time.steady);
  t.mock.method(Date, "now", () => time.wall);
  globalThis.document = { hidden: false };
  const stopwatch = new Stopwatch(() => {});
  const lapAfter = (steady, wall, hidden) => {
    Object.assign(time, { steady: time.steady + steady, wall: time.wall + wall });
    document.hidden = hidden;
    return stopwatch.lap(({ ms }) => ms);
  };
  assert.deepEqual(
    [
      lapAfter(1000, 3_600_000, false),
      lapAfter(1000, -3_600_000, true),
      lapAfter(1000, -3_600_000, true),
      lapAfter(1000, 45_000, false),
    ],
    [1000, 1000, 1000, 45_000],
  );
});
