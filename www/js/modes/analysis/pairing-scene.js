/** What the board shows and says while a pairing is on it. */

/** @import { Game } from "../../core/game.js" */
/** @import { PairingAhead } from "../../core/pairings.js" */
/** @import { Walk } from "../../logic/mode.js" */
/** @import { Texts } from "../../texts/en.js" */
/** @import { ScenePart } from "./scene.js" */
import { rewound } from "../../core/game.js";
import { pairsLeftIn } from "../../core/pairings.js";
import { isOver, moverAt, nameOf, other, winnerOf } from "../../logic/game.js";
import { numbered } from "../../logic/scene.js";
import { sentences } from "../../texts/phrases.js";
import { threatText } from "./position-words.js";

/**
 * How the pairing answered the player's last try.
 * @type {(game: Game, pairing: PairingAhead, texts: Texts) => string}
 */
function replyText(game, pairing, texts) {
  const { moves } = game;
  const [taken, reply] = [moves.at(-2), moves.at(-1)];
  const isReply = game.turn !== pairing.defender && typeof taken === "number" && typeof reply === "number";
  if (!isReply || winnerOf(game)) return threatText(game, null, texts);
  const [attacker, defender] = [texts.sides[game.turn], texts.sides[pairing.defender]];
  const pairs = pairsLeftIn(rewound(game, moves.length - 2), pairing);
  const isPartner = pairs.some((pair) => pair.includes(taken) && pair.includes(reply));
  const say = isPartner ? texts.proofs.tookPartner : texts.proofs.noPartner;
  return say(attacker, nameOf(game, taken), defender, nameOf(game, reply));
}

/** @type {(walk: Walk, pairing: PairingAhead, texts: Texts) => ScenePart} */
export function pairingScene({ shown, from, asked }, pairing, texts) {
  const { proofs, sides } = texts;
  const [attacker, defender] = [sides[other(pairing.defender)], sides[pairing.defender]];
  const pairs = isOver(shown) ? [] : pairsLeftIn(shown, pairing);
  const hasTried = shown.moves.length > pairing.moves.length;
  // If the attacker has a move on the way to the pairing, it could have chosen another.
  const isExample = pairing.moves.some(
    (_, index) => index >= asked.length && moverAt(shown, index) !== pairing.defender,
  );
  return {
    status: proofs.whyNoWin(attacker),
    remark: sentences(
      hasTried ? replyText(shown, pairing, texts) : isExample && proofs.exampleStart,
      pairs.length === 0
        ? !winnerOf(shown) && proofs.noRoom(attacker)
        : !hasTried && proofs.howPairsWork(attacker, defender),
    ),
    ...(pairs.length > 0 && { stakes: proofs.tryToBeat(attacker) }),
    numbered: numbered(shown, pairing.moves, from),
    pairs,
  };
}
