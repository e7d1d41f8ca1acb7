/**
 * The page is in one mode at a time. A view or a dialog holds the mode that it opened `over`, and its type
 * says which those can be. Each mode's logic, actions and view are in its folder under modes/.
 */

/** @import { Action, Experiment, Explanation, Hint, Judgement, Knowledge, Mark, Puzzle, Review, Value } from "../core/bindings.js" */
/** @import { Certificate, CertificateFault, Shape, Until } from "../core/bindings.js" */
/** @import { Roll } from "../core/dice.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Pairings } from "../core/pairings.js" */
/** @import { Trial } from "../core/questions.js" */
/** @import { NodeId } from "../core/tree.js" */
/** @import { Thinking } from "./clock.js" */
/** @import { Collection } from "./collection.js" */
/** @import { LookChoice } from "./look.js" */
/** @import { Moves } from "./moves.js" */
/** @import { NameFault } from "./names.js" */
/** @import { Progress } from "./progress.js" */
/** @import { Challenge, Invitation } from "./room.js" */
/** @import { Round } from "./round.js" */
/** @import { CountedRound, Run } from "./run.js" */
/** @import { SavedGame, WholeGame } from "./saved-game.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Study } from "./study.js" */
/** @import { Role } from "./table.js" */
import { gameAtNode } from "../core/tree.js";
import { settingsOf } from "./settings.js";

/** @typedef {PlayMode | PracticeMode} Playing The modes that take moves. */
/** @typedef {Playing | AnalysisMode | PuzzleMode | FriendMode} AtBoard The modes that show the board. */
/** @typedef {AtBoard | ReportMode | PuzzlesMode | GamesMode | BatchMode | DiceMode} View The modes that fill the window. */
/** @typedef {View | ChoosingMode | ClosingMode | ErasingMode | ImportingMode | RulesMode} Mode */

/**
 * Playing the run's round.
 * @typedef {{ kind: "play", aids: Aids }} PlayMode
 */

/**
 * Playing a round that does not count, while the run waits.
 * @typedef {object} PracticeMode
 * @property {"practice"} kind
 * @property {Round} round
 * @property {Settings} settings Shown in place of the run's.
 * @property {Aids} aids
 * @property {Record<string, Hint>} hints A review's advice, by position, which a hint must not contradict.
 * @property {boolean} namesCells It branched off an analysis, whose words named the cells.
 * @property {boolean} returnsToReport It branched off one of the report's rounds.
 * @property {AnalysisMode} [returnsToRecord] The analysis of a record that it branched off.
 */

/**
 * Looking into a game. It never changes the round or the run beneath it.
 * @typedef {object} AnalysisMode
 * @property {"analysis"} kind
 * @property {Playing | ReportMode | PuzzleMode | FriendMode | GamesMode | BatchMode} over
 * @property {Study} study
 * @property {Lookup | null} lookup Until `My games` has said whether it holds more of this study.
 * @property {NodeId} node Where the board stands in the study's tree.
 * @property {Walk | null} walk It takes over the board until it ends.
 * @property {Tool | null} tool While one is in hand, a press on the board edits the study.
 * @property {Player} player
 * @property {ReviewState} review
 * @property {LongTask | null} task The latest, unless it was stopped.
 * @property {Knowledge} knowledge All that the review and the searches have found.
 * @property {Progress["searches"]} searches The long searches of the profile that the knowledge has been given.
 * @property {Record<string, number>} searchCounts How often each position has been searched.
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 * @property {boolean} isNumbered
 * @property {boolean} hidesCoach Only the study itself is shown, as in a lesson.
 */

/** @typedef {Shape | "letter"} Pen */

/**
 * What a press on a cell puts there. A `mark` of null takes a stone off.
 * @typedef {{ kind: "stones", mark: Mark | null } | { kind: "marks", pen: Pen }} Tool
 */

/**
 * How to find a study in `My games`, besides by its key and its id.
 * @typedef {object} Lookup
 * @property {string} [key] Of the version that the player chose.
 * @property {boolean} [byPosition] A link has no id, so any study of the same game will do.
 * @property {number[]} [path] Where the board stood in that version's tree.
 * @property {number} [moves] Or how many moves of its game to show.
 * @property {boolean} keepsPlace The board stays on the moves that it shows.
 */

/**
 * The person at the analysis board.
 * @typedef {object} Player
 * @property {Mark | null} mark Their side in the game, if they had one.
 * @property {Settings} settings What `Play on from here` uses.
 */

/**
 * @typedef {object} ReviewState
 * @property {Game} game The game that is reviewed. The study's main line may have changed since.
 * @property {"idle" | "running" | "checking" | "done"} stage While it is checking it is whole, but may yet change.
 * @property {Review} findings What has been found so far.
 * @property {"move" | "why" | null} leadsTo What the board shows once the deciding move is found: the move, or
 *   also its `Why?`. It is null once the player has moved the board.
 */

