// The menu's mark for the games, other than this page's, in which it is the
// visitor's turn.

import { find, root, write } from "./dom.js";

let waiting = 0;

/** As it was when the server was last asked. A `turns` event tells of a change. */
export function waitsElsewhere() {
  return waiting > 0;
}

export async function showTurns() {
  const mark = document.getElementById("turns");
  if (!mark || document.hidden) return;
  /** @type {string[] | null} */
  const games = await fetch(`${root}/turns`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!games) return;
  const elsewhere = games.filter((id) => !location.pathname.endsWith(id));
  mark.hidden = elsewhere.length === 0;
  write(find(":scope > :last-child", mark), String(elsewhere.length));
  if (waiting === elsewhere.length) return;
  waiting = elsewhere.length;
  dispatchEvent(new Event("turns"));
}

document.addEventListener("visibilitychange", showTurns);
showTurns();
