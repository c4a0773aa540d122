// What the server's messages do to the model.

import { root } from "../dom.js";
import { tune } from "../sound.js";
import { recall, store } from "../storage.js";
import { say } from "../table/speech.js";
import { showTurns } from "../turns.js";
import { reloadIfUpgraded } from "../version.js";
import { t, tell } from "../words.js";
import { announce } from "./announce.js";
import { showApplause } from "./applause.js";
import { waitingFor } from "./company.js";
import { notify } from "./model.js";
import {
  BUSY_AFTER,
  followNote,
  hintInWords,
  ownOffer,
  question,
  stakes,
  unsentInWords,
} from "./notes.js";
import { heard, linkChanged, pass } from "./offline/device.js";
import { askAbout } from "./questions.js";
import { showPhrase } from "./seats.js";
import { ask } from "./socket.js";
import {
  afterMove,
  asShown,
  called,
  isSameMove,
  isOpen,
  otherPeople,
} from "./state.js";

/**
 * @typedef {import("./model.js").Page} Page
 * @typedef {import("./state.js").State} State
 */

let busyTimer = 0;

/**
 * @param {Page} page
 * @param {import("./socket.js").Link} link
 */
export function changeLink(page, link) {
  const wasDown = page.link === "offline" || page.link === "blocked";
  page.link = link;
  // The answer would have come on the line that was lost.
  if (link === "offline") page.hintAskedAt = null;
  if (link === "live") startWaiting(page);
  if (link === "live" && wasDown) reloadIfUpgraded();
  // A move that the line went down under is still missing from the state that
  // came with its return.
  if (link === "live" && wasDown && page.pending && !page.device.isAnswering) {
    Object.assign(page, { pending: null, unsentAt: page.state.seq });
    say(unsentInWords(page));
  }
  linkChanged(page, link);
  page.update();
}

/**
 * @param {Page} page
 * @param {import("./state.js").Message} message
 */
export function receiveFromServer(page, message) {
  if (page.device.isAnswering) return;
  const before = page.state;
  receive(page, message);
  heard(page, message, before);
}

/**
 * @param {Page} page
 * @param {import("./state.js").Message} message
 */
export function receive(page, message) {
  const before = offerInWords(page);
  switch (message.type) {
    case "state":
      advance(page, asShown(message));
      break;
    case "moved":
      if (message.seq === page.state.seq + 1)
        advance(page, afterMove(page.state, message));
      else if (message.seq > page.state.seq) catchUp(page);
      break;
    case "presence":
      page.presence = message;
      page.state = {
        ...page.state,
        awaited: message.awaited,
        may: message.may ?? [],
      };
      break;
    case "offer":
      page.state = {
        ...page.state,
        offer: message.offer,
        declined: message.declined,
        may: message.may ?? [],
      };
      break;
    case "said":
      hearPhrase(page.state, message);
      break;
    case "applause":
      return showApplause();
    case "hint":
      page.hint = { seq: page.state.seq, path: message.path, isWhole: false };
      page.notice = null;
      say(hintInWords(page.hint));
      break;
    case "error":
      refuse(page, message);
      break;
    default:
      return;
  }
  if (offerInWords(page) !== before) say(offerInWords(page));
  page.update();
}

/**
 * @param {State} state
 * @param {{seat: number, phrase: string}} said
 */
function hearPhrase(state, { seat, phrase }) {
  const words = tell("phrase", phrase);
  showPhrase(seat, words);
  say(t("spoken-phrase", { who: called(state, seat), phrase: words }));
}

/** @param {Page} page */
function catchUp(page) {
  const sync = /** @type {const} */ ({ type: "sync", hidden: document.hidden });
  if (page.device.isAnswering) pass(page, sync);
  else ask(page.socket, sync);
}

/** @param {State} state */
function openSeats({ seats }) {
  return seats.filter(isOpen).length;
}

/** @param {Page} page */
function offerInWords(page) {
  const nothing = () => {};
  return (
    (
      question(page, nothing) ??
      ownOffer(page.state, nothing) ??
      waitingFor(page, nothing)
    )?.text ?? ""
  );
}

/**
 * @param {Page} page
 * @param {Extract<import("./state.js").Message, {type: "error"}>} error
 */
function refuse(page, { code, cause, message }) {
  page.hintAskedAt = null;
  // The game has moved on, which the board shows better than any words.
  if (code === "stale") catchUp(page);
  if (cause === "stale") return;
  if (cause === "price_changed" && page.asking)
    return askAbout(page, page.asking);
  page.pending = null;
  notify(page, message ?? cause, true);
}

/**
 * @param {Page} page
 * @param {State} state
 */
function advance(page, state) {
  const before = page.state;
  if (
    state.rematch &&
    isFirstWordOf(state.rematch) &&
    !before.rematch &&
    (state.you.length || !followNote)
  )
    location.assign(`${root}/game/${state.rematch}`);
  // The page was made for other seats than the viewer now has.
  if (String(state.you) !== String(before.you)) location.reload();

  Object.assign(page, { state, readAt: performance.now() });
  announce(before, state);
  if (openSeats(state) < openSeats(before) && state.status !== "over")
    tune("start");
  const isUnconfirmed = state.unrated === "unconfirmed" && before.rated;
  if (isUnconfirmed && state.you.length) notify(page, stakes(state));
  if (state.seq === before.seq) return;

  const { pending } = page;
  const isOvertaken =
    pending &&
    !state.moves
      .slice(before.moves.length)
      .some((made) => isSameMove(made, pending));
  if (isOvertaken && state.legal) page.unsentAt = state.seq;
  page.pending = null;
  if (page.cursor !== null && page.cursor >= state.moves.length)
    page.cursor = null;
  if (state.status === "over") page.result = "due";
  if (before.legal && otherPeople(state).length) showTurns();
  startWaiting(page);
}

/**
 * Notes that this tab knows of a rematch. Back brings a page from the browser's
 * cache, to which it would be news again.
 * @param {string} rematch
 */
function isFirstWordOf(rematch) {
  const wasKnown = recall("sessionStorage", `rematch-${rematch}`);
  store("sessionStorage", `rematch-${rematch}`, true);
  return !wasKnown;
}

/**
 * Looks at the page again when the computer, if it is its turn, would be late.
 * @param {Page} page
 */
function startWaiting(page) {
  page.waitingSince = performance.now();
  clearTimeout(busyTimer);
  busyTimer = setTimeout(() => {
    // A line that has died without a word is found out by asking.
    const isOverdue = page.state.portable && !page.state.legal;
    if (isOverdue && !page.device.isAnswering) catchUp(page);
    page.update();
  }, BUSY_AFTER + 50);
}
