/** The element's few words that the page has no use for. */

/** @import { Language } from "../logic/language.js" */
/** @import { Texts } from "../texts/en.js" */
/** @import { Fault, Unproven } from "./attributes.js" */
import { levels } from "../core/bindings.js";
import { sentences } from "../texts/phrases.js";
import { LONGEST_LABEL, SHAPES } from "./marks.js";

const en = {
  position: "The board’s position is wrong:",
  level: "The board’s level is wrong:",
  levels: "Choose from",
  /** Each comes before the text at fault. */
  wrong: {
    look: "The board’s look is stones or marks, and not",
    side: "The board’s side is X, O, black or white, and not",
    step: "The board’s step is a number of moves, and not",
    puzzle: "The board’s puzzle is the number of moves to win in, such as 3, or defend, and not",
    marks: `A mark is a cell, a colon, and a shape (${SHAPES.join(", ")}) or up to ${LONGEST_LABEL} letters, such as b2:circle, and not`,
    markedCell: "A mark needs a cell of this board, and not",
    opening: "Swap2 needs five in a row from an empty board. This position cannot have the opening",
    clock: "A clock such as 5+3 is set before the first move. This position cannot have the clock",
  },
  unproven: "This puzzle cannot be played.",
  /** @type {(moves: number) => string} */
  noWin: (moves) => `No win in ${moves} ${moves === 1 ? "move" : "moves"} was found for the side to move.`,
  /** @type {(moves: number) => string} */
  slowerWin: (moves) => `The quickest that was found takes ${moves}.`,
  noDefence: "No defence was found for the side to move.",
  steps: "Moves of the game",
};

/** @type {typeof en} */
const fi = {
  position: "Ruudukon asema on väärä:",
  level: "Ruudukon vaikeustaso on väärä:",
  levels: "Vaihtoehdot ovat",
  wrong: {
    look: "Ruudukon ulkoasu on stones tai marks, ei",
    side: "Ruudukon puoli on X, O, black tai white, ei",
    step: "Ruudukon askel on siirtojen määrä, ei",
    puzzle: "Ruudukon pulma on voittoon tarvittavien siirtojen määrä, kuten 3, tai defend, ei",
    marks: `Merkintä on ruutu, kaksoispiste ja kuvio (${SHAPES.join(", ")}) tai enintään ${LONGEST_LABEL} kirjainta, kuten b2:circle, ei`,
    markedCell: "Merkintä tarvitsee tämän ruudukon ruudun, eikä sellainen ole",
    opening: "Swap2 vaatii viiden suoran ja tyhjän ruudukon. Tähän asemaan ei sovi avaus",
    clock: "Kello, kuten 5+3, asetetaan ennen ensimmäistä siirtoa. Tähän asemaan ei sovi kello",
  },
  unproven: "Tätä pulmaa ei voi pelata.",
  noWin: (moves) => `Vuorossa olevalle ei löytynyt voittoa ${moves} siirrolla.`,
  slowerWin: (moves) => `Nopein löytynyt voitto vie ${moves} siirtoa.`,
  noDefence: "Vuorossa olevalle ei löytynyt puolustusta.",
  steps: "Pelin siirrot",
};

/** @type {Record<Language, typeof en>} */
export const WORDS = { en, fi };

/** @type {(fault: Unproven, words: typeof en) => string} */
const unprovenText = ({ goal, moves, needs }, words) =>
  sentences(
    words.unproven,
    goal === "win" ? words.noWin(moves) : words.noDefence,
    needs !== null && words.slowerWin(needs),
  );

/** @type {(fault: Fault, texts: Texts) => string} */
export function faultText(fault, texts) {
  const words = WORDS[texts.language];
  if (fault.fault === "unproven") return unprovenText(fault, words);
  const quoted = texts.quote(fault.text);
  /** @type {Partial<Record<Fault["fault"], string>>[]} */
  const [wrong, causes] = [words.wrong, texts.linkFaults];
  if (wrong?.[fault.fault]) return `${wrong[fault.fault]} ${quoted}.`;
  const cause = sentences(quoted, causes?.[fault.fault]);
  if (fault.fault !== "level") return sentences(words.position, cause);
  return sentences(words.level, cause, `${words.levels} ${levels().join(", ")}.`);
}
