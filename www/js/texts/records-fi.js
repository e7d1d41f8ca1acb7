/** @import { recordsEn } from "./records-en.js" */

const allOf = new Intl.ListFormat("fi", { type: "conjunction" });
const REASONS = {
  resignation: " luovutuksella",
  time: " ajalla",
  forfeit: " tuomarin päätöksellä",
  foul: " vastustajan kielletyn siirron vuoksi",
};

/** @type {typeof recordsEn} */
export const recordsFi = {
  tooLarge: (megabytes) => `Koko ylittää ${megabytes} Mt:n rajan.`,
  renjuNet: (megabytes) =>
    `Tämä on RenjuNetin koko tietokanta, ja se ylittää ${megabytes} Mt:n rajan. Avaa .rif-tiedosto, jossa on vähemmän pelejä.`,
  tooMany: "Vain ensimmäiset 200 000 peliä luettiin.",
  unreadable: "Tiedostoa ei voitu lukea.",
  empty: "Sisältö on tyhjä. Liitä peli tai valitse tiedosto.",
  place: (game, move) => `Peli ${game}${move ? `, siirto ${move}` : ""}:`,
  faults: {
    noGame: "ei ole tunnistettava pelitallenne, asema eikä linkki.",
    notText:
      "Tiedosto ei ole tekstiä. Jos se on pakattu, pura se. Jos sen pitäisi olla tekstiä, valitse merkistö.",
    library: "Tiedosto on RenLib-kirjasto, joka on vioittunut, katkennut tai uudemmasta versiosta.",
    xml: "on kohta, jossa tiedosto on vioittunut tai katkeaa. Sen jälkeen ei luettu mitään.",
    board: "ei ole ruudukko, jossa on 1–26 riviä ja saraketta, tunnettu sääntö ja sopiva suora.",
    needsFive: "ei ole viiden suoran peli, jota renju ja caro vaativat.",
    move: "ei ole siirto.",
    setUp: "asettaa kiviä, joita ei voi lukea.",
    tooLarge: "ylittää pelin siirtojen, passien tai asetelmien enimmäismäärän.",
  },
  wrongEncoding: (encoding) =>
    `Syy on luultavasti se, ettei merkistö ole ${encoding}. Valitse oikea merkistö.`,
  more: (count) => `Ja ${count} muuta.`,
  listed: (listed, all) => (listed === all ? `Pelejä: ${all}` : `Pelejä: ${listed}/${all}`),
  length: (moves) => `${moves} ${moves === 1 ? "siirto" : "siirtoa"}.`,

  result: (result) => `Tulos: ${result}.`,
  wonBy: (winner, reason) => `${winner} voitti${reason ? REASONS[reason] : ""}`,
  draw: "tasapeli",
  agreedDraw: "sovittu tasapeli",

  assumedSize: "Tallenteessa ei ole kokoa, joten oletus on 15×15.",
  assumedRule: "Tallenteessa ei ole sääntöä, joten oletus on vapaa sääntö: pidempikin suora voittaa.",
  otherRule: (rule) => `Sääntöä ${rule} ei tueta. Valitse sääntö, jolla siirrot arvioidaan.`,
  needsFive: (rule) => `Sääntö ${rule} vaatii viiden suoran. Valitse sääntö, jolla siirrot arvioidaan.`,
  brokenRule: (rule) => `Osa siirroista ei noudata sääntöä ${rule}. Valitse sääntö, jolla ne arvioidaan.`,
  replacedRule: (rule) => `Peli pelattiin säännöllä ${rule}, ja se arvioidaan valitsemallasi säännöllä.`,
  joinedLines: "Tekstirivit luettiin yhdeksi peliksi. Jos ne ovat eri pelejä, lisää väliin rivi, jolla on #.",
  splitLines: "Tyhjä rivi luettiin uuden pelin aluksi. Poista se, jos tämä on yksi peli.",
  title: (text) => `${text} luettiin otsikoksi eikä siirroiksi.`,
  undecoded: (encoding) =>
    `Osa tekstistä ei ole merkistöä ${encoding}. Valitse oikea merkistö, tai se jää tallentamatta.`,
  afterFoul: (cell) => `Mustan ${cell} on kielletty ja päättää pelin. Myöhemmät siirrot ovat muunnelmana.`,
  partOfLibrary: "Osa muunnelmista puuttuu. Tiedosto on suuremman kirjaston haara tai loppuu kesken.",
  cutShort: "Tallenne loppuu kesken. Se luettiin katkokseen asti.",
  skippedLines: (count) =>
    count === 1 ? "Yksi muunnelma katkaistiin, koska" : `${count} muunnelmaa katkaistiin. Ensimmäisessä`,

  rules: {
    auto: "Pelin oma",
    unknown: "Valitse…",
    freestyle: "Vapaa",
    exact: "Vain tarkka suora",
    renju: "Renju",
    caro: "Caro",
    "exact-caro": "Caro, tasan viisi",
  },
  autoEncoding: "Tunnista",

  leftOut: (parts) => `Pois jää: ${allOf.format(parts)}.`,
  losses: {
    variations: "muunnelmat",
    comments: "kommentit",
    markup: "merkinnät",
    gameInfo: "pelin tiedot",
    opening: "värien valinta",
    clock: "kello",
    properties: "tallenteen muut tiedot",
    earlierMoves: "viimeistä asetelmaa edeltävät siirrot",
    board: "ruudukon koko",
    rule: "sääntö",
    undecodedText: "teksti, jota ei voitu lukea (valitse merkistö, niin se säilyy)",
  },

  shapes: { circle: "ympyrä", cross: "rasti", square: "neliö", triangle: "kolmio", selected: "korostettu" },
  label: (text) => `merkintä ${text}`,
  branch: "tästä jatkuu muunnelma",
  comment: (text) => `Kommentti: ${text}`,
};
