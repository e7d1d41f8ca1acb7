/** @import { matchEn } from "./match-en.js" */
import { inflected, side } from "./sides.js";

const allOf = new Intl.ListFormat("fi", { type: "conjunction" });

const YOU = "Sinä";

/**
 * A player and a verb in the past tense, which has a form of its own for "you".
 * @type {(player: string, yours: string, theirs: string) => string}
 */
const did = (player, yours, theirs) => `${player} ${player === YOU ? yours : theirs}`;

/** @type {(pieces: string, side: string, ofSide: string) => typeof matchEn.swap2.marks} */
const swap2Words = (pieces, side, ofSide) => ({
  placing: (number, last) => `Aseta ${number}/${last}`,
  choosing: `Valitse ${side}`,
  placeThree: `Aseta kolme ${pieces}. Tee asemasta tasainen, sillä vastustaja valitsee ${ofSide}.`,
  chooseOrPlaceTwo: `Valitse ${side}, tai aseta kaksi lisää ja anna vastustajan valita.`,
  placeTwo: `Aseta kaksi lisää. Tee asemasta tasainen, sillä vastustaja valitsee ${ofSide}.`,
  choose: `Kumman ${ofSide} otat?`,
});

/** @type {typeof matchEn} */
export const matchFi = {
  seats: { first: side("Pelaaja 1"), second: side("Pelaaja 2") },
  you: YOU,
  opponent: "Vastustaja",
  seatsTurn: (player) => `${player}:`,
  swap2: { marks: swap2Words("merkkiä", "puoli", "puolen"), stones: swap2Words("kiveä", "väri", "värin") },
  nextStone: (side) => `Tämä on ${inflected(side, "n")} siirto.`,
  placedBy: (player, cells) => `${did(player, "pelasit", "pelasi")} siirrot ${allOf.format(cells)}.`,
  placedFor: (player, cell, side) =>
    `${did(player, "pelasit", "pelasi")} Swap2-avauksessa ${inflected(side, "n")} siirron ${cell}.`,
  movesNext: (side) => `${side} siirtää seuraavaksi.`,
  take: (side) => `Ota ${side}`,
  placeTwo: "Aseta kaksi lisää",
  took: (player, side) => `${did(player, "valitsit", "valitsi")} ${inflected(side, "n")}.`,
  verdicts: {
    proven: {
      right: "Valinta oli oikea: se voittaa.",
      wrong: "Valinta oli väärä: toinen puoli voittaa.",
      even: "Kummallakin puolella tulee tasapeli.",
    },
    estimated: {
      right: "Valinta näyttää oikealta.",
      wrong: "Toinen puoli näyttää paremmalta.",
      even: "Puolet näyttävät tasaväkisiltä.",
    },
  },
  plays: (player, side) => `${player} on ${side}.`,
  advice: (choice) => `Koneen arvaus: ${choice}.`,

  askToResign: "Haluatko luovuttaa tämän pelin?",
  askWhoResigns: "Kumpi luovuttaa?",
  askToOffer: "Tarjoatko kaverille tasapeliä?",
  askToAgree: "Sopiiko tasapeli molemmille?",
  resigns: (player) => `${player} luovuttaa`,
  agree: "Sovi tasapeli",
  playOn: "Jatka peliä",
  endings: {
    agreement: "Tasapeli sovittiin.",
    resignation: {
      yours: "Luovutit.",
      theirs: "Vastustaja luovutti.",
      of: (player) => `${player} luovutti.`,
    },
    time: {
      yours: "Aikasi loppui.",
      theirs: "Vastustajan aika loppui.",
      of: (player) => `${inflected(player, "n")} aika loppui.`,
    },
  },

  openings: { none: "Tavallinen", swap2: "Swap2" },
  noClock: "Ei kelloa",
  otherClock: "Muu aika…",
  clockName: (minutes, seconds) =>
    `${minutes}\u00a0min${seconds > 0 ? `\u00a0+\u00a0${seconds}\u00a0s` : ""}`,
  clockWas: (clock) => `Kello: ${clock}.`,
  lowTime: (player, seconds) =>
    `${player ? `${inflected(player, "n")} aikaa` : "Aikaasi"} on ${seconds} sekuntia.`,
  swap2Rule: (black, white) =>
    `Swap2 tekee alusta reilun. Yksi pelaaja tekee kolme ensimmäistä siirtoa kummallekin puolelle. Toinen valitsee ${inflected(black, "n")} tai ${inflected(white, "n")}, tai tekee kaksi siirtoa lisää ja antaa ensimmäisen valita. ${white} siirtää seuraavaksi.`,
  clockRule:
    "Kello käynnistyy ensimmäisestä siirrosta, ja joka siirto tuo lisäsekunnit. Jos aikasi loppuu, häviät.",
};
