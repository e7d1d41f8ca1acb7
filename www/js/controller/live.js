/** Keeps the tab connected to the room that its state has open. It loads and connects nothing until there is one. */

/** @import { Controls } from "../dom/view.js" */
/** @import { Live } from "../logic/mode.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { LiveTools } from "../relay/live.js" */
/** @import { Device } from "./device.js" */
import { wait } from "../adapters/pause.js";
import { friendOf } from "../logic/mode.js";
import { isInvitation } from "../logic/room.js";
import { enterRoom, roomFor, takeConnection, takeLedger } from "../modes/friend/live/actions.js";
import { roomOf } from "../modes/friend/live/logic.js";
import { roomRow } from "../storage/profile.js";
import { IN_THE_BACKGROUND } from "./step.js";

/** @typedef {{ url: string, load: () => Promise<LiveTools> }} Relay The site's relay, and the code that speaks to it. */

const RETRY_MS = 3000;
/** The page enters a room without the device's storage if that takes longer than this to answer. */
const STUCK_DEVICE_MS = 10_000;

/**
 * @param {object} parts
 * @param {Relay | null} parts.relay
 * @param {Bind} parts.bind
 * @param {() => State} parts.current
 * @param {Device} parts.device
 * @param {() => Promise<void>} parts.catchUp Takes in what the device keeps.
 * @param {() => void} parts.onMissing Hears when the code first fails to load.
 */
export function createLive({ relay, bind, current, device, catchUp, onMissing }) {
  const [report, hear] = [bind(takeConnection, IN_THE_BACKGROUND), bind(takeLedger, IN_THE_BACKGROUND)];
  const liveNow = () => friendOf(current().mode)?.live ?? null;
  /** @type {LiveTools | null} */
  let tools = null;
  /** The last visit for which `prepare` was called. */
  let preparing = "";
  /** @type {{ name: string, session: ReturnType<LiveTools["openSession"]> } | null} */
  let open = null;

  /**
   * Loads the code, and gives the device a room for the invitation.
   * @param {Live} live
   */
  async function prepare(live) {
    const { visit, invitation } = live;
    preparing = visit;
    for (let failures = 0; !tools && liveNow()?.visit === visit; failures++) {
      tools = (await relay?.load().catch(() => null)) ?? null;
      if (tools) break;
      report(visit, { status: "unreachable", presence: {} });
      if (failures === 0) onMissing();
      await wait(RETRY_MS);
    }
    if (!tools || liveNow()?.visit !== visit) return;
    const room = roomFor(current(), invitation, tools.newKeyPair(), tools.newSecret());
    const enter = () => bind(enterRoom, IN_THE_BACKGROUND)(visit, room);
    const impatience = setTimeout(enter, STUCK_DEVICE_MS);
    // The device, or another tab at this moment, may have keys for this invitation. With others, the player would only watch.
    if (isInvitation(invitation) && !roomOf(current(), live))
      await device.addRow(roomRow(room)).then(catchUp);
    clearTimeout(impatience);
    enter();
  }

  /** @param {State} state */
  function serve(state) {
    const live = friendOf(state.mode)?.live ?? null;
    const room = roomOf(state, live);
    const name = `${live?.visit} ${room?.keys.publicKey}`;
    if (open?.name !== name) {
      open?.session.close();
      open = null;
    }
    if (!live) return;
    if (!relay || !tools || !room) {
      if (preparing !== live.visit) prepare(live);
    } else if (open) {
      open.session.update(room);
    } else {
      const session = tools.openSession(relay.url, room, {
        onLedger: (ledger) => hear(live.visit, ledger),
        onConnection: (connection) => report(live.visit, connection),
      });
      open = { name, session };
    }
  }

  /** @type {Controls["qrCode"]} */
  const qrCode = (text) => tools?.qrCode(text) ?? null;
  return { serve, qrCode };
}
