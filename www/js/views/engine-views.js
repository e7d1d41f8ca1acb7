/** The views that have nothing to show until there is a tree, and so are fetched with the engine. */

import { analysisView } from "../modes/analysis/view.js";
import { importingView } from "../modes/importing/view.js";
import { diagramView } from "./diagram.js";

export const ENGINE_VIEWS = [analysisView, importingView, diagramView];
