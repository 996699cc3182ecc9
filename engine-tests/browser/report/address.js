// Links, reloads and the browser's Back.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, NODES, STEINITZ, open } = require("../page.js");

const seen = (page) => page.$eval("#board", (board) => board.innerHTML);

test("a copied address reopens the same view", async (context) => {
  const page = await open(context, STEINITZ, { address: "#game=1&ply=20", tab: "activity" });
  await page.keys("f");
  await page.slide("#p", "4");
  await page.hit("#formula-card summary");
  await page.retype("[aria-label='Value of e4']", "0.95");
  await page.addressEnds("e4=0.95&flip=1");
  const [before, address] = [await seen(page), await page.evaluate(() => location.hash)];
  assert.equal(await seen(await open(context, STEINITZ, { address })), before);
});

test("an address that leads nowhere says so, until the reader moves on", async (context) => {
  for (const [address, notice] of [["#game=9", /no game 9/], ["#game=1&ply=99", /no ply 99/], ["#p=x", /“p”/], ["#piece=e4", /“piece”/], ["#game=1&ply=3", /^$/]]) {
    const page = await open(context, STEINITZ, { address });
    assert.match(await page.text("#notice"), notice);
    await page.keys("ArrowLeft");
    assert.equal(await page.text("#notice"), "");
  }
});

test("a link keeps the chosen piece and the lit fact", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, STEINITZ, { address: "#game=1&ply=33", viewport, tab: "activity" });
    for (const [pick, end] of [[() => page.hitSquare("f3"), "piece=f3"], [() => page.hit("[data-key=fact-0]"), "lit=fact-0"]]) {
      await pick();
      await page.addressEnds(end);
      const before = await seen(page);
      await page.reload();
      assert.equal(await seen(page), before);
    }
  }
});

test("the links of earlier versions open whole", async (context) => {
  const first = await open(context, STEINITZ, { address: "#game=1&ply=33" });
  assert.equal(await first.text("#move"), "17. d5!");
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const heated = await open(context, STEINITZ, { address: "#game=1&ply=33&piece=f3", viewport });
    assert.ok((await heated.$("#board [data-target=d4]")) && (await heated.isShown("#pieces")));
    const lit = await open(context, STEINITZ, { address: "#game=1&ply=33&lit=fact-0", viewport });
    assert.ok(await lit.isShown("#facts [aria-pressed=true]"));
  }
  for (const [line, move] of [["ply=7&better=1", "4. Qxf7#"], ["ply=6&refutation=1", "4. Qxf7#"], ["ply=7", "White to move"]]) {
    const page = await open(context, GAME, { nodes: NODES, address: `#game=1&p=4&kings=1&e4=0.95&${line}&flip=1&quiz=1` });
    const shown = await page.evaluate(() => ["#move", "#p", "[aria-label='Value of e4']"].map((part) => document.querySelector(part).value));
    assert.deepEqual([...shown, await page.text("#notice")], [move, "4", "0.95", ""]);
    assert.ok(await page.$("#quiz:checked") && await page.$("#with-king:checked") && await page.isShown("#formula-card"));
    assert.deepEqual(await page.all("#board [data-piece=h1]", "x"), ["0"]);
  }
});

test("after a game is picked the keys are the board's, and Back undoes the pick", async (context) => {
  const page = await open(context, `1. d4 d5 *\n\n${STEINITZ}\n${GAME}`, { address: "#game=1&ply=1" });
  await page.focus("#games");
  await page.keys("ArrowDown", "End", "f");
  await page.addressEnds("#game=2&ply=49&flip=1");
  await page.keys("Home");
  await page.addressEnds("#game=2&ply=0&flip=1");
  for (const [way, move] of [["back", "1. d4"], ["forward", "White to move"]]) {
    await page.evaluate((name) => history[name](), way);
    await page.waitForFunction((text) => document.querySelector("#move").value === text, {}, move);
  }
  assert.match(await page.text("h1"), /Steinitz/);
});
