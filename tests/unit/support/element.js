/** The board element's session with no DOM, in a page that hands each position back as a framework does. */

import "./core.js";
import { answer } from "../../../www/js/core/questions.js";
import { sceneOf } from "../../../www/js/element/scene.js";
import { Session } from "../../../www/js/element/session.js";
import { faultText } from "../../../www/js/element/words.js";
import { en } from "../../../www/js/texts/en.js";

export class BoundBoard {
  events = [];
  /** Each hears of an event before the binding does. */
  listeners = [];
  /** The milliseconds that the stopwatch's next lap will have. */
  elapsed = 0;

  constructor(attributes = {}) {
    this.attributes = attributes;
    this.session = new Session({
      attributes: (name) => this.attributes[name] ?? null,
      stopwatch: { lap: (use) => use({ ms: this.#takeElapsed(), at: 0 }) },
      isConnected: () => true,
      update() {},
      fire: (type, detail) => {
        for (const listener of this.listeners) listener(type, detail);
        this.events.push({ type, ...detail });
        if (type === "positionchange") this.set("position", detail.position);
      },
    });
  }

  #takeElapsed() {
    const ms = this.elapsed;
    this.elapsed = 0;
    return ms;
  }

  set(name, value) {
    const before = this.attributes[name] ?? null;
    this.attributes[name] = value;
    this.session.attributeChanged(name, before);
  }

  /** Answers the session's questions until it has none. */
  settle() {
    while (this.session.question) answer(this.session.question, (reply) => this.session.take(reply));
    return this;
  }

  /** The reader's presses, each with its answer. */
  press(...cells) {
    for (const cell of cells) {
      this.session.choose(cell, false);
      this.settle();
    }
  }

  /** The types of the events since the last call. */
  heard() {
    return this.events
      .splice(0)
      .map(({ type }) => type)
      .join(" ");
  }

  /** The position, and after it the page's copy if that is stale. */
  get position() {
    const [{ position }, bound] = [this.session, this.attributes.position];
    return position === bound ? position : `${position}, but the page has ${bound}`;
  }

  get scene() {
    return sceneOf(this.session.shown, en);
  }

  get fault() {
    return "fault" in this.session.shown ? faultText(this.session.shown, en) : null;
  }
}
