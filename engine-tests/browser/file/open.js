// Opens the board that is one file. The sites' addresses in it, and in its policy, are replaced by those of mocks on
// loopback, so it cannot reach the real ones.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { pathToFileURL } = require("node:url");
const { newProfile, scratchFile } = require("../page.js");
const { gameOfDay, listen, mockSites } = require("./sites-mock.js");

const TEXT = fs.readFileSync(process.env.VIVACE_HTML, "utf8");
/** Ann, with Black, allows a mate in one. */
const SCHOLARS_MATE = gameOfDay(2, { white: "Bob", black: "Ann", moves: "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#" });

/** In a browser that has stored nothing, from `file://` or else from a static server, which stops once it has served it. */
async function openFile(context, { viewport, isServed = false, address = "" } = {}) {
  const sites = await mockSites(context);
  const text = TEXT.replaceAll("https://lichess.org", sites.lichess.origin).replaceAll("https://api.chess.com", sites.chessCom.origin);
  assert.equal(text.match(/connect-src ([^;]*)/)[1], `${sites.lichess.origin} ${sites.chessCom.origin}`);
  const server = isServed && (await listen(context, (_, response) => response.setHeader("Content-Type", "text/html").end(text)));
  const home = server ? `${server.origin}/vivace/` : pathToFileURL(scratchFile("vivace.html", text)).href;
  const page = await newProfile(context, home + address, viewport, [home, "blob:", sites.lichess.origin, sites.chessCom.origin]);
  if (server) server.stop();
  return Object.assign(page, sites, {
    async getGames(name, site = "lichess") {
      if (!(await page.isShown("#fetch-text"))) await page.hit("#adding summary");
      await page.hit(`[name=site][value='${site}']`);
      await page.retype("#fetch-text", name);
      await page.keys("Enter");
    },
    rows: () => page.$$eval("#game-rows li", (rows) => rows.map((row) => row.dataset.game)),
    /** The text of a backup. */
    backup: async () => (await page.saved("#backup"))[1],
    restore: (backup) => page.$eval("#backup-file", (input, contents) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents], "backup.json"));
      Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change"));
    }, backup),
  });
}

let reviewedBackup;

/** Among Ann's games, which are her one loss, reviewed. Only the first test has to wait for the review. */
async function openWithGame(context, options) {
  const page = await openFile(context, { ...options, address: "#page=games" });
  if (reviewedBackup) {
    await page.restore(reviewedBackup);
    await page.says("#notice", /1 game/);
    await page.hit("#games-link");
  } else {
    page.lichess.games.push(SCHOLARS_MATE);
    await page.getGames("ann");
    await page.says("#game-rows", /1 blunder/);
    reviewedBackup = await page.backup();
  }
  return page;
}

module.exports = { TEXT, openFile, openWithGame };
