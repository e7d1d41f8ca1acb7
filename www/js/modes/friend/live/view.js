/** What only a live game has: the invitation, the players, the name, and the answers to a friend's requests. */

/** @import { CreateView } from "../../../dom/view.js" */
import { onChange, setAttributes, svg } from "../../../dom/elements.js";
import { byId, find, onClicks, onSubmit, setText, show } from "../../../dom/ids.js";
import { writeLiveLink } from "../../../logic/links.js";
import { nameAt, tableIn } from "../../../logic/room.js";
import { lookIn } from "../../../logic/state.js";
import { friendIn } from "../logic.js";
import { canGoOnByLink, goOnByLink } from "../opening.js";
import { answerTakeBack, claimWin, giveName } from "./actions.js";
import { askedOfPlayer, roomOf, seatedAt, untilClaim } from "./logic.js";
import { createPlayers } from "./players.js";

/** @type {(rows: boolean[][]) => SVGElement} */
function qrPicture(rows) {
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg("svg", { viewBox, "aria-hidden": true }, svg("path", { d: squares.join("") }));
}

/** @type {CreateView} */
export function liveView({ bind, sendLink, copyLink, addressWith, qrCode }) {
  const [answer, saveName] = [bind(answerTakeBack), bind(giveName)];
  const nameField = find("live-name", HTMLInputElement);
  onClicks({
    "share-invitation": sendLink,
    "copy-invitation": copyLink,
    "allow-take-back": () => answer("allow"),
    "refuse-take-back": () => answer("refuse"),
    "claim-win": bind(claimWin),
    "go-on-by-link": bind(goOnByLink),
  });
  onSubmit("live-name-form", () => saveName(nameField.value));

  const drawPlayers = createPlayers();
  let codedLink = "";

  /** @param {string} link */
  function drawCode(link) {
    const rows = link === codedLink ? null : qrCode(link);
    if (!rows) return;
    byId("invitation-code").replaceChildren(qrPicture(rows));
    codedLink = link;
  }

  // Once the friend has come, the link is only for watchers, and matters less than the name.
  const placeInvitation = onChange((/** @type {boolean} */ isFirst) =>
    byId("live-name-form")[isFirst ? "before" : "after"](byId("inviting")),
  );
  let showedCode = false;

  /**
   * On a phone the code and the link are below the board, which matters again when the friend comes.
   * @param {boolean} showsCode
   */
  function scrollFor(showsCode) {
    if (showsCode && !showedCode) byId("inviting").scrollIntoView({ block: "nearest" });
    if (showedCode && !showsCode) scrollTo(0, 0);
    showedCode = showsCode;
  }

  // What the player is typing stays, until the name itself changes.
  const drawName = onChange((/** @type {string} */ _room, /** @type {string} */ name) => {
    nameField.value = name;
  });

  return (state, texts) => {
    const friend = friendIn(state);
    const [live, seated] = [friend?.live ?? null, friend && seatedAt(state, friend)];
    const room = roomOf(state, live);
    const isInviting = room !== undefined && seated?.table.guest === null;
    const hasPlayers = room !== undefined && tableIn(room).guest !== null;
    const link = room ? addressWith(writeLiveLink({ live: room.invitation })) : "";
    setText("invitation", link);
    if (isInviting) drawCode(link);
    placeInvitation(isInviting);
    show("inviting", isInviting || hasPlayers);
    show("invitation-code", isInviting && codedLink === link);
    show("share-invitation", isInviting);
    setText("invitation-use", isInviting ? texts.live.invitationSeats : texts.live.invitationWatches);
    show("players", hasPlayers);
    if (live && hasPlayers) drawPlayers(room, live.connection, lookIn(state).black, texts);

    const isAsked = friend !== null && askedOfPlayer(state, friend) === "takeBack";
    for (const id of ["allow-take-back", "refuse-take-back"]) show(id, isAsked);
    show("claim-win", friend !== null && untilClaim(state, friend) === 0);
    show("go-on-by-link", friend !== null && canGoOnByLink(state, friend));

    show("live-name-form", seated !== null);
    drawName(room?.invitation.id ?? "", seated ? nameAt(seated.table, seated.role) : "");
    setText("live-name-fault", live?.nameFault ? texts.nameFaults[live.nameFault] : "");
    setAttributes(nameField, { "aria-invalid": Boolean(live?.nameFault) });
    scrollFor(isInviting && codedLink === link);
  };
}
