/** Every word of the page in English. Other languages have the same shape. */

/** @import { Side } from "./sides.js" */
/** @import { Language } from "../logic/language.js" */
import { coachEn } from "./coach-en.js";
import { diagramsEn } from "./diagrams-en.js";
import { gamesEn } from "./games-en.js";
import { liveEn } from "./live-en.js";
import { matchEn } from "./match-en.js";
import { withMinusSign } from "./minus.js";
import { proofsEn } from "./proofs-en.js";
import { puzzlesEn } from "./puzzles-en.js";
import { recordsEn } from "./records-en.js";
import { MARK_NAMES, side } from "./sides.js";
import { studyEn, studyLabelsEn } from "./study-en.js";
import { variantsEn } from "./variants-en.js";

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${withMinusSign(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;

/** @type {(value: number) => string} */
const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 3 });

/** @type {(toWin: number, exact: boolean) => string} */
const inARow = (toWin, exact) => `${exact ? "exactly " : ""}${toWin} in a row`;

export const en = {
  language: /** @type {Language} */ ("en"),
  languageName: "English",
  number,
  /** `textsFor` replaces these with the colours where the board has stones. */
  sides: MARK_NAMES,
  colours: { black: side("Black"), white: side("White") },

  /** For the `data-text` and `data-label` attributes in index.html. */
  labels: {
    ...studyLabelsEn,
    title: "Tic-tac-toe",
    menu: "Main menu",
    play: "Play",
    friend: "Friend",
    analysisTab: "Analysis",
    myGames: "My games",
    changeGame: "Choose the board and the opponent",
    chooseGame: "Choose a game",
    rules: "Rules",
    puzzles: "Puzzles",
    dice: "Dice",
    turnsLeft: "Turns left",
    undo: "Undo",
    hint: "Hint",
    showValues: "Show winning moves",
    review: "Review",
    leavePractice: "Leave practice",
    nextRound: "Next round",
    tryAgain: "Try again",
    solution: "Solution",
    analyse: "Analyse",
    howFriendWorks: "By link, you send your friend a link after each move. They answer with a new one.",
    friendFromFile:
      "This game runs from a file. Your friend needs a copy of it, and adds the end of your link, from the # sign, to its address.",
    invite: "Invite a friend",
    shareInvitation: "Send the invitation",
    invitation: "The invitation",
    invitationCode: "The invitation as a QR code",
    allowTakeBack: "Allow it",
    refuseTakeBack: "Say no",
    claimWin: "Claim the win",
    goOnByLink: "Go on by link",
    playLiveAgain: "Play live again",
    optionalName: "Your name, if you like",
    showName: "Show it",
    sendLink: "Send the link",
    sendAgain: "Send it again",
    showLatest: "Show the latest position",
    keepKnown: "Keep my game",
    acceptLink: "Use this link",
    rematch: "Rematch",
    analysis: "Analysis board",
    openRecord: "Open a game…",
    recordTitle: "Open a game",
    recordText:
      "Paste a game or a link, or drop a file here. It can be moves, SGF, PlayOK, Piskvork, RenLib or RIF.",
    open: "Open",
    chooseFile: "Choose a file",
    recordBoard: "Board, if the game does not say",
    rule: "Rule",
    recordRule: "Rule, if the game does not say",
    encoding: "Encoding",
    findGame: "Find a name, a date or a number",
    keepRecords: "Add them all to My games",
    comment: "Comment",
    saveSgf: "Save as SGF",
    copyMoves: "Copy moves",
    flipped: "Row 1 at the bottom",
    stepFirst: "To the start",
    stepBack: "Previous move",
    stepForward: "Next move",
    stepLast: "To the end",
    why: "Why?",
    backToLine: "Back to the game",
    reviewProgress: "Reviewing the game",
    stop: "Stop",
    startReview: "Review the game",
    graph: "How the game went",
    proven: "certain",
    estimated: "a guess",
    mistake: "mistake",
    praise: "Well played",
    moves: "Moves",
    promoteLine: "Make this the game",
    deleteLine: "Delete from here",
    takeBack: "Take back",
    moveNumbers: "Move numbers",
    playOn: "Play on from here",
    close: "Close",
    score: "Score",
    wins: "Wins",
    draws: "Draws",
    losses: "Losses",
    restart: "Restart Game",
    endGame: "End Game",
    top10: "Top 10",
    board: "Board",
    game: "Game",
    moreBoards: "More…",
    opening: "Opening",
    clock: "Clock",
    minutes: "Minutes",
    increment: "Extra seconds a move",
    resign: "Resign",
    offerDraw: "Offer a draw",
    stones: "Black and white stones",
    rows: "Rows",
    columns: "Columns",
    toWin: "In a row",
    opponent: "Opponent",
    yourMark: "Your mark",
    starter: "Who starts",
    copyLink: "Copy link",
    report: "How it went",
    newGame: "New game",
    noRounds: "No round was played to its end.",
    howOpponentsWork: "How the opponents work",
    backToGame: "Back to the game",
    backToReport: "Back to the report",
    rollTitle: "Roll the dice",
    diceCount: "Dice",
    roll: "Roll",
    experiment: "Are they fair?",
    rollCount: "Rolls",
    runExperiment: "Run",
    face: "Face",
    total: "Total",
    totalsTitle: "The total of each roll",
    rolled: "Rolled",
    fair: "Fair dice",
    yourName: "Your name",
    save: "Add my name",
    dontSave: "No, thanks",
    keepTop10: "Keep the top 10 on this device",
    searchGames: "Search by name, board or date",
    moreGames: "Show more",
    exportAll: "Export everything",
    exportSgf: "Export as SGF",
    importBackup: "Import a file",
    howKept:
      "Your games stay on this device. To move them, export everything, and import that file on the other device.",
    reviewSeveral: "Review several games",
    reviewThemAll: "Review them all",
    openFiles: "Open files…",
    noBatchGames: "There are no finished games to review yet. Open a file of your games, or play some.",
    whoAreYou: "Which player are you?",
    allGames: "All of these",
    backToTable: "Back to the table",
    batchProgress: "Reviewing the games",
    practiseMistakes: "Practise my mistakes",
    chooseOthers: "Choose other games",
    decidingMove: "Deciding move",
    mistakeKind: "Mistake",
    myMistakes: "My mistakes",
    eraseAll: "Erase everything on this device",
    cancel: "Cancel",
    eraseTitle: "Erase everything?",
    eraseText:
      "Your games, notes, solved puzzles, scores and settings on this device will be gone. You cannot undo this.",
    erase: "Erase",
  },

  rules: {
    winning:
      "Take turns to mark an empty cell. The first to make a line wins. It takes three marks on the small board, and more on larger ones. If the board is full and nobody has a line, it is a draw.",
    diagrams: {
      line: {
        term: "A line",
        meaning: "can go across, down or at a slant.",
        picture: "Three X marks at a slant, from corner to corner.",
      },
      fork: {
        term: "A fork",
        meaning: "is two ways to win at once. X can win at either dot, and O can block only one.",
        picture: "X has two in the top row and two at a slant, and both lines have an empty cell.",
      },
      openThree: {
        term: "An open three",
        meaning:
          "is three in a row with room at both ends. In five in a row, block it at once, or X makes a fork at a dot.",
        picture: "Three X marks in a row, with two empty cells at each end.",
      },
    },
    others: [
      "Against the computer, a win is +2 points, a draw +1 and a loss −2. If you use Undo, Hint or Show winning moves, you get 0 points, or −2 if you lose.",
      "Restart Game and End Game take your score to the top 10.",
      "On a keyboard, the arrows move and Enter marks a cell. On 3×3, the keys 1 to 9 work too.",
      "Whoever starts ordinary five in a row on 15×15 can always win: Victor Allis and his colleagues proved it in 1993–94, and the Best level plays such a proof. That is why clubs play Swap2 or renju, which give the other player a fair chance.",
    ],
  },
  /** @type {(toWin: number) => string} */
  exactRule: (toWin) =>
    `On this board only exactly ${toWin} in a row wins. A longer line does not, and play goes on. A move that makes exactly ${toWin} one way wins even if it makes more another way.`,
  freeRule: "On this board a longer line wins too.",

  levels: {
    beginner: "Beginner",
    easy: "Easy",
    classic: "Classic",
    relaxed: "Relaxed",
    casual: "Casual",
    fair: "Fair",
    keen: "Keen",
    steady: "Steady",
    careful: "Careful",
    medium: "Medium",
    clever: "Clever",
    tricky: "Tricky",
    sharp: "Sharp",
    tough: "Tough",
    hard: "Hard",
    master: "Master",
    champion: "Champion",
    grandmaster: "Grandmaster",
    best: "Best",
  },
  secondPerson: "A second person",
  howLevelsPlay: {
    beginner: "Misses most lines, even its own wins.",
    easy: "Wins when it can, but often forgets to block.",
    classic: "Wins and blocks, but has no plan.",
    relaxed: "Sees a line only when it is long, and not always then.",
    casual: "Often misses slanting lines and lines with a gap.",
    fair: "Builds and blocks lines, but often misses one.",
    keen: "Builds lines eagerly, and misses yours now and then.",
    steady: "Hardly ever misses a line.",
    careful: "Sees every line, but does not think ahead.",
    medium: "Never misses a win or a block, and looks a little ahead.",
    clever: "Tries out a few moves before it chooses.",
    tricky: "Thinks far enough ahead to set traps.",
    sharp: "Is quick to use your mistakes.",
    tough: "Sees through most traps.",
    hard: "Looks several moves ahead, and answers at once.",
    master: "Makes long plans, and few mistakes.",
    champion: "Punishes even a small mistake.",
    grandmaster: "The strongest of those that answer at once.",
    best: "Thinks for up to a second. Nobody can beat it on 3×3.",
  },
  howTwoPlay: "You take turns on this device.",
  /** @type {(level: string, place: number, levels: number) => string} */
  rankedLevel: (level, place, levels) => `${level} (${place} of ${levels})`,
  newScore: "A new game, clock or opponent starts a new score.",
  /** @type {(level: string, isStronger: boolean) => string} */
  offerLevel: (level, isStronger) => `${isStronger ? "Too easy" : "Too hard"}? Try ${level}`,
  /** @type {(board: string) => string} */
  offerBoard: (board) => `Only draws? Try ${board}`,
  starters: { X: "X", O: "O", alternate: "Take turns", dice: "Roll the dice" },
  /** Where the starter is Black, one list chooses both the mark and the starter. */
  turns: { you: "You", computer: "The computer", friend: "Your friend" },

  /** @type {(rows: number, columns: number, toWin: number, exact: boolean) => string} */
  boardName: (rows, columns, toWin, exact) => `${rows}×${columns}, ${inARow(toWin, exact)}`,
  /** @type {typeof inARow} */
  goal: (toWin, exact) => `Get ${inARow(toWin, exact)} to win.`,
  shortGoal: inARow,
  unknownRule: "This game has a rule that the page does not know, so it cannot tell who wins.",
  /** @type {(side: Side, toWin: number) => string} */
  overline: (side, toWin) => `${side}’s line is too long: it takes exactly ${toWin} to win.`,

  status: { yours: "Your turn", thinking: "Thinking…", win: "You win!", lose: "You lose", draw: "A draw" },
  /** @type {(side: Side) => string} */
  youAre: (side) => `You are ${side}.`,
  /** @type {(side: Side) => string} */
  turnOf: (side) => `${side} to move`,
  /** @type {(side: Side) => string} */
  wonBy: (side) => `${side} wins!`,
  /** @type {(side: Side) => string} */
  winsOf: (side) => `${side} wins`,
  /** @type {(side: Side, cell: string) => string} */
  played: (side, cell) => `${side} played ${cell}.`,
  /** @type {(side: Side) => string} */
  passed: (side) => `${side} passed.`,
  /** @type {(cell: string) => string} */
  touchAgain: (cell) => `Touch ${cell} again to mark it.`,
  /** @type {(one: [Side, number], other: [Side, number], first: Side) => string} */
  tossed: ([one, x], [other, o], first) => `${one} rolled ${x} and ${other} ${o}, so ${first} starts.`,
  tossTied: "A tie was rolled again.",

  /** @type {(points: number) => string} */
  earned: (points) => `This round: ${points > 0 ? "+" : ""}${counted(points, "point")}.`,
  assisted: "With help, you get 0 points, or −2 if you lose.",
  alreadyCounted: "This round has already been counted.",
  countedAs: {
    win: "This round has already been counted, as a win.",
    draw: "This round has already been counted, as a draw.",
    lose: "This round has already been counted, as a loss.",
  },
  /** @type {(side: Side) => string} */
  countedFor: (side) => `This round has already been counted, as a win for ${side}.`,
  /** @type {(side: Side) => string} */
  sideChanged: (side) => `You have changed sides, and now play ${side}.`,
  practice: "This is practice, so it gives no points.",

  empty: "empty",
  cellNotes: {
    last: "last move",
    mistake: "mistake",
    advice: "suggested",
    best: "a best move",
    runnerUp: "",
    threat: "threatened",
    preview: "chosen",
    aim: "",
  },
  /** @type {(number: number) => string} */
  moveNumber: (number) => `move ${number}`,
  /** @type {(number: number, side: Side) => string} */
  ghostStone: (number, side) => `step ${number} of the line, for ${side}`,
  winningLine: "winning line",
  values: { win: "win", draw: "draw", lose: "lose" },
  valueKey: "+ win, = draw, − lose.",
  valuing: "Checking every move…",
  unproven: "The coach is not sure about the blank cells.",

  hinting: "Looking for a move…",
  /** @type {(cell: string, reason: string) => string} */
  hinted: (cell, reason) => `Play ${cell}: ${reason}.`,
  /** @type {(side: Side, cell: string) => string} */
  hintedLost: (side, cell) => `${side} can be beaten now. Try ${cell} to hold out.`,
  reasons: {
    wins: "it wins",
    blocks: "it blocks a winning line",
    forks: "it makes a fork",
    blockIsForbidden: "it makes a four that cannot be blocked",
    stopsFork: "it stops a fork",
    forcesWin: "it leads to a sure win",
    holdsDraw: "it keeps the game a draw",
    bestGuess: "it looks best, but that is a guess",
  },

  coach: coachEn,
  proofs: proofsEn,
  diagrams: diagramsEn,
  games: gamesEn,
  live: liveEn,
  match: matchEn,
  puzzles: puzzlesEn,
  records: recordsEn,
  study: studyEn,
  variants: variantsEn,

  friend: {
    theirTurn: "Waiting for your friend",
    sendNow: "Send your move",
    /** @type {(side: Side) => string} */
    guessed: (side) => `It looks like you are ${side}.`,
    /** @type {(side: Side, takenFor: Side) => string} */
    switchTo: (side, takenFor) => `I am ${side}, not ${takenFor}`,
    /** @type {(cell: string) => string} */
    played: (cell) => `Your friend played ${cell}.`,
    switchSeat: "I am the other player",
    offersDraw: "Your friend offers a draw. To decline, make your move.",
    offerWaits: "Now make your move. Your offer of a draw goes with it.",
    sendOffer: "Send your friend the link. It has your offer of a draw.",
    moved: "Your friend has moved.",
    passed: "Your friend passed.",
    begin: "Make the first move, then send your friend the link.",
    sendMove: "Now send your friend the link.",
    sendIfUnsent: "Send the link, if you have not done that yet.",
    sendEnding: "Send the link, so that your friend sees the end.",
    sendRematch: "Your friend starts. Send them the link.",
    waiting: "Their answer comes as a new link.",
    olderLink: "An older link",
    older: "This game has gone on since that link was sent.",
    answered: "You have already made your move. Send the link to it, or undo it.",
    otherLink: "This link is different",
    altered: "It changes a move that was already made. Which game do you want to go on with?",
    ahead: "It has a move of yours that was not made here. Which game do you want to go on with?",
  },

  /** @type {(rounds: number) => string} */
  rounds: (rounds) => counted(rounds, "round"),
  /** @type {(points: number) => string} */
  points: (points) => counted(points, "point"),
  vacant: "Vacant",
  /** @type {(points: number, place: number) => string} */
  qualified: (points, place) => `You are no. ${place}, with ${counted(points, "point")}`,
  /** @type {(name: string, place: number) => string} */
  listed: (name, place) => `${name} is no. ${place}.`,
  /** @type {(isKept: boolean) => string} */
  top10Lasts: (isKept) =>
    isKept ? "The top 10 stays on this device." : "The top 10 goes when you close or reload the page.",
  /** @type {(points: number) => string} */
  missedList: (points) => `With ${counted(points, "point")}, you missed the top 10.`,
  nameFaults: {
    empty: "Please enter a name.",
    digit: "A name cannot have digits.",
    special: "No special characters. Use letters, with one space, hyphen or apostrophe between words.",
    tooLong: "That is too long. A name can have 30 characters, and a letter four accents.",
  },
  results: { win: "Win", draw: "Draw", lose: "Loss" },
  withHelp: "with help",
  /** @type {(round: number) => string} */
  reviewRound: (round) => `Review round ${round}`,

  /** @type {(total: number, doubles: boolean) => string} */
  rollTotal: (total, doubles) => `Total ${number(total)}, ${doubles ? "doubles!" : "no doubles"}`,
  experiment: {
    idle: "Roll many times, and see how often each face and total comes up.",
    running: "Rolling…",
  },
  /** @type {(dice: number, rolls: number) => string} */
  trial: (dice, rolls) =>
    `${number(dice)} ${dice === 1 ? "die" : "dice"}, ${number(rolls)} ${rolls === 1 ? "roll" : "rolls"}.`,
  /** @type {(mean: number, deviation: number) => string} */
  experimented: (mean, deviation) =>
    `One die showed ${number(mean)} on average, with a spread (standard deviation) of ${number(deviation)}. For a fair die these are 3.5 and 1.708.`,
  /** @type {(label: string, min: number, max: number) => string} */
  outOfRange: (label, min, max) => `${label}: enter a whole number from ${min} to ${number(max)}.`,

  notices: {
    copied: "The link is copied.",
    copiedMoves: "The moves are copied.",
    reading: "Reading the games…",
    loading: "Loading…",
    engineMissing: "A part of the game did not load. Check your connection. The page keeps trying.",
    bothWon: "Both sides cannot have a winning line.",
    ruleRefused: "That rule does not fit this game: play goes on after it would have ended.",
    copyByHand: "Copy it from here:",
    nextRound: "The change starts with the next round.",
    timeRanOut: "The time has run out in your timed game.",
    inMyGames: "The game that you left is in My games.",
    noRelay: "This site has no live play, so the game goes by link.",
    seatTaken: "Someone else took the seat just before you.",
    takenBack: "The move is taken back.",
    rematchBegun: "The rematch has begun.",
    friendWaits: "It is your turn. Press Friend to go back to the game.",
    earlyClaim: "Your friend claimed a win on time too soon. Here it does not count.",
    noBatchPuzzle: "No move in these games makes a good puzzle.",
    noPuzzle: "No move here makes a good puzzle, so this is the review.",
    updating: "The link is from a newer version of the game. Updating…",
    updated: "The link is from a newer version, which is now ready. Reload the page to open it.",
    noUpdate: "The link needs a newer version of the game, and none was found. Try again later, online.",
    erased: "Everything on this device is erased.",
    enteredElsewhere: "Another tab put these rounds in the top 10, so they do not count again here.",
  },
  storage: {
    nothingKept: "This browser lets the page keep nothing. Your games go when you close or reload the page.",
    faults: {
      blocked: "This browser does not let the page keep games. They go when you close or reload the page.",
      full: "This device is full. New games go when you close or reload the page. Old ones are safe.",
      newer:
        "A newer version of this page has your games. Reload to get it. Until then, nothing new is kept.",
      damaged: "What an older version of this page kept is damaged. It is left as it is.",
      tab: "This tab cannot keep its game through a reload.",
    },
  },
  brokenLink: "The link is broken:",
  /** Each follows the piece of the link that is at fault. */
  linkFaults: {
    noGame: "it names no game.",
    cut: "its end is missing.",
    board: "is not a board, such as 3x3x3.",
    size: "is too large or small. A board has 1 to 26 rows and columns.",
    toWin: "asks for a line that does not fit the board.",
    variant: "is not a rule that this version knows.",
    mixedRules: "is not one rule. The letters are e, r, c or ec.",
    needsFive: "cannot be played: renju and caro need five in a row.",
    afterFoul: "comes after a forbidden move, which ended the game.",
    match: "does not fit the game’s moves.",
    clock: "is not a clock, such as 5+3, or the game has begun.",
    over: "is already over.",
    move: "is not a cell, such as b2.",
    offBoard: "is off the board.",
    taken: "is already taken.",
    afterEnd: "comes after the end of the game.",
    tooLong: "is too long to be a position.",
    bothWon: "is impossible, because both X and O have won.",
    tooManyPasses: "is one pass too many. A game has at most 1,000.",
    level: "is not a level.",
    mark: "is not X or O.",
    line: "does not start as the game does.",
    step: "is not one of the moves.",
  },
  /** @type {(text: string) => string} */
  quote: (text) => `“${text}”`,
  loading: {
    title: "Loading…",
    failed: "This did not load",
    advice: "Check your connection and try again. If that does not help, reload the page.",
  },
  /** @type {(cause: string) => string} */
  loadFailure: (cause) =>
    `The game could not load its WebAssembly core (${cause}). Check your connection, and reload the page.`,
};

/** @typedef {typeof en} Texts */
