// The tabs beside or under the board. A wide screen shows the move's own panel all the time, and gives it no tab.

import { byId } from "web/core/dom.js";
import { change, view } from "web/core/state.js";

/** @type {Tab[]} */
export const TABS = ["move", "review", "position", "activity"];

/** As in style/layout.css. */
const wide = matchMedia("(min-width: 1150px) and (min-height: 560px)");

export const openTab = () => (wide.matches && view.tab === "move" ? "review" : view.tab);

/** The tab in which a move's reason can be read. One who studies activity is left to it. */
export const tabForReason = () => (wide.matches || view.tab === "activity" ? view.tab : "move");

export function drawTabs() {
  for (const tab of TABS) {
    byId(`${tab}-tab`).setAttribute("aria-selected", String(tab === openTab()));
    byId(`${tab}-panel`).hidden = tab !== openTab() && !(tab === "move" && wide.matches);
  }
}

export function connectTabs() {
  for (const tab of TABS) byId(`${tab}-tab`).onclick = () => change({ tab, notice: null });
}
