// Opens reports as files in a headless browser. .ci/steps/30-browser runs the tests beside this one.
// VIVACE names the program, and CHROMIUM or FIREFOX the browser.

const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const STEINITZ = fs.readFileSync(path.join(__dirname, "../../../docs/images/steinitz.pgn"), "utf8");
const PHONE = { width: 390, height: 844, hasTouch: true };
const BY_MOUSE_AND_TOUCH = [undefined, PHONE];
const MARKUP = "</script><img src=x onerror=alert(1)>";
/** Black allows a mate, White misses it and drops the queen, and the file takes Nf6 for interesting. */
const GAME = `[White "${MARKUP}"][Black "Pupil"]

1. e4 {${MARKUP}} e5 2. Qh5 Nc6 3. Bc4 Nf6!? {${"A long story. ".repeat(200)}} 4. d3 Nxh5 0-1
`;
const NODES = 3000;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "vivace-"));
const isFirefox = Boolean(process.env.FIREFOX);
let browser;

before(async () => {
  const args = isFirefox ? [] : ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const executablePath = process.env.FIREFOX || process.env.CHROMIUM;
  browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args });
});
after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

const vivace = (...args) => JSON.parse(execFileSync(process.env.VIVACE, [...args, "--json"]));

const reports = new Map();
let opened = 0;

/** Each report is made once. Each copy has its own name, by which the page remembers what was solved. */
function reportFile(input, options) {
  const [file, key] = [path.join(folder, `${opened++}.html`), JSON.stringify([input, options])];
  if (reports.has(key)) fs.copyFileSync(reports.get(key), file);
  else spawnSync(process.env.VIVACE, ["report", "-", "-o", file, ...options], { input });
  reports.set(key, file);
  return file;
}

/** The test fails if the page has an error or asks for any other file. */
async function open(context, input, { nodes = 0, options = [], address = "", viewport = { width: 1280, height: 900 } } = {}) {
  const file = reportFile(input, ["--nodes", nodes, ...options]);
  const page = await browser.newPage();
  await page.setViewport(viewport);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => /^(file|data|about):/.test(request.url()) || faults.push(request.url()));
  context.after(async () => {
    if (!page.isClosed()) await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file).href + address);

  const centre = async (selector, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await page.$eval(selector, (element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    return [Math.round(x + across * width), Math.round(y + down * height)];
  };
  const settle = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))));
  /** By finger on a phone, and otherwise by mouse. */
  const hit = async (...place) => {
    const [x, y] = await centre(...place);
    await (viewport.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await settle();
  };
  /** Calls `whileHeld` before letting go. */
  const dragBetween = async (from, to, whileHeld) => {
    const { mouse, touchscreen: finger } = page;
    await (viewport.hasTouch ? finger.touchStart(...from) : mouse.move(...from).then(() => mouse.down()));
    for (const part of [0.5, 1]) {
      const point = from.map((start, axis) => Math.round(start + part * (to[axis] - start)));
      await (viewport.hasTouch ? finger.touchMove(...point) : mouse.move(...point));
      await settle();
    }
    await whileHeld?.();
    await (viewport.hasTouch ? finger.touchEnd() : mouse.up());
    await settle();
  };
  const onBoard = ([file, rank]) => ["#board", ("abcdefgh".indexOf(file) + 0.5) / 8, (8.5 - rank) / 8];
  return Object.assign(page, {
    centre,
    hit,
    hitSquare: (square) => hit(...onBoard(square)),
    dragBetween,
    drag: async (from, to, whileHeld) => dragBetween(await centre(...onBoard(from)), await centre(...onBoard(to)), whileHeld),
    text: (selector) => page.$eval(selector, (element) => element.textContent),
    all: (selector, attribute) => page.$$eval(selector, (all, name) => all.map((one) => one.getAttribute(name)).sort(), attribute),
    focused: () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async retype(selector, text) {
      await page.$eval(selector, (input) => (input.focus(), input.select()));
      await page.keyboard.press("Backspace");
      await page.keyboard.type(text);
    },
    async guess(text) {
      await page.retype("#guess-text", text);
      await page.keys("Enter");
    },
    /** Applies the rules for a medium in place of those for the screen, since not every browser can emulate one. */
    useMedia: (medium) => page.evaluate((name) => {
      for (const { media } of document.styleSheets[0].cssRules) if (media) media.mediaText = media.mediaText.includes(name) ? "all" : "not all";
    }, medium),
    slide: (selector, value) => page.$eval(selector, (input, to) => {
      input.value = to;
      input.dispatchEvent(new Event("input"));
    }, value),
    isInSight: (selector) => page.$eval(selector, (element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight + 1;
    }),
    /** Whether its top and its bottom can both be seen, with nothing over them. */
    isUncovered: (selector) => page.$eval(selector, (element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    }),
    addressEnds: (end) => page.waitForFunction((text) => location.hash.endsWith(text), {}, end),
  });
}

module.exports = { BY_MOUSE_AND_TOUCH, GAME, MARKUP, NODES, PHONE, STEINITZ, open, vivace };
