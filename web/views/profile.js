// The summary of one player over all the games of a report.

import { report } from "web/core/contents.js";
import { byId, html, must } from "web/core/dom.js";
import { view } from "web/core/state.js";
import { capitalised, counted } from "web/core/words.js";
import { gameById, visit } from "web/store/library.js";
import { costTag, formTable } from "web/views/review.js";
import { tabForReason } from "web/views/tabs.js";

/** @param {CostlyMove} move */
function costlyRow({ game, ply, move, reason }) {
  const judgement = report?.games.find(({ id }) => id === String(game))?.review?.steps[ply].judgement;
  return html("li", {}, html("button", { onclick: () => visit(must(gameById(String(game))), ply, { tab: tabForReason() }) },
    html("b", {}, `Game ${game}, ${move}`), " ", costTag(judgement), " ", html("span", { class: "why spoiler" }, reason)));
}

export function buildProfile() {
  if (!report?.profile) return;
  const { player, games, overall, phases, motifs, ideas, costliest } = report.profile;
  /** @type {(title: string, counts: Tally[]) => Element} */
  const tally = (title, counts) => html("p", { class: "spoiler" },
    counts.length ? `${title}: ${counts.map(({ name, count }) => `${name} (${count})`).join(", ")}.` : "");
  byId("profile").hidden = false;
  byId("profile").append(
    html("h2", {}, `${player}, in ${counted(games, "game")}`),
    formTable(Object.entries({ ...phases, overall }).map(([name, form]) => [capitalised(name), "", form])),
    tally("Falls for", motifs),
    tally("Goes wrong in", ideas),
    html("ol", { class: "rows", "aria-label": "The costliest moves" }, ...costliest.map(costlyRow)));
}

export function drawProfile() {
  for (const spoiler of byId("profile").querySelectorAll(".spoiler")) spoiler.toggleAttribute("hidden", view.quiz);
}
