/** The two clocks of a timed game. A screen reader is told once that time is low, and hears no ticks. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Timed } from "../logic/clock.js" */
/** @import { Texts } from "../texts/en.js" */
import { html, setAttributes } from "../dom/elements.js";
import { timeLeft } from "../logic/clock.js";
import { isOver, MARKS } from "../logic/game.js";
import { playerName } from "../texts/match-steps.js";
import { announce } from "./news.js";

/**
 * `id` names the game, and `opponent` is the name of whoever plays against `mark`. With none, both clocks are alike.
 * @typedef {Timed & { id: string, mark: Mark, opponent: string | null }} TimedGame
 */

/** Time is low in the last half minute, or in the last quarter of a short game. */
const LOW_TIME = { mostMs: 30_000, share: 0.25 };

/**
 * It reaches 0 only as the flag falls.
 * @type {(timed: Timed, mark: Mark) => number}
 */
const secondsLeft = (timed, mark) => Math.ceil(timeLeft(timed, mark) / 1000);

/** @param {number} seconds */
const digits = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @type {(timed: Timed, mark: Mark) => boolean} */
const isLow = (timed, mark) =>
  timeLeft(timed, mark) <= Math.min(LOW_TIME.mostMs, (timed.game.clock?.initialMs ?? 0) * LOW_TIME.share);

/** @type {(timed: TimedGame, mark: Mark, texts: Texts) => string} */
function nameOn({ game, opponent, mark: own }, mark, texts) {
  if (opponent === null) return playerName(game, mark, texts);
  return mark === own ? texts.match.you : opponent;
}

/** @param {string} seat */
function createFace(seat) {
  const [name, time] = [html("span"), html("b")];
  return { name, time, face: html("p", { role: "timer", "data-seat": seat }, name, " ", time) };
}

/** @type {(root: HTMLElement, liveRegion: HTMLElement) => (timed: TimedGame, texts: Texts) => void} */
export function createClockFaces(root, liveRegion) {
  const faces = { first: createFace("first"), second: createFace("second") };
  root.append(faces.first.face, faces.second.face);
  /** The game in which each seat was last warned. */
  const warnedIn = { first: "", second: "" };

  /** @type {(timed: TimedGame, mark: Mark, texts: Texts) => void} */
  function warnOnce(timed, mark, texts) {
    const { id, game, opponent } = timed;
    const isOwn = opponent === null || mark === timed.mark;
    if (warnedIn[game.seats[mark]] === id || !isOwn || !isLow(timed, mark) || isOver(game)) return;
    warnedIn[game.seats[mark]] = id;
    const player = opponent === null ? playerName(game, mark, texts) : null;
    announce(liveRegion, texts.match.lowTime(player, secondsLeft(timed, mark)));
  }

  return (timed, texts) => {
    const { clock, seats, actor } = timed.game;
    if (!clock) return;
    for (const mark of MARKS) {
      const { name, time, face } = faces[seats[mark]];
      name.textContent = nameOn(timed, mark, texts);
      time.textContent = digits(secondsLeft(timed, mark));
      setAttributes(face, {
        "data-running": clock.isRunning && mark === actor ? "" : null,
        "data-low": isLow(timed, mark) ? "" : null,
      });
      warnOnce(timed, mark, texts);
    }
  };
}
