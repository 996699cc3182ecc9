// Starts the page, and ties the keys and buttons to what they do.

function connectNavigation() {
  /** @type {[id: string, keys: string[], action: () => void][]} */
  const actions = [
    ["first", ["Home"], () => goTo(0)],
    ["previous", ["ArrowLeft"], () => stepBy(-1)],
    ["next", ["ArrowRight"], () => stepBy(1)],
    ["last", ["End"], () => goTo(Infinity)],
    ["flip", ["f", "F"], () => change({ flipped: !view.flipped })],
    ["previous-mistake", ["p", "P"], () => goToMistake(-1)],
    ["next-mistake", ["n", "N"], () => goToMistake(1)],
    ["back", ["Escape"], () => change(UNTOUCHED)],
  ];
  for (const [id, , action] of actions) byId(id).onclick = action;
  document.onkeydown = (event) => {
    const [, , action] = actions.find(([, keys]) => keys.includes(event.key)) ?? [];
    // The list of games keeps only up and down, which pick one.
    const isInField = event.target instanceof Element && event.target.matches("input:not([type=checkbox])") && event.key !== "Escape";
    if (!action || isInField || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  // On a small screen, the card about the mistake would come to lie over the button for the next one.
  byId("mistake-tools").onclick = ({ target }) => {
    if (target instanceof Element) target.scrollIntoView({ block: "nearest" });
  };
  window.onpopstate = openAddress;
  window.onresize = draw;
}

function listGames() {
  const list = byId("games");
  list.hidden = report.games.length === 1;
  for (const { number, title, result } of report.games) {
    list.append(html("option", { value: number }, `${number}. ${title}${result && ` (${result})`}`));
  }
  list.onchange = () => visitGame(report.games[list.selectedIndex], 0);

  const failures = byId("failures");
  failures.hidden = report.failures.length === 0;
  must(failures.querySelector("summary")).textContent = `${counted(report.failures.length, "game")} could not be read`;
  for (const failure of report.failures) must(failures.querySelector("ul")).append(html("li", {}, failure));
}

const formula = connectControls(report.parameters, () => {
  measure();
  change({});
});
listGames();
buildProfile();
connectNavigation();
connectBoard();
connectQuiz();
openAddress();
