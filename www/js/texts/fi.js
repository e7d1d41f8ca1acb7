/** @import { Texts } from "./en.js" */
import { withMinusSign } from "./minus.js";

/** @type {(points: number) => string} */
const points = (points) => `${withMinusSign(points)} ${Math.abs(points) === 1 ? "piste" : "pistettä"}`;

/** @type {(value: number) => string} */
const number = (value) => value.toLocaleString("fi", { maximumFractionDigits: 3 });

/** @type {(count: number) => string} */
const genitive = (count) =>
  ["yhden", "kahden", "kolmen", "neljän", "viiden", "kuuden"][count - 1] ?? `${count}:n`;

/** @type {Texts} */
export const fi = {
  language: "fi",
  languageName: "Suomi",
  number,

  labels: {
    title: "Ristinolla",
    rules: "Säännöt",
    dice: "Nopat",
    turnsLeft: "Vuoroja jäljellä",
    undo: "Kumoa",
    hint: "Vihje",
    showValues: "Näytä arvot",
    review: "Kertaa erä",
    leavePractice: "Lopeta harjoitus",
    nextRound: "Seuraava erä",
    stepBack: "Edellinen siirto",
    stepForward: "Seuraava siirto",
    playOn: "Jatka tästä",
    close: "Sulje",
    score: "Pisteet",
    wins: "Voitot",
    draws: "Tasapelit",
    losses: "Tappiot",
    restart: "Aloita alusta",
    endGame: "Lopeta peli",
    top10: "Top 10",
    settings: "Asetukset",
    board: "Ruudukko",
    otherSize: "Muu koko…",
    rows: "Rivejä",
    columns: "Sarakkeita",
    toWin: "Suora",
    useSize: "Käytä",
    opponent: "Vastustaja",
    yourMark: "Oma merkki",
    starter: "Aloittaja",
    remember: "Muista tällä laitteella",
    eraseUnread: "Poista tallennetut tiedot",
    copyLink: "Kopioi linkki",
    bringBack: "Palauta se",
    bringBackLater: "Palauta sivuun siirretty peli",
    report: "Näin peli sujui",
    newGame: "Uusi peli",
    noRounds: "Yhtään erää ei pelattu loppuun.",
    howOpponentsWork: "Näin vastustajat pelaavat",
    backToGame: "Takaisin peliin",
    backToReport: "Takaisin tuloksiin",
    rollTitle: "Heitä noppia",
    diceCount: "Noppia",
    roll: "Heitä",
    experiment: "Ovatko nopat reilut?",
    rollCount: "Heittoja",
    runExperiment: "Kokeile",
    face: "Silmäluku",
    rolled: "Heitetty",
    fair: "Reilut nopat",
    yourName: "Nimesi",
    save: "Tallenna",
    dontSave: "Älä tallenna",
    cancel: "Peruuta",
    eraseTitle: "Poistetaanko tiedot?",
    eraseText: "Tälle laitteelle tallennetut tuloslistat, asetukset ja peli poistetaan pysyvästi.",
    erase: "Poista",
  },

  rules: [
    "Pelaajat merkitsevät vuorotellen tyhjän ruudun. Voittaja on se, joka saa ensin suoran vaakaan, pystyyn tai vinoon: pienessä ruudukossa kolme merkkiä, isommissa enemmän. Jos ruudukko täyttyy ilman suoraa, tulee tasapeli.",
    "Tietokonetta vastaan voitosta saa +2, tasapelistä +1 ja tappiosta −2 pistettä. Jos kumoat siirron, pyydät vihjeen tai katsot arvot, erästä saa 0 pistettä, tappiosta silti −2.",
    "Kun aloitat alusta tai lopetat pelin, pisteesi voivat päästä Top 10 -listalle.",
    "Näppäimistöllä liikutaan nuolilla ja merkitään Enterillä. 3×3-ruudukossa käyvät myös numerot 1–9.",
  ],

  levels: {
    easy: "Helppo",
    classic: "Klassinen",
    medium: "Keskitaso",
    hard: "Vaikea",
    best: "Paras",
  },
  secondPerson: "Toinen pelaaja",
  howLevelsPlay: {
    easy: "Voittaa, kun voi, mutta jättää uhkasi usein huomaamatta.",
    classic: "Voittaa, jos voi, tai torjuu uhan. Muuten se ottaa ensimmäisen vapaan ruudun.",
    medium: "Huomaa aina voiton ja torjunnan ja ennakoi hieman.",
    hard: "Laskee monta siirtoa eteenpäin ja vastaa heti.",
    best: "Miettii enintään sekunnin. Pelaa virheettä, kun saa aseman ratkaistua, eli 3×3-ruudukossa aina.",
  },
  starters: { X: "X", O: "O", alternate: "Vuorotellen", dice: "Arvotaan nopilla" },

  boardName: (rows, columns, toWin) => `${rows}×${columns}, ${genitive(toWin)} suora`,
  goal: (toWin) => `Voittoon tarvitaan ${genitive(toWin)} suora.`,

  status: {
    yours: "Sinun vuorosi",
    thinking: "Kone miettii…",
    win: "Voitit!",
    lose: "Hävisit",
    draw: "Tasapeli",
  },
  turnOf: (mark) => `${mark}:n vuoro`,
  wonBy: (mark) => `${mark} voitti!`,
  winsOf: (mark) => `${mark}:n voitot`,
  played: (mark, cell) => `${mark} pelasi ruutuun ${cell}.`,
  touchAgain: (cell) => `Vahvista koskettamalla ruutua ${cell} uudelleen.`,
  tossed: (x, o, first) => `X heitti ${x} ja O ${o}, joten ${first} aloittaa.`,
  tossTied: "Tasatulos heitettiin uusiksi.",

  earned: (earned) => `Tästä erästä ${earned > 0 ? "+" : ""}${points(earned)}.`,
  assisted: "Avustetusta erästä saa 0, tappiosta −2.",
  alreadyCounted: "Tämän erän tulos on jo laskettu.",
  countedAs: {
    win: "Tämä erä on jo laskettu voitoksi.",
    draw: "Tämä erä on jo laskettu tasapeliksi.",
    lose: "Tämä erä on jo laskettu tappioksi.",
  },
  countedFor: (mark) => `Tämä erä on jo laskettu ${mark}:n voitoksi.`,
  sideChanged: (mark) => `Vaihdoit puolta: merkkisi on nyt ${mark}.`,
  practice: (opponent) => `Harjoitus, ei pisteitä. Vastustaja: ${opponent}.`,

  empty: "tyhjä",
  cellNotes: { last: "viimeisin siirto", mistake: "virhe", advice: "ehdotus", preview: "valittu", aim: "" },
  winningLine: "voittosuora",
  values: { win: "voitto", draw: "tasapeli", lose: "tappio" },
  valueKey: "+ voitto, = tasapeli, − tappio.",
  valuing: "Arvoja lasketaan…",
  unproven: "Merkitsemättömät jäivät ratkaisematta.",

  hinting: "Etsitään siirtoa…",
  hinted: (cell, reason) => `Pelaa ruutuun ${cell}: ${reason}.`,
  reasons: {
    wins: "sillä voitat",
    blocks: "se torjuu vastustajan suoran",
    forks: "saat kaksi uhkaa kerralla",
    stopsFork: "se estää kaksoisuhan",
    forcesWin: "se vie varmaan voittoon",
    holdsDraw: "se varmistaa tasapelin",
    bestGuess: "tämä on vain paras arvaus",
  },

  reviewStep: (move, moves) => `Siirto ${move}/${moves}`,
  reviewing: "Etsitään ratkaisevaa siirtoa…",
  noMistake: "Mikään siirto ei osoittautunut virheeksi.",
  deciding: "Tämä oli ratkaiseva siirto.",
  mistakes: {
    win: (mark, cell, better) => `${mark} hukkasi voiton siirrolla ${cell}; ${better} olisi voittanut.`,
    draw: (mark, cell, better) =>
      `${mark} menetti pelin siirrolla ${cell}; ${better} olisi pitänyt tasapelin.`,
    unknown: (mark, cell, better) =>
      `Siirron ${cell} jälkeen ${mark} häviää; ${better} olisi ehkä ollut parempi.`,
  },
  provenWin: (mark) => `Virheettömällä pelillä ${mark} voittaa tästä.`,
  provenDraw: "Virheettömällä pelillä tästä tulee tasapeli.",
  notProven: "Tätä asemaa ei ole saatu ratkaistua.",

  rounds: (rounds) => `${rounds} ${rounds === 1 ? "erä" : "erää"}`,
  points,
  vacant: "Vapaa",
  qualified: (earned, place) => `${points(earned)} riittää sijalle ${place}`,
  saved: (name, place) => `Tallennettu: ${name} on sijalla ${place}.`,
  missedList: (earned) => `${points(earned)} ei riittänyt Top 10 -listalle.`,
  nameFaults: {
    empty: "Kirjoita nimi.",
    digit: "Nimessä ei saa olla numeroita.",
    special: "Ei erikoismerkkejä: vain kirjaimia ja niiden välissä välilyönti, yhdys- tai heittomerkki.",
    tooLong: "Liian pitkä: nimessä saa olla enintään 30 merkkiä ja kirjaimessa neljä tarketta.",
  },
  results: { win: "Voitto", draw: "Tasapeli", lose: "Tappio" },
  withHelp: "avustettu",

  rollTotal: (total, doubles) => `Yhteensä ${number(total)}, ${doubles ? "tuplat!" : "ei tuplia"}`,
  experiment: {
    idle: "Heitä monta kertaa ja katso, kuinka usein kukin silmäluku tulee.",
    running: "Heitetään…",
  },
  trial: (dice, rolls) =>
    `${number(dice)} ${dice === 1 ? "noppa" : "noppaa"}, ${number(rolls)} ${rolls === 1 ? "heitto" : "heittoa"}.`,
  experimented: (mean, deviation) =>
    `Keskiarvo ${number(mean)}, keskihajonta ${number(deviation)}. Reiluilla nopilla ne ovat 3,5 ja 1,708.`,
  outOfRange: (label, max) => `${label}: anna kokonaisluku väliltä 1–${number(max)}.`,

  notices: {
    copied: "Linkki on kopioitu.",
    copyByHand: "Kopioi linkki tästä:",
    nextRound: "Muutos tulee voimaan seuraavassa erässä.",
    setAside: "Peli siirrettiin sivuun.",
    broughtBack: "Peli on palautettu.",
    erased: "Tallennetut tiedot on poistettu.",
    enteredElsewhere: "Erät kirjattiin listalle toisessa välilehdessä, joten niitä ei enää lasketa tässä.",
    damaged: "Tallennetut tiedot ovat vioittuneet. Niihin ei kosketa, eikä uutta tallenneta.",
    newer: "Tallennetut tiedot ovat uudemmasta versiosta. Niihin ei kosketa, eikä uutta tallenneta.",
    refused: "Selaimen tallennustila on estetty tai täynnä, joten peli ei tallennu. Voit silti jatkaa.",
  },
  brokenLink: "Linkki on viallinen:",
  linkFaults: {
    noGame: "siitä puuttuu peli.",
    board: "ei ole ruudukko, kuten 3x3x3.",
    size: "ei käy. Rivejä ja sarakkeita voi olla 1–26.",
    toWin: "vaatii suoran, joka ei sovi ruudukkoon.",
    variant: "on sääntö, jota tämä versio ei tunne.",
    move: "ei ole ruutu, kuten b2.",
    offBoard: "on ruudukon ulkopuolella.",
    taken: "on jo varattu.",
    afterEnd: "tulee pelin päättymisen jälkeen.",
    tooLong: "on liian pitkä asemaksi.",
    level: "ei ole vaikeustaso.",
    mark: "ei ole X eikä O.",
  },
  quote: (text) => `”${text}”`,
  loadFailure: (cause) =>
    `Pelin WebAssembly-ydin ei latautunut (${cause}). Tarkista verkkoyhteys ja lataa sivu uudelleen.`,
};
