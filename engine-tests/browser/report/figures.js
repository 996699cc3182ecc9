// The page's figures, held against `vivace activity` and `vivace eval`, and the formula's controls.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, NODES, STEINITZ, open: openReport, vivace } = require("../page.js");

const open = (context, input, options) => openReport(context, input, { tab: "activity", ...options });

/** Every side's and piece's figure on the page is that of `vivace activity` with these options. */
async function assertActivity(page, ...options) {
  const { fen, shown } = await page.evaluate(() => ({
    fen: document.querySelector("#fen").textContent,
    shown: Object.fromEntries([
      ...["white", "black"].map((side) => [side, document.querySelector(`#${side}-activity`).value]),
      ...[...document.querySelectorAll("#pieces button")].map((row) => [row.dataset.square, row.lastChild.textContent]),
    ]),
  }));
  const expected = Object.entries(vivace("activity", fen, ...options)).flatMap(([side, { activity, pieces }]) =>
    [[side, activity], ...pieces.map((piece) => [piece.square, piece.activity])]);
  assert.equal(Object.keys(shown).length, expected.length, fen);
  for (const [name, activity] of expected) {
    assert.ok(Math.abs(shown[name] - activity) < 0.000501, `${name}: ${shown[name]}, not ${activity}, in ${fen}`);
  }
}

test("the keys step through a game, with the figures of vivace activity at every move", async (context) => {
  const page = await open(context, STEINITZ);
  const white = [];
  for (let ply = 0; ply < 50; ply++) {
    await assertActivity(page);
    white.push(await page.text("#white-activity"));
    await page.keys("ArrowRight");
  }
  assert.deepEqual([white[19], white[27], white[47]], ["0.474", "0.450", "0.698"]);
  await page.keys("ArrowLeft");
  assert.equal(await page.text("#move"), "24… Kh8");
  await page.keys("Home");
  assert.equal(await page.text("#move"), "White to move");
});

test("the move list, the charts and the address lead to a position", async (context) => {
  const page = await open(context, STEINITZ);
  // The browser's own menu would take the next click.
  await page.evaluate(() => addEventListener("contextmenu", (event) => event.preventDefault()));
  await page.hit("#moves [data-ply='19']");
  assert.equal(await page.text("#white-activity"), "0.474");
  const { score } = vivace("eval", await page.text("#fen"));
  assert.equal(Math.round(100 * (await page.text("#score")).replace("−", "-")), score);

  for (const chart of ["#activity-chart", "#criteria-chart", "#score-chart"]) {
    await page.keys("Home");
    await page.mouse.click(...(await page.centre(chart)), { button: "right" });
    assert.equal(await page.text("#move"), "White to move");
    await page.hit(chart, 0.99);
    assert.equal(await page.text("#move"), "25. Rxh7+");
  }
  await page.addressEnds("#game=1&ply=49&tab=review");
  await page.reload();
  assert.equal(await page.text("#move"), "25. Rxh7+");
});

test("the sliders and the switch change the figures as the options do", async (context) => {
  const page = await open(context, STEINITZ);
  await page.hit("#moves [data-ply='41']");
  const line = () => page.$eval("#activity-chart .line.white", (chart) => chart.getAttribute("points"));
  const published = await line();

  await page.hit("#p");
  const p = await page.$eval("#p", (slider) => slider.value);
  assert.notEqual(p, "2");
  await assertActivity(page, "-p", p);
  assert.notEqual(await line(), published);

  for (const [id, value] of [["on", "0.1"], ["beside", "0.05"], ["behind", "0"], ["min-moves", "8"]]) {
    await page.slide(`#${id}`, value);
  }
  await page.hit("#with-king");
  for (let ply = 0; ply < 9; ply++) {
    await assertActivity(page, "-p", p, "--king-bonus", "0.1,0.05,0", "--min-moves", "8", "--with-king");
    await page.keys("ArrowRight");
  }
  assert.equal(await page.text("#move"), "25. Rxh7+");

  await page.hit("#reset");
  await assertActivity(page);
  assert.equal(await line(), published);
});

test("a square's value can be edited, and is mirrored for Black", async (context) => {
  const page = await open(context, STEINITZ);
  await page.hit("#formula-card summary");
  const knights = () => page.$$eval("[data-square^=g] :last-child", (all) => all.map((one) => one.textContent));
  const expected = Math.sqrt((0.9 ** 2 + 0.4 ** 2) / 6).toFixed(3);
  for (const [typed, isRefused] of [["0.9", false], ["7", true], ["1.5", true], ["", true], ["0,9", false]]) {
    await page.retype("[aria-label='Value of f3']", typed);
    assert.deepEqual(await knights(), [expected, expected], typed);
    assert.equal((await page.text("#square-fault")).includes("from 0 to 1"), isRefused, typed);
    await page.keys("Tab");
    assert.equal(await page.text("#square-fault"), "");
  }
});

