/** Runs the clock of a live game. Each device times its own player, and only estimates the opponent's time. */

/** @import { Thinking, Timed } from "../../../logic/clock.js" */
/** @import { FriendMode } from "../../../logic/mode.js" */
/** @import { State } from "../../../logic/state.js" */
import { afterLap, isOutOfTime, untilNextSecond } from "../../../logic/clock.js";
import { friendOf } from "../../../logic/mode.js";
import { notify } from "../../../logic/state.js";
import { changeLive, send } from "./actions.js";
import { canMove } from "./logic.js";

/** A page that has not run for this long may have lost its connection without knowing it. */
const LONGEST_AWAKE_LAP_MS = 10_000;

/** @type {(friend: FriendMode) => Timed} */
export const timedOf = ({ game, live }) => ({ game, thinking: live?.thinking ?? null });

/** @type {(state: State, lap: Thinking) => State} */
export function runLiveClock(state, lap) {
  const friend = friendOf(state.mode);
  const live = friend?.live;
  if (!friend || !live?.thinking) return state;
  const timed = afterLap(timedOf(friend), lap);
  const wasOnline = live.connection.status === "online" && lap.ms <= LONGEST_AWAKE_LAP_MS;
  const next = changeLive(state, live, {
    thinking: timed.thinking,
    onlineMs: wasOnline ? live.onlineMs + lap.ms : 0,
  });
  if (!isOutOfTime(timed) || !canMove(state, friend)) return next;
  const ended = send(next, friend, { kind: "timeOut" });
  return state.mode.kind === "friend" ? ended : notify(ended, { kind: "timeRanOut" });
}

/** @type {(state: State) => number | null} */
export function untilLiveTick(state) {
  const friend = friendOf(state.mode);
  return friend?.live?.thinking ? untilNextSecond(timedOf(friend)) : null;
}
