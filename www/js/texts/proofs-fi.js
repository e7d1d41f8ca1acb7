/** @import { proofsEn } from "./proofs-en.js" */
import { inflected } from "./sides.js";

/** @type {typeof proofsEn} */
export const proofsFi = {
  seeking: "Etsitään syytä…",
  example: "Yksi esimerkki",
  exampleHelp: "Tämä on vain yksi tie tasapeliin. Kokeile mitä tahansa siirtoa, niin näet vastauksen.",
  answers: (side, cell) => `${side} vastaa ruutuun ${cell}.`,
  whyNoWin: (attacker) => `Miksi ${attacker} ei voita`,
  askWhyNoWin: (attacker) => `Miksi ${attacker} ei voita?`,
  exampleStart: "Alku on vain esimerkki.",
  howPairsWork: (attacker, defender) =>
    `Joka suoralla on pari. Kun ${attacker} ottaa parista toisen ruudun, ${defender} ottaa toisen.`,
  tryToBeat: (attacker) => `Pelaa ${inflected(attacker, "n")} siirrot ja yritä voittaa.`,
  tookPartner: (attacker, taken, defender, reply) =>
    `${attacker} otti ruudun ${taken}, joten ${defender} otti sen parin ${reply}.`,
  noPartner: (attacker, taken, defender, reply) =>
    `${attacker} otti ruudun ${taken}, jolla ei ole paria. ${defender} sai valita vapaasti ja otti ruudun ${reply}.`,
  noRoom: (attacker) => `${inflected(attacker, "n")} suoralle ei ole enää tilaa.`,
  pairedWith: (cell) => `ruudun ${cell} pari`,

  start: { proof: "Mieti varmaksi asti" },
  working: {
    proof: "Kaikkia jatkoja käydään läpi. 8×8 vie noin minuutin, ja isompi ruudukko voi olla liian vaikea.",
  },
  timeSoFar: (minutes, seconds) => `kulunut ${minutes > 0 ? `${minutes} min ` : ""}${seconds} s`,
  about: (moves) => (moves === 0 ? "Alkuasema:" : `Siirron ${moves} jälkeen:`),
  isSure: "Nyt tulos on varma.",
  gaveUp: "Tämä oli liian vaikea. Tulos ei ole vieläkään varma.",
};
