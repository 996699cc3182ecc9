// The mistakes, their reasons and lines, and trying a better move.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE, STEINITZ, open } = require("./page.js");

const MARKUP = "</script><img src=x onerror=alert(1)>";
/** Black allows a mate, White misses it and drops the queen, and the file takes Nf6 for interesting. */
const GAME = `[White "${MARKUP}"][Black "Pupil"]

1. e4 {${MARKUP}} e5 2. Qh5 Nc6 3. Bc4 Nf6!? {${"A long story. ".repeat(200)}} 4. d3 Nxh5 0-1
`;
const nodes = 3000;

test("the page opens with the opening, the players' accuracy and the mistakes", async (context) => {
  const page = await open(context, GAME, { nodes });
  assert.match(await page.text("#opening"), /^C20 King's Pawn Game: Wayward Queen/);
  assert.match(await page.text("#players .black"), /^Pupil\d\d%001$/);
  assert.match(await page.text("#mistakes"), /3… Nf6\?\? \(!\?\) It allows a mate in one: Qxf7#\.4\. d3\?\? It misses a mate/);
  for (const part of ["#opening", "#players", "#mistakes"]) assert.ok(await page.isInSight(part), part);
});

test("the keys, the buttons and the list lead from mistake to mistake", async (context) => {
  for (const viewport of [undefined, PHONE]) {
    const page = await open(context, GAME, { nodes, viewport });
    await page.hit("#mistakes [data-ply='6']");
    assert.match(await page.text("#advice"), /^3… Nf6\?\? \(!\?\) Blunder: from .* to mate in 1 for White\.$/);
    assert.ok((await page.isInSight("#board")) && (await page.isInSight("#reason")));
    await page.hit("#next-mistake");
    assert.equal(await page.text("#move"), "4. d3??");
    await page.keys("p");
    assert.match(await page.text("#reason"), /^It allows a mate/);
    await page.keys("n", "n");
    assert.equal(await page.text("#move"), "4. d3??");
  }
});

test("both lines can be stepped through, and each arrow stands where its move can be played", async (context) => {
  const page = await open(context, GAME, { nodes, address: "#game=1&ply=7" });
  const arrows = () => page.all("#board .arrow", "data-move");
  assert.deepEqual(await arrows(), ["f6h5"]);
  await page.hit("[data-key=refutation-1]");
  assert.equal(await page.text("#move"), "4… Nxh5");

  await page.hit("[data-key=better-0]");
  assert.deepEqual(await arrows(), ["h5f7"]);
  assert.match(await page.text("#fen"), / w /);
  await page.keys("ArrowRight", "ArrowRight");
  assert.equal(await page.text("#move"), "4. Qxf7#");
  await page.addressEnds("better=1");
  await page.reload();
  assert.equal(await page.text("#move"), "4. Qxf7#");
  await page.keys("Escape");
  assert.equal(await page.text("#move"), "4. d3??");
});

test("the better move can be tried on the board before it is shown", async (context) => {
  for (const viewport of [undefined, PHONE]) {
    const page = await open(context, GAME, { nodes, viewport });
    await page.hit("#quiz");
    await page.hit("#mistakes [data-ply='7']");
    assert.doesNotMatch(await page.text("#story"), /Qxf7/);
    for (const square of ["h5", "e5"]) await page.hitSquare(square);
    assert.equal(await page.text("#feedback"), "Qxe5+ is not among the best moves. Try again.");
    for (const square of ["h5", "f7"]) await page.hitSquare(square);
    assert.equal(await page.text("#feedback"), "Yes, Qxf7# is the best move.");
    assert.match(await page.text("#reason"), /misses a mate/);
  }
});

test("or typed, or asked for", async (context) => {
  const page = await open(context, GAME, { nodes, address: "#game=1&ply=7&quiz=1" });
  for (const [typed, feedback] of [["Qa8", /no one legal move/], ["d2d3", /move of the game/], ["qf7", /^Yes/]]) {
    await page.retype("#guess-text", typed);
    await page.keys("Enter");
    assert.match(await page.text("#feedback"), feedback);
  }
  await page.keys("p");
  await page.focus("#give-up");
  await page.keys("Enter");
  assert.equal(await page.focused(), "Better");
  assert.match(await page.text("#reason"), /allows a mate/);
});

test("games are chosen from a list, with names and comments as text", async (context) => {
  const page = await open(context, `${STEINITZ}\n1. e5 *\n\n${GAME}`);
  assert.match(await page.text("#failures"), /1 game could not be read.*game 2.*e5 is illegal/s);
  await page.focus("#games");
  await page.keys("ArrowDown", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await page.text("h1"), `${MARKUP} – Pupil`);
  assert.equal(await page.text("#comment"), MARKUP);
  assert.equal(await page.$("img"), null);
});

test("a player's summary leads to the costliest moves", async (context) => {
  const page = await open(context, `1. d4 *\n\n${GAME}`, { nodes, options: ["--player", "pupil"] });
  assert.match(await page.text("#profile"), /pupil, in 1 game.*Opening.*Falls for: mate \(1\)/);
  await page.hit("#profile button");
  assert.match(await page.text("#move"), /^3… Nf6/);
});

test("on paper each mistake has its diagram and lines", async (context) => {
  const page = await open(context, GAME, { nodes });
  assert.match(await page.text("#sheet"), /Blunder.*It allows a mate in one: Qxf7#\.Refutation: 4\. Qxf7#Better: 3… /);
  assert.equal((await page.$$("#sheet .board")).length, (await page.$$("#mistakes li")).length);
  assert.equal(Buffer.from(await page.pdf()).subarray(0, 4).toString(), "%PDF");
});
