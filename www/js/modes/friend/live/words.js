/** What is said around the board in a live game. */

/** @import { FriendMode, Live } from "../../../logic/mode.js" */
/** @import { State } from "../../../logic/state.js" */
/** @import { Role, Table } from "../../../logic/table.js" */
/** @import { Texts } from "../../../texts/en.js" */
/** @import { Words } from "../words.js" */
import { isOver, winnerOf } from "../../../logic/game.js";
import { isInOpening } from "../../../logic/match.js";
import { GRACE_MS, LAG_MS, tableIn } from "../../../logic/room.js";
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
  if (game.moves.length === 0) return sentences(side, words.youStart);
  // The player stays at the board, so the side and the goal are needed only on their first turn.
  return turnText(game, !game.actors.includes(mark) && side, texts);
}

/** @type {(state: State, friend: FriendMode, live: Live, texts: Texts) => Words["connection"]} */
function connectionWords(state, friend, { connection, isReplaced }, { live: words }) {
  if (isReplaced) return { text: words.replaced };
  if (connection.status === "unreachable") return { text: words.unreachable };
  const [seated, wait] = [seatedAt(state, friend), untilClaim(state, friend)];
  // A friend who is there reports their own fallen flag at once.
  if (wait !== null && wait < GRACE_MS - LAG_MS) return { text: wait > 0 ? words.overtime : words.mayClaim };
  const presence = seated?.table.guest && connection.presence[opponentOf(seated.role)];
  if (presence === "here") return { text: words.here, isSpokenOnly: true };
  if (presence !== "away") return undefined;
  return { text: isOver(friend.game) || friend.game.clock ? words.away : words.awayUntimed };
}

/** @type {(state: State, friend: FriendMode, live: Live, texts: Texts) => Words} */
export function liveWords(state, friend, live, texts) {
  const [room, seated] = [roomOf(state, live), seatedAt(state, friend)];
  const connection = connectionWords(state, friend, live, texts);
  if (seated) {
    const { table, role } = seated;
    const result = friend.game.results[markOf(table, role)];
    const turn = isOnTurn(table, role) ? texts.status.yours : texts.friend.theirTurn;
    const [remark, isAsked] = [remarkText(table, role, texts), askedOfPlayer(state, friend) !== null];
    return { status: result === "notend" ? turn : texts.status[result], remark, connection, isAsked };
  }
  if (room && tableIn(room).guest) return { ...watcherWords(tableIn(room), texts), connection };
  return { status: texts.live.connecting, remark: texts.live.opening, connection };
}
