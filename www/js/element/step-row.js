/** The buttons and keys that step through the element's game. */

/** @import { Texts } from "../texts/en.js" */
/** @import { Exercise } from "./exercise.js" */
import { html, setAttributes } from "../dom/elements.js";
import { stepOf } from "./exercise.js";
import { WORDS } from "./words.js";

const STEPS = /** @type {const} */ ([
  { label: "stepFirst", sign: "«", key: "Home", count: -Infinity },
  { label: "stepBack", sign: "←", key: "ArrowLeft", count: -1 },
  { label: "stepForward", sign: "→", key: "ArrowRight", count: 1 },
  { label: "stepLast", sign: "»", key: "End", count: Infinity },
]);

/**
 * On the board the keys move between cells, unless the reader came there by a click and so expects them to step.
 * @type {(row: HTMLElement, stage: HTMLElement, stepBy: (count: number) => void) => void}
 */
function listenToKeys(row, stage, stepBy) {
  let wasClicked = false;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = STEPS.find(({ key }) => key === event.key);
    if (!step) wasClicked = false;
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
    if (!step || hasModifier || row.hidden || (event.currentTarget === stage && !wasClicked)) return;
    event.preventDefault();
    event.stopPropagation();
    stepBy(step.count);
  }

  for (const part of [row, stage]) part.addEventListener("keydown", onKey, true);
  stage.addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  // A Tab into the board is heard here only as its key comes up.
  stage.addEventListener("keyup", ({ key }) => {
    if (key === "Tab") wasClicked = false;
  });
}

/**
 * @param {HTMLElement} row
 * @param {HTMLElement} stage
 * @param {(count: number) => void} stepBy
 * @returns {(exercise: Exercise, texts: Texts) => void}
 */
export function createStepRow(row, stage, stepBy) {
  const steps = STEPS.map((step) => {
    const button = html(
      "button",
      { type: "button", "data-step": step.label, "aria-keyshortcuts": step.key },
      step.sign,
    );
    button.addEventListener("click", () => {
      // Safari gives a button no focus for a click, and the keys need it.
      button.focus();
      stepBy(step.count);
    });
    return { ...step, button: row.appendChild(button) };
  });
  listenToKeys(row, stage, stepBy);

  return (exercise, texts) => {
    row.hidden = !exercise.hasSteps;
    setAttributes(row, { role: "group", "aria-label": WORDS[texts.language].steps });
    for (const { button, label, count } of steps) {
      const isAtEnd = count < 0 ? stepOf(exercise) === 0 : exercise.earlier === null;
      // A button that was truly disabled would lose the focus.
      setAttributes(button, {
        "aria-label": texts.labels[label],
        title: texts.labels[label],
        "aria-disabled": isAtEnd,
      });
    }
  };
}
