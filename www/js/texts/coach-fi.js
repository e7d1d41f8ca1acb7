/** @import { coachEn } from "./coach-en.js" */
import { inflected } from "./sides.js";

const allOf = new Intl.ListFormat("fi", { type: "conjunction" });
const anyOf = new Intl.ListFormat("fi", { type: "disjunction" });

/** @type {(moves: number, exact: boolean) => string} */
const distance = (moves, exact) => `${exact ? "" : "enintään "}${moves} siirrossa`;

/** @type {typeof coachEn} */
export const coachFi = {
  terms: [
    { pattern: /avoimen kolmosen/, meaning: "Sen molemmissa päissä on tilaa." },
    { pattern: /kaksoisuh/, meaning: "Kaksoisuhka on kaksi tapaa voittaa." },
  ],
  gameStep: (move, moves) => `Siirto ${move}/${moves}`,
  tryStep: (move) => `Kokeilu, siirto ${move}`,
  sideStep: (move) => `Muunnelma, siirto ${move}`,
  setup: "Asetelma",
  note: "Huomautus",
  toMove: (side) => `${side} on vuorossa.`,
  tryInstead: (side) => `Kokeile ${inflected(side, "lle")} muuta siirtoa painamalla ruutua.`,
  pass: "passi",
  passes: (side) => `${side} passaa.`,
  walkStep: (step) => `Askel ${step}`,
  walkStart: "Näin se menee",
  playFreely: "Pelaa kumpaa tahansa puolta ja katso, miten käy.",
  walkHelp: "Numerot näyttävät jatkon. Etene painamalla → tai kokeile laudalla omaa siirtoa.",
  exampleHelp: "Numerot näyttävät, miten peli voisi jatkua. Etene painamalla → tai kokeile omaa siirtoa.",
  whatIf: "Entä jos?",
  unlike: (cell) => `Se näyttää turvalliselta, toisin kuin ${cell}.`,
  lessSure: (cell) => `Sekin voi hävitä, mutta ${cell} häviää varmasti.`,

  distance,
  winsIn: (side, distance) => `${side} voittaa ${distance}.`,
  drawn: "Hyvällä pelillä tulee tasapeli.",
  seemsBetter: (side, byFar) => (byFar ? `${side} luultavasti voittaa.` : `${side} näyttää olevan edellä.`),
  seemsEven: "Peli näyttää tasaiselta.",
  hasWon: (side) => `${side} on voittanut.`,
  endedDrawn: "Peli päättyi tasan.",
  unjudged: "Valitse sääntö, niin näet arvion.",

  bestMovesOf: (side) => `${inflected(side, "n")} parhaat siirrot`,
  outlooks: {
    win: (moves, exact) => `voittaa ${distance(moves, exact)}`,
    lose: (moves, exact) => `häviää ${distance(moves, exact)}`,
    unknown: (percent) => `arviolta ${percent}\u00a0%`,
  },

  does: (side, cell, deeds) => `${inflected(side, "n")} siirto ${cell} ${allOf.format(deeds)}.`,
  deeds: {
    wins: "täydentää suoran",
    fills: "täyttää ruudukon",
    overline: "tekee voittoon liian pitkän suoran",
    shutFive: "tekee molemmista päistä suljetun suoran",
    blocks: "torjuu suoran",
    stopsFork: "estää kaksoisuhan",
    quiet: "ei uhkaa vielä mitään",
    openThree: "tekee avoimen kolmosen",
    preparesFork: (cell, steps) =>
      steps.length > 0
        ? `valmistelee jatkoa ${steps.join(", ")} ja sitten kaksoisuhkaa ruutuun ${cell}`
        : `valmistelee kaksoisuhkaa ruutuun ${cell}`,
    preparesForbidden: (cell) => `valmistelee nelosta, jonka torjunta ${cell} on kielletty`,
    preparesWin: (steps) =>
      steps.length > 0
        ? `valmistelee voittoa, joka jatkuu näin: ${steps.join(", ")}`
        : "aloittaa varman voiton",
    threatensWin: (cells) => `uhkaa voittaa ruudussa ${allOf.format(cells)}`,
    forks: (cells) => `tekee kaksoisuhan: voitto tulee ruudussa ${anyOf.format(cells)}`,
    threatensFork: (cells) => `valmistelee kaksoisuhkaa ruutuun ${anyOf.format(cells)}`,
    leavesWin: (side, cell) => `jättää ${inflected(side, "lle")} voiton ruutuun ${cell}`,
    leavesFork: (side, cell) => `jättää ${inflected(side, "lle")} kaksoisuhan ruutuun ${cell}`,
  },

  seeking: "Etsitään ratkaisevaa siirtoa…",
  noMistake: "Varmaa virhettä ei löytynyt.",
  erred: (side, cell, mistake) => `${side} pelasi ruutuun ${cell} ja ${mistake}.`,
  erredByPassing: (side, mistake) => `${side} passasi ja ${mistake}.`,
  mistakes: {
    missedWin: (distance) => `jätti huomaamatta voiton ${distance}`,
    missedBlock: () => "jätti uhan torjumatta",
    allowedFork: () => "salli kaksoisuhan",
    allowedWin: (distance) => `päästi toisen voittamaan ${distance}`,
  },
  advice: {
    win: (cell) => `Siirto ${cell} olisi voittanut.`,
    draw: (cell) => `Siirto ${cell} olisi riittänyt tasapeliin.`,
    unknown: (cell) => `Siirto ${cell} näyttää turvalliselta.`,
  },
  lastHope: (_, cell) => `Peli oli luultavasti jo hävitty, mutta ${cell} antaa vielä mahdollisuuden.`,
  endsOnForbidden: (cell) => `Voitto perustuu siihen, että torjunta ${cell} on kielletty.`,
  losesToo: (cell) => `Tarkemmin mietittynä myös ${cell} häviää.`,
  noBetter: (side, cell) =>
    `Siirron ${cell} jälkeen ${side} häviää. Parempaa ei löytynyt, joten peli saattoi ratketa jo aiemmin.`,
  deciding: "Tämä oli ratkaiseva siirto.",
  stillChecking: "Tarkistus jatkuu…",
  seemsDeciding: "Peli näyttää kääntyneen tässä.",
  showBetter: (cell) => `Miksi ${cell} on parempi?`,
  lostSince: (_, move) => `Peli oli hävitty jo siirrolla ${move}.`,
  lostEarlier: () => "Peli oli hävitty jo aiemmin.",
  lostFromStart: (side) => `Parasta peliä vastaan ${side} olisi hävinnyt joka tapauksessa.`,

  slowWin: (cell, better, distance) => `Myös ${cell} voittaa, mutta ${better} oli nopeampi: ${distance}.`,
  missedWin: (cell, better, distance) => `Siirron ${cell} sijaan ${better} olisi voittanut ${distance}.`,
  wellPlayed: "Hyvin pelattu!",
  is: (side, cell, praise) => `${inflected(side, "n")} siirto ${cell} on ${praise}.`,
  praise: {
    foundWin: "varman voiton alku",
    fork: "kaksoisuhka",
    blockIsForbidden: "nelonen, jota ei voi torjua",
    onlyDefence: "ainoa puolustus",
    block: "hyvä torjunta",
  },

  grades: { mistake: "virhe", slip: "parempikin oli", good: "hyvin pelattu" },
  instead: "tai",
  afterEnd: "Kokeiltu lopun jälkeen:",
  sideLine: "muunnelma",
  hasComment: "kommentoitu",
  replace: (cell) => `Korvaa ${cell}`,
  undo: {
    try: "Kumoa kokeiltu siirto",
    enter: "Kumoa viimeisin siirto",
    replace: "Kumoa korvaus",
    promote: "Kumoa pelin vaihto",
    delete: "Kumoa poisto",
    rule: "Kumoa säännön valinta",
    setup: "Kumoa aseman muutos",
    transform: "Kumoa ruudukon kääntö",
    comment: "Kumoa kommentti",
    marks: "Kumoa merkintä",
    info: "Kumoa pelin tietojen muutos",
  },
};
