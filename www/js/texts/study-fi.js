/** @import { studyEn, studyLabelsEn } from "./study-en.js" */
import { inflected } from "./sides.js";

/** @type {typeof studyLabelsEn} */
export const studyLabelsFi = {
  studyTools: "Työkalut",
  commentHere: "Kommentti tähän siirtoon",
  setUp: "Aseta asema",
  addMarks: "Lisää merkintöjä",
  rotate: "Kierrä",
  mirrorLeftRight: "Peilaa vaakaan",
  mirrorTopBottom: "Peilaa pystyyn",
  gameInfo: "Pelaajat ja tulos",
  event: "Tapahtuma",
  date: "Päivämäärä",
  result: "Tulos",
  diagramTools: "Kuva ja tulostus",
  caption: "Kuvateksti",
  saveSvg: "Tallenna SVG-kuva",
  savePng: "Tallenna PNG-kuva",
  print: "Tulosta",
  hideCoach: "Piilota vihjeet ja arviot",
  newBoard: "Uusi ruudukko",
  startNewBoard: "Aloita tällä ruudukolla",
  removeStones: "Poista",
  sideToMove: "Kuka on vuorossa",
  clearBoard: "Tyhjennä",
  done: "Valmis",
  letter: "Kirjain",
  circle: "Ympyrä",
  square: "Neliö",
  triangle: "Kolmio",
  cross: "Rasti",
};

/** @type {typeof studyEn} */
export const studyFi = {
  help: {
    stones: "Valitse alta puoli ja paina ruutuja. Uusi painallus tyhjentää ruudun.",
    marks: "Valitse alta merkintä ja paina ruutua. Uusi painallus poistaa merkinnän.",
  },
  toMove: (side) => `${side} siirtää`,
  player: (side) => `${inflected(side, "n")} nimi`,
  noResult: "Ei tulosta",
  asRecorded: "Kuten tallenteessa",
};
