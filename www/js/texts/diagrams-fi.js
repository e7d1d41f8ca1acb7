/** @import { diagramsEn } from "./diagrams-en.js" */

/** @type {typeof diagramsEn} */
export const diagramsFi = {
  notes: "Kommentit ja muunnelmat",
  insteadOf: (move) => `Siirron ${move} sijaan:`,
  cutShort: "Loppu on liian pitkä tulostettavaksi.",
  worksheet: "Tulosta tehtävämoniste",
  solving: (done, all) => `Lopeta vastausten haku (${done}/${all})`,
  answers: "Vastaukset",
  also: (cells) => `tai aloita ${cells}`,
  othersMayWork: "Jokin muukin siirto voi toimia.",
};
