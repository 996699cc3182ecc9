// Opens reports as files, and the live board from its server, in a headless browser.
// .ci/steps/30-browser runs the tests. VIVACE names the program, and CHROMIUM or FIREFOX the browser.
// WIDTH may be desktop or phone, for the tests that otherwise run at both.

const assert = require("node:assert/strict");
const { execFileSync, spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const { withBoardHands, withHands } = require("./hands.js");

const STEINITZ = fs.readFileSync(path.join(__dirname, "../../docs/images/steinitz.pgn"), "utf8");
/** A test that waits this long has hung. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);
const DESKTOP = { width: 1280, height: 900 };
const PHONE = { width: 390, height: 844, hasTouch: true };
const BY_MOUSE_AND_TOUCH = { desktop: [undefined], phone: [PHONE] }[process.env.WIDTH] ?? [undefined, PHONE];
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
  // Without a graphics card, animations, an imitated card and the address bar's own pages would take most of the processor.
  const sparing = ["--disable-gpu", "--disable-software-rasterizer", "--force-prefers-reduced-motion", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI"];
  const args = isFirefox ? [] : ["--disable-background-networking", ...sparing, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const executablePath = process.env.FIREFOX || process.env.CHROMIUM;
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1 };
  browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args, extraPrefsFirefox });
});
after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

const vivace = (...args) => JSON.parse(execFileSync(process.env.VIVACE, [...args, "--json"]));

const reports = new Map();
let opened = 0;

/** Each report is made once. */
function report(input, options) {
  const key = JSON.stringify([input, options]);
  const make = () => spawnSync(process.env.VIVACE, ["report", "-", "-o", "-", "--format", "html", ...options], { input, maxBuffer: Infinity }).stdout;
  return reports.get(key) ?? reports.set(key, make()).get(key);
}

function scratchFile(name, contents) {
  fs.writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

/** A new tab. The test fails if its page has an error, or asks for anything that is not `allowed`. */
async function newTab(context, owner, viewport, allowed) {
  const page = await owner.newPage();
  await page.setViewport(viewport);
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // A test may stop the server, and the browser then has its own say.
  page.on("console", (message) => /Failed to load resource/.test(message.text()) || faults.push(message.text()));
  page.on("request", (request) => ["data:", "about:", allowed].flat().some((start) => request.url().startsWith(start)) || faults.push(request.url()));
  context.after(async () => {
    if (!page.isClosed()) await page.close();
    assert.deepEqual(faults, []);
  });
  const untilReady = (go) => async (...args) => (await go.apply(page, args), page.waitForSelector("body.ready"));
  return Object.assign(withHands(page, viewport), { goto: untilReady(page.goto), reload: untilReady(page.reload) });
}

/** Opens the text of a page as a file. */
async function openPage(context, text, { address = "", viewport = DESKTOP } = {}) {
  // Each copy has its own name, by which the page remembers what was solved.
  const file = scratchFile(`${opened++}.html`, text);
  const page = await newTab(context, browser, viewport, pathToFileURL(file).href);
  await page.goto(pathToFileURL(file).href + address);
  return page;
}

/** Opens the report of some games, in a `tab` if one is named. */
async function open(context, input, { nodes = 0, options = [], tab, ...rest } = {}) {
  const page = await openPage(context, report(input, ["--nodes", nodes, ...options]), rest);
  if (tab) await page.hit(`#${tab}-tab`);
  return page;
}

/** Starts `vivace board`, which the end of the test stops. */
async function serve(context, ...args) {
  const server = spawn(process.env.VIVACE, ["board", "--no-open", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const stop = () => server.kill() && once(server, "exit");
  context.after(stop);
  return { address: String(await once(server.stdout, "data")).trim(), stop, pid: server.pid };
}

/** Opens an address in a browser that has stored nothing. Its page can open more tabs. */
async function newProfile(context, address, viewport, allowed) {
  const profile = await browser.createBrowserContext();
  const openTab = async (next) => {
    const page = await newTab(context, profile, viewport ?? DESKTOP, allowed);
    await page.goto(next);
    return Object.assign(withBoardHands(page), { openTab });
  };
  return openTab(address).finally(() => context.after(() => profile.close()));
}

/** Opens the live board from its server. */
async function openBoard(context, { games, viewport } = {}) {
  const server = await serve(context, "--port", "0", ...(games ? [scratchFile("games.pgn", games)] : []));
  return Object.assign(await newProfile(context, server.address, viewport, new URL(server.address).origin), { server });
}

module.exports = { BY_MOUSE_AND_TOUCH, GAME, MARKUP, NODES, PHONE, STEINITZ, newProfile, open, openBoard, openPage, scratchFile, serve, vivace };
