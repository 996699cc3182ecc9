// The view in the address, so that a link, a reload or Back comes to it again. Only what differs from
// a fresh page follows the game and the ply.

import { formula } from "web/activity/controls.js";
import { contents, isLive, report } from "web/core/contents.js";
import { lineBy, shownIdeas } from "web/core/lines.js";
import { goToIdea, goToLine, goToPage, shownPosition } from "web/core/navigation.js";
import { readPieces, sideToMove, squareName, squareNumber } from "web/core/squares.js";
import { change, tellError, view } from "web/core/state.js";
import { flatten, isOnMainLine, lineFrom } from "web/core/tree.js";
import { judgementOf } from "web/core/verdicts.js";
import { PAGES } from "web/home/pages.js";
import { isGuessing, setSolved } from "web/quiz/secrets.js";
import { firstGame, gameById, isOwnId, load, show, sideOf } from "web/store/library.js";
import { kept } from "web/store/storage.js";
import { shownFacts } from "web/views/facts.js";
import { TABS } from "web/views/tabs.js";

/** Browsers limit how often the address may change. */
const PAUSE_MS = 200;
/** The state of the history's entries that the page has made itself, as against links. */
const OWN_ENTRY = "vivace";
const LINE_KEY = /^(refutation|better|idea-\d)$/;

/** A link that names no tab opens the one that shows what it does name. @type {(parts: URLSearchParams) => Tab} */
function impliedTab(parts) {
  if ((parts.has("piece") && !isGuessing()) || formula.changes().length > 0) return "activity";
  return parts.get("lit")?.startsWith("fact") ? "position" : "move";
}

/** Each game, and each of the other pages, has its own entry in the browser's history. */
const subject = () => (view.page === "board" ? view.game.listed.id : view.page);

function address() {
  if (view.page !== "board") return `#page=${view.page}`;
  const { game, node, line, chosenSquare, lit, flipped, quiz, tab } = view;
  const parts = new URLSearchParams({ game: game.listed.id });
  if (isOnMainLine(node)) parts.set("ply", String(node.ply));
  else parts.set("node", String(flatten(game.root).indexOf(node)));
  for (const [name, value] of formula.changes()) parts.set(name, String(value));
  if (line && LINE_KEY.test(line.key)) parts.set(line.key, String(line.index));
  if (chosenSquare !== null && !isGuessing()) parts.set("piece", squareName(chosenSquare));
  if (lit) parts.set("lit", lit);
  if (tab !== impliedTab(parts)) parts.set("tab", tab);
  if (flipped) parts.set("flip", "1");
  if (quiz !== Boolean(report?.quiz)) parts.set("quiz", String(Number(quiz)));
  return `#${parts}`;
}

/** The subject of the history's present entry, and its address as it should be. Null while an address is being opened. */
let entry = /** @type {{ subject: string, address: string } | null} */ (null);
let pause = 0;

function writeAddress() {
  const isDue = entry && (location.hash !== entry.address || history.state !== OWN_ENTRY);
  if (isDue) history.replaceState(OWN_ENTRY, "", entry?.address);
  pause = isDue ? setTimeout(writeAddress, PAUSE_MS) : 0;
}

export function rememberAddress() {
  if (!entry) return;
  const isOther = entry.subject !== subject();
  if (isOther) history.replaceState(OWN_ENTRY, "", entry.address);
  entry = { subject: subject(), address: address() };
  if (isOther) history.pushState(OWN_ENTRY, "", entry.address);
  else if (!pause) writeAddress();
}

export async function openAddress() {
  entry = null;
  const parts = new URLSearchParams(location.hash.slice(1));
  const page = pageOf(parts);
  try {
    if (page) await openPage(page);
    else await openBoard(parts);
  } catch (error) {
    if (!view.game.listed) throw error;
    tellError(error);
  }
  entry = { subject: subject(), address: address() };
  if (location.hash || isLive) writeAddress();
}

/** A player who has named an account starts among their games. @param {URLSearchParams} parts */
function pageOf(parts) {
  if (contents.kind === "report") return undefined;
  return parts.size === 0 && !contents.file && kept.accounts.size > 0 ? "games" : PAGES.find((page) => page === parts.get("page"));
}

