/** @import { puzzlesEn } from "./puzzles-en.js" */

/** @type {typeof puzzlesEn} */
export const puzzlesFi = {
  start: "Aloita",
  carryOn: "Jatka",
  groups: {
    one: "Voitto 1 siirrolla",
    two: "Kaksoisuhka: 2 siirtoa",
    three: "Voitto 3 siirrolla",
    four: "Voitto 4 siirrolla",
    long: "Voitto 5–6 siirrolla",
    longest: "Vähintään 7 siirtoa",
    defend: "Ainoa puolustus",
  },
  solvedOf: (solved, all) => `${solved}/${all}`,
  name: (number, isSolved) => `Pulma ${number}${isSolved ? ", ratkaistu" : ""}`,
  ownMove: (move) => `Oma pelisi, siirto ${move}`,

  winIn: (moves) => `Voita ${moves} siirrolla`,
  defend: "Etsi puolustus",
  threat: (mark) => `Älä anna ${mark}:n voittaa.`,
  onTrack: "Hyvä. Jatka.",
  slower: "Tuokin voittaa, mutta nopeamminkin olisi voinut voittaa.",
  solved: "Ratkaistu!",
  holds: (cell) => `Hyvin pelattu: siirtoa ${cell} vastaan ei löytynyt voittoa.`,
  faults: {
    lose: (cell) => `${cell} häviää.`,
    draw: (cell) => `${cell} tuo vain tasapelin.`,
    notQuick: (cell) => `${cell} ei tuo nopeaa voittoa.`,
  },
  answers: (mark, cell) => `${mark} vastaa ruutuun ${cell}.`,

  lookInRow: (row) => `Katso riviä ${row}. Toinen vihje näyttää ruudun.`,
  play: (cell) => `Pelaa ruutuun ${cell}.`,
  solution: (cell) => `Numerot näyttävät voiton. Se alkaa ruudusta ${cell}.`,
  next: "Seuraava",
  skip: "Ohita",
  done: "Valmis",

  seeking: "Etsitään siirtoa, jonka olisit voinut pelata paremmin…",
  noMistake: "Mistään virheestä ei saatu pulmaa. Kertaus voi kertoa enemmän.",
};
