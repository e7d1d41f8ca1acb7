/** The core's diagrams, as the text of an SVG document. A game's needs no engine, so printing never waits. */

/** @import { DiagramOptions, Mark } from "./bindings.js" */
/** @import { Game } from "./game.js" */
import { diagram } from "./bindings.js";
import { withGame } from "./game.js";

/**
 * The options that draw a board as the page does.
 * @type {(look: { flipped: boolean, black: Mark | null }) => DiagramOptions}
 */
export const inLook = ({ flipped, black }) => ({ stones: black !== null, rowOneOnTop: !flipped });

/** @type {(game: Game, options: DiagramOptions) => string} */
export const diagramOf = ({ position }, options) => withGame(position, (game) => diagram(game, options));
