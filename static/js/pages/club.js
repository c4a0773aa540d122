// Takes a member to their game in a round, and afterwards back to the room.

import { isKept } from "../device/player.js";
import { root } from "../dom.js";
import { recall, store } from "../storage.js";
import { listen } from "./feed.js";
import { refreshRoom } from "./room.js";

/** After so long away from the room, a member is no longer called. */
const LESSON = 3 * 3_600_000;

/** Long enough to take in how the game ended. */
const BEFORE_RETURN = 8000;

const { player } = document.documentElement.dataset;

/** This page's club, or else the one that the visitor has lately been in. */
function clubToHear() {
  const club = document.querySelector("[data-club]")?.getAttribute("data-club");
  if (club) {
    store("sessionStorage", "room", { club, player, at: Date.now() });
    return club;
  }
  const room = recall("sessionStorage", "room");
  // A page that was kept for playing offline does not say whose it is.
  const isTheirs = room && (room.player === player || isKept);
  if (isTheirs && Date.now() - room.at < LESSON) return room.club;
  store("sessionStorage", "room", null);
}

/**
 * Only once for each game, so that Back and the menu still work.
 * @param {string} game
 */
function summon(game) {
  const isThere = location.pathname.endsWith(game);
  if (recall("sessionStorage", "summoned") === game) return;
  store("sessionStorage", "summoned", game);
  if (!isThere) location.assign(`${root}/game/${game}`);
}

/**
 * Someone who does anything once the game is over stays to look at it.
 * @param {HTMLElement} table
 * @param {HTMLAnchorElement} way
 */
function returnAfterTheEnd(table, way) {
  const ending = new MutationObserver(() => {
    if (table.dataset.status !== "over") return;
    ending.disconnect();
    const timer = setTimeout(() => location.replace(way.href), BEFORE_RETURN);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => clearTimeout(timer));
  });
  if (table.dataset.status !== "over")
    ending.observe(table, { attributeFilter: ["data-status"] });
}

/** @param {import("../protocol.js").FeedMessage} message */
function hear(message) {
  if (message.type === "club") refreshRoom();
  if (message.type === "playing" && message.game) summon(message.game);
}

const club = document.querySelector(".projector") ? undefined : clubToHear();
const warning = document.getElementById("line-lost");
if (club) listen(`/club/${club}/socket`, hear, { warning });

const table = document.getElementById("game");
const way = document.querySelector("#to-room[data-returns]");
if (table && way instanceof HTMLAnchorElement) returnAfterTheEnd(table, way);
