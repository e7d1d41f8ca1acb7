/**
 * A walk through every view and dialog at its fullest, for the layout tests. At each stop it calls
 * `look(name, ...selectors)`, where the selectors name what a phone must show there without scrolling.
 */

import { DRAW, LOSS, WIN } from "../../cases/classic.js";
import { WEEK } from "../../cases/week.js";
import { cell } from "./player.js";
import { chooseFile, STUDY, TWELVE_GAMES } from "./records.js";
import { fakeClipboard, movableClocks, scaleLongWaits, together } from "./tampering.js";

const DOORS = ["#choose-game", "#show-friend", "#show-puzzles", "#show-analysis", "#show-games"];
const FIRST_VIEW = ["#status", "#turns", "#board", "#undo", "#wins", "#restart", "#end-game", ...DOORS];
/** A board with small cells takes the room of the score's buttons. */
const DENSE_VIEW = ["#status", "#board", "#undo", "#wins", ...DOORS];
const ANALYSIS = ["#status", "#close-review", "#board", "#verdict", "#detail", "#why", "#play-on"];
const PUZZLE = ["#status", "#close-puzzle", "#board", "#detail", "#puzzle-hint", "#puzzle-analysis"];
const FRIEND = ["#status", "#leave-friend", "#board", "#detail"];
const CLUB_GAME = "15x15x5:h8,h9,i8,g8,i7,i9,j6,g9,k5,l4,j9,f9,k10,e9";

/** Prepares a tab for the tour. Notices stay for as long as a test looks at them. */
export const prepareTour = together(scaleLongWaits(100), fakeClipboard, movableClocks);

async function roundAndReview(player, look) {
  await look("a new game", ...FIRST_VIEW);
  await player.play(LOSS);
  await look("the end of a round", "#next-round", ...FIRST_VIEW);
  await player.click("#review");
  await player.see('[data-note="mistake"]');
  await look("the review", "#show-better", ...ANALYSIS);
  await player.click("#show-better", "#step-forward");
  await look("the better line", "#back-to-line", ...ANALYSIS);
  await player.click(cell(3));
  await player.read("#detail", /\?/);
  await look("a move tried in the review");
  await player.click("#close-review", "#undo", "#values", "#hint");
  await player.see("[data-value]");
  await player.see('[data-note="advice"]');
  await look(
    "an ending undone, with values and a hint",
    "#detail",
    "#why-hint",
    "#next-round",
    ...FIRST_VIEW,
  );
}

async function largeAnalysis(player, look) {
  await player.follow("#game=15x15x5:h8,i9&view=analysis&step=2");
  await player.click("#move-numbers");
  await player.see('[data-note="best"]');
  await look("an analysis with estimates");
  await player.follow(`#game=${CLUB_GAME}&view=analysis`);
  await player.see('[data-note="mistake"]');
  await look("a large review", ...ANALYSIS);
  await player.click("#why", "#step-forward");
  await look("a large walk", ...ANALYSIS);
  await player.follow("#game=5x5x4:&view=analysis&step=0");
  await player.activate("#why");
  await player.see(".paired");
  await look("the pairs of a draw", "#other-half", ...ANALYSIS);
}

async function namesAndNotices(player, look) {
  await player.follow("#game=15x15x5:h8,c3,g7&level=medium&as=o");
  await look("practice", "#detail", "#leave-practice", ...DENSE_VIEW);
  await player.click("#restart");
  await player.enterName("Bo!");
  await look(
    "the name dialog",
    "#top10",
    "#name",
    "#name-fault",
    "#name-lasting",
    "#keep-top10-in-dialog",
    "#save-name",
    "#skip-name",
    "#keep-playing",
  );
  await player.enterName("Wilhelmiina Wäinämöinen-Wuorio");
  await look("a listed name", "#notice", "#undo");
  await player.follow(`#game=3x3&level=${"W".repeat(40)}`);
  await look("a broken link", "#notice", ...DENSE_VIEW);
}

