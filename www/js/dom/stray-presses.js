/**
 * A press can replace its own control: a dialog closes, or another button takes the place or the focus.
 * The second half of a double press was not meant for the newcomer, so it is swallowed.
 */

/** The usual double-click time of a desktop. */
const DOUBLE_PRESS_MS = 500;
/** How far apart the two halves may land. */
const SLIP_PX = { mouse: 5, finger: 20 };

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest("button, label, input, select, textarea, a") : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** A tap is followed by mouse events too, so these serve both. */
function guardClicks() {
  /** @type {{ control: Element, x: number, y: number, at: number } | null} */
  let last = null;
  let slip = SLIP_PX.mouse;
  let isStray = false;

  /** @param {MouseEvent} event */
  function landsOnReplacement({ target, detail: presses, clientX, clientY, timeStamp }) {
    if (!last || controlOf(target) === last.control) return false;
    // Not every browser counts taps.
    const isQuick = timeStamp - last.at < DOUBLE_PRESS_MS;
    const isSecond = presses > 1 || (isQuick && Math.hypot(clientX - last.x, clientY - last.y) <= slip);
    return isSecond && controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
  }

  /** @param {MouseEvent} event */
  function onPress(event) {
    isStray = landsOnReplacement(event);
    // Left alone, it would take the focus or open a list.
    if (isStray) return swallow(event);
    const control = controlOf(event.target);
    last = control && { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
  }

  addEventListener("pointerdown", ({ pointerType }) => {
    slip = pointerType === "mouse" ? SLIP_PX.mouse : SLIP_PX.finger;
  });
  addEventListener("mousedown", onPress, true);
  // A click from the keyboard has no count of presses.
  addEventListener("click", (event) => isStray && event.detail > 0 && swallow(event), true);
}

function guardKeys() {
  /**
   * The last Enter or Space, and the element to which its action passed the focus.
   * @type {{ control: EventTarget | null, at: number, heir: Element | null } | null}
   */
  let last = null;
  let isStray = false;

  /** @param {KeyboardEvent} event */
  function landsOnHeir({ target, repeat, timeStamp }) {
    const isFilledIn = target instanceof HTMLInputElement && target.type === "text" && target.value !== "";
    if (!last || target !== last.heir || target === last.control || isFilledIn) return false;
    return repeat || timeStamp - last.at < DOUBLE_PRESS_MS;
  }

  /** @param {KeyboardEvent} event */
  function onPress(event) {
    const activates = event.key === "Enter" || event.key === " ";
    isStray = activates && landsOnHeir(event);
    if (isStray) return swallow(event);
    last = activates ? { control: event.target, at: event.timeStamp, heir: null } : null;
  }

  function noteHeir() {
    if (last) last.heir = document.activeElement;
  }

  addEventListener("keydown", onPress, true);
  // Space presses a button as it is released.
  addEventListener("keyup", (event) => isStray && swallow(event), true);
  addEventListener("mousedown", () => {
    last = null;
  });
  // These reach the window after the control's own listener has redrawn the page.
  for (const type of ["click", "change", "submit"]) addEventListener(type, noteHeir);
}

export function ignoreStrayPresses() {
  guardClicks();
  guardKeys();
}
