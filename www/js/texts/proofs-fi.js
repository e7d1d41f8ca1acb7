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
  exampleStart: "Numerot ovat yksi esimerkki alusta.",
  howPairsWork: (attacker, defender) =>
    `Joka suoralla on pari. Kun ${attacker} ottaa parista toisen ruudun, ${defender} ottaa toisen.`,
  tryToBeat: (attacker) => `Pelaa ${inflected(attacker, "n")} siirrot ja yritä voittaa.`,
  tookPartner: (attacker, taken, defender, reply) =>
    `${attacker} otti ruudun ${taken}, joten ${defender} otti sen parin ${reply}.`,
  noPartner: (attacker, taken, defender, reply) =>
    `${attacker} otti ruudun ${taken}, jolla ei ole paria. ${defender} sai valita vapaasti ja otti ruudun ${reply}.`,
  noRoom: (attacker) => `${inflected(attacker, "n")} suoralle ei ole enää tilaa.`,
  pairedWith: (cell) => `ruudun ${cell} pari`,
};