async function settings(player, look) {
  await player.settled();
  await player.play([0]);
  await player.click("#choose-game");
  await look("choosing a game", "#board-choice", "#level", "#confirm-choice");
  await player.click("#more-boards");
  await player.fill("#rows", 27);
  await player.press("Enter");
  await look("a bad size", "#rows", "#choice-fault");
  await player.click("#cancel-choice");
  await player.set({ starter: "dice" });
  await look("a change that waits", "#notice");
  await player.page.evaluate(() => Object.assign(window.clipboard, { allowed: false }));
  await player.click("#copy-link");
  await player.see("#link");
  await look("a link to copy", "#notice", "#link");
}

async function reportDiceAndRules(player, look) {
  await player.click("#end-game");
  await look("an empty report", "#report-title", "#new-game", "#notice");
  await player.click("#show-dice", "#run-trial");
  await player.see("#chart");
  await look("the dice", "#trial-summary");
  await player.fill("#trial-rolls", "100 000 000");
  await player.press("Enter");
  await look("too many rolls", "#trial-rolls", "#trial-fault");
  await player.click("#show-rules");
  await look("the rules", "#rules-title");
}

async function lostRounds(player, look) {
  await player.follow("#game=3x3x3:a1,b1,c3,b2&level=classic&as=x");
  await player.play([2]);
  await look("lost practice", "#board", "#try-again", "#leave-practice", "#next-round");
  await player.click("#try-again");
  await player.see('[data-cell][aria-disabled="false"]');
  await look("a mistake to try again", ...PUZZLE);
  await player.click("#close-puzzle", "#leave-practice");
  for (const round of [1, 2, 3]) {
    await player.play(LOSS);
    if (round < 3) await player.click("#next-round");
  }
  await look("another level", "#take-offer", "#try-again", "#next-round", ...FIRST_VIEW);
  await player.click("#end-game");
  await player.enterName("Aino");
  await look("a report of three rounds", "#report-title", "#new-game");
  await player.click("#new-game");
}

async function toss(player, look) {
  await player.follow("#game=14x15x5&level=none");
  await player.set({ starter: "dice" });
  await player.follow("#game=broken");
  await look("a large board, the toss and a notice", "#toss", "#notice");
}

async function puzzles(player, look) {
  await player.click("#show-puzzles");
  await look("the puzzles", "#start-puzzles", "#daily-puzzle", "#leave-puzzles");
  await player.click("details:nth-child(6) summary");
  await look("a group of puzzles");
  await player.click("details:nth-child(6) button", "#puzzle-solution");
  await player.see("[data-numbered]");
  await look("a long solution", ...PUZZLE);
  await player.play([0]);
  await look("a refuted move in a puzzle", ...PUZZLE);
  await player.click("#close-puzzle", "#leave-puzzles");
}

async function friend(player, look) {
  await player.click("#show-friend");
  await look("an invitation to a friend");
  await player.follow("#v=2&level=friend&game=15x15x5e:a1,a3,b1,b3,c1,c3,d1,d3&id=abc");
  await look("a friend's move", ...FRIEND);
  await player.play([4]);
  await look("a win over a friend", "#send-link", "#friend-review", ...FRIEND);
  await player.click("#send-link");
  await player.see("#rematch");
  await look("a rematch to offer", "#send-link", "#friend-review", "#rematch", "#status", "#board");
  await player.follow("#v=2&level=friend&game=15x15x5e:a1&id=abc");
  await look("an older link", "#show-latest", ...FRIEND);
  await player.follow("#v=2&level=friend&game=15x15x5e:h8&id=abc");
  await look("a link that changes a move", "#show-latest", "#accept-link", ...FRIEND);
  await player.follow("#v=2&level=friend&game=3x3x3:a1&id=def");
  await player.play([4]);
  await look("a move to send", "#send-link", "#take-back", "#switch-sides", ...FRIEND);
}

