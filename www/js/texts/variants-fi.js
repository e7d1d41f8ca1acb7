/** @import { variantsEn } from "./variants-en.js" */
import { inflected } from "./sides.js";

const FOULS = { overline: "ylipitkä suora", doubleFour: "kaksoisnelonen", doubleThree: "kaksoiskolmonen" };

/** @type {typeof variantsEn} */
export const variantsFi = {
  games: {
    ticTacToe: "Ristinolla",
    fourInARow: "Neljän suora",
    gomoku: "Viiden suora",
    renju: "Renju",
    caro: "Caro",
  },
  names: { renju: "renju", caro: "caro", "exact-caro": "caro, tasan 5" },
  goals: {
    renju: (black) =>
      `Tee viiden suora. ${black} ei saa tehdä kaksoiskolmosta, kaksoisnelosta eikä kuuden suoraa.`,
    caro: () => "Tee viiden suora, jota ei ole suljettu molemmista päistä.",
    "exact-caro": () => "Tee tasan viiden suora, jota ei ole suljettu molemmista päistä.",
  },
  rules: {
    renju: (black, white) =>
      `Tämä on renju. ${black} aloittaa ja voittaa vain tasan viiden suoralla. ${black} ei saa tehdä yhdellä siirrolla kuuden suoraa, kahta nelosta eikä kahta avointa kolmosta, ellei siirto tee myös viiden suoraa. Punaiset rastit näyttävät nämä kohdat: paina rastia, niin näet syyn. ${white} saa pelata minne tahansa ja voittaa myös pidemmällä suoralla.`,
    caro: () =>
      "Tämä on caro. Viiden suora ei voita, jos vastustajalla on merkki sen molemmissa päissä. Ruudukon reuna ei sulje suoraa. Pidempi suora voittaa aina.",
    "exact-caro": () =>
      "Tämä on caro tasan viiden suoralla. Suora ei voita, jos vastustajalla on merkki sen molemmissa päissä. Ruudukon reuna ei sulje suoraa. Pidempi suora ei voita.",
  },
  needsFive: "Renjua ja caroa pelataan viiden suoralla.",
  forbidden: (kind) => `kielletty, ${FOULS[kind]}`,
  mayNotPlay: (side, cell, kind) => `${side} ei saa pelata kohtaan ${cell}: siitä tulisi ${FOULS[kind]}.`,
  mayNotBlock: (side, cell, kind) => `${side} ei saa torjua kohdassa ${cell}: siitä tulisi ${FOULS[kind]}.`,
  fouled: (side, cell, kind) =>
    `${inflected(side, "n")} siirto ${cell} on ${FOULS[kind]}. Kielletty siirto häviää pelin.`,
  mustPass: (side) => `${side} ei saa pelata minnekään ja ohittaa vuoronsa.`,
  shutFive: (side) => `${inflected(side, "n")} suora on suljettu molemmista päistä, joten se ei voita.`,
};
