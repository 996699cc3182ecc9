// A mistake as a card that comes back until it is known, and the page of progress.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { PHONE } = require("../page.js");
const { openWithGame } = require("./open.js");
const { DAY_MS } = require("./sites-mock.js");

async function startRound(page) {
  await page.hit("#practice-link");
  await page.hit("#practise");
  await page.says("#advice", /^3… Nf6\?\? was played\. Find a better move for Black\.$/);
}

async function passDays(page, days) {
  await page.evaluate((ms) => {
    const then = Date.now() + ms;
    Date.now = () => then;
  }, days * DAY_MS);
  await page.hit("#practice-link");
}

test("a card explains a wrong answer, comes again, and can be played on", async (context) => {
  const page = await openWithGame(context, { viewport: PHONE });
  await startRound(page);
  assert.ok(await page.isFlipped());
  assert.match(await page.text("#card-heading"), /^1 of 1 Your game against Bob, 3 Nov/);
  await page.guess("d6");
  await page.says("#feedback", /^d6 is a blunder.*Qxf7#.*Try again\.$/);
  assert.ok(await page.isUncovered("#feedback"));
  // With the board turned, this is g6.
  await page.drag("b2", "b3");
  await page.says("#feedback", /^Yes, g6/);
  await page.hit("#next-card");
  assert.deepEqual([await page.text("#round-result"), await page.text("#cards-due")], ["You found 0 of 1 at the first try.", "1"]);

  await startRound(page);
  await page.hit("#give-up");
  assert.equal(await page.text("#card-origin"), "It comes back today.");
  await page.hit("#play-card");
  await page.says("#sparring-status", /^Your move, with Black/);
  assert.match(await page.listed(), /^e4 e5 Bc4 Nc6 Qh5 (g6|Qe7|Qf6) \S+$/);
});

test("a card comes back at growing intervals until it is known, and a hint starts it again", async (context) => {
  const page = await openWithGame(context);
  const answer = async (hints = 0) => {
    await startRound(page);
    if (hints) await page.hit("#hint");
    await page.guess("g6");
    await page.hit("#next-card");
  };
  await answer();
  assert.equal(await page.text("#practice-words"), "Your next card comes back tomorrow.");
  await passDays(page, 1);
  await answer(1);
  await passDays(page, 0.001);
  for (const days of [1, 3, 7, 21]) {
    await answer();
    await passDays(page, days - 1);
    assert.equal(await page.isShown("#practise"), false, `${days} days`);
    await passDays(page, 1);
  }
  await answer();
  await passDays(page, 1000);
  assert.deepEqual([await page.text("#deck-counts"), await page.isShown("#practise")], ["New0Learning0Known1", false]);

  await page.hit("#forget-answers");
  await startRound(page);
  await page.hit("#drop-card");
  await page.says("#deck-counts", /^New0Learning0Known0$/);
  await page.hit("#undo");
  assert.equal(await page.text("#cards-due"), "1");
});

test("the page of progress has each week's habits, with the moves as evidence", async (context) => {
  const page = await openWithGame(context, { viewport: PHONE });
  const backup = JSON.parse(await page.backup());
  // The same game a week later, and then once more with no mistake.
  const copy = (id, mistakes) => {
    const [game, summary, review] = ["games", "summaries", "reviews"].map((name) => backup[name][0]);
    const tags = game.tree.tags.map(([name, value]) => [name, value.replace("2025.11.03", "2025.11.10")]);
    backup.games.push({ ...game, id, tree: { ...game.tree, tags } });
    backup.summaries.push({ ...summary, id, mistakes: mistakes ?? summary.mistakes });
    backup.reviews.push({ ...review, id });
  };
  copy("again");
  copy("faultless", []);
  await page.restore(JSON.stringify(backup));
  await page.says("#notice", /3 games/);
  await page.hit("#progress-link");
  const weeks = await page.$$eval("#weeks tbody tr", (rows) => rows.map(({ cells }) => [...cells].slice(0, 3).map((cell) => cell.textContent.replace(" 2025", ""))));
  assert.deepEqual(weeks, [["3 Nov", "1", "1.0"], ["10 Nov", "2", "0.5"]]);
  assert.equal(await page.text("#cards-due"), "1");
  assert.equal(await page.text("#habits summary"), "Overlooks threats 2 times, in 2 games");
  assert.deepEqual(await page.all("#habits .bars i", "style"), ["--part: 100%", "--part: 50%"]);
  await page.hit("#habits summary");
  await page.hit("#habits li button");
  await page.says("#advice", /^3… Nf6\?\? is a blunder/);
  await page.evaluate(() => history.back());
  await page.waitForSelector("#progress-page", { visible: true });
});
