/** `Play on from here`: from an analysis into practice. */

/** @import { Hint, Mark } from "../../core/bindings.js" */
/** @import { Game } from "../../core/game.js" */
/** @import { AnalysisMode } from "../../logic/mode.js" */
/** @import { State } from "../../logic/state.js" */
import { rewound, undoneTo } from "../../core/game.js";
import { isOver } from "../../logic/game.js";
import { plainChoice } from "../../logic/look.js";
import { isPlaying, NO_AIDS, PLAY, practiceOf, shownIn } from "../../logic/mode.js";
import { lastOwnAction, newRound } from "../../logic/round.js";
import { withChanges } from "../../logic/settings.js";
import { closeUntil, notify, practiceIn } from "../../logic/state.js";
import { practise } from "../practice/actions.js";
import { endWalk } from "./asking.js";
import { adviceAt, betterMove } from "./findings.js";

/**
 * The review's advice as hints, by the position in which each applies.
 * @type {(analysis: AnalysisMode) => Record<string, Hint>}
 */
function hintsOf(analysis) {
  const { game } = analysis.review;
  const hints = game.moves.flatMap((_, index) => {
    const advice = adviceAt(analysis, index);
    return advice ? [[rewound(game, index).position, advice]] : [];
  });
  return Object.fromEntries(hints);
}

/**
 * A walk that shows how a mistake is punished stands for that mistake, until the player tries a move of their own.
 * @type {(analysis: AnalysisMode) => AnalysisMode}
 */
function atMistake(analysis) {
  const { walk } = analysis;
  const beneath = endWalk(analysis);
  const isRefutation = walk && !walk.whatIf && walk.from === shownIn(beneath).moves.length;
  return isRefutation && betterMove(beneath) !== null ? beneath : analysis;
}

/**
 * Where a better move is shown, the player takes the place of the side that missed it. At the end of a game
 * they have their own last move again.
 * @type {(analysis: AnalysisMode) => { game: Game, mark: Mark }}
 */
function startOfPractice(analysis) {
  const [shown, { player }] = [shownIn(analysis), analysis];
  if (betterMove(analysis) !== null) {
    const game = rewound(shown, shown.moves.length - 1);
    return { game, mark: game.turn };
  }
  const mark = player.mark ?? shown.turn;
  if (!isOver(shown)) return { game: shown, mark };
  const last = lastOwnAction(newRound(shown, mark, player.settings.opponent));
  return { game: undoneTo(shown, Math.max(last, 0)), mark };
}

/**
 * Nobody can play under a rule that we lack, or from a set-up that is already won.
 * @type {(analysis: AnalysisMode) => boolean}
 */
export function canPlayOn(analysis) {
  const shown = shownIn(analysis);
  return shown.isJudged && (shown.moves.length > 0 || !isOver(shown));
}

/** @type {(state: State) => State} */
export function playOn(state) {
  const { mode } = state;
  if (mode.kind !== "analysis" || !canPlayOn(mode)) return state;
  const { game, mark } = startOfPractice(atMistake(mode));
  const { settings, mark: ownMark } = mode.player;
  const [{ opponent }, hints] = [settings, hintsOf(mode)];
  const practice = practiceOf(newRound(game, mark, opponent), {
    ...withChanges(settings, { board: game.board, opponent }),
    ...plainChoice(mode.study, game),
    opponentChosen: settings.opponentChosen,
    mark,
  });
  const hasChangedSides = opponent.kind === "computer" && ownMark !== null && mark !== ownMark;
  const closed = closeUntil(state, isPlaying);
  const left = hasChangedSides ? notify(closed, { kind: "sideChanged", mark }) : closed;
  const returnsToReport = mode.over.kind === "report" || Boolean(practiceIn(state)?.returnsToReport);
  const returnsToRecord = mode.study.record ? { ...mode, over: PLAY } : practiceIn(state)?.returnsToRecord;
  const aids = { ...NO_AIDS, hint: (game.turn === mark && hints[game.position]) || null };
  return practise(left, { ...practice, aids, hints, namesCells: true, returnsToReport, returnsToRecord });
}
