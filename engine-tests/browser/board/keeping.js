// A player's notes: making them, saving them, and losing none to a reload, another tab or a stopped server.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, MARKUP, openBoard, openPage, serve } = require("../page.js");

const ANNOTATED = '[White "Ann"][Black "Bob"] 1. e4 {Best by test. [%clk 0:05:00]} e5 (1... c5 {Sharper.} 2. Nf3) 2. Qh5 Nc6 3. Bc4 Nf6 *';

async function comment(page, text) {
  await page.hit("#note");
  await page.retype("#note-text", text);
  await page.hit("#note-done");
}

test("the file's notes and the player's outlast a reload, and are saved as PGN and as a report", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { games: ANNOTATED, viewport });
    await page.hit("#moves [data-ply='5']");
    await page.type("Nd4");
    await page.hit("#note");
    await page.hit("#note-marks [title=Interesting]");
    await page.retype("#note-text", MARKUP);
    await page.addressEnds("node=9");
    await page.reload();
    assert.deepEqual([await page.text("#comment"), await page.$("img")], [MARKUP, null]);
    await page.judged();

    const [name, pgn] = await page.saved("#save-pgn");
    const moves = `1. e4 { [%clk 0:05:00] Best by test. } 1... e5 ( 1... c5 { Sharper. } 2. Nf3 ) 2. Qh5 Nc6 3. Bc4 Nf6 ( 3... Nd4 $5 { ${MARKUP} } ) *`;
    assert.deepEqual([name, pgn.split("\n\n")[1].replaceAll("\n", " ")], ["Ann-Bob.pgn", moves]);

    const report = await openPage(context, (await page.saved("#save-report"))[1], { address: "#game=1&node=9", viewport });
    assert.match(await report.text("#reason"), /Qxf7#/);
    assert.match(await report.text("#lessons"), /3… Nf6\?\?/);
    assert.deepEqual([await report.text("#comment"), await report.isShown("#open")], [MARKUP, false]);
  }
});

test("a variation can be promoted, and moves and games deleted and brought back", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.paste("1. e4 e5 (1... c5 2. Nf3) *");
    await page.hit("#moves .variation button");
    await page.hit("#note");
    await page.hit("#promote");
    assert.equal(await page.listed(), "e4 c5 (e5) Nf3");
    await page.hit("#note");
    await page.hit("#delete-move");
    assert.deepEqual([await page.listed(), await page.text("#notice")], ["e4 e5", "2 moves deleted.Undo"]);
    await page.hit("#undo");
    await page.hit("#delete-game");
    await page.says("#notice", /^1 game deleted/);
    assert.equal(await page.listed(), "");
    await page.hit("#undo");
    await page.says("#moves", /c5/);
    await page.reload();
    assert.equal(await page.listed(), "e4 c5 (e5) Nf3");
  }
});

test("the right button draws arrows and rings, which are saved", async (context) => {
  const page = await openBoard(context);
  await page.type("e4");
  for (const squares of [["g1", "f3"], ["d5", "d5"], ["b1", "c3"], ["b1", "c3"]]) {
    for (const [index, square] of squares.entries()) {
      await page.mouse.move(...(await page.centre(...page.onBoard(square))));
      await page.mouse[index ? "up" : "down"]({ button: "right" });
    }
  }
  assert.deepEqual(await page.all("#board .arrow.drawn-G", "data-move"), ["g1f3"]);
  assert.match((await page.saved("#save-pgn"))[1], /1\. e4 \{ \[%csl Gd5\] \[%cal Gg1f3\] \}/);
});

test("opening another game loses nothing, and a game that is opened again has its notes", async (context) => {
  const page = await openBoard(context);
  await page.type("d4");
  await page.paste(ANNOTATED);
  await page.says("h1", /Ann/);
  await comment(page, "My own words.");
  await page.evaluate(() => history.back());
  await page.says("#move", /^1\. d4/);
  await page.paste(ANNOTATED);
  await page.says("#comment", /^My own words\.$/);
  assert.match((await page.saved("#save-all"))[1], /My own words.*1\. d4 \*/s);
});

test("two tabs add to one game, and neither overwrites the other", async (context) => {
  const page = await openBoard(context);
  await page.type("e4");
  await page.addressEnds("ply=1");
  const other = await page.openTab(await page.evaluate(() => location.href));
  await other.type("c5");
  await page.bringToFront();
  await page.says("#moves", /c5/);
  await page.type("e5");
  await other.bringToFront();
  await other.reload();
  assert.equal(await other.listed(), "e4 c5 (e5)");
});

test("a stopped server is told, and the work is there when it starts again", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("e4 e5");
    await page.server.stop();
    await page.drag("g1", "f3");
    await page.says("#alarm", /^Vivace has stopped\..*kept in this browser/);
    assert.ok(await page.isUncovered("#alarm"));
    await comment(page, "Written meanwhile.");

    const { address } = await serve(context, "--port", new URL(page.server.address).port);
    await page.drag("g1", "f3");
    await page.says("#alarm", /started again/);
    await page.goto(address);
    await page.select("#games", await page.$eval("#games option:not(:checked)", (option) => option.value));
    await page.says("#moves", /e5/);
    assert.deepEqual([await page.listed(), await page.text("#alarm")], ["e4 e5 {Written meanwhile.}", ""]);
  }
});

test("a browser that cannot store says so at once, and the board still works", async (context) => {
  const page = await openBoard(context);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
  });
  await page.type("e4");
  await page.says("#alarm", /cannot keep your work \(its storage is full\), so delete some games, or save a backup/);
  assert.match((await page.saved("#save-pgn"))[1], /1\. e4/);
});
