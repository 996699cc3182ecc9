// The last step of build-web: asks the WebAssembly module for its page, and puts the module and the licences into it.
// Usage: node scripts/pack-web.js MODULE NOTICES PAGE

const fs = require("node:fs");
const path = require("node:path");
const zlib = require("node:zlib");

/** @type {(bytes: Buffer) => { before: string, after: string }} */
function frameOf(bytes) {
  let frame = "";
  const reply = (start, length) => void (frame = Buffer.from(exports.memory.buffer, start, length).toString());
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { reply, copy_text() {}, fail() {} } });
  exports.frame();
  return JSON.parse(frame);
}

/** @param {Buffer} bytes */
const packed = (bytes) => zlib.gzipSync(bytes, { level: 9 }).toString("base64");

const [modulePath, noticesPath, pagePath] = process.argv.slice(2);
const [bytes, notices, licence] = [modulePath, noticesPath, path.join(__dirname, "../LICENSE")].map((file) => fs.readFileSync(file));
const program = { module: packed(bytes), licences: packed(Buffer.from(`${licence}\n\n${notices}`)), source: process.env.SOURCE_URL || null };
const { before, after } = frameOf(bytes);
fs.writeFileSync(pagePath, before + JSON.stringify({ kind: "board", file: null, program }).replaceAll("<", "\\u003c") + after);
