// The small parts of the page's text.

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @param {string} noun */
export const withArticle = (noun) => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
/** @param {string} score */
export const withMinus = (score) => score.replace("-", "−");

/** @param {number} centipawns */
export function pawns(centipawns) {
  const rounded = Math.round(Math.abs(centipawns));
  return (rounded === 0 ? "" : centipawns > 0 ? "+" : "−") + (rounded / 100).toFixed(2);
}

/** @param {Move} move */
export const moveNumber = ({ number, by }) => number + (by === "white" ? "." : "…");
/** @param {Move} move */
export const isPass = ({ squares }) => squares.length === 0;
/** @param {Move} move */
export const numbered = (move) => `${moveNumber(move)} ${isPass(move) ? "(passes)" : move.san}`;

/** A line's moves as a book prints them. A pass is left out, so the move after it has its number. @param {LinePosition[]} line */
export const lineLabels = (line) => line.map(({ move }, index) => {
  if (isPass(move)) return "";
  return index === 0 || move.by === "white" || isPass(line[index - 1].move) ? numbered(move) : move.san;
});

/** The cause of an error, as a sentence. @param {unknown} error */
export function sentenceOf(error) {
  const cause = error instanceof Error ? error.message : String(error);
  return cause.charAt(0).toUpperCase() + cause.slice(1) + (cause.endsWith(".") ? "" : ".");
}
