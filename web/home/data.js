// The menu's part about all that the browser keeps, and about the program.

import { program } from "web/core/contents.js";
import { byId, onSubmit, setText } from "web/core/dom.js";
import { goToPage } from "web/core/navigation.js";
import { fromBase64, unzipped } from "web/core/packing.js";
import { STARTING_FEN } from "web/core/squares.js";
import { change, tell, view } from "web/core/state.js";
import { counted, sentenceOf } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { fetching } from "web/sites/fetching.js";
import { deleteEverything, restoreBackup, writeBackup } from "web/store/backup.js";
import { catchUp, games, load, newAnalysis, prefer, show, today } from "web/store/library.js";
import { download } from "web/store/saving.js";

async function saveBackup() {
  download(`Vivace backup ${today()}`, "json", "application/json", await writeBackup());
  prefer({ lastBackup: Date.now() });
  change();
}

/** @param {File} file */
export async function restore(file) {
  tell(`Reading ${file.name}…`);
  try {
    const count = await restoreBackup(file);
    goToPage("games");
    await catchUp();
    tell(`The backup's ${counted(count, "game")} and your practice are here.`);
  } catch (error) {
    tell(`Vivace cannot restore ${file.name}. ${sentenceOf(error)}`);
  }
}

/** A deleted game must not stay on the board, where the next move would store it again. @type {(deleted: ListedGame[], notice: Notice) => Promise<void>} */
export async function closeIfDeleted(deleted, notice) {
  if (!deleted.some(({ id }) => id === view.game.listed.id)) return change({ notice });
  show(await load(await newAnalysis(STARTING_FEN)), { page: view.page, notice });
}

async function wipe() {
  byId("wipe-dialog").close();
  fetching.running?.abort();
  fetching.text = "";
  const deleted = games();
  await deleteEverything();
  await catchUp();
  await closeIfDeleted(deleted, { text: "Everything is deleted." });
}

/** @param {NonNullable<typeof program>} program */
async function showAbout({ licences, source }) {
  Object.assign(byId("source-link"), { href: source ?? "", hidden: !source });
  setText("licences", await unzipped(fromBase64(licences)).text());
  byId("about-dialog").showModal();
}

export function connectData() {
  for (const id of ["backup", "backup-now"]) byId(id).onclick = () => saveBackup().catch(tellFailure);
  byId("restore").onclick = () => byId("backup-file").click();
  byId("backup-file").onchange = async () => {
    for (const file of byId("backup-file").files ?? []) await restore(file);
    byId("backup-file").value = "";
  };
  byId("wipe").onclick = () => byId("wipe-dialog").showModal();
  onSubmit(byId("wipe-form"), () => wipe().catch(tellFailure));
  byId("about").hidden = !program;
  byId("about").onclick = () => program && showAbout(program);
}
