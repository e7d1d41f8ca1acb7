/** @import { gamesEn } from "./games-en.js" */

/** @type {(count: number) => string} */
const games = (count) => `${count.toLocaleString("fi")} ${count === 1 ? "peli" : "peliä"}`;

/** @type {typeof gamesEn} */
export const gamesFi = {
  continueLast: (size) => `Jatka edellistä peliä (${size})`,
  against: (level) => `Vastassa ${level}`,
  origins: {
    round: "Kaksi pelaajaa",
    friend: "Kaverin kanssa",
    record: "Tuotu peli",
    entry: "Analyysilaudalla",
    game: "Tutkittu peli",
  },
  wonBy: (side) => `${side} voitti`,
  won: "Voitit",
  lost: "Hävisit",
  due: {
    yourTurn: "Sinun vuorosi",
    send: "Lähetä linkki",
    unsent: "Avaa, niin siirtosi lähtee",
    invited: "Kaveri ei ole vielä tullut",
    resume: "Kesken",
    waiting: "Kaverin vuoro",
  },
  moves: (moves) => `${moves} ${moves === 1 ? "siirto" : "siirtoa"}`,
  studied: "muunnelmia",
  remove: "Poista",
  removeOne: (title) => `Poista: ${title}`,
  undoRemoval: (title) => `Kumoa poisto: ${title}`,
  count(found, all) {
    if (all === 0) return "Ei vielä pelejä. Isommat pelit, kaveripelit ja tutkimasi pelit tulevat tänne.";
    return found === all ? games(all) : `${found.toLocaleString("fi")} / ${games(all)}`;
  },
  imported: ({ added, known, unread }) =>
    `Lisättiin ${games(added)}.${known > 0 ? ` Sinulla oli jo ${games(known)}.` : ""}${unread > 0 ? ` Lukematta jäi ${games(unread)}.` : ""}`,
  importFaults: {
    tooLarge: "Mitään ei tuotu: raja on 400 Mt viedylle tiedostolle ja 10 Mt muille.",
    renjuNet: "Mitään ei tuotu: RenjuNetin koko tietokanta ylittää 10 Mt:n rajan.",
    tooMany: "Mitään ei tuotu: raja on 20 000 peliä kerralla.",
    damaged: "Mitään ei tuotu: tiedosto on vioittunut, tai sitä ei ole viety tästä pelistä.",
    newer: "Mitään ei tuotu: tiedosto on uudemmasta versiosta. Päivitä sivu ja yritä taas.",
    noGames: "Mitään ei tuotu: tiedostossa ei ole luettavaa peliä.",
    notStored: "Mitään ei tuotu: laite on täynnä tai ei anna sivun säilyttää pelejä.",
  },
};
