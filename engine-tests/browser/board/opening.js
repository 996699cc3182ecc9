// Games and positions come in: pasted, dropped, from a file, or set up.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, MARKUP, STEINITZ, openBoard, scratchFile } = require("../page.js");

test("a pasted game is reviewed with its lessons, and has a quiz", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.paste(GAME);
    await page.says("h1", /Pupil/);
    await page.reviewed();
    assert.deepEqual([await page.text("h1"), await page.$("img")], [`${MARKUP} – Pupil`, null]);
    assert.match(await page.text("#lessons"), /3… Nf6\?\? \(!\?\) allows mate/);
    await page.hit("#quiz");
    await page.hit("#mistakes [data-ply='7']");
    await page.drag("h5", "f7");
    await page.says("#feedback", /^Yes, Qxf7#/);
  }
});

test("the board works while the review runs, which shows its progress", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    // Far more moves than are reviewed before the test ends.
    const page = await openBoard(context, { games: `${"Nf3 Nf6 Ng1 Ng8 ".repeat(500)}*`, viewport });
    await page.says("#progress-words", /position ([2-9]|\d\d+) of 2001/);
    await page.drag("d2", "d4");
    await page.says("#advice", /^1\. d4 is /);
    assert.ok(await page.isInSight("#progress"));
    await page.server.stop();
  }
});

test("text can be pasted and a file dropped anywhere, and a file is read in its encoding", async (context) => {
  const page = await openBoard(context);
  const give = (type, field, text) => page.evaluate((...args) => {
    const [kind, name, bytes] = args;
    const data = { files: kind === "drop" ? [new File([new Uint8Array(bytes)], "club.pgn")] : [], getData: () => bytes };
    document.body.dispatchEvent(Object.assign(new Event(kind, { bubbles: true }), { [name]: data }));
  }, type, field, text);
  await give("paste", "clipboardData", "8/8/8/4k3/8/8/4P3/4K3 b - - 0 1");
  await page.says("#move", /Black to move/);
  assert.ok(await page.isFlipped());
  await give("drop", "dataTransfer", [...Buffer.from('[White "Hübner, René"] 1. Sf3 *\n\n1. e5 *', "latin1")]);
  await page.says("h1", /^Hübner, René/);
  assert.deepEqual([await page.listed(), await page.all("#games optgroup", "label")], ["Nf3", ["Pasted", "club.pgn"]]);
  assert.match(await page.text("#notice"), /1 game could not be read.*e5 is illegal/);

  await page.hit("#open");
  await (await page.$("#open-file")).uploadFile(scratchFile("steinitz.pgn", STEINITZ));
  await page.says("h1", /Steinitz/);
});

test("what cannot be read is told why, and stays in its field", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.paste("1. e4 e5 2. Ke3");
    await page.says("#open-fault", /move 2 of White: Ke3 is illegal/);
    await page.focus("#open-text");
    await page.keys("End", "Backspace", "2");
    assert.equal(await page.text("#open-fault"), "");
    await page.hit("#open-form .primary");
    await page.says("#moves", /Ke2/);
  }
});

test("a position can be set up, and an illegal one is refused", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.hit("#setup");
    await page.hit("#setup-clear");
    await page.hit("[aria-label='White rook']");
    await page.hitSquare("e4", "#setup-board");
    await page.hit("#setup-form .primary");
    await page.says("#setup-fault", /illegal position/i);
    await page.dragBetween(await page.centre(...page.onBoard("e4", "#setup-board")), await page.centre(...page.onBoard("h1", "#setup-board")));
    await page.hit("[name=castling][value=K]");
    await page.hit("#setup-form .primary");
    await page.says("#fen", /^4k3\/8\/8\/8\/8\/8\/8\/4K2R w K - 0 1$/);
    await page.type("O-O");
  }
});

test("the board faces a player who has claimed a game in their next one too", async (context) => {
  const page = await openBoard(context, { games: '[White "Ann"][Black "Bob"] 1. e4 *' });
  await page.hit("[data-key=player-black]");
  await page.reload();
  for (const [game, isFlipped] of [['[White "Bob"][Black "Cy"] 1. d4 *', false], ['[White "Di"][Black "Bob"] 1. c4 *', true]]) {
    await page.paste(game);
    await page.says("#moves", new RegExp(game.match(/\w4/)[0]));
    assert.equal(await page.isFlipped(), isFlipped);
  }
});