/** The board keeps its game behind another page. @param {Page} page */
async function openPage(page) {
  if (view.game.listed) goToPage(page);
  else show(await load(await firstGame(null)), { page });
}

/** @param {URLSearchParams} parts */
async function openBoard(parts) {
  const faults = await openGame(parts);
  const unusable = [...formula.restore(parts), ...openDetails(parts, history.state !== OWN_ENTRY)];
  const text = [...unusable.map((name) => `The link's value for “${name}” cannot be used.`), ...faults].join(" ");
  change({ tab: TABS.find((tab) => tab === parts.get("tab")) ?? impliedTab(parts), notice: text ? { text } : null });
}

/** Shows the game and the move of an address, and returns what is wrong with them. @param {URLSearchParams} parts */
async function openGame(parts) {
  const id = parts.get("game");
  const faults = [];
  const named = id === null ? undefined : gameById(id);
  const game = await load(named ?? (await firstGame(id)));
  const isOther = id !== null && !named;
  if (isOther && !isOwnId(id)) faults.push(report ? `This page has no game ${id}, so it shows game ${game.listed.id}.` : "This browser does not have the game of that link.");

  const [name, nodes] = parts.has("node") ? ["node", flatten(game.root)] : ["ply", lineFrom(game.root)];
  const asked = isOther ? 0 : Number(parts.get(name));
  const index = Math.max(0, Math.min(Math.trunc(asked) || 0, nodes.length - 1));
  if (index !== asked) faults.push(`This game has no ${name} ${parts.get(name)}.`);

  // A link to a move says which way the board stands, whoever's game it is.
  const flipped = parts.has(name) || parts.has("flip") ? parts.get("flip") === "1" : sideOf(game.listed) === "black";
  show(game, { node: nodes[index], flipped, quiz: parts.has("quiz") ? parts.get("quiz") === "1" : Boolean(report?.quiz) });
  return faults;
}

/** Opens the line, the piece and the lit squares, and returns the names of those that are not there. @type {(parts: URLSearchParams, isLink: boolean) => string[]} */
function openDetails(parts, isLink) {
  const lineKeys = [...parts.keys()].filter((key) => LINE_KEY.test(key));
  /** @type {[string, (text: string) => boolean][]} */
  const openers = [
    ...lineKeys.map((key) => /** @type {[string, (text: string) => boolean]} */ ([key, (text) => openLine(key, Number(text), isLink)])),
    ["lit", openLit],
    ["piece", openPiece],
  ];
  const missing = openers.filter(([name, open]) => parts.has(name) && !open(parts.get(name) ?? ""));
  // Since the page made an entry, the quiz may have started again, or a reload may have lost what Vivace said.
  return isLink ? missing.map(([name]) => name) : [];
}

/**
 * A link into a line shows it even in the quiz, so the questions that it answers count as solved.
 * @type {(key: string, index: number, isLink: boolean) => boolean}
 */
function openLine(key, index, isLink) {
  const judgement = judgementOf(view.node);
  if (!judgement || !Number.isInteger(index) || index < 0) return false;
  const isShown = () => index <= (lineBy(key)?.positions.length ?? -1);
  const whole = key === "refutation" || key === "better" ? judgement[key] : [];
  if (isLink && whole.length >= Math.max(index, 1)) {
    if (isGuessing()) setSolved([view.node], true);
    if (!isShown()) setSolved((judgement.waitsFor ?? []).map((ply) => view.game.reviewed[ply]), true);
  }
  if (isShown()) goToLine(key, index);
  return isShown();
}

/** @param {string} lit */
function openLit(lit) {
  const idea = shownIdeas().findIndex((_, index) => lit === `idea-${index}`);
  if (idea < 0 && !shownFacts().some((_, index) => lit === `fact-${index}`)) return false;
  if (idea >= 0 && !view.line) goToIdea(idea);
  else change({ lit });
  return true;
}

/** @param {string} name */
function openPiece(name) {
  const piece = /^[a-h][1-8]$/.test(name) && readPieces(shownPosition().fen)[squareNumber(name)];
  if (!piece || (isGuessing() && piece.side !== sideToMove(shownPosition()))) return false;
  change(isGuessing() ? { lifted: squareNumber(name) } : { chosenSquare: squareNumber(name) });
  return true;
}
