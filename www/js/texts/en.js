/** Every word of the page in English. Other languages have the same shape. */

/** @import { Mark } from "../core/bindings.js" */
/** @import { Language } from "../logic/language.js" */
import { coachEn } from "./coach-en.js";
import { withMinusSign } from "./minus.js";
import { puzzlesEn } from "./puzzles-en.js";
import { recordsEn } from "./records-en.js";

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

  /** For the `data-text` and `data-label` attributes in index.html. */
  labels: {
    title: "Tic-tac-toe",
    rules: "Rules",
    puzzles: "Puzzles",
    dice: "Dice",
    turnsLeft: "Turns left",
    undo: "Undo",
    hint: "Hint",
    showValues: "Show values",
    review: "Review",
    leavePractice: "Leave practice",
    nextRound: "Next round",
    tryAgain: "Try again",
    solution: "Solution",
    analyse: "Analyse",
    dailyPuzzle: "Puzzle of the day",
    inviteFriend: "Play a friend by link",
    howFriendWorks: "After each move, send your friend the link. They answer with a new one.",
    friendFromFile:
      "This game is a file, so your friend puts the link’s end, from #, after their own copy’s address.",
    sendLink: "Send the link",
    showLatest: "Show the latest position",
    lastFriendGame: "Bring back the last game",
    rematch: "Rematch",
    analysis: "Analysis board",
    openRecord: "Open a game…",
    recordTitle: "Open a game",
    recordText: "Paste move text, PlayOK, Piskvork, SGF or a link, or drop a file here",
    open: "Open",
    chooseFile: "Choose a file",
    recordBoard: "Board, for a record with no size",
    rule: "Rule",
    recordRule: "Rule, for a record with none",
    encoding: "Encoding",
    findGame: "Find a name, a date or a number",
    comment: "The record’s comment",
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
    lastAnalysis: "Bring back the last analysis",
    stop: "Stop",
    startReview: "Review the game",
    graph: "How the game went",
    proven: "proven",
    estimated: "estimate",
    mistake: "mistake",
    praise: "Well played",
    moves: "Moves",
    promoteLine: "Make main line",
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
    settings: "Settings",
    board: "Board",
    otherSize: "Another size…",
    rows: "Rows",
    columns: "Columns",
    toWin: "In a row",
    exact: "Exactly: a longer line does not win",
    useSize: "Use",
    opponent: "Opponent",
    yourMark: "Your mark",
    starter: "Who starts",
    remember: "Remember on this device",
    eraseUnread: "Erase the stored data",
    copyLink: "Copy link",
    bringBack: "Bring it back",
    bringBackLater: "Bring back the game that was set aside",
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
    save: "Save",
    dontSave: "Don't save",
    cancel: "Cancel",
    eraseTitle: "Erase what is stored?",
    eraseText:
      "The top 10 lists, settings, games, study and solved puzzles on this device will be erased for good.",
    erase: "Erase",
  },

  rules: [
    "Take turns to mark an empty cell. The first to get a line across, down or diagonally wins: three marks on the small board, more on larger ones. A full board with no line is a draw.",
    "Against the computer a win is +2, a draw +1 and a loss −2. A round with Undo, Hint or Show values counts for 0, or −2 if lost.",
    "Restart Game and End Game take your score to the top 10.",
    "On a keyboard, the arrows move and Enter marks a cell. On 3×3, the keys 1 to 9 work too.",
  ],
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
    best: "Best",
  },
  secondPerson: "A second person",
  howLevelsPlay: {
    beginner: "Misses most lines, even its own wins.",
    easy: "Takes a win that it has, but often misses yours.",
    classic: "Wins if it can, else blocks, else takes the first free cell.",
    relaxed: "Sees a line only when it is long, and not always then.",
    casual: "Mostly misses slanting lines, gaps and what is far away.",
    fair: "Builds and blocks lines, but often misses one.",
    keen: "Builds on every mark, and misses a line now and then.",
    steady: "Seldom misses a line.",
    careful: "Sees every line, but does not think ahead.",
    medium: "Never misses a win or a block, and looks a little ahead.",
    clever: "Tries out a few moves before it chooses.",
    tricky: "Thinks far enough ahead to set traps.",
    sharp: "Is quick to punish a mistake.",
    tough: "Sees through most traps.",
    hard: "Looks several moves ahead, and answers at once.",
    master: "Makes long plans, and seldom slips.",
    champion: "The strongest that answers at once.",
    best: "Thinks for up to a second. Perfect wherever it has a proof, so always on 3×3.",
  },
  /** @type {(level: string, isStronger: boolean) => string} */
  offerLevel: (level, isStronger) => `Try ${isStronger ? "a harder" : "an easier"} opponent: ${level}`,
  starters: { X: "X", O: "O", alternate: "Alternately", dice: "Roll the dice" },

  /** @type {(rows: number, columns: number, toWin: number, exact: boolean) => string} */
  boardName: (rows, columns, toWin, exact) => `${rows}×${columns}, ${inARow(toWin, exact)}`,
  /** @type {typeof inARow} */
  goal: (toWin, exact) => `Get ${inARow(toWin, exact)} to win.`,
  unknownRule: "This game uses a rule that is not supported, so the board cannot tell who wins.",
  /** @type {(mark: Mark, toWin: number) => string} */
  overline: (mark, toWin) => `${mark}’s line is too long: it takes exactly ${toWin} to win.`,

  status: { yours: "Your turn", thinking: "Thinking…", win: "You win!", lose: "You lose", draw: "A draw" },
  /** @type {(mark: Mark) => string} */
  youAre: (mark) => `You are ${mark}.`,
  /** @type {(mark: Mark) => string} */
  turnOf: (mark) => `${mark} to move`,
  /** @type {(mark: Mark) => string} */
  wonBy: (mark) => `${mark} wins!`,
  /** @type {(mark: Mark) => string} */
  winsOf: (mark) => `${mark} wins`,
  /** @type {(mark: Mark, cell: string) => string} */
  played: (mark, cell) => `${mark} played ${cell}.`,
  /** @type {(mark: Mark) => string} */
  passed: (mark) => `${mark} passed.`,
  /** @type {(cell: string) => string} */
  touchAgain: (cell) => `Touch ${cell} again to mark it.`,
  /** @type {(x: number, o: number, first: Mark) => string} */
  tossed: (x, o, first) => `X rolled ${x} and O ${o}, so ${first} starts.`,
  tossTied: "A tie was rolled again.",

  /** @type {(points: number) => string} */
  earned: (points) => `This round: ${points > 0 ? "+" : ""}${counted(points, "point")}.`,
  assisted: "With help, a round counts for 0, or −2 if lost.",
  alreadyCounted: "This round has already been counted.",
  countedAs: {
    win: "This round has already been counted, as a win.",
    draw: "This round has already been counted, as a draw.",
    lose: "This round has already been counted, as a loss.",
  },
  /** @type {(mark: Mark) => string} */
  countedFor: (mark) => `This round has already been counted, as a win for ${mark}.`,
  /** @type {(mark: Mark) => string} */
  sideChanged: (mark) => `You have changed sides, and now play ${mark}.`,
  /** @type {(opponent: string) => string} */
  practice: (opponent) => `Practice, not counted. Opponent: ${opponent}.`,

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
  /** @type {(number: number, mark: Mark) => string} */
  ghostStone: (number, mark) => `step ${number} of the line, for ${mark}`,
  winningLine: "winning line",
  values: { win: "win", draw: "draw", lose: "lose" },
  valueKey: "+ win, = draw, − lose.",
  valuing: "Proving values…",
  unproven: "Blank cells are not proven.",

  hinting: "Looking for a move…",
  /** @type {(cell: string, reason: string) => string} */
  hinted: (cell, reason) => `Play ${cell}: ${reason}.`,
  /** @type {(mark: Mark, cell: string) => string} */
  hintedLost: (mark, cell) => `${mark} is lost; ${cell} is the longest defence found.`,
  reasons: {
    wins: "it wins",
    blocks: "it blocks a winning line",
    forks: "it forks, with two threats at once",
    stopsFork: "it stops a fork",
    forcesWin: "it forces a win",
    holdsDraw: "it holds the draw",
    bestGuess: "this is only a best guess",
  },

  coach: coachEn,
  puzzles: puzzlesEn,
  records: recordsEn,

  friend: {
    theirTurn: "Your friend’s turn",
    /** @type {(cell: string) => string} */
    played: (cell) => `Your friend played ${cell}.`,
    moved: "Your friend has moved.",
    passed: "Your friend passed.",
    begin: "Make the first move, then send your friend the link.",
    sendMove: "Now send your friend the link.",
    sendEnding: "Send the link, so that your friend sees the end.",
    sendRematch: "Your friend starts this time. Send them the link.",
    waiting: "Waiting for your friend’s link.",
    olderLink: "An older link",
    older: "This game has gone on since that link was sent.",
    altered: "This link changes a move that was already made.",
    ahead: "This link has a move for you that was not made here.",
  },

  /** @type {(rounds: number) => string} */
  rounds: (rounds) => counted(rounds, "round"),
  /** @type {(points: number) => string} */
  points: (points) => counted(points, "point"),
  vacant: "Vacant",
  /** @type {(points: number, place: number) => string} */
  qualified: (points, place) => `You are no. ${place}, with ${counted(points, "point")}`,
  /** @type {(name: string, place: number) => string} */
  saved: (name, place) => `Saved: ${name} is no. ${place}.`,
  /** @type {(points: number) => string} */
  missedList: (points) => `With ${counted(points, "point")}, the run missed the top 10.`,
  nameFaults: {
    empty: "Please enter a name.",
    digit: "A name cannot have digits.",
    special: "No special characters: only letters, with single spaces, hyphens or apostrophes between.",
    tooLong: "Too long: a name has at most 30 characters, and a letter at most four accents.",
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
    `Average ${number(mean)}, standard deviation ${number(deviation)}. Fair dice give 3.5 and 1.708.`,
  /** @type {(label: string, max: number) => string} */
  outOfRange: (label, max) => `${label}: enter a whole number from 1 to ${number(max)}.`,

  notices: {
    copied: "The link is copied.",
    copiedMoves: "The moves are copied.",
    reading: "Reading the games…",
    engineMissing: "A part of the game did not load. Check your connection. The page keeps trying.",
    ruleRefused: "That rule does not fit: a line goes on after what it counts as a win.",
    studyTooLarge: "This study is too large to remember on this device. Use Save as SGF to keep it.",
    copyByHand: "Copy it from here:",
    nextRound: "The change applies from the next round.",
    setAside: "The game was set aside.",
    broughtBack: "The game is back.",
    updating: "The link is from a newer version of the game. Updating…",
    updated: "The link is from a newer version, which is now ready. Reload the page to open it.",
    noUpdate: "The link needs a newer version of the game, and none was found. Try again later, online.",
    erased: "The stored data is erased.",
    enteredElsewhere: "These rounds entered the top 10 in another tab, so they no longer count here.",
    damaged: "The stored data is damaged. It is kept as it is, and nothing new is remembered.",
    newer: "The stored data is from a newer version. It is kept as it is, and nothing new is remembered.",
    refused: "The browser’s storage is blocked or full, so the game is not saved. You can play on.",
  },
  brokenLink: "The link is broken:",
  /** Each follows the piece of the link that is at fault. */
  linkFaults: {
    noGame: "it names no game.",
    cut: "its end is missing.",
    board: "is not a board, such as 3x3x3.",
    size: "is out of range. A board has 1 to 26 rows and columns.",
    toWin: "asks for a line that does not fit the board.",
    variant: "is not a rule that this version knows.",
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
