// Asks Vivace a question. model.d.ts lists them.

import { program } from "web/core/contents.js";
import { tellError } from "web/core/state.js";
import { Unreachable, sendToServer } from "web/engine/transport.js";
import { sendToWorker } from "web/engine/workers.js";
import { setAlarm } from "web/views/messages.js";

const send = program ? sendToWorker : sendToServer;

/** @template Answer @typedef {{ signal?: AbortSignal, onDraft?: (draft: Answer) => void, onProgress?: (progress: Progress) => void }} Options */

/** @type {<Name extends keyof Requests>(name: Name, request: Requests[Name][0], options?: Options<Requests[Name][1]>) => Promise<Requests[Name][1]>} */
export async function ask(name, request, { signal, onDraft, onProgress } = {}) {
  /** @type {Reply<Requests[typeof name][1]>[]} */
  const endings = [];
  /** @param {string} line */
  const onReply = (line) => {
    /** @type {Reply<Requests[typeof name][1]>} */
    const reply = JSON.parse(line);
    if (signal?.aborted) return;
    if ("progress" in reply) onProgress?.(reply.progress);
    else if ("draft" in reply) onDraft?.(reply.draft);
    else endings.push(reply);
  };
  try {
    // Half of a surrogate pair, as a cut emoji leaves it, is no text that Vivace could read.
    await send(JSON.stringify({ [name]: request }, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)), onReply, signal);
  } catch (error) {
    if (error instanceof Unreachable) setAlarm("engine", `${error.message} Your games and notes are kept in this browser.`);
    throw error;
  }
  signal?.throwIfAborted();
  setAlarm("engine", "");
  const [ending = { error: "Vivace gave no answer" }] = endings;
  if ("answer" in ending) return ending.answer;
  throw new Error("error" in ending ? ending.error : "");
}

/** A question that was cancelled is no news, and that Vivace has stopped is said already. @param {unknown} error */
export function tellFailure(error) {
  if (!(error instanceof Unreachable || (error instanceof DOMException && error.name === "AbortError"))) tellError(error);
}

/** One question at a time about a subject that keeps changing, so that none is ever queued. */
export class Inquiry {
  /** @type {unknown} */
  #subject = null;
  #controller = new AbortController();

  /**
   * Starts the work for a subject, unless that was the last one too, and cancels the work for any other.
   * @template Subject @param {Subject | null} subject @param {(subject: Subject, signal: AbortSignal) => Promise<void>} work
   */
  follow(subject, work) {
    if (subject === this.#subject) return;
    this.#controller.abort();
    [this.#subject, this.#controller] = [subject, new AbortController()];
    if (subject !== null) work(subject, this.#controller.signal).catch(tellFailure);
  }
}
