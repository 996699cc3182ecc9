// Games come in: pasted anywhere, dropped anywhere, or through the dialog.

import { byId, isForField, onSubmit, setText } from "web/core/dom.js";
import { tell } from "web/core/state.js";
import { counted, sentenceOf } from "web/core/words.js";
import { ask } from "web/engine/ask.js";
import { addGames, visit } from "web/store/library.js";

/** Its base64 still fits in a request. */
const MAX_FILE_BYTES = 20 << 20;

/** @type {(file: File) => Promise<string>} */
const base64Of = (file) => new Promise((resolve, reject) => {
  if (file.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES >> 20} MiB, so take some of its games`);
  const reader = new FileReader();
  reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(file);
});

/** Reads each in turn, and opens the first game. @param {(string | File)[]} sources */
async function openAll(sources) {
  const [added, faults] = [/** @type {ListedGame[]} */ ([]), /** @type {string[]} */ ([])];
  for (const source of sources) {
    const isText = typeof source === "string";
    try {
      const collection = await ask("read", isText ? { text: source } : { base64: await base64Of(source) });
      added.push(...addGames(collection, isText ? "Pasted" : source.name));
      if (collection.failures.length > 0) faults.push(`${counted(collection.failures.length, "game")} could not be read: ${collection.failures[0]}.`);
    } catch (error) {
      faults.push(`Vivace cannot read ${isText ? "that" : source.name}. ${sentenceOf(error)}`);
    }
  }
  const [dialog, text] = [byId("open-dialog"), faults.join(" ")];
  if (added.length === 0) return dialog.open ? setText("open-fault", text) : tell(text);
  dialog.close();
  await visit(added[0], undefined, { tab: "move", notice: text ? { text } : null }).catch((error) => tell(sentenceOf(error)));
}

/** @param {DataTransfer | null} data */
function sourcesOf(data) {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  return files.length > 0 ? files : [text].filter((one) => one.trim());
}

export function showOpenDialog() {
  byId("open-form").reset();
  setText("open-fault", "");
  byId("open-dialog").showModal();
}

export function connectOpening() {
  byId("open").onclick = showOpenDialog;
  byId("open-text").oninput = () => setText("open-fault", "");
  onSubmit(byId("open-form"), () => openAll([byId("open-text").value]));
  byId("open-browse").onclick = () => byId("open-file").click();
  byId("open-file").onchange = () => {
    openAll([...(byId("open-file").files ?? [])]);
    byId("open-file").value = "";
  };
  document.onpaste = (event) => {
    const sources = sourcesOf(event.clipboardData);
    if (!isForField(event) && sources.length > 0) openAll(sources);
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    const sources = sourcesOf(event.dataTransfer);
    if (sources.length === 0 || (typeof sources[0] === "string" && isForField(event))) return;
    event.preventDefault();
    openAll(sources);
  };
}
