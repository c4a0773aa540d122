// Keeps the home page's list of open tables fresh.

import { find, make, root } from "../dom.js";

const EVERY = 2000;
const lobby = find("#lobby");

/**
 * What tells one list from another. Their forms' marks always differ.
 * @param {Element} list
 */
function gist(list) {
  return `${list.textContent?.trim()} ${[...list.querySelectorAll("form")].map((form) => form.action)}`;
}

async function refresh() {
  const response = document.hidden ? null : await fetch(`${root}/lobby`).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => "") : "";
  const fresh = make("div", { innerHTML: html });
  // Replacing the list would take the focus from someone who is about to join.
  const isInUse = lobby.querySelector("button:focus-visible");
  if (html && gist(fresh) !== gist(lobby) && !isInUse) lobby.replaceChildren(...fresh.childNodes);
  setTimeout(refresh, EVERY);
}

setTimeout(refresh, EVERY);
