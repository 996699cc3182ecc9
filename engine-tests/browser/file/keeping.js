// Nothing is lost: to a reload, to another tab, to storage that is full or refused, or on the way through a backup.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { MARKUP } = require("../page.js");
const { openFile, openWithGame } = require("./open.js");

/** All that a backup holds but for the time of the last one. */
async function contents(page) {
  const backup = JSON.parse(await page.backup());
  return { ...backup, preferences: backup.preferences.filter(({ id }) => id !== "lastBackup") };
}

async function comment(page, text) {
  await page.hit("#note");
  await page.retype("#note-text", text);
  await page.hit("#note-done");
}

async function answerCard(page) {
  await page.hit("#practice-link");
  await page.hit("#practise");
  await page.says("#advice", /Find a better move/);
  await page.guess("g6");
  await page.says("#card-origin", /tomorrow/);
}

/** Resolves once every write that has begun has ended. */
const settled = (page) => page.evaluate(async () => {
  const { SHELVES, store } = await import("web/store/storage.js");
  await store(SHELVES.map((shelf) => ({ shelf, id: "none" })));
});

test("a backup gives a fresh browser the same games, notes, reviews and cards", async (context) => {
  const page = await openWithGame(context);
  await answerCard(page);
  await page.hit("#card-game");
  await comment(page, MARKUP);
  const before = await contents(page);
  assert.deepEqual(["games", "reviews", "summaries", "answers", "accounts", "solved"].map((name) => before[name].length), [1, 1, 1, 1, 1, 1]);

  const fresh = await openFile(context);
  for (let times = 0; times < 2; times++) {
    await fresh.restore(JSON.stringify(before));
    await fresh.says("#notice", /1 game and your practice are here/);
    await fresh.reload();
    assert.deepEqual((await contents(fresh)).answers, before.answers);
    if (times === 0) assert.deepEqual(await contents(fresh), before);
  }
  await fresh.hit("#practice-link");
  assert.equal(await fresh.text("#practice-words"), "Your next card comes back tomorrow.");
  await fresh.hit("#games-link");
  await fresh.hit(".game");
  await fresh.says("h1", /Bob – Ann/);
  // The review is there with the game, and is not made again.
  assert.deepEqual([await fresh.isShown("#reviewing"), await fresh.listed()], [false, `e4 e5 Bc4 Nc6 Qh5 Nf6 {${MARKUP}} Qxf7#`]);
  assert.match(await fresh.text("#lessons"), /Nf6\?\?/);
});

test("a backup adds to what is there, and a damaged one changes nothing", async (context) => {
  const page = await openWithGame(context);
  const text = await page.backup();
  await page.hit(".game");
  await page.says("h1", /Bob – Ann/);
  await comment(page, "Here.");
  const before = await contents(page);
  const altered = (alter) => {
    const backup = JSON.parse(text);
    alter(backup);
    return JSON.stringify(backup);
  };
  for (const [damaged, pattern] of [
    [text.slice(0, -9), /cut off/],
    [altered((backup) => backup.version++), /later version/],
    [altered(({ summaries }) => delete summaries[0].mistakes), /“summaries” is damaged/],
    [altered(({ games }) => (games[0].tree.nodes[1].uci = "e2e5")), /E2e5 is not a legal move/i],
  ]) {
    await page.restore(damaged);
    await page.says("#notice", pattern);
  }
  assert.deepEqual(await contents(page), before);

  await page.restore(`\ufeff${altered(({ games: [{ tree }] }) => {
    tree.nodes[0].comment = "There.";
    tree.nodes.push({ parent: 1, uci: "c7c5" });
  })}`);
  await page.says("#notice", /are here/);
  await page.hit("#to-board");
  assert.match(await page.listed(), /e4 e5 \(c5\) Bc4/);
  assert.equal(await page.text("#comment"), "Here.\nThere.");
});

test("a game can be deleted with its review and its card, and so can a name, and everything", async (context) => {
  const page = await openWithGame(context);
  await answerCard(page);
  await page.hit("#games-link");
  const before = await contents(page);
  await page.hit("#game-rows .remove");
  await page.says("#notice", /^1 game deleted/);
  const { games, reviews, summaries, answers } = await contents(page);
  assert.deepEqual([games, reviews, summaries, answers], [[], [], [], []]);
  await page.hit("#undo");
  await settled(page);
  assert.deepEqual(await contents(page), before);
  await page.hit("#accounts .remove");
  assert.deepEqual([await page.text("#accounts"), (await page.rows()).length], ["", 1]);

  await page.hit("#wipe");
  await page.hit("#wipe-form .harms");
  await page.says("#notice", /^Everything is deleted/);
  await page.reload();
  assert.deepEqual(Object.values(await contents(page)).filter(Array.isArray).flat(), []);
});

test("two tabs that change one game at the same moment both keep their work", async (context) => {
  const page = await openFile(context);
  await page.type("e4");
  await page.addressEnds("ply=1");
  const other = await page.openTab(await page.evaluate(() => location.href));
  // Neither hears of the other in time.
  for (const tab of [page, other]) await tab.evaluate(() => void (BroadcastChannel.prototype.postMessage = () => {}));
  await other.type("c5");
  await comment(other, "Sharp.");
  await page.bringToFront();
  await page.type("e5");
  await page.says("#moves", /Sharp/);
  await settled(page);
  await other.bringToFront();
  await other.reload();
  assert.equal(await other.listed(), "e4 e5 (c5 {Sharp.})");
});

test("full storage is told at once, and what it refused is stored when there is room", async (context) => {
  const page = await openWithGame(context);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (this.name === "answers" && !window.hasRoom) throw new DOMException("No room", "QuotaExceededError");
      return put.call(this, record);
    };
  });
  await answerCard(page);
  await page.says("#alarm", /storage is full/);
  // The backup has it. Its date is then stored, which must not end the alarm.
  assert.equal((await contents(page)).answers.length, 1);
  await settled(page);
  assert.match(await page.text("#alarm"), /storage is full/);
  await page.evaluate(() => (window.hasRoom = true));
  await page.hit("#games-link");
  await page.hit("#accounts .remove");
  await page.says("#alarm", /^$/);
  await page.reload();
  assert.equal((await contents(page)).answers.length, 1);
});

test("a browser that refuses storage says so at once, and a backup still saves the work", async (context) => {
  const page = await openFile(context);
  await page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is off", "SecurityError");
    };
  });
  await page.reload();
  assert.match(await page.text("#alarm"), /cannot keep your work \(Storage is off\), so save a backup/);
  await page.type("e4");
  assert.equal((await contents(page)).games[0].tree.nodes[1].uci, "e2e4");
});
