/** The score of the run, and the buttons that take it on or close it. */

/** @import { CreateView } from "../dom/view.js" */
import { endGame, hasNextRound, nextRound, restart } from "../actions/runs.js";
import { onChange } from "../dom/elements.js";
import { byId, onClicks, setText, show } from "../dom/ids.js";
import { pointsFigure } from "../dom/points.js";
import { tally } from "../logic/run.js";
import { tallyLabels } from "../texts/phrases.js";

/** @type {CreateView} */
export function scoreView({ bind }) {
  onClicks({
    "next-round": bind(nextRound),
    // A second press must not take away what the first one said.
    restart: bind(restart, { keepNotices: true }),
    "end-game": bind(endGame),
  });

  const drawScore = onChange((/** @type {number} */ points) =>
    byId("score").replaceChildren(...pointsFigure(points)),
  );
  return (state, texts) => {
    const { opponent } = state.settings;
    const { points, wins, draws, losses } = tally(state.run);
    const labels = tallyLabels(state.settings, texts);
    show("next-round", hasNextRound(state));
    show("points", opponent.kind === "computer");
    drawScore(points);
    setText("wins", wins);
    setText("draws", draws);
    setText("losses", losses);
    setText("wins-label", labels.wins);
    setText("losses-label", labels.losses);
  };
}
