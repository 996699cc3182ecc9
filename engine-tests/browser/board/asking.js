// The questions to a position: the best moves, the threat and the plan, and the line behind a claim.

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { BY_MOUSE_AND_TOUCH, openBoard } = require("../page.js");

const arrows = (page) => page.all("#board .arrow", "data-move");

test("the best three moves come each with its idea, its arrow and its line, and follow the position", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("e4 e5 Qh5 Nc6 Bc4 Nf6");
    await page.hit("#ask-candidates");
    await page.waitForSelector("#answer[aria-busy=false] li");
    const rows = await page.$$eval("#answer li", (all) => all.map((row) => row.textContent));
    assert.ok(rows.length === 3 && rows.every((row) => /^4\. \S+ \w.*\. \S+$/.test(row)), rows);
    assert.match(rows[0], /^4\. Qxf7# .*mate.* #1$/);
    assert.equal((await arrows(page)).length, 3);
    await page.hit("[data-key=candidate-0]");
    assert.equal(await page.text("#move"), "4. Qxf7#");
    await page.hit("#back");
    await page.hit("#previous");
    await page.says("#answer li", /^3… /);
  }
});

test("the threat is told with its arrow and its line, and so is the lack of one", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.hit("#ask-threat");
    await page.says("#answer", /^Vivace sees no threat by Black/);
    await page.type("e4 e5 Qh5 Nc6 Bc4");
    await page.says("#answer", /Qxf7#/);
    assert.deepEqual(await arrows(page), ["h5f7"]);
    await page.hit("[data-key=threat-2]");
    assert.equal(await page.pieceOn("f7"), "#queen");
    await page.hit("#previous");
    assert.match(await page.text("#move"), /^3\. Bc4/);
  }
});

test("the plan is told, with the arrows of its moves", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { games: "r1bq1rk1/pp2ppbp/2np1np1/2p5/2P1P3/3P1P2/PP2B1PP/R1BQ1RKN w - -", viewport });
    await page.hit("#ask-plan");
    await page.says("#answer", /plan/);
    const first = await page.text("[data-key=plan-1]");
    assert.ok((await page.text("#answer p")).includes(first.replace("1. ", "")) && (await arrows(page)).length > 0);
    await page.hit("[data-key=plan-1]");
    assert.equal(await page.text("#move"), first);
  }
});

test("a claim in the reason shows its squares and the line that proves it", async (context) => {
  for (const viewport of BY_MOUSE_AND_TOUCH) {
    const page = await openBoard(context, { viewport });
    await page.type("e4 e5 Bc4 Nc6 Qh5");
    await page.hit("#reason .claim", 0.5, 0.25);
    assert.ok((await arrows(page)).includes("h5f7") && (await page.$("#board [data-lit=f7]")));
    await page.hit("#idea-line button:last-child");
    assert.deepEqual([await page.text("#move"), await page.pieceOn("f7")], ["4. Qxf7#", "#queen"]);
    await page.hit("#back");
    assert.match(await page.text("#move"), /^3\. Qh5/);
  }
});
