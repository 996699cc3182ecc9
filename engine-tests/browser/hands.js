// What a test can do to a page and see of it, as a person would: by mouse, or on a phone by finger.

/** Adds those means to one of Puppeteer's pages. */
function withHands(page, viewport) {
  /** Opens the tab or the menu that has it, and scrolls to it. */
  const centre = async (selector, across = 0.5, down = 0.5) => {
    await page.waitForSelector(selector);
    const opener = await page.$eval(selector, (element) => element.closest(".panel[hidden]")?.getAttribute("aria-labelledby") ?? (element.closest("#menu:not(:popover-open)") && "more"));
    if (opener) await hit(`#${opener}`);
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
  /** With White at the bottom. */
  const onBoard = ([file, rank], board = "#board") => [board, ("abcdefgh".indexOf(file) + 0.5) / 8, (8.5 - rank) / 8];
  return Object.assign(page, {
    centre,
    hit,
    onBoard,
    hitSquare: (square, board) => hit(...onBoard(square, board)),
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
    /** Waits until the text of an element fits a pattern, and returns it. */
    async says(selector, pattern) {
      const fits = (name, source, flags) => new RegExp(source, flags).test(document.querySelector(name)?.textContent);
      await page.waitForFunction(fits, { polling: 20 }, selector, pattern.source, pattern.flags).catch(async () => {
        throw new Error(`${selector} says “${await page.text(selector)}”, and not ${pattern}`);
      });
      return page.text(selector);
    },
    pieceOn: (square) => page.evaluate((name) => document.querySelector(`#board [data-piece=${name}]`)?.getAttribute("href"), square),
    isFlipped: async () => (await page.$eval("#board .dark", (a1) => a1.getAttribute("y"))) === "0",
    isShown: (selector) => page.$eval(selector, (element) => element.checkVisibility({ visibilityProperty: true })),
    /** Applies the rules for a medium in place of those for the screen, since not every browser can emulate one. */
    useMedia: (medium) => page.evaluate((name) => {
      if (name === "print") dispatchEvent(new Event("beforeprint"));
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

/** Adds what only the live board needs. */
function withBoardHands(page) {
  const { hit } = page;
  /** In the page: whether no answer is on its way that could move a part of a panel. */
  const isSettled = (selector) => !document.querySelector(selector)?.closest(".panel")
    || document.body.matches(".cut-off") || !document.querySelector("[aria-busy=true], #reviewing:not([hidden])");
  return Object.assign(page, {
    async hit(selector, ...place) {
      await page.waitForSelector(selector);
      await page.waitForFunction(isSettled, { polling: 20 }, selector);
      await hit(selector, ...place);
    },
    /** Types moves without waiting for anything, and then waits for the last to be on the board. */
    async type(moves) {
      await page.keys("m");
      for (const move of moves.split(" ")) await page.keyboard.type(`${move}\n`);
      await page.says("#moves [aria-current]", new RegExp(`^${moves.split(" ").at(-1)}`));
      await page.focus("#play");
    },
    /** Waits for the full reason. */
    judged: () => page.waitForSelector("#verdict[aria-busy=false]"),
    reviewed: () => page.waitForSelector("#reviewing[hidden]"),
    async paste(text) {
      await page.hit("#open");
      await page.$eval("#open-text", (field, value) => void (field.value = value), text);
      await page.hit("#open-form .primary");
    },
    /** The name and the text of the file that a button saves. */
    async saved(button) {
      await page.evaluate(() => {
        window.download = new Promise((resolve) => {
          let file;
          URL.createObjectURL = (blob) => ((file = blob), "");
          HTMLAnchorElement.prototype.click = async function () {
            resolve([this.download, await file.text()]);
          };
        });
      });
      await page.hit(button);
      return page.evaluate(() => window.download);
    },
    /** The moves as they stand in the list, without Vivace's marks, and with variations in brackets. */
    listed: () => page.$eval("#moves", (list) => {
      const words = (parent) => [...parent.children].map((part) =>
        (part.matches(".variation") ? `(${words(part)})` : part.matches(".move") ? part.lastChild.textContent.replace(/[!?]+$/, "") : `{${part.textContent}}`)).join(" ");
      return words(list);
    }),
  });
}

module.exports = { withBoardHands, withHands };
