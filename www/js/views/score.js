/** The score of the run, and the buttons that close it. */

/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { tally } from "../logic/run.js";
import { onClicks, setText, show } from "./dom.js";

/**
 * With two people, X's losses are O's wins.
 * @type {(twoPeople: boolean, texts: Texts) => { wins: string, losses: string }}
 */
export const tallyLabels = (twoPeople, texts) =>
  twoPeople ? { wins: texts.winsOf("X"), losses: texts.winsOf("O") } : texts.labels;

/** @type {View} */
export function scoreView(actions) {
  onClicks({ restart: actions.restart, "end-game": actions.endGame });

  return ({ run, settings }, texts) => {
    const { points, wins, draws, losses } = tally(run);
    const labels = tallyLabels(settings.level === "none", texts);
    show("points", settings.level !== "none");
    setText("score", points);
    setText("wins", wins);
    setText("draws", draws);
    setText("losses", losses);
    setText("wins-label", labels.wins);
    setText("losses-label", labels.losses);
  };
}
