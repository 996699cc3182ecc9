// A game against Vivace: hints, take-backs, the coach, and the review at its end.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, openBoard } = require("../page.js");

async function startGame(page, { side, hasCoach = true } = {}) {
  await page.hit("#spar");
  if (side) await page.hit(`[name=side][value=${side}]`);
  if (!hasCoach) await page.hit("#play-coach");
  await page.slide("#play-elo", "2800");
  await page.hit("#play-form .primary");
  await page.says("#sparring-status", /^Your move/);
}

test("a game goes on from any position, with hints, and its end leads to the review", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("e4 e5 Qh5 Nc6 Bc4 Nf6");
    await startGame(page);
    assert.equal(await page.text("h1"), "You – Vivace 2800");
    for (const hint of [/^Look at Black's king/, /Move the queen on h5\.$/, /Play Qxf7#\.$/]) {
      assert.equal(await page.$("#board .arrow"), null);
      await page.hit("#sparring-hint");
      await page.says("#sparring-hints", hint);
    }
    assert.deepEqual(await page.all("#board .arrow", "data-move"), ["h5f7"]);
    await page.drag("h5", "f7");
    await page.says("#notice", /^You win by checkmate\.$/);
    await page.says("#mistakes", /3… Nf6\?\?/);
    assert.ok(await page.isUncovered("#players"));
    assert.match((await page.saved("#save-pgn"))[1], /\[Result "1-0"\].*4\. Qxf7# 1-0/s);
  }
});

test("Vivace replies and gives nothing away, a move can be taken back, and a reload plays on", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await startGame(page, { side: "black", hasCoach: false });
    const first = await page.listed();
    assert.ok(await page.isFlipped());
    // With the board turned, this is Nf6.
    await page.drag("b1", "c3");
    await page.says("#move", /^2\. /);
    for (const part of ["#verdict", "#questions", "#bar"]) assert.equal(await page.isShown(part), false, part);
    await page.reload();
    assert.match(await page.listed(), /^\S+ Nf6 \S+$/);
    await page.hit("#take-back");
    assert.equal(await page.listed(), first);
    await page.hit("#resign");
    await page.says("#notice", /^Vivace wins by resignation\.$/);
    await page.says("#details", /1-0/);
  }
});

test("the coach stops a blunder and says why, and the player may take it back or insist", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("f3 e5");
    await startGame(page);
    for (const [button, moves] of [["#take-back", "f3 e5"], ["#play-anyway", "f3 e5 g4 Qh4#"]]) {
      await page.drag("g2", "g4");
      await page.says("#sparring-status", /^Wait!/);
      assert.match(await page.text("#reason"), /Qh4#/);
      assert.ok(await page.isUncovered("#reason"));
      await page.hit(button);
      await page.says("#move", new RegExp(moves.split(" ").at(-1)));
      assert.equal(await page.listed(), moves);
    }
    await page.says("#notice", /^Vivace wins by checkmate\.$/);
  }
});
