/** The words of live play in English. */

export const liveEn = {
  inviteOrMove: "Invite a friend to play live. Or make a move, and send each move as a link.",
  inviteOrSend: "Invite a friend to play live. Or send the link, and each move as a new one.",
  clockNeedsLive: "A game with a clock is played live. Invite a friend to begin.",
  connecting: "Connecting…",
  opening: "The game is opening.",
  send: "Send your friend the invitation.",
  sendAndMove: "Send your friend the invitation. You can move while you wait.",
  invitationSeats: "Whoever opens this link first plays with you. Others can watch.",
  invitationWatches: "Anyone with this link can watch.",
  youStart: "You start.",
  friendOpens: "Your friend plays the next part of Swap2.",
  watching: "Both seats are taken, so you are watching.",
  offeredDraw: "You have offered a draw.",
  askTakeBack: "Ask to undo",
  requests: {
    takeBack: {
      yours: "You have asked to take your move back.",
      theirs: "Your friend asks to take their move back.",
    },
    refused: { yours: "Your friend said no, so the move stays.", theirs: "The move stays." },
    rematch: { yours: "You have asked for a rematch.", theirs: "Your friend asks for a rematch." },
  },
  presence: { here: "here", away: "away" },
  here: "Your friend is here.",
  away: "Your friend is away.",
  awayUntimed: "Your friend is away. The game waits.",
  replaced: "Your friend has gone on with someone else.",
  unreachable: "No connection to live play. The page keeps trying.",
  overtime: "Your friend’s time seems to be up. Wait half a minute.",
  mayClaim: "Your friend’s time is up.",
  /** @type {(left: number, right: number, draws: number) => string} */
  tally: (left, right, draws) => `${left}–${right}${draws > 0 ? `, ${draws} drawn` : ""}`,
};
