// How soon the live board explains a move, as a player sees it. docs/dev/page.md says how to run it.
// Usage: node benches/board.js VIVACE CHROMIUM

const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const { setTimeout: sleep } = require("node:timers/promises");
const puppeteer = require("puppeteer-core");

/** Steinitz against von Bardeleben, which has quiet moves, mistakes and a sacrifice. */
const MOVES = `e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Nc3 d5 exd5 Nxd5 O-O Be6 Bg5 Be7 Bxd5 Bxd5 Nxd5 Qxd5 Bxe7 Nxe7
  Re1 f6 Qe2 Qd7 Rac1 c6 d5 cxd5 Nd4 Kf7 Ne6 Rhc8 Qg4 g6 Ng5+ Ke8 Rxe7+ Kf8 Rf7+ Kg8 Rg7+ Kh8 Rxh7+`.split(/\s+/);
const QUICK_MOVES = 20;

/** In the page: plays moves, and gives the milliseconds from the last one until its first and its full reason are painted. */
async function play(moves) {
  const [field, card] = ["move-text", "verdict"].map((id) => document.getElementById(id));
  const until = async (isDone) => {
    do await new Promise(requestAnimationFrame);
    while (!isDone());
    return performance.now();
  };
  let started = 0;
  for (const move of moves) {
    const count = document.querySelectorAll("#moves button").length;
    started = performance.now();
    Object.assign(field, { value: move }).form.requestSubmit();
    await until(() => document.querySelectorAll("#moves button").length > count);
  }
  const first = await until(() => document.getElementById("reason").textContent);
  return { first: first - started, full: (await until(() => card.ariaBusy === "false")) - started };
}

/** The clock ticks that a process has used, on Linux. */
const ticks = (pid) => fs.readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).reduce((sum, part) => sum + Number(part), 0);

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`;
}

async function measure(page, address, pid) {
  const start = async () => {
    await page.goto("about:blank");
    await page.goto(address);
    await page.waitForSelector("body.ready #verdict[aria-busy=false]");
  };
  await start();
  const times = [];
  for (const move of MOVES) times.push(await page.evaluate(play, [move]));
  console.log(`The first reason, over ${MOVES.length} moves: ${summary(times.map(({ first }) => first))}`);
  console.log(`The full reason: ${summary(times.map(({ full }) => full))}`);

  await start();
  const { first, full } = await page.evaluate(play, MOVES.slice(0, QUICK_MOVES));
  console.log(`The last of ${QUICK_MOVES} quick moves: first reason ${Math.round(first)} ms, full reason ${Math.round(full)} ms`);
  console.log(`The same move at leisure: first reason ${Math.round(times[QUICK_MOVES - 1].first)} ms, full reason ${Math.round(times[QUICK_MOVES - 1].full)} ms`);
  if (process.platform !== "linux") return;
  const before = ticks(pid);
  await sleep(2000);
  console.log(`The server's work in the next two seconds: ${ticks(pid) - before} clock ticks`);
}

async function main([vivace, executablePath]) {
  console.log(`${os.availableParallelism()} cores, at a load of ${os.loadavg()[0].toFixed(1)}`);
  const args = ["--disable-background-networking", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const browser = await puppeteer.launch({ executablePath, args, defaultViewport: { width: 1366, height: 768 } });
  const server = spawn(vivace, ["board", "--no-open", "--port", "0"]);
  try {
    await measure(await browser.newPage(), String(await once(server.stdout, "data")).trim(), server.pid);
  } finally {
    server.kill();
    await browser.close();
  }
}

main(process.argv.slice(2));
