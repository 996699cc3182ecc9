// Games come in: pasted anywhere, dropped anywhere, or through the dialog.

import { byId, isForField, onSubmit, setText } from "web/core/dom.js";
import { toBase64 } from "web/core/packing.js";
import { tell } from "web/core/state.js";
import { counted, sentenceOf } from "web/core/words.js";
import { ask } from "web/engine/ask.js";
import { restore } from "web/home/data.js";
import { fetchLink, linkOf } from "web/sites/fetching.js";
import { addGames, visit } from "web/store/library.js";

/** Its base64 still fits in a request. */
const MAX_FILE_BYTES = 20 << 20;

/** The games of a link, a text or a file, and the heading to list them under. @type {(source: string | File) => Promise<[Collection, string]>} */
async function read(source) {
  if (typeof source === "string") {
    const link = linkOf(source);
    return link ? fetchLink(link) : [await ask("read", { text: source }), "Pasted"];
  }
  if (source.size > MAX_FILE_BYTES) throw new Error(`it is larger than ${MAX_FILE_BYTES >> 20} MiB, so take some of its games`);
  return [await ask("read", { base64: await toBase64(source) }), source.name];
}

/** @param {string} text */
const tellFault = (text) => (byId("open-dialog").open ? setText("open-fault", text) : tell(text));

/** Reads each in turn, and opens the first game. @type {(sources: (string | File)[], onFault?: (text: string) => void) => Promise<void>} */
export async function openAll(sources, onFault = tellFault) {
  const [first] = sources;
  if (sources.length === 1 && first instanceof File && /\.json$/i.test(first.name)) {
    byId("open-dialog").close();
    return restore(first);
  }
  const [added, faults] = [/** @type {ListedGame[]} */ ([]), /** @type {string[]} */ ([])];
  for (const source of sources) {
    try {
      const [collection, heading] = await read(source);
      added.push(...addGames(collection, heading));
      if (collection.failures.length > 0) faults.push(`${counted(collection.failures.length, "game")} could not be read: ${collection.failures[0]}.`);
    } catch (error) {
      faults.push(`Vivace cannot read ${typeof source === "string" ? "that" : source.name}. ${sentenceOf(error)}`);
    }
  }
  const text = faults.join(" ");
  if (added.length === 0) return onFault(text);
  byId("open-dialog").close();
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
