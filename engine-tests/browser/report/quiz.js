// Finding the better move: by mouse, by touch and by keyboard.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, NODES, open, vivace } = require("../page.js");

/** Promoting to a queen is stalemate, and a rook wins. */
const STALEMATE = "8/5P1k/5K2/8/8/8/8/8 w - - 0 1 f8=Q";
/** White has a mate in one, so every other move is wrong and leaves the question open. */
const EVERY_KIND = "7k/1P4pp/8/3pP3/8/5N2/4B3/RN2K2R w K d6 0 1";

const ask = (context, input, ply, viewport) => open(context, input, { nodes: NODES, options: ["--quiz"], address: `#game=1&ply=${ply}`, viewport });

test("a move is made by two presses, played on the board, and told its fault", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await ask(context, GAME, 7, viewport);
    for (const square of ["h5", "e5"]) await page.hitSquare(square);
    assert.match(await page.text("#feedback"), /^Qxe5\+ is a blunder .*Nxe5/);
    assert.deepEqual([await page.pieceOn("e5"), await page.all("#board .arrow", "data-move")], ["#queen", ["c6e5"]]);
    assert.ok((await page.isUncovered("#feedback")) && (await page.isUncovered("#board")));
    await page.hit("#back");
    assert.equal(await page.pieceOn("e5"), "#pawn");
    for (const square of ["h5", "f7"]) await page.hitSquare(square);
    assert.equal(await page.text("#feedback"), "Yes, Qxf7# is the best move.");
    assert.match(await page.text("#reason"), /^4\. d3\?\? was played instead\. .*Qxf7#/);
  }
});

test("a piece can be dragged, and the page stays still", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await ask(context, GAME, 7, viewport);
    await page.drag("a2", "a4", async () => {
      const height = await page.$eval("#board [data-piece=a2]", (piece) => Number(piece.getAttribute("y")));
      assert.ok(Math.abs(height - 400) < 10, `the pawn follows the pointer, but is at ${height}`);
    });
    assert.match(await page.text("#feedback"), /^a4 is a blunder/);
    await page.drag("h5", "f7");
    assert.match(await page.text("#feedback"), /^Yes, Qxf7#/);
    assert.equal(await page.evaluate(() => scrollY), 0);
  }
});

test("a promotion asks for the piece", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await ask(context, STALEMATE, 1, viewport);
    for (const [role, feedback] of [["Bishop", /^f8=B is a/], ["Rook", /^Yes, f8=R/]]) {
      await page.drag("f7", "f8");
      assert.deepEqual(await page.all("#promotions button", "aria-label"), ["Bishop", "Knight", "Queen", "Rook"]);
      await page.hit(`#promotions [aria-label=${role}]`);
      assert.match(await page.text("#feedback"), feedback);
    }
  }
  const page = await ask(context, STALEMATE, 1);
  await page.guess("f8");
  await page.keys("Tab", "Enter");
  assert.match(await page.text("#feedback"), /^Yes, f8=R/);
});

test("every sound move counts, and the mistake does not", async (context) => {
  const page = await ask(context, "r3k3/7p/8/8/8/8/7P/1R2K3 w - - 0 1 Rb8+", 1);
  await page.guess("Rb8");
  assert.match(await page.text("#feedback"), /^Rb8\+ is the move of the game/);
  for (const [san, role] of [...["Rb2", "Rb3", "Rb4", "Rb5", "Rb7"].map((san) => [san, "#rook"]), ["Kd2", "#king"], ["h3", "#pawn"]]) {
    await page.guess(san);
    assert.match(await page.text("#feedback"), new RegExp(`^Yes, ${san} is`));
    assert.equal(await page.pieceOn(san.slice(-2)), role);
    await page.hit("#restart");
  }
});

test("a move can be spelled in any way that vivace why takes", async (context) => {
  const page = await ask(context, `${EVERY_KIND} Kd1`, 1);
  const spellings = ["ng5", "NG5", "F3G5", "f3–g5", "Nf3-g5", "♘g5", "♞\ufe0fg5", "¤g5", "1.Ng5!?", "1. Ng5+-", "Nxg5", "Ng5N", "Ng5$1", "Nbd2", "N3d2",
    "Bb5", "♗b5", "E2B5", "e6", "♙e6", "ed6", "e:d6", "Exd6", "exd6e.p.", "e5×d6", "0-0", "o-o", "O - O", "O-ON", "e1g1", "e1h1", "b8N", "b8/B", "b7b8n", "B7B8B"];
  for (const spelling of spellings) {
    await page.$eval("#guess-text", (input, text) => Object.assign(input, { value: text }).form.requestSubmit(), spelling);
    assert.equal(await page.text("#move"), `1. ${vivace("why", "--nodes", "1", EVERY_KIND, spelling).move}`, spelling);
  }
});

test("castling and en passant move both pieces", async (context) => {
  const page = await ask(context, `${EVERY_KIND} Kd1`, 1);
  for (const target of ["g1", "h1"]) {
    for (const square of ["e1", target]) await page.hitSquare(square);
    assert.deepEqual([await page.pieceOn("f1"), await page.pieceOn("g1"), await page.pieceOn("h1")], ["#rook", "#king", undefined]);
    await page.keys("Escape");
  }
  await page.drag("e5", "d6");
  assert.deepEqual([await page.pieceOn("d5"), await page.pieceOn("d6")], [undefined, "#pawn"]);
});

