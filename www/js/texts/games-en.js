/** The words of `My games` in English. */

/** @import { Side } from "./sides.js" */

/** @typedef {(text: string) => string} Phrase */

/** @type {(count: number) => string} */
const games = (count) => `${count.toLocaleString("en")} ${count === 1 ? "game" : "games"}`;

export const gamesEn = {
  /** @type {Phrase} */
  continueLast: (size) => `Continue your last game (${size})`,
  /** @type {Phrase} */
  against: (level) => `Against ${level}`,
  origins: {
    round: "Two players",
    friend: "With a friend",
    record: "Imported game",
    entry: "On the analysis board",
    game: "Studied game",
  },
  /** @type {(side: Side) => string} */
  wonBy: (side) => `${side} won`,
  won: "You won",
  lost: "You lost",
  due: {
    yourTurn: "Your turn",
    send: "Send the link",
    unsent: "Open it to send your move",
    invited: "Your friend has not come yet",
    resume: "Not finished",
    waiting: "Your friend’s turn",
  },
  /** @type {(moves: number) => string} */
  moves: (moves) => `${moves} ${moves === 1 ? "move" : "moves"}`,
  studied: "with side lines",
  remove: "Delete",
  /** @type {Phrase} */
  removeOne: (title) => `Delete: ${title}`,
  /** @type {Phrase} */
  undoRemoval: (title) => `Undo deleting: ${title}`,
  /** @type {(found: number, all: number) => string} */
  count(found, all) {
    if (all === 0)
      return "No games yet. Larger games, games with friends and games that you study will be here.";
    return found === all ? games(all) : `${found.toLocaleString("en")} of ${games(all)}`;
  },
  /** @type {(counts: { added: number, known: number, unread: number }) => string} */
  imported: ({ added, known, unread }) =>
    `${games(added)} added.${known > 0 ? ` You had ${games(known)} already.` : ""}${unread > 0 ? ` ${games(unread)} could not be read.` : ""}`,
  importFaults: {
    tooLarge: "Nothing was imported: the limit is 400 MB for an export, and 10 MB for other files.",
    renjuNet: "Nothing was imported: RenjuNet’s whole database is larger than the limit of 10 MB.",
    tooMany: "Nothing was imported: the limit is 20,000 games at a time.",
    damaged: "Nothing was imported: the file is damaged, or is not an export of this game.",
    newer: "Nothing was imported: the file is from a newer version. Reload the page and try again.",
    noGames: "Nothing was imported: the file has no game that can be read.",
    notStored: "Nothing was imported: this device is full, or does not let the page keep games.",
  },
};
