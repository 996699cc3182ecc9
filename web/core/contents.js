// What Vivace has written into the page.

import { byId } from "web/core/dom.js";

/** @type {Settings} */
export const settings = JSON.parse(byId("settings").textContent);
/** @type {Contents} */
export const contents = JSON.parse(byId("contents").textContent);
/** Null on the live board, where Vivace can be asked. */
export const report = contents.kind === "report" ? contents : null;
export const isLive = report === null;
/** Vivace itself, in the board that is one file. */
export const program = contents.kind === "board" ? contents.program : undefined;
