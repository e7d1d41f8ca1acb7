/** @import { coachEn } from "./coach-en.js" */

const allOf = new Intl.ListFormat("fi", { type: "conjunction" });
const anyOf = new Intl.ListFormat("fi", { type: "disjunction" });

/** @type {(moves: number, exact: boolean) => string} */
const distance = (moves, exact) => `${exact ? "" : "enintään "}${moves} siirrolla`;

/** @type {typeof coachEn} */
export const coachFi = {
  gameStep: (move, moves) => `Siirto ${move}/${moves}`,
  sideStep: (move) => `Kokeilu, siirto ${move}`,
  walkStep: (step, steps) => `Askel ${step}/${steps}`,
  walkStart: "Näin se menee",
  playFreely: "Pelaa kumpaa tahansa puolta ja katso, miten käy.",
  walkHelp: "Numerot näyttävät jatkon. Etene painamalla → tai kokeile laudalla omaa siirtoa.",
  whatIf: "Entä jos?",

  distance,
  winsIn: (mark, distance) => `${mark} voittaa ${distance}.`,
  drawn: "Parhaalla pelillä tasapeli.",
  seemsBetter: (mark, byFar) => `Ei varmaa: ${mark} näyttää olevan ${byFar ? "selvästi " : ""}edellä.`,
  seemsEven: "Ei varmaa: peli näyttää tasaiselta.",
  hasWon: (mark) => `${mark} on voittanut.`,
  endedDrawn: "Peli päättyi tasan.",

  bestMovesOf: (mark) => `${mark}:n parhaat siirrot`,
  outlooks: {
    win: (moves, exact) => `voittaa ${distance(moves, exact)}`,
    lose: (moves, exact) => `häviää ${distance(moves, exact)}`,
    unknown: (percent) => `noin ${percent}\u00a0%`,
  },

  does: (mark, cell, deeds) => `${mark} ruudussa ${cell} ${allOf.format(deeds)}.`,
  deeds: {
    wins: "tekee suoran valmiiksi",
    fills: "täyttää ruudukon",
    blocks: "torjuu suoran",
    stopsFork: "estää kaksoisuhan",
    quiet: "ei uhkaa heti mitään",
    threatensWin: (cells) => `uhkaa voittaa ruudussa ${allOf.format(cells)}`,
    forks: (cells) => `tekee kaksoisuhan: voitto tulee ruudussa ${anyOf.format(cells)}`,
    threatensFork: (cells) => `valmistaa kaksoisuhkaa ruutuun ${anyOf.format(cells)}`,
  },

  seeking: "Etsitään ratkaisevaa siirtoa…",
  noMistake: "Mikään siirto ei osoittautunut virheeksi.",
  erred: (mark, cell, mistake) => `${mark} pelasi ruutuun ${cell} ja ${mistake}.`,
  mistakes: {
    missedWin: (distance) => `hukkasi voiton ${distance}`,
    missedBlock: () => "jätti uhan torjumatta",
    allowedFork: () => "salli kaksoisuhan",
    allowedWin: (distance) => `salli voiton ${distance}`,
  },
  advice: {
    win: (cell) => `Siirto ${cell} olisi voittanut.`,
    draw: (cell) => `Siirto ${cell} olisi pitänyt tasapelin.`,
    unknown: (cell) => `Siirto ${cell} kestää niin pitkälle kuin valmentaja näkee.`,
  },
  losesToo: (cell) => `Pidempi haku näyttää, että myös ${cell} häviää.`,
  noBetter: (mark, cell) =>
    `Siirron ${cell} jälkeen ${mark} häviää. Parempaa ei löytynyt, joten peli saattoi ratketa jo aiemmin.`,
  deciding: "Tämä oli ratkaiseva siirto.",
  seemsDeciding: "Peli näyttää kääntyneen tässä.",
  showBetter: (cell) => `Miksi ${cell} on parempi?`,
  lostSince: (mark, move) => `${mark} ei voinut enää pelastua: peli oli hävitty jo siirrolla ${move}.`,
  lostEarlier: (mark) => `${mark} ei voinut enää pelastua: peli ratkesi jo aiemmin.`,
  lostFromStart: (mark) => `Parasta peliä vastaan ${mark} oli häviöllä alusta asti.`,

  slowWin: (cell, better, distance) => `Myös ${cell} voittaa, mutta ${better} oli nopeampi: ${distance}.`,
  missedWin: (cell, better, distance) => `Siirron ${cell} sijaan ${better} olisi voittanut ${distance}.`,
  praised: (mark, cell, praise) => `Hyvin pelattu: ${mark} ruudussa ${cell} on ${praise}.`,
  praise: {
    foundWin: "varman voiton alku",
    fork: "kaksoisuhka",
    onlyDefence: "ainoa puolustus",
    block: "hyvä torjunta",
  },

  grades: { mistake: "virhe", slip: "parempikin oli", good: "hyvin pelattu" },
};
