// How the board that is one file starts, searches and copes with many games. docs/dev/web.md says how to run it.
// Usage: node benches/one-file.js VIVACE_HTML VIVACE CHROMIUM

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const { callExport } = require("../engine-tests/browser/file/exports.js");

const GAME = fs.readFileSync(path.join(__dirname, "../docs/images/steinitz.pgn"), "utf8");
const GAMES = 500;
const RUNS = 5;

/** In each page, before its own scripts: `until` gives the time of the first frame at which a selector matches. */
function prepare() {
  window.until = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    return performance.now();
  };
  window.ready = window.until("body.ready");
}

/** In the page: reviews a game while it steps through it, and gives the milliseconds of the review and between frames. */
async function review(text) {
  await (await import("web/store/opening.js")).openAll([text]);
  const frames = [performance.now()];
  while (!document.getElementById("reviewing").hidden) {
    await new Promise(requestAnimationFrame);
    if (frames.push(performance.now()) % 100 === 0) document.getElementById("next").click();
  }
  return { ms: frames.at(-1) - frames[0], gaps: frames.slice(1).map((time, index) => time - frames[index]) };
}

/** In the page: stores the one reviewed game so many times, a day apart and each with cards of its own. */
async function multiply(count) {
  const { kept, packedReview, put, store } = await import("web/store/storage.js");
  const [[game], [summary]] = [kept.games.values(), kept.summaries.values()];
  const review = await packedReview(game.id);
  await store(Array.from({ length: count - 1 }, (_, day) => {
    const [id, tree] = [`copy-${day}`, { ...game.tree, tags: game.tree.tags.filter(([name]) => name !== "Date") }];
    const mistakes = summary.mistakes.map((mistake) => ({ ...mistake, card: mistake.card && `${mistake.card} ${day}` }));
    const copy = { ...game, id, tree, side: "black", added: [Date.now() - day * 86_400_000, 0] };
    return [put("games", copy), put("summaries", { ...summary, id, mistakes }), put("reviews", { ...review, id })];
  }).flat());
  return review.gzip.byteLength;
}

/** In the page: the milliseconds from a press until a selector matches. */
async function press(id, selector) {
  const started = performance.now();
  document.getElementById(id).click();
  return (await window.until(selector)) - started;
}

const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

async function medianOfRuns(run) {
  const results = [];
  while (results.length < RUNS) results.push(await run());
  return median(results);
}

async function measure(page, address, vivace) {
  const say = (what, ms) => console.log(`${what}: ${Math.round(ms)} ms`);
  const start = async (hash = "") => {
    await page.goto("about:blank");
    await page.goto(address + hash);
    return page.evaluate(() => window.ready);
  };
  await page.evaluateOnNewDocument(prepare);
  say("The board is shown", await medianOfRuns(start));

  const speed = await medianOfRuns(async () => {
    const [, nodes, perSecond] = String(execFileSync(vivace, ["bench"])).match(/(\d+) nodes (\d+) nps/);
    return (1000 * nodes) / perSecond / (await page.evaluate(callExport, "bench", {})).ms;
  });
  console.log(`The bench runs at ${speed.toFixed(2)} of the native speed`);

  const { ms, gaps } = await page.evaluate(review, GAME);
  say("A review of 25 moves", ms);
  say("The median time between frames meanwhile", median(gaps));
  say("The longest", Math.max(...gaps));

  console.log(`A stored review has ${await page.evaluate(multiply, GAMES)} bytes`);
  say(`With ${GAMES} games, from loading the page to the list`, await medianOfRuns(() => start("#page=games")));
  say("From there to the page of progress", await page.evaluate(press, "progress-link", "#habits details"));
  say("From loading the page to the first card", await medianOfRuns(async () => (await start("#page=practice")) + (await page.evaluate(press, "practise", ".practising"))));
}

async function main([html, vivace, executablePath]) {
  console.log(`${os.availableParallelism()} cores, at a load of ${os.loadavg()[0].toFixed(1)}. The file has ${fs.statSync(html).size} bytes`);
  const args = ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ executablePath, args, protocolTimeout: 0, defaultViewport: { width: 1366, height: 768 } });
  try {
    await measure(await browser.newPage(), pathToFileURL(html).href, vivace);
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2));
