/** The package's entry for browsers and bundlers. */

export * from "../www/js/library/blocking.js";
export { Engine } from "../www/js/library/web-engine.js";
