// Three questions to any position: the best moves, the threat and the plan.

import { byId, html, setIdle, update } from "web/core/dom.js";
import { adviceLines, shownQuestion } from "web/core/lines.js";
import { goTo, goToLine } from "web/core/navigation.js";
import { opponent, sideToMove } from "web/core/squares.js";
import { view } from "web/core/state.js";
import { isSilent } from "web/core/verdicts.js";
import { capitalised, numbered, withMinus } from "web/core/words.js";
import { areFactsWithheld } from "web/quiz/secrets.js";
import { lineRow } from "web/views/line.js";
import { tabForReason } from "web/views/tabs.js";

const QUESTIONS = /** @type {const} */ (["candidates", "threat", "plan"]);

/** @type {(candidate: Candidate, line: Line) => Element} */
function candidateRow({ score, fault, reason }, line) {
  const { key, positions: [{ move }] } = line;
  return html("li", {},
    html("button", { "data-key": key, onclick: () => goToLine(key, 1) },
      html("b", { class: fault?.name }, numbered(move) + (fault?.glyph ?? "")), " ",
      // The label serves as the subject of a reason that starts with the move.
      reason.startsWith(`${move.san} `) ? reason.slice(move.san.length + 1) : reason, " ",
      html("span", { class: "tag", title: score.standing }, withMinus(score.figure))),
    ...(view.line?.key === key ? [lineRow(line)] : []));
}

/** @param {"threat" | "plan"} asked */
function nothingFound(asked) {
  const { position } = view.node;
  const side = capitalised(asked === "plan" ? sideToMove(position) : opponent(sideToMove(position)));
  if (asked === "plan") return `Vivace finds no plan for ${side} that it can name here. Try the best moves.`;
  return position.check === undefined ? `Vivace sees no threat by ${side}.` : "The king is in check, and that comes first.";
}

function answer() {
  const [asked, { candidates, outlook }, lines] = [shownQuestion(), view.node, adviceLines()];
  if (!asked) return [];
  if (asked === "candidates" ? !candidates : !outlook) return [html("p", { class: "hint" }, "Let me look…")];
  if (asked === "candidates") return [html("ol", { class: "rows" }, ...(candidates?.moves ?? []).map((one, place) => candidateRow(one, lines[place])))];
  const claim = outlook?.[asked];
  return claim ? [html("p", {}, claim.text), ...lines.filter(({ positions }) => positions.length > 0).map(lineRow)] : [html("p", {}, nothingFound(asked))];
}

export function drawAdvice() {
  const [asked, { candidates, outlook, position }] = [shownQuestion(), view.node];
  byId("questions").hidden = isSilent() || areFactsWithheld();
  for (const question of QUESTIONS) {
    byId(`ask-${question}`).setAttribute("aria-pressed", String(question === view.asked));
    setIdle(`ask-${question}`, Boolean(position.outcome));
  }
  update(byId("answer"), answer());
  byId("answer").setAttribute("aria-busy", String(asked === "candidates" ? (candidates?.isDraft ?? true) : Boolean(asked && !outlook)));
}

/** Asks, or stops asking. @param {typeof QUESTIONS[number]} question */
export function toggleQuestion(question) {
  goTo(view.node, { asked: view.asked === question ? null : question, tab: tabForReason() });
  byId("questions").scrollIntoView({ block: "nearest" });
}

export function connectAdvice() {
  for (const question of QUESTIONS) byId(`ask-${question}`).onclick = () => toggleQuestion(question);
  // An answer that comes after a press on its button is brought into view.
  new ResizeObserver(() => {
    if (byId("questions").contains(document.activeElement)) byId("questions").scrollIntoView({ block: "nearest" });
  }).observe(byId("answer"));
}
