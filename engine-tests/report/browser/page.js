// Opens reports as files in a headless browser. .ci/steps/30-browser runs the tests beside this one.
// VIVACE names the program, and CHROMIUM or FIREFOX the browser.

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const STEINITZ = fs.readFileSync(path.join(__dirname, "../../../docs/images/steinitz.pgn"), "utf8");
const PHONE = { width: 390, height: 844, hasTouch: true };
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

/** The test fails if the page has an error or asks for any other file. */
async function open(context, input, { nodes = 0, options = [], address = "", viewport = { width: 1280, height: 900 } } = {}) {
  const file = path.join(folder, "report.html");
  fs.rmSync(file, { force: true });
  spawnSync(process.env.VIVACE, ["report", "-", "-o", file, "--nodes", nodes, ...options], { input });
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
  /** By finger on a phone, and otherwise by mouse. */
  const hit = async (...place) => {
    const [x, y] = await centre(...place);
    await (viewport.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))));
  };
  return Object.assign(page, {
    centre,
    hit,
    hitSquare: ([file, rank]) => hit("#board", ("abcdefgh".indexOf(file) + 0.5) / 8, (8.5 - rank) / 8),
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
    slide: (selector, value) => page.$eval(selector, (input, to) => {
      input.value = to;
      input.dispatchEvent(new Event("input"));
    }, value),
    isInSight: (selector) => page.$eval(selector, (element) => {
      const { top, bottom, height } = element.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight + 1;
    }),
    addressEnds: (end) => page.waitForFunction((text) => location.hash.endsWith(text), {}, end),
  });
}

module.exports = { PHONE, STEINITZ, open };
