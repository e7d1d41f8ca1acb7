/** The report that `End Game` shows. */

/** @import { CreateView } from "../../dom/view.js" */
/** @import { ReportMode } from "../../logic/mode.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { Lists } from "../../logic/top10.js" */
/** @import { Texts } from "../../texts/en.js" */
import { boardPicture } from "../../board/drawing.js";
import { gameAt } from "../../core/game.js";
import { html, onChange } from "../../dom/elements.js";
import { byId, onClicks, show } from "../../dom/ids.js";
import { pointsFigure } from "../../dom/points.js";
import { isDense, winningLine } from "../../logic/game.js";
import { menuLevels } from "../../logic/ladder.js";
import { lookOf } from "../../logic/look.js";
import { viewOf } from "../../logic/mode.js";
import { tally } from "../../logic/run.js";
import { close } from "../../logic/state.js";
import { textsFor } from "../../texts/languages.js";
import { withMinusSign } from "../../texts/minus.js";
import { tallyLabels, winnersIn } from "../../texts/phrases.js";
import { reviewReported } from "../analysis/actions.js";

/** @typedef {ReportMode["rounds"]} Rounds */

/** @type {(term: string, ...meaning: (Node | string)[]) => HTMLElement[]} */
const definition = (term, ...meaning) => [html("dt", {}, term), html("dd", {}, ...meaning)];

/** @type {(round: Rounds[number], settings: Settings, texts: Texts) => string} */
function caption({ result, points, assisted }, settings, texts) {
  if (settings.opponent.kind === "person")
    return result === "draw" ? texts.results.draw : texts.wonBy(winnersIn(settings, texts)[result]);
  return `${texts.results[result]} ${points > 0 ? "+" : ""}${withMinusSign(points)}${assisted ? `, ${texts.withHelp}` : ""}`;
}

/** @type {(rounds: Rounds, settings: Settings, texts: Texts) => void} */
function drawFigures(rounds, settings, texts) {
  const { opponent, board } = settings;
  const { points, wins, draws, losses } = tally(rounds);
  const labels = tallyLabels(settings, textsFor(texts.language, lookOf(settings, gameAt(board)).black));
  const score = html("div", { class: "points" }, ...definition(texts.labels.score, ...pointsFigure(points)));
  byId("report-figures").replaceChildren(
    ...(opponent.kind === "computer" ? [score] : []),
    html("div", {}, ...definition(labels.wins, String(wins))),
    html("div", {}, ...definition(texts.labels.draws, String(draws))),
    html("div", {}, ...definition(labels.losses, String(losses))),
  );
}

/** @type {(rounds: Rounds, settings: Settings, texts: Texts, review: (index: number) => void) => void} */
function drawReport(rounds, settings, texts, review) {
  drawFigures(rounds, settings, texts);
  show("no-rounds", rounds.length === 0);
  const list = byId("report-rounds");
  list.classList.toggle(
    "dense",
    rounds.some(({ game }) => isDense(game)),
  );
  list.replaceChildren(
    ...rounds.map((round, index) => {
      const look = lookOf(settings, round.game);
      const picture = boardPicture({ ...round.game, ...look }, winningLine(round.game), round.game.position);
      const button = html(
        "button",
        { type: "button", class: "review-round", "aria-label": texts.reviewRound(index + 1) },
        texts.labels.review,
      );
      button.addEventListener("click", () => review(index));
      return html(
        "li",
        {},
        picture,
        html("p", {}, caption(round, settings, textsFor(texts.language, look.black))),
        button,
      );
    }),
  );
}

/** @type {(settings: Settings, lists: Lists, texts: Texts) => void} */
function drawOpponents(settings, lists, texts) {
  const levels = menuLevels(settings, lists);
  show("report-opponents", settings.opponent.kind === "computer");
  byId("opponents").replaceChildren(
    ...levels.flatMap((level) => definition(texts.levels[level], texts.howLevelsPlay[level])),
  );
}

/** @type {CreateView} */
export function reportView({ bind }) {
  // `End Game` has already dealt the new run.
  onClicks({ "new-game": bind(close) });
  const [draw, review] = [onChange(drawReport), bind(reviewReported)];
  const explainLevels = onChange(drawOpponents);

  return (state, texts) => {
    const view = viewOf(state.mode);
    if (view.kind !== "report") return;
    draw(view.rounds, view.settings, texts, review);
    explainLevels(view.settings, state.lists, texts);
  };
}
