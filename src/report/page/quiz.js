// Trying to find the better move before seeing it, on the board or by typing.

/** The legal moves before the present mistake. */
const choices = () => markAt(view.ply).choices.map(([san, uci, plainUci, isGood]) => ({ san, ucis: [uci, plainUci], isGood }));

/** Whether the square ends a move of the chosen piece. */
function guessSquare(square) {
  if (view.chosenSquare === null) return false;
  const path = squareName(view.chosenSquare) + squareName(square);
  // A king's step comes before castling that ends on the same square, and a queen before lesser pieces.
  const named = [0, 1].flatMap((form) => choices().filter(({ ucis }) => ucis[form].startsWith(path)));
  const choice = named.find(({ isGood, ucis }) => isGood && ucis[0].length > 4) ?? named.find(({ ucis }) => !/[rbn]$/.test(ucis[0]));
  if (choice) guess(choice);
  return Boolean(choice);
}

function guessText(text) {
  const plain = (move) => move.replace(/^\d+[.…]+/, "").replaceAll("0", "O").replace(/[\s+#!?x=-]/g, "");
  const named = (isSame) => choices().filter(({ san, ucis }) => [san, ...ucis].some((form) => isSame(plain(form), plain(text))));
  const exact = named((form, typed) => form === typed);
  const found = exact.length ? exact.slice(0, 1) : named((form, typed) => form.toLowerCase() === typed.toLowerCase());
  if (found.length === 1) guess(found[0]);
  else byId("feedback").textContent = `“${text}” names no one legal move here.`;
}

function guess({ san, isGood }) {
  const best = markAt(view.ply).better[0].move.san;
  let feedback = `${san} is not among the best moves. Try again.`;
  if (san === view.steps[view.ply].move.san) feedback = `${san} is the move of the game. Try another.`;
  if (isGood) feedback = san === best ? `Yes, ${san} is the best move.` : `Yes, ${san} is good. Vivace's choice is ${best}.`;
  if (isGood) reveal(Number(san === best));
  else change({ chosenSquare: null });
  byId("feedback").textContent = feedback;
}

function reveal(index) {
  const hadFocus = byId("guess").contains(document.activeElement);
  view.solved.add(markAt(view.ply));
  byId("feedback").textContent = "";
  goToLine("better", index);
  if (hadFocus) byId("better").children[index].focus({ preventScroll: true });
}

function connectQuiz() {
  byId("guess").onsubmit = (event) => {
    event.preventDefault();
    guessText(byId("guess-text").value);
    byId("guess-text").select();
  };
  byId("give-up").onclick = () => reveal(0);
}
