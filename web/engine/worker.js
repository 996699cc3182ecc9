// What runs in a worker. src/wasm.rs is the other side.

/**
 * Takes the compiled module, and then one request at a time. It posts each reply, and after the last an `Ending`.
 * A worker has no import map, so it is given this function's text, which may name nothing outside it.
 * @typedef {{ failure?: string }} Ending
 */
export function serve() {
  /** @type {{ memory: WebAssembly.Memory, answer: (length: number) => void }} */
  let vivace;
  let request = new Uint8Array();
  /** @type {(start: number, length: number) => string} */
  const textAt = (start, length) => new TextDecoder().decode(new Uint8Array(vivace.memory.buffer, start, length));
  const host = {
    /** @param {number} start */
    copy_text: (start) => new Uint8Array(vivace.memory.buffer).set(request, start),
    /** @type {(start: number, length: number) => void} */
    reply: (start, length) => postMessage(textAt(start, length)),
    /** @type {(start: number, length: number) => never} */
    fail(start, length) {
      throw new Error(textAt(start, length));
    },
  };

  /** @param {MessageEvent<WebAssembly.Module | string>} event */
  onmessage = ({ data }) => {
    try {
      if (typeof data === "string") {
        request = new TextEncoder().encode(data);
        vivace.answer(request.length);
      } else {
        vivace = /** @type {typeof vivace} */ (new WebAssembly.Instance(data, { host }).exports);
      }
      postMessage({});
    } catch (error) {
      postMessage({ failure: error instanceof Error ? error.message : String(error) });
    }
  };
}
