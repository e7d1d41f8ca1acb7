/** The line that names the two players of a live game, says who is there, and keeps their tally. */

/** @import { Connection } from "../../../logic/mode.js" */
/** @import { Room } from "../../../logic/room.js" */
/** @import { Role } from "../../../logic/table.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { html, setAttributes } from "../../../dom/elements.js";
import { byId, setText, show } from "../../../dom/ids.js";
import { roleIn, tableIn } from "../../../logic/room.js";
import { markOf, opponentOf } from "../../../logic/table.js";
import { playerCalled } from "./words.js";

function createPlayer() {
  const [name, presence] = [html("b"), html("span")];
  return { name, presence, element: html("p", {}, name, " ", presence) };
}

/** @type {() => (room: Room, connection: Connection, texts: Texts) => void} */
export function createPlayers() {
  const [left, right] = [createPlayer(), createPlayer()];
  byId("tally").before(left.element);
  byId("tally").after(right.element);

  return (room, { presence }, texts) => {
    const [table, own] = [tableIn(room), roleIn(room)];
    /** @type {(player: typeof left, role: Role) => void} */
    function draw(player, role) {
      const isHere = role === own ? undefined : presence[role];
      player.name.textContent = playerCalled(table, markOf(table, role), own, texts);
      player.presence.textContent = isHere ? texts.live.presence[isHere] : "";
      setAttributes(player.element, { "data-presence": isHere ?? null });
    }
    const first = own ?? "host";
    draw(left, first);
    draw(right, opponentOf(first));

    const { tally } = table;
    show("tally", tally.host + tally.guest + tally.draws > 0);
    setText("tally", texts.live.tally(tally[first], tally[opponentOf(first)], tally.draws));
  };
}
