/** An export with many games of 40 moves on 15×15: records, unfinished rounds and games with friends, in turn. */

import { readFileSync } from "node:fs";

const EXAMPLE = JSON.parse(readFileSync(new URL("../../cases/stored-v5.json", import.meta.url)));
const ROUND = EXAMPLE.games.find(({ resumption }) => resumption);

const letter = (index) => String.fromCharCode(97 + index);

/** They are scattered, so nobody has won. */
const cellsOf = (game) =>
  Array.from({ length: 40 }, (_, move) => (game + move * 37) % 225).map((cell) => [
    cell % 15,
    Math.floor(cell / 15),
  ]);

const positionOf = (game) => `15x15x5:${cellsOf(game).map(([column, row]) => letter(column) + (15 - row))}`;

function gameAt(number) {
  const common = {
    ...ROUND,
    id: `game${number}`,
    at: number,
    position: positionOf(number),
    resumption: null,
  };
  if (number % 3 === 0) return { ...common, origin: "friend", level: null };
  if (number % 3 === 1) {
    const run = [1, 2, 3].map((round) => ({
      ...ROUND.resumption.run[0],
      position: positionOf(number + round),
    }));
    const settings = { ...ROUND.resumption.settings, board: "15x15x5" };
    return { ...common, resumption: { settings, run, assisted: false } };
  }
  const moves = cellsOf(number).map(
    ([column, row], move) => `;${"BW"[move % 2]}[${letter(column)}${letter(row)}]`,
  );
  const [x, facts] = [`Player ${number}`, { origin: "record", revision: common.id, mark: null, level: null }];
  return { ...common, ...facts, x, details: { sgf: `(;SZ[15]PB[${x}]${moves.join("")})`, review: null } };
}

export function backupOf(count) {
  const games = Array.from({ length: count }, (_, number) => gameAt(number));
  const seats = games
    .filter(({ origin }) => origin === "friend")
    .map(({ id, position, at }) => [
      `seat/${id}`,
      { id, position, at, mark: "X", isGuessed: false, isUnsent: false, flipped: false },
    ]);
  return JSON.stringify({ ...EXAMPLE, profile: Object.fromEntries(seats), games });
}
