// Calls the exports of src/wasm.rs that the page has no use for, in a worker as the page would.

/**
 * Runs in the page. The export gets a `text` if there is one, and then `more`. With a `stackShare`, only that much of
 * the worker's stack is left to it. Returns its result as text, and the milliseconds that it took.
 */
async function callExport(name, options) {
  function work({ data: { module, name, text, more = [], stackShare } }) {
    const bytes = new TextEncoder().encode(text);
    const host = { copy_text: (start) => new Uint8Array(exports.memory.buffer).set(bytes, start), reply() {}, fail() {} };
    const { exports } = new WebAssembly.Instance(module, { host });
    const call = () => {
      const started = performance.now();
      return { result: String(exports[name](...(text ? [bytes.length] : []), ...more)), ms: performance.now() - started };
    };
    // Compiling takes a stack of its own, so the first call has all of it.
    let outcome = call();
    // Fills the stack, and calls again on the way back.
    let full;
    const dive = (depth) => {
      try {
        dive(depth + 1);
      } catch {
        full ??= depth;
      }
      if (depth === Math.ceil(full * (1 - stackShare))) outcome = call();
    };
    if (stackShare) {
      outcome = { result: "the stack overflowed" };
      dive(0);
    }
    postMessage(outcome);
  }
  const { fromBase64, unzipped } = await import("web/core/packing.js");
  const { program } = await import("web/core/contents.js");
  const module = await WebAssembly.compile(await unzipped(fromBase64(program.module)).arrayBuffer());
  const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = ${work}`], { type: "text/javascript" })));
  worker.postMessage({ module, name, ...options });
  const ended = new Promise((resolve, reject) => Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: ({ message }) => reject(new Error(message)) }));
  return ended.finally(() => worker.terminate());
}

module.exports = { callExport };
