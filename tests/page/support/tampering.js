/** Each of these runs in a tab before the page does, and changes the browser around it. */

import { REPLY_PAUSE_MS } from "../../../www/js/adapters/pause.js";

function skipWaitsOf(pauseMs) {
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...args) => wait(then, ms === pauseMs ? 1 : ms, ...args);
}

/** Skips the pause before the computer's reply. `inBrowsers` does this in every tab, unless told otherwise. */
export const quickReplies = `() => (${skipWaitsOf})(${REPLY_PAUSE_MS})`;

/** Lists the workers in `workers`. Each text that a test puts in `sabotage` is run in place of the next one. */
export function watchWorkers() {
  Object.assign(window, { workers: [], sabotage: [] });
  window.Worker = class extends Worker {
    constructor(url, options) {
      const source = window.sabotage.shift();
      super(source ? URL.createObjectURL(new Blob([source], { type: "text/javascript" })) : url, options);
      window.workers.push(this);
    }

    terminate() {
      this.stopped = true;
      super.terminate();
    }
  };
}

/** As a browser does where the player has blocked the site's data. */
export function blockStorage() {
  const refuse = () => {
    throw new DOMException("The operation is insecure.", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
  indexedDB.open = refuse;
}

/** Counts the requests to keep the storage in `persistCalls`. */
export function countPersistCalls() {
  window.persistCalls = 0;
  navigator.storage.persist = async () => ++window.persistCalls > 0;
}

/** While `isThrottled`, calls that would change the history do nothing, as in Chromium after too many. */
export function throttleHistory() {
  for (const name of ["go", "back", "pushState", "replaceState"]) {
    const call = history[name].bind(history);
    history[name] = (...args) => window.isThrottled || call(...args);
  }
}

/** `allowed` is false where the browser refuses to copy. */
export function fakeClipboard() {
  window.clipboard = { allowed: true, text: null };
  const writeText = async (text) => {
    if (!window.clipboard.allowed) throw new DOMException("Not allowed.", "NotAllowedError");
    window.clipboard.text = text;
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

/** `answer` names the error with which the sheet closes, if the player does not share. */
export function fakeShareSheet() {
  window.sheet = { answer: null, url: null };
  navigator.share = async ({ url }) => {
    window.sheet.url = url;
    if (window.sheet.answer) throw new DOMException("Not shared.", window.sheet.answer);
  };
}

/** `wasmBytes()` tells the size of the core's memory in the page, and in the worker at its last answer. */
export function watchWasmMemory() {
  function keepMemory() {
    const { instantiate, Instance } = WebAssembly;
    const keep = (instance) => {
      self.wasmMemory ??= instance.exports.memory;
      return instance;
    };
    WebAssembly.instantiate = (...args) => instantiate(...args).then(keep);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, args) => keep(new Instance(...args)) });
  }
  function reportMemory() {
    const post = self.postMessage.bind(self);
    self.postMessage = (answer) => post({ ...answer, bytes: self.wasmMemory.buffer.byteLength });
  }

  let workerWasm = 0;
  keepMemory();
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super([`(${keepMemory})(); (${reportMemory})();`, ...parts], options);
    }
  };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        workerWasm = data.bytes;
      });
    }
  };
  window.wasmBytes = () => ({ pageWasm: self.wasmMemory.buffer.byteLength, workerWasm });
}

/** Multiplies the waits of a second or more: how long a notice stays, and the patience with a worker. */
export function scaleLongWaits(factor) {
  const scale = (factor) => {
    const wait = setTimeout;
    window.setTimeout = (then, ms) => wait(then, ms >= 1000 ? ms * factor : ms);
  };
  return `() => (${scale})(${factor})`;
}

/** The source of one function that makes each of several changes. */
export const together = (...changes) => `() => { ${changes.map((change) => `(${change})();`).join(" ")} }`;

/** Keeps what the page saves in `window.downloads`, and off the disk. */
export function catchDownloads() {
  const [blobs, create] = [new Map(), URL.createObjectURL];
  window.downloads = [];
  // Its dialog would block the page.
  window.print = () => {};
  URL.createObjectURL = (blob) => {
    const url = create(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, blob: blobs.get(this.href) });
  };
}

/** `moveClocks({ wall, steady })` moves the system's clock and `performance.now` by so many milliseconds. */
export function movableClocks() {
  const [moved, wallNow, steadyNow] = [{ wall: 0, steady: 0 }, Date.now, performance.now.bind(performance)];
  Date.now = () => wallNow() + moved.wall;
  performance.now = () => steadyNow() + moved.steady;
  window.moveClocks = ({ wall = 0, steady = 0 }) =>
    Object.assign(moved, { wall: moved.wall + wall, steady: moved.steady + steady });
}

/** Lists the WebSockets' addresses in `sockets`, and keeps the name of the last channel joined in `channel`. */
export function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      window.sockets.push(String(url));
      super(url, protocols);
    }

    send(data) {
      window.channel = new TextDecoder().decode(data).match(/tic-tac-toe\/(\w+)\//)?.[1] ?? window.channel;
      super.send(data);
    }
  };
}

/** Holds back the first retained message, and all that follows it on its connection, until `sendHeld()`. */
export function holdPublications() {
  const RETAINED_PUBLISH = 0x31;
  const { send } = WebSocket.prototype;
  const held = [];
  WebSocket.prototype.send = function (data) {
    this.isHeld ||= new Uint8Array(data)[0] === RETAINED_PUBLISH;
    if (this.isHeld) held.push(() => send.call(this, data));
    else send.call(this, data);
  };
  window.sendHeld = () => {
    WebSocket.prototype.send = send;
    for (const sendNow of held) sendNow();
  };
}
