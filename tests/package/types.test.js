import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nodeProject, root } from "./project.js";

const project = nodeProject();
project.write(
  "main.ts",
  `
  import { analyse, chooseMove, Dice, experiment, TicTacToe } from "tic-tac-toe";
  import type { Analysis, Experiment, GameState, Level, Mark, RuleOptions, TicTacToeError } from "tic-tac-toe";
  import { judgeMove, ladder, puzzleOfTheDay, puzzles, solution } from "tic-tac-toe";
  import type { Judgement, Puzzle } from "tic-tac-toe";
  // @ts-expect-error: it serves only the page
  import { snapshot } from "tic-tac-toe";
  import { Analyser, Engine, hint, mistakePuzzles, review, threats } from "tic-tac-toe";
  import type { BestMoves, Hint, Mistake, Review, Threats } from "tic-tac-toe";
  import { type Action, chooseActions, type FoulKind, Match } from "tic-tac-toe";
  import { type Certificate, certify, type NoCertificateError } from "tic-tac-toe";
  import { readRecords, writeRecord } from "tic-tac-toe";
  import type { GameRecord, Notice, ReadOptions, RecordDetails, RecordError, RecordFault } from "tic-tac-toe";

  const level: Level = "best";
  const game: TicTacToe = TicTacToe.withBoard(4, 4, 3, "o");
  const rule: RuleOptions = { exact: game.isExact() };
  const overlines: number[] = TicTacToe.withBoard(15, 15, 5, undefined, rule).getOverlines();
  const state: GameState = game.play(chooseMove(game, { level, seed: 1, timeMs: 10 }));
  const cells: (Mark | null)[] = game.getCells();
  const result: "win" | "lose" | "draw" | "notend" = game.getResult(game.getTurn());
  const analysis: Analysis = analyse(new TicTacToe(), { cells: true });
  const faces: number[] = new Dice().getDieValues();
  const { mean, deviation, counts }: Experiment = experiment();
  const expected: number[] | undefined = experiment({ totals: true }).totals?.map((bin) => bin.expected);
  const rungs: Level[] = ladder(game);
  const [puzzle]: Puzzle[] = [...puzzles(), puzzleOfTheDay(2027, 1, 1)];
  const goal: "win" | "defend" = puzzle.goal;
  const judgement: Judgement = judgeMove(puzzle, solution(puzzle)[0]);
  const next: Puzzle | null = judgement.kind === "wins" ? judgement.next : null;
  const isTaken = (error: TicTacToeError): boolean => error.code === "CELL_TAKEN";
  const name: string = game.cellName(game.cellNamed("b2"));
  const hints: Hint[] = [hint(game), hint(game, { nodes: 100 })];
  const mistakes: Mistake[] = review(game).mistakes;
  const found: [BestMoves, Threats, Puzzle[]] = [new Analyser().bestMoves(game, 3), threats(game), mistakePuzzles(game, "x")];
  const later: [Promise<number>, Promise<Review>] = [
    new Engine().chooseMove(game, { level }),
    new Engine().review(game, { timeMs: 1 }, (soFar) => soFar.deciding),
  ];
  const proofs: [Certificate, Promise<Certificate>] = [certify(game), new Engine().certify(game, {}, ({ done }) => done)];
  const needsTime = (error: NoCertificateError): boolean => error.fault === "outOfTime";
  const reading: ReadOptions = { board: "19x19", encoding: "latin1" };
  const [record]: GameRecord[] = readRecords(new Uint8Array(), reading).records;
  const [unread]: RecordError[] = readRecords("h8h8").errors;
  const cause: [RecordFault, number | null] = [unread.fault, unread.moveNumber];
  const otherRule = (notice: Notice): string => (notice.kind === "otherRule" ? notice.rule : "");
  const details: RecordDetails = record;
  const written: string[] = [writeRecord(game), writeRecord(game, "sgf", details), writeRecord(game, "psq")];

  const match = new Match(TicTacToe.withBoard(15, 15, 5, "X", { rule: "renju" }), { opening: "swap2", clock: "5+3" });
  const turn: [Action[], Promise<Action[]>] = [chooseActions(match, { level }), new Engine().chooseActions(match)];
  const foul: FoulKind | undefined = game.getFoul(game.getForbidden()[0])?.kind;
  match.act(match.getTurn(), "takeBlack");
  match.act("first", name);
  game.play(name);
  const saved: string[] = [game.toJSON(), match.toJSON()];

  // @ts-expect-error: a player is a seat
  match.act("X", 0);
  // @ts-expect-error
  readRecords(new ArrayBuffer(2));
  // @ts-expect-error: it is only read
  writeRecord(game, "playok");
  // @ts-expect-error
  new Engine().hint(game, { signal: true });
  // @ts-expect-error
  game.play([1, 1]);
  // @ts-expect-error
  game.takeTurn(1);
  // @ts-expect-error
  game.reset("Z");
  // @ts-expect-error
  chooseMove(game, { level: "expert" });
  // @ts-expect-error: only a move that wins has one
  judgement.next;
  // @ts-expect-error: it is null after the end
  analysis.best.length;
  `,
);