test("an illegal, ambiguous or unreadable move gets an answer", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await ask(context, `${EVERY_KIND} Kd1`, 1, viewport);
    await page.drag("f3", "f6");
    assert.equal(await page.text("#feedback"), "The knight on f3 cannot go to f6.");
    await page.hitSquare("h7");
    assert.equal(await page.text("#feedback"), "It is White's move.");
    for (const [typed, feedback] of [["Nf6", /^Nf6 is not a legal move/], ["Nd2", /on (b1 and f3|f3 and b1)/], ["Sd4", /is not a move.*English/]]) {
      await page.guess(typed);
      assert.match(await page.text("#feedback"), feedback);
    }
  }
});

test("the hints say what to look at and then the piece, before the answer", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await ask(context, GAME, 7, viewport);
    await page.hit("#hint");
    assert.deepEqual([await page.text("#hints"), await page.all("[data-lit]", "data-lit")], ["Look at Black's king: there is a mate in one.", []]);
    await page.focus("#hint");
    await page.keys("Enter");
    assert.match(await page.text("#hints"), /Move the queen on h5\.$/);
    assert.deepEqual(await page.all("[data-lit]", "data-lit"), ["h5"]);
    await page.keys("Tab", "Enter");
    assert.equal(await page.focused(), "Better");
    assert.deepEqual(await page.all("#board .arrow", "data-move"), ["h5f7"]);
    await page.keys("p");
    assert.equal(await page.text("#hints"), "");
  }
});

test("what was solved is remembered after a reload, until the reader starts again", async (context) => {
  const page = await ask(context, GAME, 7);
  await page.guess("Qxf7");
  await page.keys("Home");
  await page.addressEnds("ply=0");
  await page.reload();
  assert.match(await page.text("#mistakes [data-ply='6']"), /Find a better move/);
  assert.doesNotMatch(await page.text("#mistakes [data-ply='7']"), /Find a better move/);
  await page.hit("#restart");
  await page.reload();
  assert.match(await page.text("#mistakes [data-ply='7']"), /Find a better move/);
});

test("the browser's Back does not undo a new start", async (context) => {
  const page = await ask(context, `${GAME}\n1. d4 *`, 7);
  await page.guess("Qxf7");
  await page.select("#games", "2");
  await page.select("#games", "1");
  await page.hit("#restart");
  await page.evaluate(() => history.go(-2));
  await page.says("#advice", /^4\. d3\?\? was played\. Find a better move/);
  assert.equal(await page.text("#notice"), "");
});

test("nothing gives an answer away, not even the mistake before it once that is solved", async (context) => {
  const game = `[Black "Pupil"] 1. e4 {Later Qxf7 would mate.} e5 2. Qh5 Nc6 3. Bc4 Nf6 {The queen can take a pawn.} 4. d3 {Take a pawn!} (4. Qxf7#) Nxh5
    5. Nf3 Nf6 6. Nc3 Be7 7. O-O O-O 8. h3 d6 9. a3 a6 10. Be3 h6 *`;
  const page = await open(context, game, { nodes: NODES, options: ["--quiz", "--player", "pupil", "--comment", "all"] });
  const assertSecret = async () => {
    assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /Qxf7|a pawn[.!]$|Falls for/m);
    assert.equal(await page.$("#board [data-move=h5f7]"), null);
  };
  for (let ply = 0; ply < 10; ply++) {
    await assertSecret();
    if (ply >= 4) assert.equal(await page.$("#facts li"), null);
    await page.keys("ArrowRight");
  }
  await page.hit("#mistakes [data-ply='6']");
  for (const wrong of ["Nf6", "a6"]) {
    await page.guess(wrong);
    assert.match(await page.text("#feedback"), /\. (Nf6|a6) allows a mate in one\. Try again\.$/);
    await assertSecret();
  }
  await page.hit("#give-up");
  assert.match(await page.text("#reason"), /^Nf6 allows a mate in one\. The rest waits/);
  await assertSecret();
  await page.keys("Escape");
  await assertSecret();

  await page.keys("n");
  await page.hit("#give-up");
  await page.keys("p");
  assert.match(await page.text("#reason"), /Qxf7#/);
  assert.equal(await page.text("#comment"), "The queen can take a pawn.");
});

test("a wrong move is told its refutation once that answers no open question", async (context) => {
  const page = await ask(context, GAME, 7);
  await page.hit("#give-up");
  await page.keys("p");
  await page.guess("a6");
  assert.match(await page.text("#feedback"), /That allows a mate in one: Qxf7#/);
  assert.deepEqual(await page.all("#board .arrow", "data-move"), ["h5f7"]);
});

test("the quiz can be turned on in any page, and off in one that opens with it", async (context) => {
  for (const [options, end] of [[[], "quiz=1"], [["--quiz"], "quiz=0"]]) {
    const page = await open(context, GAME, { nodes: NODES, options });
    const isTold = async () => /Qxf7/.test(await page.text("#mistakes"));
    const wasTold = await isTold();
    await page.hit("#quiz");
    await page.addressEnds(end);
    await page.reload();
    assert.deepEqual([wasTold, await isTold()], [end === "quiz=1", end === "quiz=0"]);
  }
});
