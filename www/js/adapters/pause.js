/** An instant reply is hard to follow, and would let a double click make two moves. */
export const REPLY_PAUSE_MS = 350;

/** @param {number} ms */
export const wait = (ms) => new Promise((wake) => setTimeout(wake, ms));
