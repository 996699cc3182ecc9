// Small screens, the keyboard, and what the page says of odd positions.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, GAME, NODES, PHONE, STEINITZ, open } = require("../page.js");

/** One mistake after another. */
const SLIPS = `1. e4 e5 2. Nf3 Bc5 3. Bc4 Nf6 4. a3 h6 5. Nc3 O-O 6. Nh4 Re8 7. f3 Nxe4 8. g4 a6 9. b3 Nxc3 10. a4 b6 11. Ra2 Kh8 12. h3 Ra7
  13. Ra1 Ra8 14. Ra2 Ra7 15. Ra3 Ra8 *`;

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

test("on a phone a mistake's reason is in sight beside the board, and a button leads back from a line", async (context) => {
  for (const viewport of [PHONE, { ...PHONE, width: 320, height: 640 }, { ...PHONE, width: 740, height: 360 }]) {
    const page = await open(context, GAME, { nodes: NODES, viewport });
    await page.hit("#mistakes [data-ply='7']");
    for (const part of ["#reason", "#board", "#next-mistake"]) assert.ok(await page.isUncovered(part), part);
    await page.hit("[data-key=better-1]");
    assert.equal(await page.text("#move"), "4. Qxf7#");
    await page.hit("#back");
    assert.equal(await page.text("#move"), "4. d3??");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("on a phone every mistake's better line can be seen whole, and nothing covers the chart", async (context) => {
  const page = await open(context, `${STEINITZ}\n\n${SLIPS}`, { nodes: NODES, viewport: PHONE });
  for (const game of ["1", "2"]) {
    await page.select("#games", game);
    const { length } = await page.$$("#mistakes li");
    assert.ok(length > 0);
    for (let mistake = 0; mistake < length; mistake++) {
      await page.hit("#next-mistake");
      assert.ok(await page.isUncovered("[data-line=better]"), await page.text("#move"));
    }
    await page.hit("#review-tab");
    assert.ok(await page.isUncovered("#score-chart"));
  }
});

test("no mark on the chart overprints another, and a mate's score is whole", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const long = await open(context, SLIPS, { nodes: NODES, viewport, tab: "review" });
    const boxes = await long.$$eval("#score-chart .glyph", (all) => all.map((mark) => {
      const { x, y, width, height } = mark.getBBox();
      return { x, y, width, height };
    }));
    const overlap = (one, other) => one !== other && one.x < other.x + other.width && other.x < one.x + one.width && Math.abs(one.y - other.y) < one.height;
    assert.ok(boxes.length > 4 && !boxes.some((one) => boxes.some((other) => overlap(one, other))), JSON.stringify(boxes));

    const mate = await open(context, GAME, { nodes: NODES, viewport, address: "#game=1&ply=6" });
    for (const [part, text] of [["#standing", /mates in 1/], ["#searched", /#1$/]]) {
      await mate.centre(part);
      assert.match(await mate.text(part), text);
      assert.ok(await mate.$eval(part, (element) => element.scrollWidth <= element.clientWidth && element.getBoundingClientRect().right <= innerWidth));
    }
  }
});

test("on a laptop a long comment leaves room for the list of mistakes", async (context) => {
  const page = await open(context, GAME, { nodes: NODES, address: "#game=1&ply=6", viewport: { width: 1280, height: 800 } });
  for (const ply of [6, 7]) assert.ok(await page.isUncovered(`#mistakes [data-ply='${ply}']`));
});

test("a link to a late move opens with that move in the list's view", async (context) => {
  const page = await open(context, STEINITZ, { nodes: 5000, address: "#game=1&ply=38", viewport: { width: 1280, height: 800 } });
  assert.ok(await page.isUncovered("#moves [data-ply='38']"));
});

test("the charts and the buttons stay where they are while stepping", async (context) => {
  const [laptop, tablet] = [{ width: 1280, height: 800 }, { width: 900, height: 700 }];
  // The second game has a mate, whose score is the longest to write.
  for (const [input, nodes, viewport] of [[STEINITZ, 300, laptop], [STEINITZ, 300, tablet], [GAME, NODES, laptop], [GAME, NODES, PHONE]]) {
    const page = await open(context, input, { nodes, viewport, tab: "review" });
    const places = await page.evaluate(() => Array.from(document.querySelectorAll("#moves button"), () => {
      const tops = ["next", "score-chart", "moves"].map((id) => document.getElementById(id).getBoundingClientRect().top);
      document.getElementById("next").click();
      return tops.join();
    }));
    assert.deepEqual([...new Set(places)], [places[0]]);
  }
});

test("a chart follows a drag that starts on it, and no other", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await open(context, STEINITZ, { viewport });
    const [start, end] = [await page.centre("#score-chart", 0.3), await page.centre("#score-chart", 0.99)];
    await page.dragBetween(start, end);
    assert.equal(await page.text("#move"), "25. Rxh7+");
    await page.dragBetween(await page.centre("#opening", 0.9), start);
    assert.equal(await page.text("#move"), "25. Rxh7+");
  }
});

test("a finger that scrolls past a slider leaves it alone, and a changed formula shows", async (context) => {
  const page = await open(context, STEINITZ, { viewport: PHONE, tab: "activity" });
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
  await page.keys("Tab", "Tab", "Tab", "Tab");
  assert.equal(await page.focused(), "Rxh7+");
  await page.keys("ArrowLeft");
  assert.equal(await page.focused(), "Kh8");
  const names = await page.$$eval("#sliders [type=range]", (all) => all.map((slider) => slider.labels[0]?.textContent));
  assert.deepEqual(names, ["Exponent p", "Minimum moves", "On king", "Beside king", "Behind king"]);
});

test("the end of a game, a changed weight and castling in place are shown", async (context) => {
  assert.equal(await (await open(context, "7k/6Q1/5K2/8/8/8/8/8 b")).text("#move"), "Checkmate");
  assert.equal(await (await open(context, "7k/8/5KQ1/8/8/8/8/8 b")).text("#move"), "Stalemate");
  const repeated = await open(context, "Nf3 Nf6 Ng1 Ng8 ".repeat(2), { address: "#ply=8", tab: "activity", options: ["--weight", "activity=150"] });
  assert.match(await repeated.text("#advice"), /threefold repetition/);
  assert.match(await repeated.text("#weights"), /Activity 150%/);
  const castled = await open(context, "1k6/p7/8/8/8/8/8/6KR w H - 0 1 O-O", { address: "#ply=1" });
  assert.deepEqual(await castled.all("#board .moved", "x"), ["500", "600", "700"]);
});

test("the page has a dark theme", async (context) => {
  const page = await open(context, STEINITZ);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.useMedia("prefers-color-scheme: dark");
  assert.notEqual(await background(), light);
});
