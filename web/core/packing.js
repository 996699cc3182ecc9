// Bytes as gzip and as base64.

/** @type {(contents: BlobPart, through: GenericTransformStream) => Response} */
const piped = (contents, through) => new Response(new Blob([contents]).stream().pipeThrough(through));

/** @param {string} text */
export const gzipped = (text) => piped(text, new CompressionStream("gzip")).arrayBuffer();
/** @param {ArrayBuffer} bytes */
export const unzipped = (bytes) => piped(bytes, new DecompressionStream("gzip"));

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes.buffer;
}

/** @type {(blob: Blob) => Promise<string>} */
export const toBase64 = (blob) => new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(blob);
});
