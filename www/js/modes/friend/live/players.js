/** The line that names the two players of a live game, says who is there, and keeps their tally. */

/** @import { Mark } from "../../../core/bindings.js" */
/** @import { Connection } from "../../../logic/mode.js" */
/** @import { Room } from "../../../logic/room.js" */
/** @import { Role, Table } from "../../../logic/table.js" */
/** @import { Texts } from "../../../texts/en.js" */
import { markIcon } from "../../../board/drawing.js";
import { html, onChange, setAttributes } from "../../../dom/elements.js";
import { byId, setText, show } from "../../../dom/ids.js";
import { isInOpening } from "../../../logic/match.js";
import { nameAt, roleIn, tableIn } from "../../../logic/room.js";
import { gameOf, markOf, opponentOf } from "../../../logic/table.js";
import { playerName } from "../../../texts/match-steps.js";
import { isolated } from "../../../texts/phrases.js";

/**
 * What a player is called on this screen. `own` is the viewer's role, which a watcher lacks.
 * @type {(table: Table, role: Role, own: Role | null, texts: Texts) => string}
 */
function playerCalled(table, role, own, texts) {
  const name = nameAt(table, role);
  if (name) return isolated(name);
  if (!own) return playerName(gameOf(table), markOf(table, role), texts);
  return role === own ? texts.match.you : texts.labels.friend;
}

function createPlayer() {
  const [icon, name, presence] = [html("i", { role: "img" }), html("b"), html("span")];
  const drawIcon = onChange((/** @type {Mark} */ mark, /** @type {Mark | null} */ black) =>
    icon.replaceChildren(markIcon(mark, black)),
  );
  return { icon, drawIcon, name, presence, element: html("p", {}, icon, name, " ", presence) };
}

/** @type {() => (room: Room, connection: Connection, black: Mark | null, texts: Texts) => void} */
export function createPlayers() {
  const [left, right] = [createPlayer(), createPlayer()];
  byId("tally").before(left.element);
  byId("tally").after(right.element);

  return (room, { presence }, black, texts) => {
    const [table, own] = [tableIn(room), roleIn(room)];
    /** @type {(player: typeof left, role: Role) => void} */
    function draw(player, role) {
      const [mark, where] = [markOf(table, role), role === own ? undefined : presence[role]];
      player.drawIcon(mark, black);
      setAttributes(player.icon, {
        "aria-label": texts.sides[mark],
        hidden: isInOpening(gameOf(table)) ? "" : null,
      });
      player.name.textContent = playerCalled(table, role, own, texts);
      player.presence.textContent = where ? texts.live.presence[where] : "";
      // A green dot says it, which leaves the room to the name.
      player.presence.classList.toggle("spoken", where === "here");
      setAttributes(player.element, { "data-presence": where ?? null });
    }
    const first = own ?? "host";
    draw(left, first);
    setAttributes(byId("players"), { "data-left": gameOf(table).seats[markOf(table, first)] });
    draw(right, opponentOf(first));

    const { tally } = table;
    show("tally", tally.host + tally.guest + tally.draws > 0);
    setText("tally", texts.live.tally(tally[first], tally[opponentOf(first)], tally.draws));
  };
}
