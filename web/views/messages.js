// What the page says of itself: a passing notice, an alarm that stays while its cause does, and a review's progress.

import { byId, html, setText, update } from "web/core/dom.js";
import { view } from "web/core/state.js";

const alarms = { engine: "", storage: "" };

/** An empty text ends the alarm. @type {(cause: keyof typeof alarms, text: string) => void} */
export function setAlarm(cause, text) {
  alarms[cause] = text;
  document.body.classList.toggle("cut-off", Boolean(alarms.engine));
  setText("alarm", Object.values(alarms).filter(Boolean).join(" "));
}

export function drawNotice() {
  const undo = view.notice?.undo && html("button", { id: "undo", onclick: () => view.notice?.undo?.() }, "Undo");
  update(byId("notice"), view.notice ? [view.notice.text, ...(undo ? [undo] : [])] : []);
}

/** After the first look at every position, there is no telling how much is left. @param {Progress} progress */
export function drawProgress({ done, total }) {
  if (done < total) Object.assign(byId("progress"), { max: total, value: done });
  else byId("progress").removeAttribute("value");
  setText("progress-words", done < total ? `Reviewing position ${done + 1} of ${total}` : "Working out the reasons");
}
