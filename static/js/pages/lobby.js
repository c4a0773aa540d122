// Keeps the home page's list of open tables fresh.

import { find, root } from "../dom.js";

const EVERY = 2000;
const lobby = find("#lobby");
let shown = "";

async function refresh() {
  const response = document.hidden ? null : await fetch(`${root}/lobby`).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => shown) : shown;
  // Replacing the list would take the focus from someone who is about to join.
  if (html !== shown && !lobby.querySelector("button:focus-visible")) lobby.innerHTML = shown = html;
  setTimeout(refresh, EVERY);
}

setTimeout(refresh, EVERY);
