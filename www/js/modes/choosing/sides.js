/** The lists that choose the player's mark and who starts. */

/** @import { Mark } from "../../core/bindings.js" */
/** @import { Settings } from "../../logic/settings.js" */
/** @import { Texts } from "../../texts/en.js" */
import { chooser } from "../../dom/chooser.js";
import { find, show } from "../../dom/ids.js";
import { MARKS } from "../../logic/game.js";
import { choosesOpener, STARTERS } from "../../logic/settings.js";

/**
 * The one list that stands in for the other two. It keeps X as the side that starts.
 * @satisfies {Record<string, Partial<Settings>>}
 */
const OPENERS = {
  you: { mark: "X", starter: "X" },
  computer: { mark: "O", starter: "X" },
  alternate: { starter: "alternate" },
  dice: { starter: "dice" },
};

/** @typedef {keyof typeof OPENERS} Opener */

const OPENER_NAMES = /** @type {Opener[]} */ (Object.keys(OPENERS));

/** @type {(settings: Settings) => Opener} */
function openerIn({ mark, starter }) {
  if (starter === "alternate" || starter === "dice") return starter;
  return starter === mark ? "you" : "computer";
}

/** @type {(change: (changes: Partial<Settings>) => void) => (draft: Settings, isForFriend: boolean, texts: Texts) => void} */
export function createSidesChoice(change) {
  const drawMark = chooser("mark", { label: String, choose: (/** @type {Mark} */ mark) => change({ mark }) });
  const drawStarter = chooser("starter", {
    label: (/** @type {Settings["starter"]} */ starter, texts) => texts.starters[starter],
    choose: (starter) => change({ starter }),
  });
  const drawOpener = chooser("opener", {
    label: (/** @type {Opener} */ opener, texts) => ({ ...texts.starters, ...texts.turns })[opener],
    choose: (opener) => change(OPENERS[opener]),
  });

  const drawFriendOpener = chooser("friend-opener", {
    label: (/** @type {Mark} */ mark, texts) => (mark === "X" ? texts.turns.you : texts.turns.friend),
    choose: (mark) => change({ mark }),
  });

  return (draft, isForFriend, texts) => {
    const [hasOpener, isForTwo] = [choosesOpener(draft), draft.opponent.kind === "person"];
    for (const id of ["marks", "starters"]) show(id, !hasOpener && !isForFriend);
    show("openers", hasOpener && !isForTwo && !isForFriend);
    show("friend-openers", isForFriend);
    drawFriendOpener(MARKS, draft.mark, texts);
    drawMark(MARKS, draft.mark, texts);
    find("mark", HTMLSelectElement).disabled = isForTwo;
    drawStarter(STARTERS, draft.starter, texts);
    drawOpener(OPENER_NAMES, openerIn(draft), texts);
  };
}