/**
 * Long work on one position. A search says how its passes start and end, and counts those that have come in.
 * @typedef {TaskState & ({ kind: "search", passMs: number, until: Until, passes: number } | { kind: "certificate" })} LongTask
 */

/**
 * @typedef {object} TaskState
 * @property {Game} game
 * @property {number} seconds How long it has taken so far.
 * @property {number | null} share How much of it is done, where that can be known.
 * @property {{ verdict: Explanation } | { certificate: Certificate } | { fault: CertificateFault } | null} outcome
 *   Null while it runs.
 */

/**
 * A walk through the line that `Why?` draws. That line is the coach's, and is not added to the tree.
 * @typedef {object} Walk
 * @property {Game} shown
 * @property {number} from How many moves come before the numbered ones.
 * @property {Moves} asked The position that the line explains.
 * @property {Moves | null} line It is fixed at the first step, so that a longer search does not change it midway.
 * @property {{ index: number, walk: Walk } | null} whatIf The player's own move, and the walk that it left.
 * @property {Reason | null} reason If the player has asked for it. It has a use only where the line is a draw.
 */

/**
 * The reason for a draw.
 * @typedef {object} Reason
 * @property {Mark} attacker The board shows why this side cannot win.
 * @property {Pairings | null} pairings Null until they have been looked for.
 */

/**
 * The list of puzzles.
 * @typedef {{ kind: "puzzles", over: Playing | ReportMode | FriendMode }} PuzzlesMode
 */

/**
 * `My games`.
 * @typedef {object} GamesMode
 * @property {"games"} kind
 * @property {Playing} over
 * @property {SavedGame[] | null} games Null until they have been read.
 * @property {WholeGame[]} deleted They stay in the list while it is open, so that each deletion can be undone.
 */

/**
 * Choosing games to review together, and their table. The work itself is the state's `batch`, and goes on elsewhere too.
 * @typedef {object} BatchMode
 * @property {"batch"} kind
 * @property {GamesMode} over
 * @property {boolean} isChoosing
 * @property {Pick<SavedGame, "id" | "position">[] | null} opened The games of the files that have just been opened.
 */

/**
 * A puzzle of the core's, or a line that the player left unblocked. To block is right even in a game that is lost.
 * One from the player's own game has the cell that they `played` there, unless the move `isTheirs`, the opponent's.
 * @typedef {(Puzzle | { goal: "block", position: string, moves: 1 }) & { played?: number, isTheirs?: boolean } & Source} Task
 */

/**
 * How one of a batch's games is drawn, and the opponent's name in it.
 * @typedef {{ look?: LookChoice, against?: string }} Source
 */

/**
 * A game in which the player's mistakes are looked for. If a review has found `candidates`, those are only checked.
 * @typedef {{ position: string, opening: string, mark: Mark, candidates?: Puzzle[] } & Source} OwnGame
 */

/**
 * Solving puzzles, one after another.
 * @typedef {object} PuzzleMode
 * @property {"puzzle"} kind
 * @property {Playing | PuzzlesMode | BatchMode} over
 * @property {Task[]} series
 * @property {boolean} isOwn They are the player's mistakes in the round or the batch beneath.
 * @property {OwnGame[]} unsearched The games in which more of those may be found. The first is being searched.
 * @property {Attempt | null} attempt Null while the player waits for the next to be found.
 */

/**
 * @typedef {object} Attempt
 * @property {Task} puzzle
 * @property {Task} task What is left of it, after the moves that were accepted.
 * @property {Game} game The task's position, and the player's move in it once that is made.
 * @property {{ kind: "open", isSlower?: boolean }
 *   | { kind: "judging", cell: number }
 *   | { kind: "refused", judgement: Refusal }
 *   | { kind: "solved" }} step
 * @property {"row" | "cell" | "line" | null} help How much of the solution the player has asked to see.
 * @property {boolean} hasSeenSolution At any point of the puzzle.
 * @property {number[] | null} solution Of the task, as the cells still to play.
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 */

/** @typedef {Extract<Judgement, { line: number[] }>} Refusal */

/**
 * Playing a friend, while the run waits.
 * @typedef {object} FriendMode
 * @property {"friend"} kind
 * @property {Playing} over
 * @property {string} id The same in every link of this game.
 * @property {Game} game
 * @property {Live | null} live Null if the moves travel in links. Otherwise `id` and `game` follow its room.
 * @property {boolean} isFromLink The board shows a link just as it was opened.
 * @property {Proposal | null} proposal
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 */

/**
 * A tab's stay in a room.
 * @typedef {object} Live
 * @property {string} visit Each stay has a connection of its own.
 * @property {Challenge | Invitation} invitation It is a bare challenge until the host's keys have been made.
 * @property {Connection} connection
 * @property {number} onlineMs How long that has been online without a break, while a clock runs.
 * @property {string | null} turn The turn that `thinking` measures.
 * @property {Thinking | null} thinking
 * @property {boolean} isReplaced The host has gone on with another guest.
 * @property {NameFault | null} nameFault Of the last name refused.
 */

