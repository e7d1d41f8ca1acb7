/** Keeps the tab connected to the room that its state has open. It loads and connects nothing until there is one. */

/** @import { Controls } from "../dom/view.js" */
/** @import { Live } from "../logic/mode.js" */
/** @import { Bind, State } from "../logic/state.js" */
/** @import { LiveTools } from "../relay/live.js" */
import { wait } from "../adapters/pause.js";
import { friendOf } from "../logic/mode.js";
import { enterRoom, takeConnection, takeLedger } from "../modes/friend/live/actions.js";
import { roomOf } from "../modes/friend/live/logic.js";
import { IN_THE_BACKGROUND } from "./step.js";

/** @typedef {{ url: string, load: () => Promise<LiveTools> }} Relay The site's relay, and the code that speaks to it. */

const RETRY_MS = 3000;

/**
 * @param {object} parts
 * @param {Relay | null} parts.relay
 * @param {Bind} parts.bind
 * @param {() => State} parts.current
 * @param {() => Promise<void>} parts.catchUp Takes in what the device keeps.
 * @param {() => void} parts.onMissing Hears when the code first fails to load.
 */
export function createLive({ relay, bind, current, catchUp, onMissing }) {
  const [report, hear] = [bind(takeConnection, IN_THE_BACKGROUND), bind(takeLedger, IN_THE_BACKGROUND)];
  const liveNow = () => friendOf(current().mode)?.live ?? null;
  /** @type {LiveTools | null} */
  let tools = null;
  /** The visit that the code is being loaded for, and the keys made. */
  let preparing = "";
  /** @type {{ name: string, session: ReturnType<LiveTools["openSession"]> } | null} */
  let open = null;

  /** @param {Live} live */
  async function prepare({ visit }) {
    preparing = visit;
    for (let failures = 0; !tools && liveNow()?.visit === visit; failures++) {
      tools = (await relay?.load().catch(() => null)) ?? null;
      if (tools) break;
      report(visit, { status: "unreachable", presence: {} });
      if (failures === 0) onMissing();
      await wait(RETRY_MS);
    }
    // The device may have a seat at this table already. With new keys, its player would only watch.
    await catchUp();
    if (tools) bind(enterRoom, IN_THE_BACKGROUND)(visit, tools.newKeyPair(), tools.newSecret());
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
