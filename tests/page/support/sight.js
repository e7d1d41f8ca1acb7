/** Each of these runs inside the page, and looks at its layout. */

/** The box of each selector's element, in the coordinates of the whole page. */
export function measure(selectors) {
  return selectors.map((selector) => {
    const { left, right, top, bottom } = document.querySelector(selector).getBoundingClientRect();
    return { selector, left, right, top: Math.round(top + scrollY), bottom: Math.round(bottom + scrollY) };
  });
}

/** The page must have run `axe.source` first. */
export async function findAxeViolations() {
  const { violations } = await window.axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
}

/**
 * Lists what a player cannot see whole: what is covered, cut off or, of `wanted`,
 * outside the window as it is scrolled now. While a dialog is open, only that is looked at.
 */
export function findHidden(wanted) {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  const report = (fault, element) =>
    faults.push(`${element.id || element.textContent || element.tagName}: ${fault}`);
  const SLACK = 1;

  function textBox(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  }

  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  function isInWindow(element) {
    const box = element.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const isInScope = scope === document.body || holds(scope.getBoundingClientRect(), box);
    return isInScope && holds(new DOMRect(0, 0, clientWidth, clientHeight), box);
  }

  function isCovered(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.15, 0.5, 0.85].some(
      (share) => !element.contains(document.elementFromPoint(left + width * share, top + height * share)),
    );
  }

  function isCutOff(element) {
    if (element.matches("input")) return element.inputMode && element.scrollWidth > element.clientWidth;
    // A saved game's title comes from a file, and may be of any length.
    if (element.matches("select, :has(input), .open-game")) return false;
    // A live player's name ends in an ellipsis by design, so only what is beside it must fit.
    if (element.matches("#players p")) return element.scrollWidth > element.clientWidth + SLACK;
    const [box, text] = [element.getBoundingClientRect(), textBox(element)];
    const spills = text.left < box.left - SLACK || text.right > box.right + SLACK;
    return element.matches("button") ? !holds(box, text) : spills;
  }

  for (const selector of wanted) {
    const element = document.querySelector(selector);
    if (!element.checkVisibility() || !isInWindow(element)) report("out of sight", element);
  }

  const scrolled = [scrollY, scope.scrollTop];
  const parts = scope.querySelectorAll("button:not([data-cell]), input, select, p, h2, h3, dt, dd, #board");
  for (const element of parts) {
    const isEmpty = element.matches("p") && element.textContent === "";
    if (!element.checkVisibility() || element.closest(".spoken") || isEmpty) continue;
    element.scrollIntoView({ block: "nearest" });
    if (!isInWindow(element)) report("does not fit the window", element);
    else if (isCovered(element)) report("covered", element);
    if (isCutOff(element)) report("cut off", element);
  }
  scope.scrollTop = scrolled[1];
  scrollTo(0, scrolled[0]);
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push("spills sideways");
  return faults;
}
