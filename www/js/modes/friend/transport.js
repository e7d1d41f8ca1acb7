/** @import { FriendMode } from "../../logic/mode.js" */
/** @import { Transport } from "./logic.js" */
import { BY_LINK } from "./link/actions.js";
import { BY_RELAY } from "./live/actions.js";

/** @type {(friend: FriendMode) => Transport} */
export const transportOf = ({ live }) => (live ? BY_RELAY : BY_LINK);
