/** @import { recordsEn } from "./records-en.js" */

/** @type {typeof recordsEn} */
export const recordsFi = {
  tooLarge: "Koko ylittää 10 Mt:n rajan.",
  tooMany: "Vain ensimmäiset 200 000 peliä luettiin.",
  unreadable: "Tiedostoa ei voitu lukea.",
  empty: "Sisältö on tyhjä. Liitä peli tai valitse tiedosto.",
  place: (game, move) => `Peli ${game}${move ? `, siirto ${move}` : ""}:`,
  faults: {
    noGame: "ei ole tunnistettava pelitallenne, asema eikä linkki.",
    board: "ei ole ruudukko, jossa on 1–26 riviä ja saraketta, tunnettu sääntö ja sopiva suora.",
    move: "ei ole siirto.",
    outOfTurn: "on pelattu väärällä vuorolla.",
    setUp: "asettaa kiviä, joita ei voi lukea vuorotteleviksi siirroiksi.",
    cutShort: "loppuu kesken: loppusulje puuttuu.",
  },
  more: (count) => `Ja ${count} muuta.`,
  listed: (listed, all) => (listed === all ? `Pelejä: ${all}` : `Pelejä: ${listed}/${all}`),
  length: (moves) => `${moves} ${moves === 1 ? "siirto" : "siirtoa"}.`,

  assumedSize: "Tallenteessa ei ole kokoa, joten oletus on 15×15.",
  joinedLines: "Tekstirivit luettiin yhdeksi peliksi. Erota pelit tyhjällä rivillä.",
  undecoded: "Nimessä tai kommentissa on toisen merkistön kirjaimia.",
  otherRule: (rule) => `Sääntöä ${rule} ei tueta, joten peli luettiin vapaalla säännöllä.`,
};
