/** What the board shows, and what is said around it, in a puzzle. */

/** @import { Game } from "../../core/game.js" */
/** @import { Attempt, PuzzleMode, Refusal, Task } from "../../logic/mode.js" */
/** @import { Scene } from "../../logic/scene.js" */
/** @import { State } from "../../logic/state.js" */
/** @import { Texts } from "../../texts/en.js" */
import { rewound, threatsOf } from "../../core/game.js";
import { lastCell, nameOf, other, winnerOf } from "../../logic/game.js";
import { numbered } from "../../logic/scene.js";
import { shownGame } from "../../logic/state.js";
import { forbiddenBlockText, goalText, previewText, sentences } from "../../texts/phrases.js";

/** A refutation of up to this many plies is drawn whole. Of a longer one, only the start makes a point. */
const WHOLE_PLIES = 5;
const OPENING_PLIES = 3;

/** @typedef {Pick<Scene, "remark"> & Partial<Scene>} Staging */

/** @type {(attempt: Attempt, texts: Texts) => Staging} */
function helpStaging({ game, help, solution }, { puzzles, hinting }) {
  const [cell] = solution ?? [];
  if (!solution || cell === undefined) return { remark: hinting };
  if (help === "row") {
    const row = Math.floor(cell / game.columns);
    return { remark: puzzles.lookInRow(game.rowNames[row] ?? ""), litRow: row };
  }
  if (help === "cell" || solution.length === 1)
    return { remark: puzzles.play(nameOf(game, cell)), advice: { cell, mark: game.turn } };
  const line = numbered(game, [...game.moves, ...solution], game.moves.length);
  return { remark: puzzles.solution(nameOf(game, cell)), numbered: line };
}

/**
 * Says why Black's last move has left a four open, if its block was forbidden.
 * @type {(game: Game, texts: Texts) => string}
 */
const forbiddenBlockBefore = (game, texts) =>
  forbiddenBlockText(game, threatsOf(rewound(game, game.moves.length - 1)).forbiddenBlock, texts);

/** @type {(attempt: Attempt, isSlower: boolean | undefined, texts: Texts) => Staging} */
function openStaging(attempt, isSlower, texts) {
  const { puzzle, task, game, help, preview } = attempt;
  const { puzzles, sides } = texts;
  const staging = help ? helpStaging(attempt, texts) : { remark: "" };
  if (preview !== null) return { ...staging, remark: previewText(game, preview, texts) };
  if (help) return staging;
  if (task !== puzzle) {
    const progress = isSlower ? puzzles.slower : puzzles.onTrack;
    return { remark: sentences(progress, forbiddenBlockBefore(game, texts)) };
  }
  const goal = task.goal === "win" ? goalText(game, texts) : puzzles.threat(sides[other(game.turn)]);
  return { remark: sentences(texts.youAre(sides[game.turn]), goal) };
}

/** @type {(attempt: Attempt, refusal: Refusal, texts: Texts) => Staging} */
function refusedStaging({ game }, refusal, { puzzles, sides }) {
  const [cell = 0, reply] = [lastCell(game), refusal.line[0]];
  const fault = refusal.kind === "wrong" ? refusal.value : refusal.kind;
  const isLong = fault === "lose" && refusal.line.length > WHOLE_PLIES;
  const line = refusal.line.slice(0, fault !== "lose" ? 1 : isLong ? OPENING_PLIES : WHOLE_PLIES);
  return {
    remark: sentences(
      puzzles.faults[fault](nameOf(game, cell)),
      reply !== undefined && puzzles.answers(sides[game.turn], nameOf(game, reply)),
      isLong && puzzles.winsLater(sides[game.turn]),
    ),
    // A move that is not proven wrong does not look wrong either.
    mistake: refusal.kind === "wrong" ? cell : undefined,
    numbered: numbered(game, [...game.moves, ...line], game.moves.length),
  };
}

/** @type {(attempt: Attempt, texts: Texts) => string} */
function solvedText({ task, game, hasSeenSolution }, { puzzles, coach }) {
  const cell = nameOf(game, lastCell(game) ?? 0);
  const point = !winnerOf(game) && (task.goal === "block" ? puzzles.blocks : puzzles.holds)(cell);
  return sentences(hasSeenSolution ? puzzles.followed : coach.wellPlayed, point);
}

/**
 * The move that the player made in their own game stays in view until they try another.
 * @type {(attempt: Attempt, texts: Texts) => Partial<Scene>}
 */
function ownMoveStaging({ puzzle, task, game, step, help, preview }, { puzzles, sides }) {
  if (task !== puzzle || step.kind !== "open") return {};
  const [cell, isPlain] = [puzzle.played, !help && preview === null];
  if (cell === undefined)
    return puzzle.isTheirs && isPlain ? { remark: puzzles.theirWin(sides[game.turn]) } : {};
  const played = { cell, mark: game.turn };
  return isPlain ? { played, remark: puzzles.youPlayed[task.goal](nameOf(game, cell)) } : { played };
}

/** @type {(attempt: Attempt, texts: Texts) => Staging} */
function stagingOf(attempt, texts) {
  const { step } = attempt;
  const { puzzles } = texts;
  switch (step.kind) {
    case "open":
      return { ...openStaging(attempt, step.isSlower, texts), isOpen: true };
    case "judging":
      return { remark: texts.status.thinking, isBusy: true };
    case "refused":
      return refusedStaging(attempt, step.judgement, texts);
    case "solved":
      return { status: puzzles.solved, remark: solvedText(attempt, texts), ending: "win" };
  }
}

/** @type {(task: Task, texts: Texts) => string} */
export const taskText = ({ goal, moves }, { puzzles }) =>
  goal === "win" ? puzzles.winIn(moves) : puzzles[goal];

/** @type {(attempt: Attempt, texts: Texts) => Scene} */
export function attemptScene(attempt, texts) {
  const { task, game, step, preview } = attempt;
  const mark = step.kind === "open" ? game.turn : other(game.turn);
  return {
    game,
    status: taskText(task, texts),
    statusMark: mark,
    result: game.results[mark],
    namesCells: true,
    preview,
    ...stagingOf(attempt, texts),
  };
}

/** @type {(state: State, mode: PuzzleMode, texts: Texts) => Scene} */
export function puzzleScene(state, { attempt }, texts) {
  if (attempt) return { ...attemptScene(attempt, texts), ...ownMoveStaging(attempt, texts) };
  const { labels, puzzles } = texts;
  return {
    game: shownGame(state),
    status: labels.tryAgain,
    statusMark: null,
    remark: puzzles.seeking,
    isBusy: true,
  };
}
