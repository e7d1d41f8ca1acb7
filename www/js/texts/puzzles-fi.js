/** @import { puzzlesEn } from "./puzzles-en.js" */
import { inflected } from "./sides.js";

/** @type {typeof puzzlesEn} */
export const puzzlesFi = {
  start: "Aloita",
  carryOn: "Jatka",
  groups: {
    one: "Voitto 1 siirrolla",
    two: "Voitto 2 siirrolla",
    three: "Voitto 3 siirrolla",
    four: "Voitto 4 siirrolla",
    long: "Voitto 5–6 siirrolla",
    longest: "Vähintään 7 siirtoa",
    defend: "Ainoa puolustus",
    forbiddenBlock: "Renju: kielletty torjunta",
    avoidFoul: "Renju: vältä kielto",
  },
  solvedOf: (solved, all) => `${solved}/${all}`,
  name: (number, isSolved) => `Pulma ${number}${isSolved ? ", ratkaistu" : ""}`,
  daily: (isSolved) => `Päivän pulma${isSolved ? ", ratkaistu" : ""}`,
  ownMove: (move) => `Oma pelisi, siirto ${move}`,

  winIn: (moves) => `Voita ${moves} siirrolla`,
  defend: "Etsi puolustus",
  block: "Torju suora",
  youPlayed: {
    win: (cell) => `Pelasit tässä ruutuun ${cell}, vaikka olisit voinut voittaa. Löydätkö voiton?`,
    defend: (cell) => `Pelasit tässä ruutuun ${cell}, ja se häviää. Löydätkö turvallisemman siirron?`,
    block: (cell) => `Pelasit tässä ruutuun ${cell}, ja suora jäi auki. Mistä sen voi torjua?`,
  },
  theirWin: (side) =>
    `Vastustajallasi oli tässä voitto. Pelaa ${inflected(side, "n")} siirrot ja löydä hyökkäys.`,
  moveAgainst: (name, move) => `Vastassa ${name}, siirto ${move}`,
  threat: (side) => `Älä anna ${inflected(side, "n")} voittaa.`,
  onTrack: "Hyvä. Jatka.",
  slower: "Tuokin voittaa, mutta nopeamminkin olisi voinut voittaa.",
  solved: "Ratkaistu!",
  holds: (cell) => `Siirto ${cell} näyttää turvalliselta.`,
  blocks: (cell) => `Siirto ${cell} torjuu suoran.`,
  followed: "Näin se menee.",
  winsLater: (side) => `Sen jälkeen ${side} voittaa varmasti.`,
  faults: {
    lose: (cell) => `${cell} häviää.`,
    draw: (cell) => `${cell} tuo vain tasapelin.`,
    notQuick: (cell) => `${cell} ei tuo nopeaa voittoa.`,
  },
  answers: (side, cell) => `${side} vastaa ruutuun ${cell}.`,

  lookInRow: (row) => `Katso riviä ${row}. Toinen vihje näyttää ruudun.`,
  play: (cell) => `Pelaa ruutuun ${cell}.`,
  solution: (cell) => `Numerot näyttävät voiton. Se alkaa ruudusta ${cell}.`,
  next: "Seuraava",
  skip: "Ohita",
  done: "Valmis",

  seeking: "Etsitään siirtoa, jonka olisit voinut pelata paremmin…",
};
