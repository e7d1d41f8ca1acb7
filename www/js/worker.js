/** The entry for a browser's worker that has a script of its own. */

import { answerQuestions } from "./adapters/search-worker.js";

answerQuestions(self);
