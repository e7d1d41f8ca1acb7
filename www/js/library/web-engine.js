import { BaseEngine } from "./engine.js";
import { webWorkers } from "./web-workers.js";

export class Engine extends BaseEngine {
  constructor() {
    super(webWorkers);
  }
}
