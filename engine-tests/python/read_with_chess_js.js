// Takes a JSON list of games in PGN on standard input, and prints what chess.js makes of each.
"use strict";
const fs = require("node:fs");
const { Chess } = require("chess.js");

const read = (pgn) => {
  const game = new Chess();
  game.loadPgn(pgn);
  return { moves: game.history(), comments: game.getComments().map(({ comment }) => comment) };
};
console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, "utf8")).map(read)));
