// The address, small screens, the keyboard, and what the page says of odd positions.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, STEINITZ, open } = require("./page.js");

test("a copied address reopens the same view", async (context) => {
  const page = await open(context, STEINITZ, { address: "#game=1&ply=20" });
  await page.keys("f");
  await page.slide("#p", "4");
  await page.hit("#formula-card summary");
  await page.retype("[aria-label='Value of e4']", "0.95");
  await page.addressEnds("e4=0.95&flip=1");
  const seen = (at) => at.$eval("#board", (board) => board.innerHTML);
  const [before, address] = [await seen(page), await page.evaluate(() => location.hash)];
  assert.equal(await seen(await open(context, STEINITZ, { address })), before);
});

test("an address that leads nowhere says so", async (context) => {
  for (const [address, notice] of [["#game=9", /no game 9/], ["#game=1&ply=99", /no ply 99/], ["#p=x", /“p”/], ["#game=1&ply=3", /^$/]]) {
    assert.match(await (await open(context, STEINITZ, { address })).text("#notice"), notice);
  }
});

test("the board, the moves and the chances fit a small laptop, and the board a phone on its side", async (context) => {
  const laptop = await open(context, STEINITZ, { nodes: 300, viewport: { width: 1366, height: 657 } });
  await laptop.keys("n");
  for (const part of ["#play", "#verdict", "#moves", "#score-chart"]) assert.ok(await laptop.isInSight(part), part);
  const phone = await open(context, STEINITZ, { viewport: { width: 740, height: 360, hasTouch: true } });
  await phone.hit("#activity-chart");
  assert.ok(await phone.isInSight("#play"));
});

test("on a phone, the board is in view of whatever changes it", async (context) => {
  for (const width of [390, 320]) {
    const page = await open(context, STEINITZ, { viewport: { ...PHONE, width } });
    await page.hit("#formula-card summary");
    await page.hit("#activity-chart");
    assert.match(await page.text("#move"), /^1[123]/);
    assert.ok(await page.isInSight("#board"));
    await page.hit("#pieces button");
    assert.ok((await page.$("#board [data-target]")) && (await page.isInSight("#board")));
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("a finger that scrolls past a slider leaves it alone, and a changed formula shows", async (context) => {
  const page = await open(context, STEINITZ, { viewport: PHONE });
  const isMarked = () => page.$eval("#changed", (sign) => sign.checkVisibility());
  await page.$eval("#p", (slider) => {
    slider.dispatchEvent(new PointerEvent("pointerdown"));
    slider.value = 6;
    for (const type of ["input", "pointercancel"]) slider.dispatchEvent(new Event(type));
  });
  assert.equal(await isMarked(), false);
  await page.slide("#p", "6");
  assert.equal(await isMarked(), true);
  await page.hit("#changed");
  assert.equal(await page.$eval("#p", (slider) => slider.value), "2");
});

test("Tab reaches the move list, a button keeps the focus, and the sliders have names", async (context) => {
  const page = await open(context, STEINITZ);
  await page.focus("#last");
  await page.keys("Enter");
  assert.equal(await page.focused(), "last");
  await page.keys("Tab", "Tab");
  assert.equal(await page.focused(), "Rxh7+");
  await page.keys("ArrowLeft");
  assert.equal(await page.focused(), "Kh8");
  const names = await page.$$eval("[type=range]", (all) => all.map((slider) => slider.labels[0]?.textContent));
  assert.deepEqual(names, ["Exponent p", "Minimum moves", "On king", "Beside king", "Behind king"]);
});

test("the end of a game, a changed weight and castling in place are shown", async (context) => {
  assert.equal(await (await open(context, "7k/6Q1/5K2/8/8/8/8/8 b")).text("#move"), "Checkmate");
  assert.equal(await (await open(context, "7k/8/5KQ1/8/8/8/8/8 b")).text("#move"), "Stalemate");
  const repeated = await open(context, "Nf3 Nf6 Ng1 Ng8 ".repeat(2), { address: "#ply=8", options: ["--weight", "activity=150"] });
  assert.match(await repeated.text("#advice"), /threefold repetition/);
  assert.match(await repeated.text("#weights"), /Activity 150%/);
  const castled = await open(context, "1k6/p7/8/8/8/8/8/6KR w H - 0 1 O-O", { address: "#ply=1" });
  assert.deepEqual(await castled.all("#board .moved", "x"), ["500", "600", "700"]);
});

test("the page has a dark theme", async (context) => {
  const page = await open(context, STEINITZ);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  // Not every browser lets a test change the system's theme.
  await page.evaluate(() => {
    const dark = [...document.styleSheets[0].cssRules].find(({ media }) => media?.mediaText.includes("prefers-color-scheme: dark"));
    dark.media.mediaText = "screen";
  });
  assert.notEqual(await background(), light);
});
