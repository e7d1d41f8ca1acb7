/** Loads a mode's view when the mode first opens, and draws the screen that stands in for it until then. */

/** @import { Controls, CreateView, Render } from "../dom/view.js" */
/** @import { View } from "../logic/mode.js" */
import { onClicks, setText, show } from "../dom/ids.js";
import { viewOf } from "../logic/mode.js";
import { close } from "../logic/state.js";

/** @typedef {View["kind"]} Kind */
/** @typedef {Partial<Record<Kind, () => Promise<CreateView>>>} ViewLoaders */

/**
 * @param {ViewLoaders} loaders
 * @param {Controls} controls
 * @param {() => void} redraw Draws the whole page again.
 * @returns {{ isMissing: (kind: Kind) => boolean, render: Render }}
 */
export function onDemandViews(loaders, controls, redraw) {
  /** @type {Map<Kind, Render>} */
  const loaded = new Map();
  /** @type {Set<Kind>} */
  const loading = new Set();
  /** @type {Kind | null} */
  let failed = null;

  /** @param {Kind} kind */
  async function load(kind) {
    loading.add(kind);
    const createView = await loaders[kind]?.().catch(console.error);
    loading.delete(kind);
    if (createView) loaded.set(kind, createView(controls));
    else failed = kind;
    redraw();
  }

  function retry() {
    failed = null;
    redraw();
  }

  /** @param {Kind} kind */
  const isMissing = (kind) => kind in loaders && !loaded.has(kind);

  /** @type {Render} */
  function render(state, texts) {
    const { kind } = viewOf(state.mode);
    // A failure is forgotten once the player leaves, so opening the mode again is a retry too.
    if (failed !== kind) failed = null;
    if (isMissing(kind) && !loading.has(kind) && !failed) load(kind);

    setText("loading-title", failed ? texts.loading.failed : texts.loading.title);
    setText("loading-fault", failed ? texts.loading.advice : "");
    show("retry-loading", failed !== null);
    for (const renderView of loaded.values()) renderView(state, texts);
  }

  onClicks({ "retry-loading": retry, "leave-loading": controls.bind(close) });
  return { isMissing, render };
}
