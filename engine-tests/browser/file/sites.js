// Games from lichess and chess.com: by a name, by a link, and when things go wrong.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { MARKUP, PHONE } = require("../page.js");
const { openFile } = require("./open.js");
const { gameOfDay } = require("./sites-mock.js");

/** The games are without moves, so that no review takes a core from the test. */
const days = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => gameOfDay(first + index, { moves: "" }));
const openGames = (context, viewport) => openFile(context, { viewport, address: "#page=games" });

for (const [site, mock, viewport] of [["lichess", "lichess", PHONE], ["chess.com", "chessCom", undefined]]) {
  test(`a name on ${site} brings the last games, later only the new ones, and older ones when asked`, async (context) => {
    const page = await openFile(context, { viewport });
    const { games, requests } = page[mock];
    games.push(...days(25, 48), gameOfDay(49, { variant: site === "lichess" ? "Atomic" : "bughouse" }), gameOfDay(50, { white: MARKUP, black: "Ann", moves: "" }));
    await page.hit("#welcome-games");
    await page.getGames("ANN", site);
    await page.says("#fetch-status", new RegExp(`^19 games from ${site}\\. Left out: 1 game of a variant`));
    assert.ok((await page.text("#game-rows li")).startsWith(`Lost ${MARKUP} 1500 21 Dec`));
    assert.match(await page.text("#game-rows li:nth-child(2)"), /^Won Bob 1432 19 Dec( 2025)? · 10\+5/);
    assert.equal(await page.$("img"), null);

    games.push(...days(51, 52));
    requests.length = 0;
    await page.reload();
    assert.deepEqual([(await page.rows()).length, requests], [19, []]);
    await page.hit(".fetch-new");
    await page.says("#fetch-status", /^2 new games/);
    const expected = site === "lichess" ? [/since=1766318401000&/] : [/archives$/, /2025\/12$/];
    assert.deepEqual(requests.map((request, index) => expected[index]?.test(request)), expected.map(() => true));
    await page.hit(".fetch-new");
    await page.says("#fetch-status", /has no new games/);
    await page.hit(".fetch-older");
    await page.says("#fetch-status", /^6 older games/);
    assert.deepEqual([new Set(await page.rows()).size, await page.$(".fetch-older")], [27, null]);
  });
}

test("an unknown name, a fault at the site, a rate limit and a dead network are each told", async (context) => {
  const page = await openGames(context);
  const refused = async (name, site, pattern) => {
    await page.getGames(name, site);
    await page.says("#fetch-status.fault", pattern);
  };
  await refused("ann/../x", "lichess", /not a name on lichess/);
  await refused("nobody", "lichess", /^There is no player “nobody” on lichess\.$/);
  await refused("nobody", "chess.com", /^There is no player “nobody” on chess\.com\.$/);
  for (const [site, mock] of [["lichess", page.lichess], ["chess.com", page.chessCom]]) {
    mock.meddle = (response) => response.end("<h1>Log in to this café's network</h1>");
    await refused("ann", site, new RegExp(`^Vivace cannot read what ${site} has sent`));
  }
  page.lichess.meddle = (response) => response.writeHead(503).end();
  await refused("ann", "lichess", /^Something is wrong at lichess \(error 503\)/);
  page.lichess.meddle = (response) => response.writeHead(429).end();
  await refused("ann", "lichess", /Wait a minute/);
  const asked = page.lichess.requests.length;
  page.chessCom.stop();
  await refused("ann", "chess.com", /^Vivace cannot reach chess\.com/);
  await refused("ann", "lichess", /Wait a minute/);
  assert.equal(page.lichess.requests.length, asked);
});

test("a fetch that breaks off or is stopped keeps what had come, and the next leaves no gap", async (context) => {
  const page = await openGames(context);
  const { lichess } = page;
  let open;
  // Two games, and the start of a third.
  const stall = (response, body) => (open = response).write(body.slice(0, body.split("\n\n\n", 2).join("").length + 100)) || true;
  lichess.games.push(...days(1, 5));
  lichess.meddle = stall;
  await page.getGames("ann");
  await page.says("#fetch-status", /^2 games so far/);
  open.destroy();
  await page.says("#fetch-status.fault", /^Vivace cannot reach lichess.*kept the 2 games/);

  lichess.games.push(...days(6, 9));
  await page.hit(".fetch-new");
  await page.says("#fetch-status", /^2 games so far/);
  await page.hit("#stop-fetch");
  await page.says("#fetch-status", /^Stopped\. .*kept the 2 games/);
  lichess.meddle = null;
  await page.hit(".fetch-new");
  await page.says("#fetch-status", /^2 new games/);
  await page.hit(".fetch-older");
  await page.says("#fetch-status", /^3 older games/);
  assert.deepEqual(await page.rows(), days(1, 9).map(({ id }) => `lichess-${id}`).reverse());
});

test("a link opens a lichess game or study, and says why it cannot open another", async (context) => {
  const page = await openFile(context);
  page.lichess.games.push(gameOfDay(1, { moves: "" }), gameOfDay(2, { variant: "Atomic" }));
  const chapter = (name) => `[Event "${name}"]\n\n{ ${MARKUP} } 1. d4 *\n\n\n`;
  Object.assign(page.lichess.studies, { abcd1234: chapter("One") + chapter("Two"), "abcd1234/chapter2": chapter("Two"), locked12: null });
  for (const [link, pattern] of [
    ["https://lichess.org/study/locked12", /study is private/], ["lichess.org/missing1", /no such game/], ["lichess.org/day00002", /Atomic/],
    ["https://lichess.org/training", /no game or study/], ["https://www.chess.com/game/live/1", /Type your name/],
  ]) {
    await page.paste(link);
    await page.says("#open-fault", pattern);
    await page.keys("Escape");
  }
  await page.paste(" https://lichess.org/day00001abcd/black#12\n");
  await page.says("h1", /^Ann – Bob$/);
  await page.paste("https://lichess.org/study/abcd1234/chapter2");
  await page.says("#details", /Two/);
  assert.equal(await page.text("#comment"), MARKUP);
  await page.hit("#my-games");
  await page.getGames("lichess.org/study/abcd1234");
  await page.says("#details", /One/);
  await page.hit("#my-games");
  await page.getGames("https://lichess.org/@/Ann");
  await page.says("#fetch-status", /variant/);
  assert.equal((await page.rows()).length, 3);
});
