// Playing a move on the live board, by mouse, finger and keyboard, and being told what it does.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, openBoard } = require("../page.js");

test("from nothing, a move of either side joins the game and gets its verdict and reason", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    assert.ok(await page.isUncovered("#welcome-open"));
    await page.hitSquare("e2");
    await page.waitForSelector("[data-reach]");
    assert.deepEqual(await page.all("[data-reach]", "data-reach"), ["e3", "e4"]);
    await page.hitSquare("e4");
    await page.says("#advice", /^1\. e4 is (sound|the best move)\.$/);
    await page.drag("e7", "e5");
    await page.type("Qh5 Nc6 Bc4");
    await page.drag("g8", "f6");
    await page.says("#advice", /^3… Nf6\?\? is a blunder\.$/);
    assert.match(await page.text("#reason"), /Qxf7#/);
    assert.match(await page.text("#standing"), /^White mates in 1/);
    assert.deepEqual(await page.all("#board .arrow.refutation", "data-move"), ["h5f7"]);
    assert.equal(await page.listed(), "e4 e5 Qh5 Nc6 Bc4 Nf6");
    assert.ok((await page.isUncovered("#reason")) && (await page.isUncovered("#board")));
  }
});

test("another move becomes a variation, the same one does not, and a move inside a line keeps that line", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("e4 e5 Qh5 Nc6 Bc4 Nf6");
    await page.hit("#previous");
    await page.type("Nf6");
    await page.hit("#previous");
    await page.type("Nd4");
    assert.equal(await page.listed(), "e4 e5 Qh5 Nc6 Bc4 Nf6 (Nd4)");
    await page.judged();
    await page.hit("[data-key=refutation-1]");
    await page.hit("#keep-line");
    assert.equal(await page.listed(), "e4 e5 Qh5 Nc6 Bc4 Nf6 (Nd4 Qxf7#)");
    await page.hit("#previous");
    await page.hit("[data-key=better-1]");
    await page.drag("a2", "a3");
    await page.says("#move", /^4\. a3/);
    assert.match(await page.listed(), /\(Nd4 Qxf7#\) \(\w+ a3\)$/);
  }
});

test("castling and a promotion can be played, and a move that cannot be is told why", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { games: "4k3/8/8/8/8/8/1p6/4K2R w K - 0 1", viewport });
    await page.drag("h1", "g2");
    await page.says("#notice", /^The rook on h1 cannot go to g2\.$/);
    await page.hitSquare("e8");
    await page.says("#notice", /^It is White's move\.$/);
    await page.drag("e1", "g1");
    await page.says("#move", /^1\. O-O/);
    assert.deepEqual([await page.pieceOn("f1"), await page.text("#notice")], ["#rook", ""]);
    await page.drag("b2", "b1");
    await page.hit("#promotions [aria-label=Knight]");
    await page.says("#move", /^1… b1=N/);
  }
});

test("twenty quick moves are all played, and leave no question waiting but the last", async (context) => {
  const page = await openBoard(context);
  await page.evaluate(() => {
    const send = window.fetch;
    window.questions = [];
    window.fetch = (address, options) => (window.questions.push(options), send(address, options));
  });
  const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7";
  await page.type(moves);
  assert.equal(await page.listed(), moves);
  const pending = await page.evaluate(() => window.questions.filter(({ signal }) => signal && !signal.aborted).map(({ body }) => JSON.parse(body).judge.moves.length));
  assert.deepEqual(pending.filter((plies) => plies < 20), []);
  await page.judged();
  assert.match(await page.text("#advice"), /^10… Nbd7/);
});
