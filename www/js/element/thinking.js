/** @import { AnyAnswer, Question } from "../core/questions.js" */
import { REPLY_PAUSE_MS, wait } from "../adapters/pause.js";
import { Search } from "../adapters/search.js";
import { webWorkers } from "../library/web-workers.js";

/** All boards on a page share these two queues, so they use at most two workers however many they are. */
const [ONE_QUEUE, OTHER_QUEUE] = [new Search(webWorkers), new Search(webWorkers)];

const shorterQueue = () => (OTHER_QUEUE.queueLength < ONE_QUEUE.queueLength ? OTHER_QUEUE : ONE_QUEUE);

/**
 * Keeps a worker on a board's one question, and cancels that when the board has another.
 * @param {(answer: AnyAnswer) => void} take
 * @returns {(question: Question | null, isReply?: boolean) => void} A reply to a move comes after a short pause.
 */
export function createThinker(take) {
  let thinking = new AbortController();
  let asked = "";

  /** @type {(question: Question, isReply: boolean, signal: AbortSignal) => Promise<void>} */
  async function ask(question, isReply, signal) {
    const [answer] = await Promise.all([
      shorterQueue().ask(question, { signal }),
      isReply && wait(REPLY_PAUSE_MS),
    ]);
    if (signal.aborted) return;
    take(answer);
  }

  return (question, isReply = false) => {
    const key = JSON.stringify([question, isReply]);
    if (key === asked) return;
    asked = key;
    thinking.abort();
    thinking = new AbortController();
    const { signal } = thinking;
    if (!question) return;
    ask(question, isReply, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
  };
}
