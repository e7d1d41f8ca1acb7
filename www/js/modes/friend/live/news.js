/** Tells the player what has happened in a room, where the board alone would not. */

/** @import { Room } from "../../../logic/room.js" */
/** @import { State } from "../../../logic/state.js" */
import { viewOf } from "../../../logic/mode.js";
import { roleIn, tableIn } from "../../../logic/room.js";
import { closeUntil, notify } from "../../../logic/state.js";
import { gameOf, isOnTurn } from "../../../logic/table.js";

/** @type {(state: State, before: Room, room: Room) => State} */
export function withNews(state, before, room) {
  const [role, old, table] = [roleIn(before), tableIn(before), tableIn(room)];
  if (!role) return state;
  if (!roleIn(room)) return notify(state, { kind: "seatTaken" });
  if (room.earlyClaim !== before.earlyClaim) return notify(state, { kind: "earlyClaim" });
  // The player has asked for this game, and its clock must not run beneath the review of the last.
  if (table.number !== old.number)
    return notify(
      closeUntil(state, ({ kind }) => kind === "friend"),
      { kind: "rematchBegun" },
    );
  if (gameOf(table).actions.length < gameOf(old).actions.length) return notify(state, { kind: "takenBack" });
  const isUnseen = viewOf(state.mode).kind !== "friend" && isOnTurn(table, role) && !isOnTurn(old, role);
  return isUnseen ? notify(state, { kind: "friendWaits" }) : state;
}
