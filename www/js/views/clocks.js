/** @import { CreateView } from "../dom/view.js" */
/** @import { FriendMode } from "../logic/mode.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { TimedGame } from "./clock-faces.js" */
import { byId, show } from "../dom/ids.js";
import { atBoardOf, friendOf } from "../logic/mode.js";
import { timedOf } from "../modes/friend/live/clock.js";
import { viewerOf } from "../modes/friend/logic.js";
import { createClockFaces } from "./clock-faces.js";

/** @type {(state: State, friend: FriendMode, texts: Texts) => TimedGame} */
function liveGame(state, friend, texts) {
  const mark = viewerOf(state, friend);
  return { ...timedOf(friend), id: friend.id, mark: mark ?? "X", opponent: mark && texts.labels.friend };
}

/**
 * Clocks run behind other views too, so low time is told wherever the player is.
 * @type {CreateView}
 */
export function clocksView() {
  const drawRound = createClockFaces(byId("clocks"), byId("announcer"));
  const drawLive = createClockFaces(byId("live-clocks"), byId("announcer"));
  return (state, texts) => {
    const [{ round }, atBoard, friend] = [state, atBoardOf(state.mode), friendOf(state.mode)];
    const { game, opponent } = round;
    show("clocks", game.clock !== null && atBoard.kind === "play");
    drawRound(
      { ...round, opponent: opponent.kind === "computer" ? texts.levels[opponent.level] : null },
      texts,
    );
    show("live-clocks", atBoard === friend && friend.game.clock !== null);
    if (friend) drawLive(liveGame(state, friend, texts), texts);
  };
}
