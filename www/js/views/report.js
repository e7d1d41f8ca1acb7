/** The report that `End Game` shows. */

/** @import { State } from "../logic/state.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { View } from "./actions.js" */
import { isDense } from "../logic/game.js";
import { tally } from "../logic/run.js";
import { LEVELS } from "../logic/settings.js";
import { byId, html, onChange, onClicks, show } from "./dom.js";
import { boardPicture } from "./drawing.js";
import { tallyLabels } from "./score.js";

/** @type {(term: string, meaning: string | number) => HTMLElement[]} */
const definition = (term, meaning) => [html("dt", {}, term), html("dd", {}, String(meaning))];

/** @type {(round: State["report"][number], twoPeople: boolean, texts: Texts) => string} */
function caption({ result, points, assisted }, twoPeople, texts) {
  if (twoPeople) return result === "draw" ? texts.results.draw : texts.wonBy(result === "win" ? "X" : "O");
  return `${texts.results[result]} ${points > 0 ? "+" : ""}${points}${assisted ? `, ${texts.withHelp}` : ""}`;
}

/** @type {(rounds: State["report"], twoPeople: boolean, texts: Texts) => void} */
function drawReport(rounds, twoPeople, texts) {
  const { points, wins, draws, losses } = tally(rounds);
  const labels = tallyLabels(twoPeople, texts);
  byId("report-figures").replaceChildren(
    ...(twoPeople ? [] : [html("div", { class: "points" }, ...definition(texts.labels.score, points))]),
    html("div", {}, ...definition(labels.wins, wins)),
    html("div", {}, ...definition(texts.labels.draws, draws)),
    html("div", {}, ...definition(labels.losses, losses)),
  );

  show("no-rounds", rounds.length === 0);
  const list = byId("report-rounds");
  list.classList.toggle(
    "dense",
    rounds.some(({ game }) => isDense(game)),
  );
  list.replaceChildren(
    ...rounds.map((round) =>
      html("li", {}, boardPicture(round.game, round.position), caption(round, twoPeople, texts)),
    ),
  );
  byId("opponents").replaceChildren(
    ...LEVELS.flatMap((level) => definition(texts.opponents[level], texts.howLevelsPlay[level])),
  );
}

/** @type {View} */
export function reportView(actions) {
  onClicks({ "new-game": actions.showGame });
  const draw = onChange(drawReport);
  return ({ report, settings }, texts) => draw(report, settings.level === "none", texts);
}