const tscIn = (folder, ...args) =>
  folder.run(join(root, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--target", "es2022", ...args]);
const tsc = (...args) => tscIn(project, ...args);

for (const module of ["nodenext", "preserve"]) {
  test(`the types pass strict tsc with --module ${module}`, () => {
    assert.equal(tsc("--module", module, "--lib", "es2022", "main.ts"), "");
  });
}

test("the board's tag, properties and events are typed, and the DOM's signal fits", () => {
  project.write(
    "page.ts",
    `
    import "tic-tac-toe/board";
    import { Engine, TicTacToe } from "tic-tac-toe";
    const board = document.createElement("tic-tac-toe-board");
    board.level = "best";
    board.puzzle = 3;
    if (board.canUndo) board.undo();
    else board.play("b2");
    board.addEventListener("wrong", ({ detail }) => board.play(detail.line[0]));
    board.addEventListener("move", ({ detail }) => {
      new Engine().hint(TicTacToe.parse(detail.position), { signal: AbortSignal.timeout(detail.cell) });
    });
    // @ts-expect-error
    board.addEventListener("end", ({ detail }) => detail.cell);
    // @ts-expect-error
    board.level = "expert";
    `,
  );
  assert.equal(tsc("--module", "preserve", "--lib", "es2022,dom", "page.ts"), "");
});

test("the manual's React component passes, and a wrong prop does not", () => {
  const app = nodeProject();
  mkdirSync(join(app.path, "node_modules/@types"));
  symlinkSync(join(root, "node_modules/@types/react"), join(app.path, "node_modules/@types/react"));
  app.write(
    "lesson.tsx",
    readFileSync(join(root, "docs/board.md"), "utf8").match(/^```tsx\r?\n(.*?)^```/ms)[1],
  );
  app.write(
    "app.tsx",
    `
    import { useRef } from "react";
    import type { TicTacToeBoard } from "tic-tac-toe/board";
    const ref = useRef<TicTacToeBoard>(null);
    <tic-tac-toe-board key="a" ref={ref} className="wide" style={{ width: 240 }} lang="fi" readonly steps step="0" />;
    <tic-tac-toe-board ref={(board) => board?.play("b2")} onmove={({ detail }) => detail.name.length} />;
    // @ts-expect-error
    <tic-tac-toe-board level="expert" />;
    // @ts-expect-error
    <tic-tac-toe-board onend={({ detail }) => detail.cell} />;
    // @ts-expect-error
    <tic-tac-toe-board postion="3x3x3" />;
    `,
  );
  assert.equal(tscIn(app, "--module", "preserve", "--jsx", "react-jsx", "lesson.tsx", "app.tsx"), "");
});

/**
 * `Same<A, B>` is true only for identical types. Assigning each to the other is too weak a check, since that
 * accepts `any` and a missing optional field. The compiler compares two generic functions for identity, and
 * `Flat` first merges intersections, which would never be identical to one object type.
 */
const SAME = `
  type Flat<T> = T extends object ? { [Key in keyof T]: Flat<T[Key]> } : T;
  type Same<A, B> =
    (<T>() => T extends Flat<A> ? 1 : 2) extends (<T>() => T extends Flat<B> ? 1 : 2) ? true : false;
`;

test("Same refuses any, a dropped optional field and a changed modifier, at any depth", () => {
  const pairs = [
    ["{ a: 1; b?: 2 }", "{ a: 1 } & { b?: 2 }", true],
    ["{ list: { a: 1; b: 2 }[] | null }", "{ list: null | ({ b: 2 } & { a: 1 })[] }", true],
    ["any", "{ a: 1 }", false],
    ["any", "unknown", false],
    ["{ a: any }", "{ a: 1 }", false],
    ["{ list: { a: any }[] }", "{ list: { a: 1 }[] }", false],
    ["{ a: 1 }", "{ a: 1; b?: 2 }", false],
    ["{ list: { a: 1 }[] }", "{ list: { a: 1; b?: 2 }[] }", false],
    ["{ a: 1 }", "{ a?: 1 }", false],
    ["{ a: 1 }", "{ readonly a: 1 }", false],
    ["1 | 2", "1", false],
  ];
  const checks = pairs.map(
    ([a, b, same], index) => `const pair${index}: [Same<${a}, ${b}>, Same<${b}, ${a}>] = [${same}, ${same}];`,
  );
  project.write("same.ts", [SAME, ...checks].join("\n"));
  assert.equal(tsc("--module", "preserve", "--lib", "es2022", "same.ts"), "");
});

test("the types in pkg/ have the shapes that were released, with the optional fields and kinds added since", () => {
  project.write(
    "shapes.ts",
    `
    import type * as pkg from ${JSON.stringify(join(root, "pkg/tic_tac_toe.js"))};
    ${SAME}
    type Value = "win" | "draw" | "lose" | "unknown";
    type Reason =
      "wins" | "blocks" | "forks" | "stopsFork" | "forcesWin" | "holdsDraw" | "bestGuess" | "delaysLoss"
      | "blockIsForbidden";
    type Distance = { plies: number | null; exact: boolean; forbiddenBlock?: pkg.ForbiddenBlock };
    type Mistake = { index: number; before: Value; after: Value; better: number } & Distance & {
      kind: "missedWin" | "missedBlock" | "allowedFork" | "allowedWin" | "foul";
      foul?: pkg.FoulKind;
      reason: Reason;
      refutation: number[];
      betterLine: number[];
    };
    type Remark = { index: number; praise: boolean; kind: "slowWin" | "missedWin" | "foundWin" | "fork" | "onlyDefence" | "block" | "blockIsForbidden" };
    type Review = { values: Value[]; mistakes: Mistake[]; deciding: number | null; turningPoint: number | null; isChecking?: boolean; choice?: pkg.ChoiceReview };
    type Found = { position: string; value: Value; best: string | null; nodes: number; ms: number };

    const mark: Same<pkg.MarkInput, "X" | "O" | "x" | "o"> = true;
    const state: Same<pkg.GameState, "IN_PROGRESS" | "X_WON" | "O_WON" | "DRAW"> = true;
    const outcome: Same<pkg.Outcome, "win" | "lose" | "draw" | "notend"> = true;
    const levels: pkg.Level[] = ["easy", "classic", "medium", "hard", "best"];
    const analysis: Same<pkg.Analysis, Found & {
      cells?: Record<string, Value>;
      plies?: number | null;
      exact?: boolean;
      variation?: string[];
      estimate?: number | null;
      forbiddenBlock?: { cell: string; kind: pkg.FoulKind };
    }> = true;
    const hint: Same<pkg.Hint, { cell: number; reason: Reason; value: Value } & Distance> = true;
    const review: Same<pkg.Review, Review & { explanations: (pkg.Explanation | null)[]; remarks: Remark[] }> = true;
    const toss: Same<pkg.Toss, { throws: { x: number[]; o: number[] }[]; first: "X" | "O" }> = true;
    const experiment: Same<pkg.Experiment, {
      mean: number;
      deviation: number;
      counts: number[];
      totals?: { from: number; to: number; count: number; expected: number }[];
    }> = true;
    const options: [pkg.MoveOptions, pkg.AnalysisOptions, pkg.ExperimentOptions][] = [
      [{}, {}, {}],
      [{ level: "best", seed: 1, timeMs: 1 }, { timeMs: 1, cells: true }, { dice: 1, rolls: 1, seed: 1 }],
    ];
    const fault: pkg.PositionFault = "afterEnd";
    `,
  );
  assert.equal(tsc("--module", "preserve", "--lib", "es2022,esnext.disposable", "shapes.ts"), "");
});

test("no type is any", () => {
  for (const name of ["index.d.ts", "board.d.ts", "frameworks.d.ts", "bindings.d.ts"]) {
    const types = readFileSync(join(project.path, "node_modules/tic-tac-toe", name), "utf8");
    assert.doesNotMatch(types.replace(/\/\*.*?\*\//gs, ""), /\bany\b/);
  }
});
