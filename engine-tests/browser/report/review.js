// The mistakes, their reasons, ideas and lines, the praise and the story.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, MARKUP, NODES: nodes, STEINITZ, open } = require("../page.js");

test("the page opens with the opening, the players' accuracy and the mistakes", async (context) => {
  const page = await open(context, GAME, { nodes });
  assert.match(await page.text("#opening"), /^C20 King's Pawn Game: Wayward Queen/);
  assert.match(await page.text("#players .black"), /^Pupil\d\d%001$/);
  assert.match(await page.text("#mistakes"), /Lessons.*3… Nf6\?\? \(!\?\) allows mate .*Qxf7#.*4\. d3\?\? misses mate .*Qxf7#/s);
  for (const part of ["#opening", "#players", "#mistakes"]) assert.ok(await page.isInSight(part), part);
});

test("the keys, the buttons and the list lead from mistake to mistake", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, GAME, { nodes, viewport });
    await page.hit("#mistakes [data-ply='6']");
    assert.match(await page.text("#advice"), /^3… Nf6\?\? \(!\?\) is a blunder\.$/);
    assert.match(await page.text("#standing"), /^White mates in 1 .* → #1$/);
    assert.ok((await page.isInSight("#board")) && (await page.isInSight("#reason")));
    await page.hit("#next-mistake");
    assert.equal(await page.text("#move"), "4. d3??");
    await page.keys("p");
    assert.match(await page.text("#move"), /^3… Nf6/);
    assert.match(await page.text("#reason"), /Qxf7#/);
    await page.keys("n", "n");
    assert.equal(await page.text("#move"), "4. d3??");
  }
});

test("both lines can be stepped through, and each arrow stands where its move can be played", async (context) => {
  const page = await open(context, GAME, { nodes, address: "#game=1&ply=7" });
  const arrows = () => page.all("#board .arrow:not(.idea)", "data-move");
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

test("an idea lights up its squares, with an arrow for the move that it names", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, "e4 e5 Bc4 Nc6 Qh5", { nodes, options: ["--comment", "all"], address: "#game=1&ply=5", viewport });
    const shown = async () => [await page.all("#board [data-lit]", "data-lit"), await page.all("#board .arrow.idea", "data-move")];
    const [lit, arrows] = await shown();
    assert.match(await page.text("#reason"), /Qxf7#/);
    assert.ok(lit.includes("f7"), lit);
    assert.deepEqual(arrows, ["h5f7"]);
    await page.hit("[data-key=fact-0]");
    assert.notDeepEqual(await shown(), [lit, arrows]);
    await page.hit("[data-key=idea-0]");
    assert.deepEqual((await shown())[0], lit);
    assert.ok((await shown())[1].includes("h5f7"));
  }
});

test("a sound sacrifice is praised", async (context) => {
  const page = await open(context, "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1 Qb8+ Nxb8 Rd8#", { nodes, address: "#game=1&ply=1" });
  assert.match(await page.text("#advice"), /^1\. Qb8\+!! is a brilliant move/);
  assert.equal(await page.text("#moves .brilliant"), "Qb8+!!");
  assert.match(await page.text("#reason"), /mate/);
});

test("the page opens with the story of the game, which is printed too", async (context) => {
  const page = await open(context, STEINITZ, { nodes: 300 });
  const story = await page.text("#story");
  assert.match(story, /Italian Game/);
  assert.ok(await page.isUncovered("#story"));
  await page.useMedia("print");
  assert.ok((await page.evaluate(() => document.body.innerText)).includes(story));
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
  assert.match(await page.text("#profile"), /pupil, in 1 game.*Opening.*Falls for: mate \(1\).*Nf6\?\? allows mate/);
  await page.hit("#profile button");
  assert.ok(await page.isFlipped());
  assert.match(await page.text("#move"), /^3… Nf6/);
});

test("the board faces the player whose game it is, unless a link says otherwise", async (context) => {
  for (const [address, isFlipped] of [["", true], ["#game=1&ply=3", false]]) {
    assert.equal(await (await open(context, GAME, { nodes, options: ["--player", "pupil"], address })).isFlipped(), isFlipped);
  }
});

test("the lessons are those of the player who claims the game, and the first is a press away", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, GAME, { nodes, viewport });
    await page.hit("[data-key=player-black]");
    assert.deepEqual([await page.text("#lessons-title"), await page.all("#lessons button", "data-ply"), await page.isFlipped()], ["Lessons for Pupil", ["6"], true]);
    await page.hit("#first-lesson");
    assert.match(await page.text("#advice"), /^3… Nf6/);
  }
});

test("the file's variations, comments, symbols and arrows are shown, and a link leads into a variation", async (context) => {
  const game = "1. e4 {Best by test. [%cal Gg1f3] [%clk 0:05:00]} e5 ({Or} 1... c5!? 2. Nf3 (2. c3 +=) d6) 2. Nf3 *";
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, game, { address: "#game=1&ply=1", viewport });
    assert.deepEqual([await page.text("#comment"), await page.all("#board .arrow", "data-move")], ["Best by test.", ["g1f3"]]);
    assert.equal(await page.text("#moves .variation"), "Or1…c5!?2.Nf32.c3 ⩲2…d6");
    await page.hit(".variation .variation button");
    await page.addressEnds("node=7");
    await page.reload();
    assert.deepEqual([await page.text("#move"), await page.pieceOn("c5")], ["2. c3 ⩲", "#pawn"]);
    await page.keys("ArrowUp", "ArrowRight");
    assert.equal(await page.text("#move"), "2… d6");
  }
});
