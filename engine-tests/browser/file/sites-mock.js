// Stand-ins for lichess and chess.com on loopback, which answer as the sites' documents say that they do.

const { once } = require("node:events");
const http = require("node:http");

const DAY_MS = 86_400_000;

/** Serves on a free port until the test ends. */
async function listen(context, respond) {
  const server = http.createServer(respond).listen(0, "127.0.0.1");
  const stop = () => (server.close(), server.closeAllConnections());
  context.after(stop);
  await once(server, "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

/** Ann's game of so many days after 1 November 2025. She has White against Bob, and wins in a move. */
const gameOfDay = (day, changes) => ({
  id: `day${String(day).padStart(5, "0")}`, time: Date.UTC(2025, 10, 1, 12, 0, 0, 500) + day * DAY_MS,
  white: "Ann", black: "Bob", result: "1-0", moves: "1. e4 { [%clk 0:10:00] }", ...changes,
});

function pgnOf({ time, white, black, result, moves }, tags) {
  const [date, clock] = new Date(time).toISOString().replaceAll("-", ".").split(/T|\.\d+Z/);
  const all = { Event: "Rated rapid game", Date: date, White: white, Black: black, Result: result, UTCDate: date, UTCTime: clock, WhiteElo: 1500, BlackElo: 1432, TimeControl: "600+5", ...tags };
  return `${Object.entries(all).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves} ${result}\n`;
}

const lichessPgn = (game) => `${pgnOf(game, { Site: `https://lichess.org/${game.id}`, Variant: game.variant ?? "Standard" })}\n\n`;

/** The status and the body. */
function answerAsLichess({ games, studies }, { pathname, searchParams: query }) {
  const [, name] = pathname.match(/^\/api\/games\/user\/(.*)/) ?? [];
  if (name?.toLowerCase() === "ann") {
    const chosen = games.filter(({ time }) => time >= (query.get("since") ?? 0) && time <= (query.get("until") ?? Infinity));
    chosen.sort((one, other) => (one.time - other.time) * (query.get("sort") === "dateAsc" ? 1 : -1));
    return [200, chosen.slice(0, query.get("max") ?? Infinity).map(lichessPgn).join("")];
  }
  const game = games.find(({ id }) => pathname === `/game/export/${id}`);
  const study = studies[pathname.match(/^\/api\/study\/(.*)\.pgn$/)?.[1]];
  if (study === null) return [403, "This study is now private"];
  return game || study ? [200, study ?? lichessPgn(game)] : [404, "Not found"];
}

function answerAsChessCom({ games }, { pathname }) {
  const [, path] = pathname.match(/^\/pub\/player\/ann\/games\/(.*)/) ?? [];
  if (!path) return [404, JSON.stringify({ code: 0, message: "User not found." })];
  const monthOf = ({ time }) => new Date(time).toISOString().slice(0, 7).replace("-", "/");
  if (path === "archives") return [200, JSON.stringify({ archives: [...new Set(games.map(monthOf))].map((month) => `https://api.chess.com/pub/player/ann/games/${month}`) })];
  const record = (game) => ({
    url: `https://www.chess.com/game/live/${game.time}`, end_time: Math.floor(game.time / 1000), rules: game.variant ?? "chess",
    pgn: game.variant === "bughouse" ? undefined : pgnOf(game, { Site: "Chess.com" }),
  });
  return [200, JSON.stringify({ games: games.filter((game) => monthOf(game) === path).map(record) })];
}

/** A test fills `games` and `studies`, reads `requests`, and may set `meddle` to answer in the site's place. */
async function mockSite(context, answer) {
  const site = { games: [], studies: {}, requests: [], meddle: null };
  return Object.assign(site, await listen(context, (request, response) => {
    const [status, body] = answer(site, new URL(request.url, site.origin));
    site.requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").setHeader("Cache-Control", "no-store");
    if (!site.meddle?.(response, body, request.url)) response.writeHead(status).end(body);
  }));
}

const mockSites = async (context) => ({ lichess: await mockSite(context, answerAsLichess), chessCom: await mockSite(context, answerAsChessCom) });

module.exports = { DAY_MS, gameOfDay, listen, mockSites };
