/** Holds the code to the types that are declared for it by hand. It is only ever type-checked. */

import * as standalone from "../www/js/standalone.js";
import type * as board from "./board.js";
import type * as index from "./index.js";
import * as node from "./node.js";

standalone satisfies typeof index & typeof board;
node satisfies typeof index;
