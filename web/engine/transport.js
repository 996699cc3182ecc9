// Carries a request to the server that the page came from, and its replies back.

export class Unreachable extends Error {}

/**
 * Calls `onReply` with each reply, which is a line of JSON, and ends after the last. An abort hangs up,
 * which is what cancels a question.
 * @type {(request: string, onReply: (reply: string) => void, signal?: AbortSignal) => Promise<void>}
 */
export async function sendToServer(request, onReply, signal) {
  /** @returns {never} */
  const lost = () => {
    signal?.throwIfAborted();
    throw new Unreachable("Vivace has stopped. Run “vivace board” again, and open the address that it prints.");
  };
  // The page's own query is the token that lets it in.
  const response = await fetch(`/ask${location.search}`, { method: "POST", body: request, signal }).catch(lost);
  if (response.status === 403) throw new Unreachable("Vivace has been started again. Open the new address that it printed.");
  if (!response.ok || !response.body) throw new Error((await response.text().catch(lost)).trim());

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let unfinished = ""; ;) {
    const { done, value } = await reader.read().catch(lost);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    lines.forEach((line) => onReply(line));
  }
}
