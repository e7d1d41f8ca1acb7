/** @import { Decision } from "../logic/scene.js" */
import { html, onChange } from "../dom/elements.js";

/**
 * A row of buttons, one for each decision that is open. With none, it is hidden.
 * @type {(row: HTMLElement, decide: (decision: Decision) => void) => (decisions?: Decision[]) => void}
 */
export function createDecisionRow(row, decide) {
  /** @param {Decision} decision */
  function buttonFor(decision) {
    const { id, label, isAdvised } = decision;
    const button = html(
      "button",
      { type: "button", "data-decision": id, class: isAdvised ? "primary" : null },
      label,
    );
    button.addEventListener("click", () => decide(decision));
    return button;
  }
  // Buttons that say the same are left alone, so that they keep the focus while the clock ticks.
  const draw = onChange((/** @type {string} */ decisions) =>
    row.replaceChildren(...JSON.parse(decisions).map(buttonFor)),
  );

  return (decisions = []) => {
    draw(JSON.stringify(decisions));
    row.hidden = decisions.length === 0;
  };
}
