/** @import { proofsEn } from "./proofs-en.js" */
import { inflected } from "./sides.js";

/** @type {typeof proofsEn} */
export const proofsFi = {
  seeking: "Etsitään syytä…",
  example: "Yksi esimerkki",
  exampleHelp: "Tämä on vain yksi tie tasapeliin. Kokeile mitä tahansa siirtoa, niin näet vastauksen.",
  restIsExample: "Jatko on vain esimerkki.",
  answers: (side, cell) => `${side} vastaa ruutuun ${cell}.`,
  whyNoWin: (attacker) => `Miksi ${attacker} ei voita`,
  askWhyNoWin: (attacker) => `Entä ${attacker}?`,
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

  start: { search: "Mieti lisää", certificate: "Lataa todistus" },
  working: {
    search: "Miettiminen jatkuu, kunnes tulos on varma tai pysäytät sen. Löydöt säilyvät.",
    certificate: "Vastaus jokaiseen siirtoon kirjoitetaan muistiin.",
  },
  timeSoFar: (minutes, seconds) => `kulunut ${minutes > 0 ? `${minutes} min ` : ""}${seconds} s`,
  about: (moves) => (moves === 0 ? "Alkuasema:" : `Siirron ${moves} jälkeen:`),
  isSure: "Nyt tulos on varma.",
  gaveUp: "Tulos ei ole vieläkään varma.",
  downloaded: "Todistus on latauksissasi. Ohjelma tictactoe-check voi tarkistaa sen jokaisen askelen.",
  noFile: "Todistusta ei voi ladata.",
  faults: {
    noProof: "Kaikkia askelia ei saatu selville.",
    drawByRule: "Renjun tai caron tasapeliä ei voi kirjoittaa muistiin.",
    noPairing: "Näin suurella laudalla tasapelin voi kirjoittaa vain parien avulla, eikä niitä löytynyt.",
    tooLarge:
      "Se on liian suuri kirjoitettavaksi tässä. Ohjelma tictactoe osaa kirjoittaa suurempia todistuksia.",
    outOfTime: "Sen kirjoittaminen kestää täällä liian kauan.",
    stopped: "Kirjoittaminen pysäytettiin.",
  },
};
