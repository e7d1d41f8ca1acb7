/**
 * What is known of a position. The review and the searches of single positions each know some of it, and
 * a line explains every position along it. They are put together here.
 */

/** @import { Explanation } from "../../core/bindings.js" */
/** @import { AnalysisMode, Searched } from "../../logic/mode.js" */
/** @import { Moves } from "../../logic/moves.js" */
import { BEST_MOVES } from "../../core/questions.js";
import { isSameLine, sharedLength, startsWith } from "../../logic/moves.js";
import { afterSteps, ofMoveTo, sharpest, worth } from "./explanations.js";

/** @type {(analysis: AnalysisMode, moves: Moves) => Searched | undefined} */
export const searchedAt = ({ searched }, moves) => searched.find(({ at }) => isSameLine(at, moves));

/**
 * What the line from the position after `ply` of these moves says of their end, if it goes that way.
 * @type {(line: Explanation | null, ply: number, moves: Moves) => Explanation | null}
 */
function inherited(line, ply, moves) {
  const steps = moves.length - ply;
  if (!line || steps >= line.variation.length) return null;
  return startsWith(line.variation, moves.slice(ply)) ? afterSteps(line, steps) : null;
}

/**
 * Every explanation that there is of a position, with its own search's first.
 * @type {(analysis: AnalysisMode, moves: Moves) => Explanation[]}
 */
function explanationsAt(analysis, moves) {
  const { game, searched, findings } = analysis;
  const reviewed = findings.explanations.slice(0, sharedLength(moves, game.moves) + 1);
  const earlier = searched.filter(({ at }) => at.length < moves.length && startsWith(moves, at));
  return [
    searchedAt(analysis, moves)?.best.verdict,
    ...reviewed.map((line, ply) => inherited(line, ply, moves)).reverse(),
    ...earlier.flatMap(({ at, best }) => best.moves.map((line) => inherited(line, at.length, moves))),
  ].filter((line) => !!line);
}

/** @type {(analysis: AnalysisMode, moves: Moves) => Explanation | undefined} */
const explanationAt = (analysis, moves) => sharpest(explanationsAt(analysis, moves));

/**
 * One line for each move that is known, best first.
 * @type {(analysis: AnalysisMode, moves: Moves) => Explanation[]}
 */
function candidatesAt(analysis, moves) {
  const lines = [...(searchedAt(analysis, moves)?.best.moves ?? []), ...explanationsAt(analysis, moves)];
  const cells = new Set(lines.flatMap(({ variation }) => variation.slice(0, 1)));
  const candidates = [...cells].flatMap((cell) => {
    const after = explanationAt(analysis, [...moves, cell]);
    const own = lines.filter(({ variation }) => variation[0] === cell);
    return sharpest([...own, after && ofMoveTo(cell, after)]) ?? [];
  });
  return candidates.sort((a, b) => worth(b) - worth(a));
}

/**
 * The verdict on a position, and the best few of the moves that keep it.
 * @typedef {{ verdict: Explanation | null, best: Explanation[] }} Knowledge
 */

/** @type {(analysis: AnalysisMode, moves: Moves) => Knowledge} */
function gatherKnowledge(analysis, moves) {
  const known = explanationAt(analysis, moves);
  if (!known) return { verdict: null, best: [] };
  const candidates = candidatesAt(analysis, moves);
  const [top] = candidates;
  const value = top?.value === "win" ? "win" : known.value;
  const best = candidates
    .filter((line) => line.value === value || (value === "unknown" && line.value === "draw"))
    .slice(0, BEST_MOVES);
  // A loss lasts as long as its longest defence, which need not be among the candidates.
  if (value === "lose") return { verdict: known, best: best.filter(({ plies }) => plies === top?.plies) };
  return { verdict: best.find((line) => line.value === value) ?? { ...known, variation: [] }, best };
}

/**
 * Several views ask about the same position as they draw one state.
 * @type {WeakMap<AnalysisMode, Map<string, Knowledge>>}
 */
const gathered = new WeakMap();

/** @type {(analysis: AnalysisMode, moves: Moves) => Knowledge} */
export function knowledgeAt(analysis, moves) {
  const byPosition = gathered.get(analysis) ?? new Map();
  const knowledge = byPosition.get(String(moves)) ?? gatherKnowledge(analysis, moves);
  gathered.set(analysis, byPosition.set(String(moves), knowledge));
  return knowledge;
}

/**
 * For each position of the game, where anything is known.
 * @type {(analysis: Pick<AnalysisMode, "game" | "findings" | "searched">) => (Explanation | undefined)[]}
 */
export function knowledgeAlongGame({ game, findings, searched }) {
  const onGame = searched.filter(({ at }) => startsWith(game.moves, at));
  const verdicts = new Map(onGame.map(({ at, best }) => [at.length, best.verdict]));
  return Array.from({ length: game.moves.length + 1 }, (_, ply) =>
    sharpest([findings.explanations[ply], verdicts.get(ply)]),
  );
}
