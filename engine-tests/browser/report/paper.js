// The page on paper.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { GAME, NODES: nodes, PHONE, open } = require("../page.js");

const printed = async (page) => (await page.useMedia("print"), page.evaluate(() => document.body.innerText));

test("each mistake has its diagram and lines, and a key explains the arrows", async (context) => {
  const page = await open(context, GAME, { nodes });
  assert.equal(Buffer.from(await page.pdf()).subarray(0, 4).toString(), "%PDF");
  assert.match(await printed(page), /the mistake that was played.*the better move.*is a blunder.*Qxf7#.*Refutation: 4\. Qxf7#\s+Better: 3… /s);
  assert.equal((await page.$$("#sheet figure .board")).length, (await page.$$("#mistakes li")).length);
});

test("the file's comments and the reason for every move are printed, whichever tab is open", async (context) => {
  const game = "1. e4 {Best by test.} e5 (1... c5 {Sharper.}) 2. Nf3 *";
  const page = await open(context, game, { nodes, options: ["--comment", "all"], address: "#ply=3", viewport: PHONE });
  const reason = await page.text("#reason");
  await page.hit("#activity-tab");
  const text = await printed(page);
  for (const part of ["Best by test.", "Sharper.", "1. e4 is ", reason]) assert.ok(reason && text.includes(part), part);
  assert.ok(await page.isShown("#score-chart"));
});

test("the quiz is a worksheet, with the answers on the last page", async (context) => {
  const page = await open(context, GAME, { nodes, options: ["--quiz"] });
  const [questions, ...answers] = (await printed(page)).split(/Answer \d/);
  assert.match(questions, /Question 1.*Nf6.*Question 2.*d3/s);
  assert.doesNotMatch(questions, /Qxf7|Nxh5/);
  assert.match(answers[1], /^: Qxf7#/);
  assert.deepEqual(await page.all("#sheet figure .arrow", "data-move"), ["d2d3", "g8f6"]);
  assert.equal(await page.$eval("#answers", (list) => getComputedStyle(list).breakBefore), "page");
});
