/** The two clocks of a timed round. A screen reader is told once that time is low, and hears no ticks. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { CreateView } from "../dom/view.js" */
/** @import { Round } from "../logic/round.js" */
/** @import { Texts } from "../texts/en.js" */
import { setAttributes } from "../dom/elements.js";
import { byId, setText, show } from "../dom/ids.js";
import { isOver, MARKS } from "../logic/game.js";
import { atBoardOf } from "../logic/mode.js";
import { timeLeft } from "../logic/round.js";
import { playerName } from "../modes/match-scene.js";
import { announce } from "./news.js";

/** Time is low in the last half minute, or in the last quarter of a short game. */
const LOW_TIME = { mostMs: 30_000, share: 0.25 };

/**
 * It reaches 0:00 only as the flag falls.
 * @param {number} ms
 */
const wholeSeconds = (ms) => Math.ceil(ms / 1000);

/** @param {number} seconds */
const digits = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(round: Round, mark: Mark) => boolean} */
const isLow = (round, mark) =>
  timeLeft(round, mark) <= Math.min(LOW_TIME.mostMs, (round.game.clock?.initialMs ?? 0) * LOW_TIME.share);

/** @type {(round: Round, mark: Mark, texts: Texts) => string} */
function nameOn({ game, opponent, mark: own }, mark, texts) {
  if (opponent.kind === "person") return playerName(game, mark, texts);
  return mark === own ? texts.match.you : texts.levels[opponent.level];
}

/** @type {CreateView} */
export function clocksView() {
  /** The round and the seat of each warning that has been given. */
  const warned = new Set();

  /** @type {(round: Round, mark: Mark, texts: Texts) => void} */
  function warnOnce(round, mark, texts) {
    const { id, game, opponent } = round;
    const [key, isForTwo] = [`${id} ${game.seats[mark]}`, opponent.kind === "person"];
    if (warned.has(key) || !isLow(round, mark) || isOver(game) || !(isForTwo || mark === round.mark)) return;
    warned.add(key);
    const player = isForTwo ? playerName(game, mark, texts) : null;
    announce(byId("announcer"), texts.match.lowTime(player, wholeSeconds(timeLeft(round, mark))));
  }

  return ({ mode, round }, texts) => {
    const { clock, seats, actor } = round.game;
    show("clocks", clock !== null && atBoardOf(mode).kind === "play");
    if (!clock) return;
    for (const mark of MARKS) {
      const id = `clock-${seats[mark]}`;
      setText(`${id}-name`, nameOn(round, mark, texts));
      setText(`${id}-time`, digits(wholeSeconds(timeLeft(round, mark))));
      setAttributes(byId(id), {
        "data-running": clock.isRunning && mark === actor ? "" : null,
        "data-low": isLow(round, mark) ? "" : null,
      });
      warnOnce(round, mark, texts);
    }
  };
}
