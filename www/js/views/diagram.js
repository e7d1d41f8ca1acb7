/** The analysis board's caption field, and its buttons that save the position as a picture or print the game. */

/** @import { CreateView } from "../dom/view.js" */
/** @import { AnalysisMode } from "../logic/mode.js" */
/** @import { Study } from "../logic/study.js" */
/** @import { Texts } from "../texts/en.js" */
import { diagramOf, inLook } from "../core/diagrams.js";
import { download } from "../dom/files.js";
import { find, onClicks } from "../dom/ids.js";
import { lookOf } from "../logic/look.js";
import { shownIn } from "../logic/mode.js";
import { analysisIn } from "../modes/analysis/logic.js";
import { studyFacts } from "./game-facts.js";

/** A PNG has this many pixels to one of the SVG's, so that it prints sharply. A phone allows no side over 4,096. */
const PNG_SCALE = 3;
const LONGEST_PNG_SIDE = 4096;

/**
 * The position on the board. In a line that `Why?` draws, that line's moves are numbered, as they are on the board.
 * @type {(analysis: AnalysisMode, caption: string) => string}
 */
export function shownDiagram(analysis, caption) {
  const { study, node, walk, isNumbered } = analysis;
  const options = { ...inLook(lookOf(study, shownIn(analysis))), caption };
  return walk
    ? diagramOf(walk.shown, { ...options, numbersFrom: walk.from + 1, firstNumber: 1 })
    : study.tree.diagram(node, { ...options, numbers: isNumbered });
}

/**
 * The result is left out, since the picture may be of any move.
 * @type {(study: Study, texts: Texts) => string}
 */
function usualCaption(study, texts) {
  const { players, event } = studyFacts(study, texts);
  const caption = [players, event].filter(Boolean).join(" · ");
  return caption.replace(/[\u2068\u2069]/g, "");
}

/** @type {(svg: string) => Promise<Blob>} */
async function pngOf(svg) {
  const image = new Image();
  // The page's policy allows an image from a `data:` address, but not from a `blob:` one.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_PNG_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** @type {CreateView} */
export function diagramView() {
  const field = find("diagram-caption", HTMLInputElement);
  /** @type {AnalysisMode} */
  let shown;
  let suggested = "";
  /** @type {(extension: string, type: string, convert: (svg: string) => string | Promise<Blob>) => Promise<void>} */
  async function save(extension, type, convert) {
    const { board, moves } = shownIn(shown);
    download(
      `diagram-${board}-${moves.length}.${extension}`,
      type,
      await convert(shownDiagram(shown, field.value)),
    );
  }
  onClicks({
    "save-svg": () => save("svg", "image/svg+xml", (svg) => `${svg}\n`),
    "save-png": () => save("png", "image/png", pngOf),
    "print-game": () => print(),
  });

  return (state, texts) => {
    const analysis = analysisIn(state);
    if (!analysis) return;
    // What the player has typed stays until another game is opened.
    if (analysis.study.id !== shown?.study.id || field.value === suggested) {
      const caption = usualCaption(analysis.study, texts).slice(0, field.maxLength);
      if (caption !== field.value) field.value = caption;
      suggested = field.value;
    }
    shown = analysis;
  };
}
