/** Comparing versions of a game, so that an import adds only what is new and takes nothing away. */

/** @import { GameTree } from "../core/bindings.js" */
/** @import { Game } from "../core/game.js" */
/** @import { NodeId, TreeNode } from "../core/tree.js" */
/** @import { Progress } from "../logic/progress.js" */
/** @import { SavedGame, WholeGame } from "../logic/saved-game.js" */
/** @import { GameChange } from "./changes.js" */
import { fingerprint, writeRecord } from "../core/bindings.js";
import { gameAt, ifLegal, thenFree } from "../core/game.js";
import { newTree, parseTree, ROOT } from "../core/tree.js";
import { continues } from "../logic/match.js";
import { knownSeat, liveRoomOf, roomAt } from "../logic/progress.js";
import { tableIn } from "../logic/room.js";
import { isPlayedHere, isUnfinished } from "../logic/saved-game.js";

/** @type {<T>(whole: WholeGame, use: (tree: GameTree) => T) => T} */
export function withTree({ game, details }, use) {
  const tree = details?.sgf ? parseTree(details.sgf) : newTree(game.position);
  return thenFree(tree, use);
}

/** @type {(tree: GameTree, node?: NodeId) => string} */
export const positionAt = (tree, node) => thenFree(tree.getGame(node), (game) => game.toPosition());

/** @type {(tree: GameTree, node: TreeNode) => unknown} */
const stepOf = (tree, { id, move, isSetup }) => (isSetup ? positionAt(tree, id) : move);

/** @type {(node: TreeNode, part: TreeNode) => boolean} */
function hasNotesOf(node, part) {
  const drawn = (/** @type {TreeNode} */ { marks, labels }) =>
    [...marks, ...labels].map((it) => JSON.stringify(it));
  const own = new Set(drawn(node));
  return node.comment.includes(part.comment) && drawn(part).every((it) => own.has(it));
}

/** @type {(tree: GameTree) => string[]} */
const factsOf = (tree) => [...Object.values(tree.getInfo()), tree.getDetails().result?.text ?? ""];

/**
 * Whether a tree has every line and note of another.
 * @type {(tree: GameTree, part: GameTree) => boolean}
 */
function contains(tree, part) {
  const facts = factsOf(tree);
  if (factsOf(part).some((fact, index) => fact && fact !== facts[index])) return false;
  const waiting = [{ choices: [ROOT], wanted: ROOT }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const wanted = part.getNode(next.wanted);
    const step = stepOf(part, wanted);
    const found = next.choices
      .map((id) => tree.getNode(id))
      .filter((node) => stepOf(tree, node) === step && hasNotesOf(node, wanted));
    if (found.length === 0) return false;
    const choices = found.flatMap(({ children }) => children);
    for (const child of wanted.children) waiting.push({ choices, wanted: child });
  }
  return true;
}

/**
 * Whether a match has all of another that their moves do not show: a choice of colour, an offer or an ending.
 * @type {(match: Game, part: Game) => boolean}
 */
const goesAsFar = (match, part) =>
  part.text === part.position ||
  (continues(match, part) && !(part.drawOffer && !match.drawOffer && continues(part, match)));

/** @type {(whole: WholeGame, part: WholeGame) => boolean} */
const covers = (whole, part) =>
  goesAsFar(gameAt(whole.game.position), gameAt(part.game.position)) &&
  withTree(whole, (tree) => withTree(part, (other) => contains(tree, other)));

/**
 * An SGF file has no id of the page's, so a record is the same as any game that is written the same.
 * @type {(whole: WholeGame) => string}
 */
const written = (whole) =>
  withTree(whole, (tree) => fingerprint(writeRecord(tree, "sgf", { rowOneOnTop: false })));

/** @type {(games: WholeGame[], nameOf: (whole: WholeGame) => string) => Map<string, WholeGame[]>} */
function grouped(games, nameOf) {
  const groups = new Map();
  for (const whole of games) {
    const name = nameOf(whole);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(whole);
  }
  return groups;
}

/**
 * The changes that add games to those that are known. A game that a known version covers is left out, and one that
 * covers an older version replaces it. Two versions that each have something of their own are both kept.
 * @type {(added: WholeGame[], known: WholeGame[]) => GameChange[]}
 */
export function importChanges(added, known) {
  const keys = new Set(known.map(({ game }) => game.key));
  const positions = new Set(added.flatMap(({ game }) => (keys.has(game.key) ? [] : game.position)));
  // A game that was played here keeps its position as it was played, but is exported with its study's main line.
  const isAlike = (/** @type {WholeGame} */ whole) =>
    positions.has(whole.game.position) ||
    (isPlayedHere(whole.game.origin) &&
      whole.details?.sgf &&
      positions.has(ifLegal(() => withTree(whole, positionAt)) ?? ""));
  const alike = known.filter(isAlike);
  const [byId, byText] = [grouped(known, ({ game }) => game.id), grouped(alike, written)];
  /** @type {Map<string, GameChange>} */
  const changes = new Map();
  for (const whole of added) {
    const { key, id, origin, at } = whole.game;
    const versions = byId.get(id) ?? [];
    if (keys.has(key) || versions.some((other) => covers(other, whole))) continue;
    const twins = (byText.size > 0 && byText.get(written(whole))) || [];
    if (origin === "record" && twins.length > 0) continue;
    // An old link gives an early position of a friend's game a late time.
    const isEarlier = (/** @type {WholeGame} */ other) => origin === "friend" || other.game.at <= at;
    const older =
      versions.find((other) => isEarlier(other) && covers(whole, other)) ??
      twins.find(({ game }) => game.origin === "record");
    // The older version may itself be a part of this import.
    const replaced = older?.game.key ?? "";
    changes.set(key, { whole, replaces: changes.get(replaced)?.replaces ?? older?.game.key ?? null });
    changes.delete(replaced);
    byId.set(id, [...versions.filter((other) => other !== older), whole]);
    keys.add(key);
  }
  return [...changes.values()];
}

/**
 * A live game has one course, but a tab that lags or an import can store an earlier position of it again. This finds
 * those, where the list also has the game as it now stands or as it ended, or where the seat went to someone else.
 * @type {(progress: Progress, games: SavedGame[]) => SavedGame[]}
 */
export function outdatedLiveGames(progress, games) {
  const live = games.filter(({ id }) => liveRoomOf(progress, id));
  /** @param {SavedGame} game */
  function isLatest({ id, position, outcome }) {
    const room = roomAt(progress, id);
    return room ? tableIn(room).match === position : outcome !== null;
  }
  const listed = new Set(live.filter(isLatest).map(({ id }) => id));
  /** @param {SavedGame} game */
  const isSeatLost = (game) =>
    isUnfinished(game) && roomAt(progress, game.id) && !knownSeat(progress, game.id);
  return live.filter(
    (game) => isSeatLost(game) || (listed.has(game.id) && game.revision === "" && !isLatest(game)),
  );
}
