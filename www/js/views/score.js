/** The score of the run, and the buttons that take it on or close it. */

/** @import { CreateView } from "../dom/view.js" */
import { endGame, hasNextRound, nextRound, restart } from "../actions/runs.js";
import { onClicks, setText, show } from "../dom/ids.js";
import { tally } from "../logic/run.js";
import { tallyLabels } from "../texts/phrases.js";

/** @type {CreateView} */
export function scoreView({ bind }) {
  onClicks({
    "next-round": bind(nextRound),
    // A second press must not take away the offer that the first one made.
    restart: bind(restart, { keepNotices: true }),
    "end-game": bind(endGame),
  });

  return (state, texts) => {
    const { opponent } = state.settings;
    const { points, wins, draws, losses } = tally(state.run);
    const labels = tallyLabels(opponent, texts);
    show("next-round", hasNextRound(state));
    show("points", opponent.kind === "computer");
    setText("score", points);
    setText("wins", wins);
    setText("draws", draws);
    setText("losses", losses);
    setText("wins-label", labels.wins);
    setText("losses-label", labels.losses);
  };
}