/**
 * @typedef {object} Connection
 * @property {"connecting" | "online" | "unreachable"} status
 * @property {Partial<Record<Role, "here" | "away">>} presence As far as it is known.
 */

/**
 * Looking back on the run that `End Game` closed.
 * @typedef {object} ReportMode
 * @property {"report"} kind
 * @property {Playing} over
 * @property {Settings} settings
 * @property {(CountedRound & { game: Game, mark: Mark })[]} rounds
 */

/**
 * @typedef {object} DiceMode
 * @property {"dice"} kind
 * @property {Exclude<View, DiceMode>} over
 * @property {Roll} roll
 * @property {{ stage: "idle" }
 *   | { stage: "running", trial: Trial }
 *   | { stage: "done", trial: Trial, result: Experiment }} experiment
 */

/**
 * Choosing the board and the opponent. Nothing changes until the player confirms the draft.
 * @typedef {{ kind: "choosing", over: Playing | FriendMode, draft: Settings }} ChoosingMode
 */

/**
 * Asking for a name, before the run closes.
 * @typedef {object} ClosingMode
 * @property {"closing"} kind
 * @property {AtBoard} over
 * @property {NextRun} next
 * @property {NameFault | null} fault Of the last name refused.
 */

/**
 * Asking for a game to open. `failed` is the last file or text, if it had no game that could be read.
 * @typedef {{ kind: "importing", over: AnalysisMode, failed?: Collection }} ImportingMode
 */

/** @typedef {{ kind: "erasing", over: GamesMode }} ErasingMode Asking whether to erase the stored data. */
/** @typedef {{ kind: "rules", over: View }} RulesMode */

/**
 * What follows a run: the next, which is empty unless it is resumed, and before that perhaps a report.
 * @typedef {{ settings: Settings, round: Round, run?: Run, report: boolean }} NextRun
 */

/**
 * What the page shows of one position only.
 * @typedef {object} Aids
 * @property {Hint | { action: Action } | "wanted" | null} hint In Swap2 it is what the strongest level would do.
 * @property {Record<number, Value>} values
 * @property {boolean} valuesDone
 * @property {Proposal | null} proposal
 * @property {number | null} preview The cell that a second touch would take, or a forbidden one that was pressed.
 */

/**
 * An early end that a player has asked for, and that waits for a second press.
 * @typedef {"resign" | "draw"} Proposal
 */

/** @type {Aids} */
export const NO_AIDS = { hint: null, values: {}, valuesDone: false, proposal: null, preview: null };

/** @type {PlayMode} */
export const PLAY = { kind: "play", aids: NO_AIDS };

/** @type {(round: Round, settings?: Settings) => PracticeMode} */
export const practiceOf = (round, settings = settingsOf(round)) => ({
  kind: "practice",
  round,
  settings,
  aids: NO_AIDS,
  hints: {},
  namesCells: false,
  returnsToReport: false,
});

/**
 * The position on the analysis board.
 * @type {(analysis: AnalysisMode) => Game}
 */
export const shownIn = ({ walk, study, node }) => walk?.shown ?? gameAtNode(study.tree, node);

/** @type {(mode: Mode) => mode is Playing} */
export const isPlaying = (mode) => mode.kind === "play" || mode.kind === "practice";

/** @type {(mode: Mode) => mode is AtBoard} */
export const isAtBoard = (mode) =>
  isPlaying(mode) || mode.kind === "analysis" || mode.kind === "puzzle" || mode.kind === "friend";

/** @type {(mode: Mode) => mode is View} */
export const isView = (mode) =>
  isAtBoard(mode) ||
  mode.kind === "report" ||
  mode.kind === "puzzles" ||
  mode.kind === "games" ||
  mode.kind === "batch" ||
  mode.kind === "dice";

/**
 * Each of these three gives the nearest mode of its type: this one, or one beneath it.
 * @type {(mode: Mode) => Playing}
 */
export const playingOf = (mode) => (isPlaying(mode) ? mode : playingOf(mode.over));

/** @type {(mode: Mode) => AtBoard} */
export const atBoardOf = (mode) => (isAtBoard(mode) ? mode : atBoardOf(mode.over));

/** @type {(mode: Mode) => View} */
export const viewOf = (mode) => (isView(mode) ? mode : mode.over);

/**
 * The game with a friend that is open, whatever lies over it.
 * @type {(mode: Mode) => FriendMode | null}
 */
export function friendOf(mode) {
  if (isPlaying(mode)) return null;
  return mode.kind === "friend" ? mode : friendOf(mode.over);
}

/**
 * What the Back button would close, one press at a time, with the topmost last.
 * @type {(mode: Mode) => Mode["kind"][]}
 */
export function layersOf(mode) {
  if (isPlaying(mode)) return mode.kind === "play" ? [] : [mode.kind];
  return [...layersOf(mode.over), mode.kind];
}
