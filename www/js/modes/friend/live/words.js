/** What is said around the board in a live game. */

/** @import { FriendMode, Live } from "../../../logic/mode.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Role, Table } from "../../../logic/table.js" */
/** @import { Texts } from "../../../texts/en.js" */
/** @import { Words } from "../words.js" */
import { isOver, winnerOf } from "../../../logic/game.js";
import { isInOpening } from "../../../logic/match.js";
import { tableIn } from "../../../logic/room.js";
import { gameOf, isOnTurn, markOf, opponentOf } from "../../../logic/table.js";
import { choiceText, endingText, playerName } from "../../../texts/match-steps.js";
import { sentences } from "../../../texts/phrases.js";
import { turnText } from "../words.js";
import { askedOfPlayer, roomOf, seatedAt, untilClaim } from "./logic.js";

/** @type {(table: Table, texts: Texts) => Words} */
function watcherWords(table, texts) {
  const game = gameOf(table);
  const winner = winnerOf(game);
  const ended = winner ? texts.wonBy(playerName(game, winner, texts)) : texts.status.draw;
  return {
    status: isOver(game) ? ended : texts.turnOf(playerName(game, game.actor, texts)),
    remark: sentences(endingText(game, null, texts), texts.live.watching),
  };
}

/** @type {(table: Table, role: Role, texts: Texts) => string} */
function remarkText(table, role, texts) {
  const [game, mark, { request }, { live: words }] = [gameOf(table), markOf(table, role), table, texts];
  const ending = endingText(game, mark, texts);
  if (request)
    return sentences(ending, words.requests[request.kind][request.by === role ? "yours" : "theirs"]);
  if (isOver(game)) return ending;
  if (game.drawOffer === mark) return words.offeredDraw;
  const side = choiceText(game, mark, texts) || (!isInOpening(game) && texts.youAre(texts.sides[mark]));
  if (table.guest === null) return sentences(side, isOnTurn(table, role) ? words.sendAndMove : words.send);
  if (!isOnTurn(table, role)) return side || words.friendOpens;
  return game.moves.length === 0 ? sentences(side, words.youStart) : turnText(game, side, texts);
}

/** @type {(state: State, friend: FriendMode, live: Live, texts: Texts) => string} */
function lineText(state, friend, { connection }, { live: words }) {
  if (connection.status === "unreachable") return words.unreachable;
  const [seated, wait] = [seatedAt(state, friend), untilClaim(state, friend)];
  if (wait !== null) return wait > 0 ? words.overtime : words.mayClaim;
  if (!seated?.table.guest || connection.presence[opponentOf(seated.role)] !== "away") return "";
  return isOver(friend.game) || friend.game.clock ? words.away : words.awayUntimed;
}

/** @type {(state: State, friend: FriendMode, live: Live, texts: Texts) => Words} */
export function liveWords(state, friend, live, texts) {
  const [room, seated, line] = [
    roomOf(state, live),
    seatedAt(state, friend),
    lineText(state, friend, live, texts),
  ];
  if (seated) {
    const { table, role } = seated;
    const result = friend.game.results[markOf(table, role)];
    const turn = isOnTurn(table, role) ? texts.status.yours : texts.friend.theirTurn;
    const [remark, isAsked] = [remarkText(table, role, texts), askedOfPlayer(state, friend) !== null];
    return { status: result === "notend" ? turn : texts.status[result], remark, line, isAsked };
  }
  if (room && tableIn(room).guest) return { ...watcherWords(tableIn(room), texts), line };
  return { status: texts.live.connecting, remark: texts.live.opening, line };
}
