/** The answer to the question of which puzzles a player's own game makes. */

/** @import { Mark, Move, Puzzle, TicTacToe } from "./bindings.js" */
import { judgeMove, mistakePuzzles, snapshot, solution } from "./bindings.js";
import { gameAt } from "./game.js";

/**
 * With `candidates` from a review, nothing is searched for. They are only put to the judge.
 * @typedef {{ kind: "mistakes", position: string, opening: string, mark: Mark, candidates?: Puzzle[] }} MistakesQuestion
 */

/**
 * @typedef {object} OwnMistake
 * @property {Puzzle} puzzle
 * @property {number} [played] The player's own move in its position.
 * @property {boolean} isTheirs It is the opponent's win that is to be found.
 * @property {number} plies The length of the line that shows its point.
 */

/** @typedef {(reply: { kind: "mistakes", mistakes: OwnMistake[], more?: boolean } | { kind: "heartbeat" }) => void} Tell */

/**
 * Null for a defence in which the judge would accept the move that was played.
 * @type {(history: Move[], mark: Mark, puzzle: Puzzle) => OwnMistake | null}
 */
function mistakeOf(history, mark, puzzle) {
  const { moves, turn } = gameAt(puzzle.position);
  const [move, isTheirs] = [history[moves.length], turn !== mark];
  const played = isTheirs || move === "pass" ? undefined : move;
  if (puzzle.goal === "win") return { puzzle, played, isTheirs, plies: 2 * puzzle.moves - 1 };
  const judgement = played !== undefined && judgeMove(puzzle, played);
  return judgement && "line" in judgement ? { puzzle, played, isTheirs, plies: judgement.line.length } : null;
}

/** @type {(game: TicTacToe, question: MistakesQuestion, tell: Tell) => void} */
export function findMistakes(game, { kind, mark, opening, candidates }, tell) {
  const history = snapshot(game).moves;
  /** @type {OwnMistake[]} */
  let mistakes = [];
  /** @param {Puzzle} puzzle */
  function found(puzzle) {
    const mistake = mistakeOf(history, mark, puzzle);
    if (mistake) mistakes = [...mistakes, mistake];
    tell({ kind, mistakes, more: true });
  }
  if (!candidates) mistakePuzzles(game, mark, found, () => tell({ kind: "heartbeat" }), opening);
  for (const puzzle of candidates ?? []) if (solution(puzzle).length > 0) found(puzzle);
  tell({ kind, mistakes });
}
