// Keeps the home page's list of open tables fresh.

import { find, make, root } from "../dom.js";
import { listen } from "./feed.js";

const lobby = find("#lobby");

/**
 * What tells one list from another. Their forms' marks always differ.
 * @param {Element} list
 */
function gist(list) {
  return `${list.textContent?.trim()} ${[...list.querySelectorAll("form")].map((form) => form.action)}`;
}

async function refresh() {
  const response = await fetch(`${root}/lobby`).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = make("div", { innerHTML: html });
  if (!html || gist(fresh) === gist(lobby)) return;
  // Someone who is about to join a table keeps the focus on it.
  const focused = lobby.querySelector(":focus")?.closest("form")?.action;
  lobby.replaceChildren(...fresh.childNodes);
  const kept = [...lobby.querySelectorAll("form")].find((form) => form.action === focused);
  kept?.querySelector("button")?.focus();
}

listen("/lobby/socket", refresh);

// The game at the top may have gone on while the page was hidden.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && document.getElementById("current")) location.replace(`${root}/`);
});
