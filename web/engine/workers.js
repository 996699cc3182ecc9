// Carries a request to a worker that runs Vivace as WebAssembly, and its replies back.

import { program } from "web/core/contents.js";
import { must } from "web/core/dom.js";
import { fromBase64, unzipped } from "web/core/packing.js";
import { Unreachable } from "web/engine/transport.js";
import { serve } from "web/engine/worker.js";

/** A core is left to the page. A worker takes about 70 MB, so even a large computer gets only a few. */
export const REVIEWS_AT_ONCE = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 4);
/**
 * A running module hears nothing, so only ending its worker cancels a question. That is dear: the next must start
 * from nothing, and Chromium lets the old one run for two more seconds. So a short question is left to end by itself.
 */
const GRACE_MS = 700;
const SEARCHING = /^\{"(judge|review|candidates|outlook|hint|spar)"/;

/** @type {Promise<{ script: string, module: WebAssembly.Module }> | undefined} */
let compiled;

async function compile() {
  const module = await WebAssembly.compile(await unzipped(fromBase64(must(program).module)).arrayBuffer());
  return { script: URL.createObjectURL(new Blob([`(${serve})();`], { type: "text/javascript" })), module };
}

/**
 * Resolves when the worker has dealt with a message.
 * @type {(worker: Worker, message: WebAssembly.Module | string, onReply?: (reply: string) => void) => Promise<void>}
 */
const post = (worker, message, onReply) => new Promise((resolve, reject) => {
  /** @param {MessageEvent<string | import("web/engine/worker.js").Ending>} event */
  worker.onmessage = ({ data }) => {
    if (typeof data === "string") onReply?.(data);
    else if (data.failure) reject(new Error(data.failure));
    else resolve();
  };
  worker.onerror = ({ message: cause }) => reject(new Error(cause || "it allows this page no worker"));
  worker.postMessage(message);
});

async function startWorker() {
  try {
    const { script, module } = await (compiled ??= compile());
    const worker = new Worker(script);
    await post(worker, module);
    return worker;
  } catch (error) {
    throw new Unreachable(`This browser cannot run Vivace (${error instanceof Error ? error.message : error}).`);
  }
}

/** Up to so many workers, each started when it is first needed. Requests have them in turn. */
class Pool {
  /** @type {Worker[]} */
  #idle = [];
  /** @type {(() => void)[]} */
  #waiting = [];
  #vacancies;

  /** @param {number} size */
  constructor(size) {
    this.#vacancies = size;
  }

  /** @type {typeof sendToWorker} */
  async send(request, onReply, signal) {
    if (this.#vacancies > 0) this.#vacancies--;
    else await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
    try {
      signal?.throwIfAborted();
      await this.#answer(this.#idle.pop() ?? (await startWorker()), request, onReply, signal);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#vacancies++;
    }
  }

  /** @type {(worker: Worker, ...request: Parameters<typeof sendToWorker>) => Promise<void>} */
  async #answer(worker, request, onReply, signal) {
    try {
      if (!signal?.aborted) await Promise.race([post(worker, request, onReply), graceAfter(signal)]);
      this.#idle.push(worker);
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }
}

/** Rejects a while after an abort. @type {(signal?: AbortSignal) => Promise<never>} */
const graceAfter = (signal) => new Promise((_, reject) => {
  signal?.addEventListener("abort", () => setTimeout(reject, GRACE_MS, signal.reason), { once: true });
});

/** A move shows only once it is known to be legal, so such questions never wait behind a search. */
const clerk = new Pool(1);
/** Beside the reviews, one for the move and one for the question put to its position. */
const searchers = new Pool(REVIEWS_AT_ONCE + 2);

/** As `sendToServer`. @type {(request: string, onReply: (reply: string) => void, signal?: AbortSignal) => Promise<void>} */
export const sendToWorker = (request, onReply, signal) => (SEARCHING.test(request) ? searchers : clerk).send(request, onReply, signal);
