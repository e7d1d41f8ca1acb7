/** One tab, driven as a person would drive it. It waits for what the page shows, never for a fixed time. */

export const PHONE = { width: 360, height: 640, hasTouch: true };
export const LANDSCAPE = { width: 640, height: 360, hasTouch: true };
export const TABLET = { width: 768, height: 1024 };
export const DESKTOP = { width: 1440, height: 900 };

export const cell = (index) => `[data-cell="${index}"]`;

/** How long a test waits for the page. A smaller `PATIENCE_MS` makes a failing test fail sooner. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Firefox reports a download that a reload has cut short as if it were an error of the page. */
const CUT_SHORT = /^Failed to load ‘’\. A ServiceWorker intercepted the request/;
/** It does the same with a WebSocket that fails, or that the page gives up. */
const NO_SOCKET = /^(Firefox can’t establish a connection to the server at|The connection to) ws:/;

const literal = JSON.stringify;

/** Runs in the page. Scrolls an element into view if need be, and returns its centre, or null if it is not shown. */
function centreOf(element) {
  if (!element?.checkVisibility()) return null;
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const box = element.getBoundingClientRect();
  const isInWindow = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
  if (!isInWindow || !element.contains(document.elementFromPoint(...centre(box)))) {
    element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  }
  return centre(element.getBoundingClientRect());
}

export class Player {
  /** `prepare` runs in the tab before the page does. */
  static async open(profile, url, { errors = [], viewport = DESKTOP, prepare, ready = "[data-cell]" } = {}) {
    const player = new Player();
    const page = await profile.newPage();
    player.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on(
      "pageerror",
      ({ message }) => CUT_SHORT.test(message) || NO_SOCKET.test(message) || errors.push(message),
    );
    await page.setViewport(viewport);
    if (prepare) await page.evaluateOnNewDocument(`(${prepare})()`);
    await page.goto(url);
    await player.see(ready);
    return player;
  }

  /** Waits until a function that runs in the page returns a truthy value. Most do at once, so it looks first. */
  async until(condition, ...args) {
    const isMet = await this.page
      .evaluate(`(async () => Boolean(await (${condition})(...${literal(args)})))()`)
      .catch(() => false);
    if (isMet) return;
    await this.page.waitForFunction(condition, { polling: 20 }, ...args).catch(async (cause) => {
      const said = await this.all("#status, #detail, #notice-text", (lines) =>
        lines.map((line) => line.textContent),
      );
      throw new Error(`Waited in vain for ${literal(args)}. The page says ${literal(said)}.`, { cause });
    });
  }

  see(selector) {
    return this.until((selector) => document.querySelector(selector)?.checkVisibility(), selector);
  }

  read(selector, pattern) {
    const matches = (selector, source) =>
      new RegExp(source).test(document.querySelector(selector).textContent);
    return this.until(matches, selector, pattern.source);
  }

  /** Like Puppeteer's `$eval`, but in one round trip. */
  one(selector, read, argument) {
    return this.page.evaluate(
      `(${read})(document.querySelector(${literal(selector)}), ${literal(argument)})`,
    );
  }

  /** Like Puppeteer's `$$eval`, which would make a round trip for each element. */
  all(selector, read) {
    return this.page.evaluate(`(${read})([...document.querySelectorAll(${literal(selector)})])`);
  }

  text(selector) {
    return this.property(selector, "textContent");
  }

  property(selector, name) {
    return this.one(selector, (element, name) => element[name], name);
  }

  attribute(selector, name) {
    return this.one(selector, (element, name) => element.getAttribute(name), name);
  }

  shows(selector) {
    return this.page.evaluate(
      (selector) => Boolean(document.querySelector(selector)?.checkVisibility()),
      selector,
    );
  }

  /** The numbers of the cells that match. */
  cells(selector) {
    return this.all(`[data-cell]${selector}`, (cells) => cells.map((cell) => Number(cell.dataset.cell)));
  }

  /** Such as `X...O....`. */
  board() {
    return this.all("[data-cell]", (cells) => cells.map((cell) => cell.dataset.mark ?? ".").join(""));
  }

  result() {
    return this.attribute("#status", "data-result");
  }

  /** The filled places of the top 10, such as `Aino 2`. */
  listed() {
    return this.all("#top10 li:has(b)", (places) =>
      places.map(
        (place) => `${place.querySelector("bdi").textContent} ${place.querySelector("b").textContent}`,
      ),
    );
  }

