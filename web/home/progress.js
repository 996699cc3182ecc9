// The page of progress: the player's form week by week, and the habits behind their mistakes, with the moves as evidence.

import { byId, html, must, setText, update } from "web/core/dom.js";
import { capitalised, counted } from "web/core/words.js";
import { tellFailure } from "web/engine/ask.js";
import { dayText, midnight, myReviewedGames, occasionOf, timeOf } from "web/home/mine.js";
import { cards, isLearning } from "web/practice/cards.js";
import { startRound } from "web/practice/round.js";
import { gameById, visit } from "web/store/library.js";

/** @typedef {import("web/home/mine.js").ReviewedGame} ReviewedGame */
/** @typedef {{ start: number, games: ReviewedGame[] }} Week */
/** @typedef {{ game: ListedGame, mistake: Mistake }} Example */

const MOST_WEEKS = 8;
const MOST_EXAMPLES = 8;

/** What to do about each habit, by its name in src/explain. @type {Record<string, string | undefined>} */
const TIPS = {
  undefended: "Before you let go of a piece, ask what can be taken once it has moved.",
  threats: "After each of your opponent's moves, ask what it attacks.",
  exchanges: "Count the attackers and the defenders, and play the captures through to the end.",
  tactics: "Look at each check and capture that your move would allow.",
  missed_wins: "Look at your own checks and captures before any quiet move.",
  initiative: "Look for a move with a threat before you settle for a quiet one.",
  opponents_plans: "Ask what your opponent would play if you passed.",
  endgame: "Bring your king into play, and count the moves of each pawn race.",
  king_safety: "Castle early, and keep the pawns in front of your king at home.",
  trades: "Before a trade, ask whose remaining pieces are the better ones.",
  pawns: "A pawn cannot go back, so ask which squares it stops guarding.",
  development: "Bring out a new piece before you move another one twice.",
  passive_pieces: "When nothing is urgent, find your worst piece and improve it.",
};

/** A week begins on Monday. @param {number} time */
const weekOf = (time) => midnight(time, -((new Date(time).getDay() + 6) % 7));

/** The last weeks in which the player has played, the oldest first. @returns {Week[]} */
function lastWeeks() {
  const weeks = [...Map.groupBy(myReviewedGames(), ({ game }) => weekOf(timeOf(game)))];
  return weeks.sort(([one], [other]) => one - other).slice(-MOST_WEEKS).map(([start, games]) => ({ start, games }));
}

/** @type {(games: ReviewedGame[]) => Example[]} */
const examplesIn = (games) => games.flatMap(({ game, mistakes }) => mistakes.map((mistake) => ({ game, mistake })));

/** @type {(week: Week, isCounted: (mistake: Mistake) => boolean) => number} */
const rateIn = ({ games }, isCounted) => examplesIn(games).filter(({ mistake }) => isCounted(mistake)).length / games.length;

/** @param {Week} week */
function weekRow(week) {
  const known = week.games.flatMap(({ accuracy }) => accuracy ?? []);
  const accuracy = known.length > 0 ? `${Math.round(known.reduce((sum, one) => sum + one) / known.length)}%` : "";
  return html("tr", {},
    html("th", { scope: "row" }, dayText(week.start)),
    html("td", {}, week.games.length),
    html("td", {}, rateIn(week, ({ verdict }) => verdict === "blunder").toFixed(1)),
    html("td", {}, html("i", { class: "meter", style: `--part: ${accuracy || "0%"}` }), accuracy || "–"));
}

/** @param {Example} example */
function exampleRow({ game, mistake: { ply, verdict, label, reason } }) {
  const open = () => visit(must(gameById(game.id)), ply, { tab: "move" }).catch(tellFailure);
  return html("li", { "data-game": game.id }, html("button", { onclick: open },
    html("b", { class: verdict }, label), " ", html("span", { class: "hint" }, occasionOf(game)), " ", html("span", { class: "why" }, reason)));
}

/** @param {string} name */
const cardsOfHabit = (name) => cards().filter((card) => card.mistake.habit?.name === name && isLearning(card));

/** The bars of all habits have one scale, up to `highest`. @type {(examples: Example[], weeks: Week[], highest: number) => Element} */
function habitSection(examples, weeks, highest) {
  const { name, words } = must(examples[0].mistake.habit);
  const rates = weeks.map((week) => rateIn(week, ({ habit }) => habit?.name === name));
  const labels = weeks.map(({ start }, index) => `${rates[index].toFixed(1)} a game in the week of ${dayText(start)}`);
  const bars = rates.map((rate, index) => html("i", { style: `--part: ${Math.round((100 * rate) / highest)}%`, title: labels[index] }));
  const practise = () => startRound(cardsOfHabit(name)).catch(tellFailure);
  return html("details", { "data-habit": name },
    html("summary", {},
      html("b", {}, capitalised(words)), " ",
      html("span", { class: "hint" }, examples.length === 1 ? "Once" : `${examples.length} times, in ${counted(new Set(examples.map(({ game }) => game)).size, "game")}`),
      html("span", { class: "bars", role: "img", "aria-label": labels.join(", ") }, ...bars)),
    html("p", { class: "tip" }, (Object.hasOwn(TIPS, name) && TIPS[name]) || ""),
    html("div", { class: "buttons" }, ...(cardsOfHabit(name).length > 0 ? [html("button", { onclick: practise }, "Practise these")] : [])),
    html("ol", { class: "rows" }, ...examples.slice(0, MOST_EXAMPLES).map(exampleRow)));
}

/** A habit that has been opened stays so while more reviews come. @param {Week[]} weeks */
function drawHabits(weeks) {
  const examples = examplesIn(weeks.toReversed().flatMap(({ games }) => games)).filter(({ mistake }) => mistake.habit);
  const habits = [...Map.groupBy(examples, ({ mistake }) => mistake.habit?.name)].sort(([, one], [, other]) => other.length - one.length);
  const highest = Math.max(...habits.flatMap(([name]) => weeks.map((week) => rateIn(week, ({ habit }) => habit?.name === name))));
  const opened = [...byId("habits").querySelectorAll("[open]")].map((section) => section.getAttribute("data-habit"));
  const sections = habits.map(([, group]) => habitSection(group, weeks, highest));
  for (const section of sections) section.toggleAttribute("open", opened.includes(section.getAttribute("data-habit")));
  byId("habits-card").hidden = habits.length === 0;
  update(byId("habits"), sections);
}

export function drawProgressPage() {
  const weeks = lastWeeks();
  const count = weeks.flatMap(({ games }) => games).length;
  const heads = ["Week of", "Games", "Blunders a game", "Accuracy"].map((text) => html("th", { scope: "col" }, text));
  setText("progress-title", count === 0 ? "Nothing to show yet" : `Your last ${count === 1 ? "reviewed game" : `${count} reviewed games`}`);
  setText("progress-hint", count === 0 ? "Once Vivace has reviewed some of your games, this page shows what goes wrong most often, and whether it is getting better." : "");
  update(byId("weeks"), count === 0 ? [] : [html("thead", {}, html("tr", {}, ...heads)), html("tbody", {}, ...weeks.map(weekRow))]);
  drawHabits(weeks);
}
