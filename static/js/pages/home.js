// Keeps the home page's games, its invitations and its list of open tables
// fresh.

import { showOwnDates } from "../dates.js";
import { find } from "../dom.js";
import { showTurns } from "../turns.js";
import { fetched, listen } from "./feed.js";

/** Rows that have just shifted under a finger take no press for so long. */
const SETTLES = 500;

const lobby = find("#lobby");

/**
 * What tells one list from another. Their forms' marks always differ.
 * @param {Element} list
 */
function gist(list) {
  return `${list.textContent?.trim()} ${[...list.querySelectorAll("form")].map((form) => form.action)}`;
}

async function refreshLobby() {
  const fresh = await fetched("/lobby");
  if (!fresh || gist(fresh) === gist(lobby)) return;
  // Someone who is about to join a table keeps the focus on it.
  const focused = lobby.querySelector(":focus")?.closest("form")?.action;
  lobby.replaceChildren(...fresh.childNodes);
  const kept = [...lobby.querySelectorAll("form")].find(
    (form) => form.action === focused,
  );
  kept?.querySelector("button")?.focus();
  lobby.style.pointerEvents = "none";
  setTimeout(() => (lobby.style.pointerEvents = ""), SETTLES);
}

/**
 * A deadline is worked out anew each time, and may be a millisecond off.
 * @param {Element} part
 */
function looks(part) {
  return part.outerHTML.replace(/data-at="\d+"/g, "");
}

/** The form is left as it is, since the visitor may be filling it in. */
async function refreshGames() {
  const fresh = document.getElementById("turns") && (await fetched("/"));
  showTurns();
  if (!fresh) return;
  showOwnDates(fresh);
  for (const part of [
    "#invitations",
    "#current-board",
    "#current",
    "#unfinished",
    "#own-rating",
    "#people",
  ]) {
    const old = document.querySelector(part);
    const next = fresh.querySelector(part);
    if (!old || !next || looks(old) === looks(next)) continue;
    const hasForms = old.querySelector("form") !== null;
    if (hasForms && gist(old) === gist(next)) continue;
    const hadFocus = old.querySelector(":focus");
    old.replaceWith(next);
    if (hadFocus) next.querySelector("a")?.focus({ preventScroll: true });
  }
  find("#play .huge").className = find("#play .huge", fresh).className;
}

listen("/lobby/socket", ({ type }) =>
  type === "lobby" ? refreshLobby() : refreshGames(),
);
