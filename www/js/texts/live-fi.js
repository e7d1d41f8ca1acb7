/** The words of live play in Finnish. */

/** @import { liveEn } from "./live-en.js" */

/** @type {typeof liveEn} */
export const liveFi = {
  inviteOrMove: "Kutsu kaveri verkkopeliin. Tai tee siirto ja lähetä jokainen siirto linkkinä.",
  inviteOrSend: "Kutsu kaveri verkkopeliin. Tai lähetä linkki ja jokainen siirto uutena linkkinä.",
  clockNeedsLive: "Kellon kanssa pelataan verkossa. Aloita kutsumalla kaveri.",
  connecting: "Yhdistetään…",
  opening: "Peli avautuu.",
  send: "Lähetä kutsu kaverille.",
  sendAndMove: "Lähetä kutsu kaverille. Voit siirtää jo odottaessasi.",
  invitationSeats: "Linkin ensimmäinen avaaja pelaa kanssasi. Muut voivat katsoa.",
  invitationWatches: "Tällä linkillä kuka vain voi katsoa peliä.",
  youStart: "Sinä aloitat.",
  friendOpens: "Kaveri pelaa Swap2-avauksen seuraavan osan.",
  watching: "Molemmat paikat on varattu, joten katsot peliä.",
  offeredDraw: "Tarjosit tasapeliä.",
  askTakeBack: "Pyydä kumoamista",
  requests: {
    takeBack: { yours: "Pyysit saada kumota siirtosi.", theirs: "Kaveri pyytää saada kumota siirtonsa." },
    refused: { yours: "Kaveri ei suostunut, joten siirto jää voimaan.", theirs: "Siirto jää voimaan." },
    rematch: { yours: "Pyysit uusintaa.", theirs: "Kaveri pyytää uusintaa." },
  },
  presence: { here: "paikalla", away: "poissa" },
  here: "Kaveri on paikalla.",
  away: "Kaveri on poissa.",
  awayUntimed: "Kaveri on poissa. Peli odottaa.",
  replaced: "Kaveri jatkaa peliä jonkun muun kanssa.",
  unreachable: "Verkkopeliin ei saada yhteyttä. Sivu yrittää yhä.",
  overtime: "Kaverin aika näyttää loppuneen. Odota puoli minuuttia.",
  mayClaim: "Kaverin aika on loppunut.",
  tally: (left, right, draws) => `${left}–${right}${draws > 0 ? `, ${draws} tasan` : ""}`,
};