test("a chosen piece shows its targets, and keeps showing them as it moves", async (context) => {
  const page = await open(context, STEINITZ);
  const targets = () => page.all("[data-target]", "data-target");
  await page.keys("f");
  await page.hit("#board", 1.5 / 8, 1 / 16);
  assert.deepEqual(await targets(), ["f3", "h3"]);
  await page.hit("#moves [data-ply='3']");
  assert.deepEqual(await targets(), ["d4", "e5", "g1", "g5", "h4"]);
  await page.keys("Escape");
  assert.deepEqual(await targets(), []);
});

test("a heat map follows its piece into a line and out again", async (context) => {
  const page = await open(context, GAME, { nodes: NODES, address: "#game=1&ply=6" });
  await page.hitSquare("h5");
  await page.hit("[data-key=refutation-1]");
  assert.deepEqual(await page.all("#board [data-lit]", "data-lit"), ["f7"]);
  assert.ok((await page.all("[data-target]", "data-target")).includes("e8"));
  await page.hit("[data-key=better-1]");
  assert.deepEqual(await page.all("#board [data-lit]", "data-lit"), ["h5"]);
});

test("the pieces have figures only while the tab for activity is open", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openReport(context, STEINITZ, { viewport });
    assert.equal(await page.$("#board .badge"), null);
    await page.hit("#activity-tab");
    assert.equal((await page.$$("#board .badge")).length, 14);
  }
});

test("a lone position with batteries has its figures and no charts", async (context) => {
  const page = await open(context, "3r2k1/1b1r1ppp/2q5/3R4/8/1Q1R4/B4PPP/3R2K1 b");
  await assertActivity(page);
  assert.equal(await page.$eval("#activity-chart", (chart) => chart.checkVisibility()), false);
});

test("a report of another model shows that model", async (context) => {
  for (const options of [["--model", "engine"], ["--model", "count"], ["-p", "3"]]) {
    await assertActivity(await open(context, STEINITZ, { options, address: "#game=1&ply=30" }), ...options);
  }
});

test("the engine's heat map has this position's values, and names their causes", async (context) => {
  const [fen, options] = ["r2q1rk1/pp1b1p1p/4p1p1/3pP3/3P2N1/8/PP3PPP/R2Q1RK1 w", ["--model", "engine"]];
  const page = await open(context, fen, { options });
  const { squares } = vivace("activity", fen, ...options).white.pieces.find(({ square }) => square === "g4");
  await page.hit("#pieces [data-square=g4]");
  assert.deepEqual(await page.all("#board [data-target]", "data-target"), squares.map(({ square }) => square).sort());
  const figures = await page.$$eval("#board .heat", (all) => all.map((one) => Number(one.textContent)));
  assert.ok(Math.abs(Math.max(...figures) - squares[0].cp) < 0.56, `${figures}`);
  assert.match(await page.text("body"), new RegExp(`${squares[0].square} gets \\d+ for the outpost(,| and) is raised most by`));
});

test("the assessment is that of vivace eval, and lights up its squares", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, STEINITZ, { address: "#game=1&ply=33", viewport });
    const { assessment, worst_pieces } = vivace("eval", await page.text("#fen"));
    const texts = await page.$$eval("#facts span", (all) => all.map((one) => one.textContent));
    assert.deepEqual(texts, [...assessment, ...worst_pieces].map(({ text }) => text));
    const index = assessment.findIndex(({ squares }) => squares.length > 0);
    await page.hit(`[data-key=fact-${index}]`);
    assert.deepEqual(await page.all("#board [data-lit]", "data-lit"), assessment[index].squares.sort());
  }
});

test("the worst piece is lit, with arrows along its way to a better square", async (context) => {
  const fen = "r1bq1rk1/pp2ppbp/2np1np1/2p5/2P1P3/3P1P2/PP2B1PP/R1BQ1RKN w - -";
  const [page, { assessment, worst_pieces }] = [await open(context, fen, { tab: "position" }), vivace("eval", fen)];
  const index = worst_pieces.findIndex(({ route }) => route.length > 0);
  const { square, route } = worst_pieces[index];
  await page.focus(`[data-key=fact-${assessment.length + index}]`);
  await page.keys("Enter");
  assert.deepEqual(await page.all("#board [data-lit]", "data-lit"), [square]);
  assert.deepEqual(await page.all("#board .arrow", "data-move"), route.map((to, step) => [square, ...route][step] + to).sort());
});
