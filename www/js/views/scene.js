/** @import { Scene } from "../logic/scene.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
import { atBoardOf } from "../logic/mode.js";
import { analysisScene } from "../modes/analysis/scene.js";
import { friendScene } from "../modes/friend/scene.js";
import { playScene } from "../modes/play/scene.js";
import { puzzleScene } from "../modes/puzzle/scene.js";

/** @type {(state: State, texts: Texts) => Scene} */
export function sceneOf(state, texts) {
  const mode = atBoardOf(state.mode);
  switch (mode.kind) {
    case "play":
    case "practice":
      return playScene(state, texts);
    case "analysis":
      return analysisScene(mode, texts);
    case "puzzle":
      return puzzleScene(state, mode, texts);
    case "friend":
      return friendScene(state, mode, texts);
  }
}
