// Vivace as WebAssembly: it needs nothing but the file, and it says what the native program says.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { test } = require("node:test");
const { PHONE, STEINITZ, serve } = require("../page.js");
const { callExport } = require("./exports.js");
const { TEXT, openFile } = require("./open.js");

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/** As in src/search/value.rs. */
const MAX_PLY = 240;

test("the file is at most 4 MB, and has its licences", async (context) => {
  assert.ok(Buffer.byteLength(TEXT) <= 4_000_000);
  const page = await openFile(context);
  await page.hit("#about");
  await page.says("#licences", /GNU GENERAL PUBLIC LICENSE.*shakmaty.*Permission is hereby granted/s);
});

for (const [place, options] of [["the disk", {}], ["a static server, on a phone", { isServed: true, viewport: PHONE }]]) {
  test(`from ${place}, and with no network, it reviews a game, answers a move and plays`, async (context) => {
    const page = await openFile(context, options);
    // Firefox has no such switch, but in both a request for anything else fails the test.
    if (!process.env.FIREFOX) await page.setOfflineMode(true);
    await page.paste("1. f3 e5 2. g4 Qh4# 0-1");
    await page.says("#mistakes", /2\. g4\?\?/);
    await page.hit("#moves [data-ply='2']");
    await page.type("Kf2");
    await page.judged();
    assert.match(await page.text("#advice"), /^2\. Kf2\S* is /);
    assert.match(await page.text("#reason"), /\w+ \w+.*\.$/);

    await page.hit("#moves [data-ply='3']");
    await page.hit("#spar");
    await page.hit("[name=side][value=white]");
    await page.slide("#play-elo", "2800");
    await page.hit("#play-form .primary");
    await page.says("#notice", /^Vivace wins by checkmate\.$/);
    assert.deepEqual([page.lichess.requests, page.chessCom.requests], [[], []]);
  });
}

test("its answers are those of the native program", async (context) => {
  const [page, { address }] = [await openFile(context), await serve(context, "--port", "0")];
  const same = async (name, request) => {
    const { origin, search } = new URL(address);
    const [ours, response] = await Promise.all([
      page.evaluate(async (...question) => JSON.stringify(await (await import("web/engine/ask.js")).ask(...question)), name, request),
      fetch(`${origin}/ask${search}`, { method: "POST", headers: { origin }, body: JSON.stringify({ [name]: request }) }),
    ]);
    const { answer } = JSON.parse((await response.text()).trim().split("\n").at(-1));
    assert.deepEqual(JSON.parse(ours), JSON.parse(JSON.stringify(answer)), name);
    return answer;
  };
  const [{ tree }] = (await same("read", { text: STEINITZ })).games;
  const placeAt = (ply) => ({ start: START, moves: tree.nodes.slice(1, ply + 1).map(({ uci }) => uci) });
  await same("write", [tree]);
  const positions = await same("positions", tree);
  for (const name of ["legal", "judge", "candidates", "outlook", "hint"]) await same(name, placeAt(32));
  for (const elo of [600, 1200, 1800, 2400]) await same("spar", { place: placeAt(elo / 100), elo, seed: elo });
  const moves = tree.nodes.slice(32, 35).map(({ uci }, parent) => ({ parent, uci }));
  await same("review", { tags: [], start: positions[31].fen, nodes: [{ parent: 0, uci: "" }, ...moves] });
});

test("its bench counts the native nodes, and the longest line fits in a worker's stack", async (context) => {
  const page = await openFile(context);
  // No search reaches the limit in a test's time. So a shorter line must fit in as much less of the stack, with half to spare.
  const plies = 30;
  const deepest = await page.evaluate(callExport, "selective_depth", { text: "8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", more: [plies + 2], stackShare: plies / MAX_PLY / 2 });
  assert.ok(deepest.result >= plies, deepest.result);
  const { result } = await page.evaluate(callExport, "bench", {});
  assert.match(String(execFileSync(process.env.VIVACE, ["bench"])), new RegExp(`^${result} nodes`, "m"));
});

test("a review that is left is ended, and holds up nothing", async (context) => {
  const page = await openFile(context);
  await page.evaluate(() => {
    const { terminate } = Worker.prototype;
    window.ended = new Promise((resolve) => (Worker.prototype.terminate = function () { resolve(terminate.call(this)); }));
  });
  await page.paste(STEINITZ);
  await page.says("#progress-words", /position [2-9]/);
  await page.hit("#new");
  await page.evaluate(() => window.ended);
  await page.type("e4");
  await page.judged();
  assert.deepEqual([await page.text("#alarm"), await page.text("#notice")], ["", ""]);
});
