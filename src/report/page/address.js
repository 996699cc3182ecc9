// The view in the address, so that a link or a reload comes back to it. Only what differs from a
// fresh page follows the game and the ply.

function rememberAddress() {
  const parts = [["game", view.game.number], ["ply", view.ply], ...formula.changes()];
  if (view.line) parts.push([view.line.kind, view.line.index]);
  if (view.flipped) parts.push(["flip", 1]);
  if (view.quiz) parts.push(["quiz", 1]);
  // Browsers limit how often the address may change.
  clearTimeout(rememberAddress.timer);
  rememberAddress.timer = setTimeout(() => history.replaceState(null, "", `#${new URLSearchParams(parts)}`), 200);
}

function openAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const faults = formula.restore(address).map((name) => `The link's value for “${name}” cannot be used.`);
  const game = report.games.find(({ number }) => number === Number(address.get("game"))) ?? report.games[0];
  const isOtherGame = address.has("game") && game.number !== Number(address.get("game"));
  if (isOtherGame) faults.push(`This page has no game ${address.get("game")}, so it shows game ${game.number}.`);

  const asked = isOtherGame ? 0 : Number(address.get("ply"));
  const ply = Math.max(0, Math.min(Math.trunc(asked) || 0, game.steps.length - 1));
  if (ply !== asked) faults.push(`This game has no ply ${address.get("ply")}.`);

  Object.assign(view, { flipped: address.get("flip") === "1", quiz: address.get("quiz") === "1" });
  openGame(game, ply);
  for (const kind of ["refutation", "better"].filter((name) => address.has(name))) {
    const index = Number(address.get(kind));
    if (!markAt(ply) || !lineSteps(kind)[index]) continue;
    view.solved.add(markAt(ply));
    goToLine(kind, index);
  }
  byId("notice").textContent = faults.join(" ");
}