async function records(player, look) {
  await player.follow("#game=3x3x3&view=analysis");
  await player.click("#open-record");
  await look("opening a game", "#record-text", "#read-record", "#choose-file", "#close-records");
  await chooseFile(player, TWELVE_GAMES);
  await player.see("#record-list");
  await look("the games of a file", "#record-faults");
  await player.click("#record-list button");
  await look("a game from a file", ...ANALYSIS);
  await chooseFile(player, `${TWELVE_GAMES}(;RU[Pente]PB[${"W".repeat(60)}]C[A comment])`);
  await player.click("#record-list li:nth-child(12) button");
  await look("a game with a notice and a comment");
  await chooseFile(player, STUDY);
  await player.read("#record-players", /Aino/);
  await player.click("#step-forward", cell(0));
  await player.click("#step-back");
  await look("a study with labels and side lines", ...ANALYSIS);
}

async function studyTools(player, look) {
  await player.click("#study-tools > summary");
  await player.page.type("#comment-field", "Look.");
  for (const section of ["game-info", "diagram-tools", "new-board"]) {
    await player.click(`#${section} > summary`);
    await look(`the study tools, with ${section}`);
  }
  const tools = ["#status", "#board", "#detail", "#undo-tool", "#put-tool-away"];
  await player.click("#add-marks", cell(1));
  await look("adding marks", "#draw-cross", ...tools);
  await player.click("#set-up", cell(2));
  await look("setting up a position", "#place-O", "#side-to-move", ...tools);
  await player.click("#put-tool-away");
}

async function batch(player, look) {
  await chooseFile(player, WEEK);
  await player.click("#review-records");
  await player.see("#batch-games input");
  await look("choosing games to review", "#batch-player", "#start-batch");
  await player.click("#start-batch");
  await player.read("#batch-status", /^3 /);
  await look("the table of several games", "#batch-totals");
}

async function myGames(player, look) {
  await player.myGames();
  await look("my games", "#games-title", "#export-all", "#game-search");
  await player.click("#game-list li:nth-child(2) .delete-game");
  await player.see("[data-deleted]");
  await look("a deleted game");
  await player.click("#ask-erase");
  await look("the question before erasing", "#erase-text", "#keep-data", "#erase");
  await player.click("#erase");
  await player.see("#notice");
  for (const round of [1, 2, 3]) {
    await player.play(DRAW);
    if (round < 3) await player.click("#next-round");
  }
  await look("a draw, and a larger board", "#take-offer", "#next-round", ...FIRST_VIEW);
  await player.click("#next-round");
  await player.play(WIN);
  await look("a win", "#next-round", ...FIRST_VIEW);
}

async function clubGames(player, look) {
  const choices = ["#status", "#board", "#detail", "#decisions"];
  await player.follow("#game=15x15x5r:&opening=swap2&level=none");
  await player.click("#skip-name", "#choose-game");
  await look("choosing renju", "#board-choice", "#opening", "#clock", "#confirm-choice");
  await player.choose("#clock", "10+5");
  await player.click("#confirm-choice");
  await look("the first stone of Swap2", "#status", "#board", "#clocks", "#detail");
  await player.play([112, 128, 70]);
  await look("a colour to take", "#clocks", ...choices);
  await player.click('[data-decision="takeWhite"]', "#resign");
  await look("the question before resigning", ...choices);
  await player.click('[data-decision="resign-O"]');
  await player.activate("#review");
  await player.read("#record-terms", /Swap2/);
  await look("a review with a swap", ...ANALYSIS);
  await player.follow("#game=15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1&level=none");
  await player.click(cell(112));
  await look("a forbidden point", "#status", "#board", "#detail");
  await player.follow("#mode=friend&id=swap&game=15x15x5c:h8,i9,k5&opening=swap2&v=4");
  await look("a side to take with a friend", ...choices);
}

/** Each leg needs a fresh page. Within a leg, each part goes on from the state that the one before has left. */
export const LEGS = [
  [roundAndReview, largeAnalysis, namesAndNotices, settings, reportDiceAndRules],
  [lostRounds, toss, puzzles, friend, records, studyTools, batch, myGames, clubGames],
];
