/** @import { batchEn } from "./batch-en.js" */

/** @type {(count: number, one: string, many: string) => string} */
const counted = (count, one, many) => `${count} ${count === 1 ? one : many}`;

/** @type {(count: number) => string} */
const games = (count) => counted(count, "peli", "peliä");

/** @type {typeof batchEn} */
export const batchFi = {
  own: "Minä (täällä pelatut)",
  unnamed: { X: "Musta tai X nimettömissä peleissä", O: "Valkea tai O nimettömissä peleissä" },
  start: (count) => `Kertaa ${games(count)}`,
  limit: (most, all) => `Näkyvissä on ${most}/${all} peliä. Muut löydät haulla.`,
  progress: (done, all) => (done < all ? `${done}/${all} peliä kerrattu.` : `${games(all)} kerrattu.`),
  missing: (count) => `Pois jäi ${games(count)}: poistettu, vioittunut tai ei enää sinun.`,
  elsewhere: "Voit tehdä sillä aikaa muuta.",
  stopped: "Kertaus on pysäytetty.",
  goOn: "Jatka",

  asBlack: "Mustilla",
  asWhite: "Valkeilla",
  asStarter: "Kun aloitit",
  asSecond: "Kun vastustaja aloitti",
  counts: ({ wins, losses, draws, unfinished }) =>
    [
      counted(wins, "voitto", "voittoa"),
      counted(losses, "tappio", "tappiota"),
      draws > 0 && counted(draws, "tasapeli", "tasapeliä"),
      unfinished > 0 && `${unfinished} kesken`,
    ]
      .filter(Boolean)
      .join(", "),
  winsDecided: "Voitot ratkesivat",
  lossesDecided: "Tappiot ratkesivat",
  decided: ({ games, median, latest }, among) =>
    `${median === latest ? "Siirtoon" : `Puolet siirtoon ${median} ja kaikki siirtoon`} ${latest} mennessä${games < among ? ` (tiedossa ${games}/${among})` : ""}`,
  commonest: "Yleisin virhe",
  often: (kinds, count, all) => `${kinds.join(". ")} (${kinds.length > 1 ? "kukin " : ""}${count}/${all})`,
  noMistakes: "Virheitä ei löytynyt",

  youHad: (side) => `Sinä: ${side}`,
  results: { win: "Voitto", loss: "Tappio", draw: "Tasapeli", unfinished: "Ei tulosta" },
  reasons: { resignation: "(luovutus)", time: "(aika)", forfeit: "(tuomio)", foul: "(kielletty siirto)" },
  move: (number, cell) => `${number}\u00a0(${cell})`,
  noBetterMove: "Parempaa siirtoa ei löytynyt",
  waiting: "Odottaa…",
  noDecidingMove: "Ei löytynyt",
  certainty: {
    proven: (move) => `Siirto ${move}`,
    probable: (move) => `Luultavasti siirto ${move}`,
    atTheLatest: (move) => `Viimeistään siirto ${move}`,
    lostFromStart: (move) => `Ennen siirtoa ${move}`,
  },
  ownMistake: {
    foul: "Teit kielletyn siirron",
    missedWin: "Hukkasit voiton",
    missedBlock: "Et estänyt suoraa",
    allowedFork: "Sallit kaksoisuhan",
    losingBlock: "Valitsit häviävän torjunnan",
    losingAttack: "Valitsit häviävän hyökkäyksen",
    allowedWin: "Sallit varman voiton",
  },
  theirMistake: {
    foul: "Hän teki kielletyn siirron",
    missedWin: "Hän hukkasi voiton",
    missedBlock: "Hän ei estänyt suoraa",
    allowedFork: "Hän salli kaksoisuhan",
    losingBlock: "Hän valitsi häviävän torjunnan",
    losingAttack: "Hän valitsi häviävän hyökkäyksen",
    allowedWin: "Hän salli varman voiton",
  },
  hadWin: "Sinulla oli voittoasema",
  theyHadWin: "Hänellä oli voittoasema",
};
