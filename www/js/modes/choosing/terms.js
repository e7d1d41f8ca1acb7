/** The lists of openings and clocks, and the fields for any other time. */

/** @import { Terms } from "../../core/game.js" */
/** @import { ReadNumber } from "../../dom/number-form.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { Texts } from "../../texts/en.js" */
import { chooser } from "../../dom/chooser.js";
import { byId, find, show } from "../../dom/ids.js";
import { numberIn } from "../../dom/number-form.js";
import { allowsSwap2 } from "../../logic/match.js";
import { clockName } from "../../texts/phrases.js";

const OPENINGS = /** @type {const} */ (["none", "swap2"]);
const [NO_CLOCK, OTHER_CLOCK, USUAL_CLOCK] = ["none", "other", "5+3"];
const CLOCKS = [NO_CLOCK, "1+0", "3+2", USUAL_CLOCK, "10+5", OTHER_CLOCK];
const MOST_MINUTES = 180;
const MOST_SECONDS = 180;

/** @type {(read: ReadNumber) => string | null} */
function clockInFields(read) {
  const minutes = read("minutes", MOST_MINUTES);
  const seconds = minutes && read("increment", MOST_SECONDS, 0);
  return seconds === null ? null : `${minutes}+${seconds}`;
}

/** @param {string} clock */
function fillFields(clock) {
  const [minutes = "", seconds = ""] = clock.split("+");
  find("minutes", HTMLInputElement).value = minutes;
  find("increment", HTMLInputElement).value = seconds;
}

/** @type {(choice: string, texts: Texts) => string} */
function clockLabel(choice, texts) {
  if (choice === NO_CLOCK) return texts.match.noClock;
  return choice === OTHER_CLOCK ? texts.match.otherClock : clockName(choice, texts);
}

/** @param {(changes: Partial<Terms>) => void} change */
export function createTermsChoice(change) {
  let isTyped = false;
  const drawOpenings = chooser("opening", {
    label: (/** @type {typeof OPENINGS[number]} */ opening, texts) => texts.match.openings[opening],
    choose: (opening) => change({ swap2: opening === "swap2" }),
  });
  const drawClocks = chooser("clock", {
    label: clockLabel,
    choose(choice) {
      isTyped = choice === OTHER_CLOCK;
      if (choice === NO_CLOCK) return change({ clock: null });
      if (!isTyped) fillFields(choice);
      change({ clock: clockInFields(numberIn) });
    },
  });
  byId("clock-fields").addEventListener("input", () => {
    const clock = clockInFields(numberIn);
    if (clock) change({ clock });
  });

  return {
    /** @param {Terms} terms */
    start({ clock }) {
      isTyped = clock !== null && !CLOCKS.includes(clock);
      fillFields(clock ?? USUAL_CLOCK);
    },
    /**
     * The clock in the fields, if they are in use. It is null if one of them is out of range.
     * @type {(read: ReadNumber) => Partial<Terms> | null}
     */
    read(read) {
      if (!isTyped) return {};
      const clock = clockInFields(read);
      return clock === null ? null : { clock };
    },
    /** @type {(draft: Settings, allowsClock: boolean, texts: Texts) => void} */
    draw({ board, swap2, clock }, allowsClock, texts) {
      show("clock-choice", allowsClock);
      show("openings", allowsSwap2(board));
      drawOpenings(OPENINGS, swap2 ? "swap2" : "none", texts);
      drawClocks(CLOCKS, isTyped ? OTHER_CLOCK : (clock ?? NO_CLOCK), texts);
      show("clock-fields", isTyped);
    },
  };
}
