// The card where the player names their accounts, and asks for their games.

import { byId, html, onSubmit, setText, update } from "web/core/dom.js";
import { change, tell } from "web/core/state.js";
import { startBatch } from "web/home/backlog.js";
import { dayText } from "web/home/mine.js";
import { fetchGames, fetching, linkOf, report, sourceOf } from "web/sites/fetching.js";
import { preferences } from "web/store/library.js";
import { openAll } from "web/store/opening.js";
import { kept, put, store } from "web/store/storage.js";

const NAME = /^@?([\w-]{2,30})$/;
/** The path of a player's own page on either site. */
const PROFILE = /^\/(?:@|member)\/([\w-]+)/;

/** @type {typeof fetchGames} */
export async function fetchAndReview(...request) {
  if (fetching.running) return;
  const before = kept.games.size;
  await fetchGames(...request);
  if (kept.games.size === before) return;
  byId("adding").toggleAttribute("open", false);
  byId("fetch-text").value = "";
  startBatch();
}

async function submit() {
  const text = byId("fetch-text").value.trim();
  const link = linkOf(text);
  const name = (link ? link.path.match(PROFILE) : text.match(NAME))?.[1];
  const chosen = new FormData(byId("fetch-form")).get("site") === "lichess" ? "lichess" : "chess.com";
  if (name) return fetchAndReview(link?.site ?? chosen, name);
  if (!link) return report(`That is not a name on ${chosen}, which has only letters, digits, “-” and “_”.`, true);
  report(`Asking ${link.site}…`);
  await openAll([text], (fault) => report(fault, true));
  if (fetching.isFault) return;
  byId("fetch-text").value = "";
  report("");
}

/** @param {string} id */
function forget(id) {
  const account = kept.accounts.get(id);
  if (!account) return;
  store([{ shelf: "accounts", id }]);
  tell(`Vivace has forgotten ${sourceOf(account)}. The games are still here.`, () => {
    store([put("accounts", account)]);
    change({ notice: null });
  });
}

/** @param {Account} account */
const accountRow = ({ id, site, name }) => html("li", {},
  html("span", {}, html("b", {}, name), ` on ${site}`),
  html("button", { class: "fetch-new", "aria-label": `Get the new games of ${sourceOf({ site, name })}`, onclick: () => fetchAndReview(site, name) }, "Get new games"),
  html("button", { class: "remove", "aria-label": `Forget ${sourceOf({ site, name })}`, title: "Forget this name", onclick: () => forget(id) }, "✕"));

/** Whether the form was last drawn beside an account. @type {boolean | undefined} */
let hadAccounts;

export function drawSources() {
  const hasAccounts = kept.accounts.size > 0;
  if (hasAccounts !== hadAccounts) byId("adding").toggleAttribute("open", !hasAccounts);
  hadAccounts = hasAccounts;
  byId("pitch").hidden = hasAccounts;
  update(byId("accounts"), [...kept.accounts.values()].map(accountRow));
  byId("fetch-report").hidden = !fetching.text;
  byId("fetch-status").className = fetching.isFault ? "fault" : "";
  setText("fetch-status", fetching.text);
  byId("stop-fetch").hidden = !fetching.running;
  byId("keeping").hidden = kept.games.size === 0;
  setText("last-backup", preferences.lastBackup ? `Your last backup is from ${dayText(preferences.lastBackup)}.` : "Your games are only in this browser, which may clear them.");
}

export function connectSources() {
  onSubmit(byId("fetch-form"), submit);
  byId("stop-fetch").onclick = () => fetching.running?.abort();
}
