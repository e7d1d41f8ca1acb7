import { LOSS } from "../../cases/classic.js";
import { LIVE_OPENING, startFriend } from "./clicker-friend.js";
import { serveWithRelay } from "./live.js";
import { networkTo } from "./network.js";
import { cell } from "./player.js";
import { catchDownloads, movableClocks, together } from "./tampering.js";

/** Three losses in a row bring the offer of another level, which chance alone may never reach. */
const LOSSES = ["#next-round", "#next-round", "#take-offer"].flatMap((next) => [...LOSS.map(cell), next]);

/** Chance may also miss the fields for another time. */
const OTHER_CLOCK = [
  "#choose-game",
  ({ player }) => player.choose("#clock", "other"),
  "#minutes",
  "#increment",
  "#cancel-choice",
];

/** Each step is a control to use, or a function that is run outside the page. */
const OPENING = [...OTHER_CLOCK, ...LOSSES, ...LIVE_OPENING];

/**
 * Runs inside the page: makes `actions` seeded random actions over every control, and keeps a score of its
 * own from the results that it sees. Throws when the two differ, or when a turn is stuck.
 */
async function clickAtRandom(seed, actions, opening) {
  let randomState = seed;
  const random = () => {
    randomState = (Math.imul(randomState, 1_664_525) + 1_013_904_223) >>> 0;
    return randomState / 2 ** 32;
  };
  const anyOf = (choices) => choices[Math.floor(random() * choices.length)];
  const $ = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve));

  const NAMES = ["Aino", "Bo", "李明", "R2", ""];
  const NUMBERS = ["1", "3", "3", "4", "6", "0", "27", "2.5", ""];
  const LINKS = [
    "3x3x3",
    "3x3x3",
    "3x3x3&level=none",
    "2x2x2o&as=x",
    "3x3x3:b2",
    "4x4x3:a1,b2&level=easy",
    "3x3x3:a1,b1,c3,b2,c1,b3&view=analysis",
    "3x3:z9",
    "3x3x3:a1,b2,b1,c3&level=friend&id=abc&v=2",
    "3x3x3:a1&level=friend&id=abc&v=2",
    "4x4x3:c1&level=friend&id=abc&v=2",
    "3x3x3:a1,b2,b1,c3,c1&level=friend&id=ended&v=2",
    "7x7x5r&opening=swap2&level=easy",
    "7x7x5c&opening=swap2&level=none",
    "15x15x5r:f8,a1,g8,c1,h6,e1,h7,g1&level=none",
    "7x7x5c:d4,e5,b2&level=friend&id=swap&opening=swap2&v=4",
    "3x3x3:&mode=invite",
    "7x7x5c:&mode=invite&opening=swap2&clock=3+2&as=o",
  ];

  const RECORDS = ["h8 i9 j10", "h8 h8", "3x3x3:b2,a1", "a1 b2\n\n".repeat(12), ""];
  /** More games than a list shows at first, with no size and a name in Latin-1. */
  const GAMES = Array.from({ length: 31 }, (_, round) => `(;PB[J\xf6rg]RO[${round}];B[hh];W[ig])`);
  const FILE = Uint8Array.from(GAMES.join(""), (letter) => letter.charCodeAt(0));

  const newRun = () => ({ points: 0, rounds: 0, counted: false, assisted: false });
  /** For a round that a link or `My games` has put on the board, and whose past only the page knows. */
  const unknownRound = { counted: null, assisted: null };
  let run = newRun();
  /** The scores that runs have had, as `points/rounds`. Only these may come back with an unfinished round. */
  const earlier = new Set(["0/0"]);
  let rounds = 0;
  let isErasing = false;
  const used = new Set();

  /** Practice, a puzzle or a game with a friend is on the board, and none of them counts. */
  const isPractice = () => ["#leave-practice", "#close-puzzle", "#leave-friend"].some((id) => !$(id).hidden);

  function shownScore() {
    const [points, ...tally] = ["#score", "#wins", "#draws", "#losses"].map((id) =>
      Number($(id).textContent),
    );
    return { points, rounds: tally[0] + tally[1] + tally[2] };
  }

  function checkScore() {
    const { result } = $("#status").dataset;
    const shown = shownScore();
    if (!isPractice()) run.counted ??= !$("#next-round").hidden && shown.rounds === run.rounds;
    if (result !== "notend" && !isPractice() && !run.counted) {
      const points = $("#points").hidden ? 0 : { win: 2, draw: 1, lose: -2 }[result];
      const assisted = run.assisted ?? shown.points === run.points;
      run.points += assisted ? Math.min(points, 0) : points;
      run.rounds++;
      run.counted = true;
      rounds++;
      earlier.add(`${run.points}/${run.rounds}`);
    }
    if (shown.points !== run.points || shown.rounds !== run.rounds) {
      throw new Error(`The page has ${JSON.stringify(shown)}, and the clicker ${JSON.stringify(run)}`);
    }
  }

  function closeRun() {
    run = newRun();
  }

  function takeRunBack() {
    run = { ...shownScore(), ...unknownRound };
    if (!earlier.has(`${run.points}/${run.rounds}`))
      throw new Error(`${JSON.stringify(run)} is no earlier run`);
  }

  /** What the rules say that a button does to the run. */
  function expectEffectOf(id) {
    if ($("#name-dialog").open) return;
    if (["undo", "hint", "values"].includes(id) && !isPractice()) run.assisted = true;
    if (id === "next-round" && run.counted !== false)
      Object.assign(run, run.counted ? { counted: false, assisted: false } : unknownRound);
    if (["restart", "end-game"].includes(id)) closeRun();
    if (["open-game", "take-offer", "save-name", "skip-name"].includes(id)) takeRunBack();
    if (id === "erase") isErasing = true;
  }

  /** A script cannot work the browser's own dialog. */
  function chooseFile(picker) {
    const chosen = new DataTransfer();
    chosen.items.add(new File([FILE], "game.sgf"));
    used.add(picker.id);
    picker.files = chosen.files;
    picker.dispatchEvent(new Event("change"));
  }

  function use(control) {
    used.add(control.id || "cell");
    control.focus();
    if (control.matches("select")) {
      // The first choices are the quick ones, and rounds must end for the score to be tested.
      control.selectedIndex = Math.floor(random() ** 2 * control.length);
      control.dispatchEvent(new Event("change"));
    } else if (control.id === "choose-file" || control.id === "import-backup") {
      chooseFile($(control.id === "choose-file" ? "#record-file" : "#backup-file"));
    } else if (control.matches("textarea")) {
      control.value = anyOf(RECORDS);
    } else if (control.type === "search") {
      control.value = anyOf(NUMBERS);
      control.dispatchEvent(new Event("input"));
    } else if (control.type === "text") {
      control.value = anyOf(control.inputMode === "numeric" ? NUMBERS : NAMES);
    } else {
      const isOn = control.ariaDisabled !== "true";
      control.click();
      if (isOn) expectEffectOf(control.id || control.className);
    }
  }

  function followLink() {
    const link = anyOf(LINKS);
    history.replaceState(null, "", `#game=${link}`);
    dispatchEvent(new Event("hashchange"));
    if (!link.includes(":")) Object.assign(run, unknownRound);
  }

  function act() {
    const dialog = $("dialog[open]");
    const scope = dialog ?? document;
    const visible = (selector) =>
      [...scope.querySelectorAll(selector)].filter((control) => control.checkVisibility());
    const cells = visible('[data-cell][aria-disabled="false"]');
    const tools = visible(".play .tools button");
    // Some controls show so seldom that chance alone would miss them.
    const untried = visible(":is(button, select, input, textarea)[id]:enabled").filter(
      ({ id }) => !used.has(id),
    );
    const chance = random();
    if (untried.length > 0 && random() < 0.5) use(anyOf(untried));
    else if (chance < 0.65 && cells.length > 0) use(anyOf(cells));
    else if (chance < 0.3 && tools.length > 0) use(anyOf(tools));
    else if (chance > 0.98 && !dialog) followLink();
    else
      use(anyOf(visible(":is(button, select, input, textarea):enabled:not([data-cell]), [data-cell='0']")));
  }

  async function awaitReply() {
    const deadline = performance.now() + 60_000;
    while ($("#board").ariaBusy === "true" && !$("#game").hidden && !$("#name-dialog").open) {
      if (performance.now() > deadline) throw new Error("The turn is stuck");
      await pause();
    }
  }

  /** A step that is no selector is run outside the page. */
  async function takeStep(index) {
    const selector = opening[index];
    if (!selector) return window.takeStepOutside(index);
    const deadline = performance.now() + 60_000;
    while (!$(selector)?.checkVisibility()) {
      if (performance.now() > deadline) throw new Error(`${selector} does not show`);
      await pause();
    }
    use($(selector));
  }

  async function awaitErasure() {
    while ($("#erase-dialog").open) await pause();
    isErasing = false;
    closeRun();
  }

  for (let done = 0; done < actions; done++) {
    const [list, language, before] = [$("#list-label").textContent, document.documentElement.lang, run];
    if (done < opening.length) await takeStep(done);
    else if ($("#invitation").checkVisibility() && random() < 0.4)
      await window.letFriendAct($("#invitation").textContent, random());
    else act();
    if (isErasing) await awaitErasure();
    const isNewList = list !== $("#list-label").textContent && language === document.documentElement.lang;
    if (isNewList && run === before) closeRun();
    checkScore();
    if (done < opening.length || random() < 0.8) await awaitReply();
    await pause();
    checkScore();
  }
  await awaitReply();
  const controls = [...document.querySelectorAll(":is(button, select, input, textarea)[id]")].map(
    ({ id }) => id,
  );
  // These show only while a download is slow or has failed, which downloads.test.js covers.
  const isReachable = (id) => !document.getElementById(id).closest("#loading");
  return { rounds, unused: controls.filter((id) => !used.has(id) && isReachable(id)) };
}

/** The site has a relay, and a friend in another profile takes up the clicker's invitations. */
export async function runClicker(open, t, seed, actions) {
  const network = await networkTo(t, (await serveWithRelay(t)).url);
  const player = await open(network.url, { prepare: together(catchDownloads, movableClocks) });
  const { friend, act } = await startFriend(open, network.url);
  await player.page.exposeFunction("letFriendAct", act);
  await player.page.exposeFunction("takeStepOutside", (index) => OPENING[index]({ player, friend, network }));
  // Firefox slows the timers of a tab that is behind another.
  await player.page.bringToFront();
  const selectors = OPENING.map((step) => (typeof step === "string" ? step : null));
  return player.page.evaluate(clickAtRandom, seed, actions, selectors);
}