  /** The board, the opponent, the mark and the starter, as the dialog has them. */
  async settings() {
    await this.click("#choose-game");
    const chosen = await this.all("#board-choice input:checked, #level, #mark, #starter", (all) =>
      all.map((it) => it.value),
    );
    await this.click("#cancel-choice");
    return chosen;
  }

  /** Plays by these choices, given by their ids, such as `{ board: "7x7x4", level: "hard" }`. */
  async set({ board, ...lists }) {
    await this.click("#choose-game");
    const tile = `#board-choice [value="${board}"]`;
    if (board) await this.click(...((await this.shows(tile)) ? [] : ["#more-boards"]), tile);
    for (const [id, value] of Object.entries(lists)) await this.choose(`#${id}`, value);
    await this.click("#confirm-choice");
  }

  /** The text of the rules' dialog. */
  async rules() {
    await this.click("#show-rules");
    const text = await this.text("#rules");
    await this.press("Escape");
    return text;
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** Waits until the page has said something, both in view and in the live region. */
  async told(pattern) {
    await this.read("#announcer", pattern);
    const isInView = (source) =>
      [...document.querySelectorAll("p:not(#announcer p)")].some((line) => {
        const { top, bottom } = line.getBoundingClientRect();
        const fits = line.checkVisibility() && top >= 0 && bottom <= innerHeight;
        return fits && new RegExp(source).test(line.textContent);
      });
    await this.until(isInView, pattern.source);
  }

  /** The id or the cell number of what has the focus. */
  focused() {
    return this.page.evaluate(() => document.activeElement.dataset.cell ?? document.activeElement.id);
  }

  /** Clicks each in turn with the mouse, once it is shown. Puppeteer's own `click` takes many more round trips. */
  async click(...selectors) {
    for (const selector of selectors) {
      const centre = (await this.one(selector, centreOf)) ?? (await this.#centreOnceShown(selector));
      await this.page.mouse.click(...centre);
    }
  }

  /** Presses each without the mouse, for a button that an answer may move, or that has just taken another's place. */
  async activate(...selectors) {
    for (const selector of selectors) {
      await this.see(selector);
      await this.one(selector, (button) => button.click());
    }
  }

  async #centreOnceShown(selector) {
    await this.see(selector);
    return this.one(selector, centreOf);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async choose(selector, value) {
    await this.page.select(selector, value);
  }

  /** Sets the text whole, as pasting does: not every character has a key. */
  fill(selector, text) {
    const paste = (input, text) => {
      input.value = text;
      input.focus();
    };
    return this.one(selector, paste, String(text));
  }

  settled() {
    return this.see('#board[aria-busy="false"]');
  }

  async play(moves) {
    for (const move of moves) {
      await this.click(cell(move));
      await this.settled();
    }
  }

  async enterName(name) {
    await this.fill("#name", name);
    await this.press("Enter");
  }

  /** Runs `start` in the page and waits for the event that it causes, with the deadline of any other wait. */
  async #navigate(event, start, argument) {
    await this.page.evaluate(`
      window.hasArrived = false;
      addEventListener(${literal(event)}, () => Object.assign(window, { hasArrived: true }), { once: true });
      (${start})(${literal(argument)});
    `);
    await this.until(() => window.hasArrived);
  }

  follow(fragment) {
    return this.#navigate("hashchange", (fragment) => location.assign(fragment), fragment);
  }

  /** Waits until the history has an entry for each open layer: the browser takes a step back in its own time. */
  at(...layers) {
    return this.until((layers) => String(history.state?.layers) === layers, String(layers));
  }

  /** Presses Back, or Forward, and waits for the layers that must then be open. */
  async go(steps, ...layers) {
    await this.#navigate("popstate", (steps) => history.go(steps), steps);
    await this.at(...layers);
  }

  async reload() {
    await this.page.reload();
    await this.see("#menu");
  }

  /** Opens `My games`, and returns each row as `title: standing`. */
  async myGames() {
    await this.click("#show-games");
    await this.see('#games:has([aria-busy="false"])');
    return this.all("#game-list li", (rows) =>
      rows.map((row) => `${row.querySelector("b").textContent}: ${row.querySelector("em").textContent}`),
    );
  }

  /** Stores a text where versions 1 to 4 kept their data. They kept nothing in the tab. */
  storeAsEarlierVersion(text) {
    return this.page.evaluate((text) => {
      sessionStorage.clear();
      localStorage.setItem("tic-tac-toe", text);
    }, text);
  }
}
