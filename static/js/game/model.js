// All that the game's page knows. What it shows and says is a function of this,
// and of nothing earlier.

import { say } from "../table/speech.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("../table/status.js").Note} Note
 *
 * @typedef {object} Model
 * @property {State} state the last word of the server
 * @property {import("./state.js").Presence | null} presence
 * @property {import("./socket.js").Link} link
 * @property {number} readAt when the clocks in `state` were true, by `performance.now`
 * @property {number} waitingSince when the turn began, or the line came back
 * @property {number | null} cursor how many moves to show, when looking back
 * @property {import("./playback.js").Step | null} pending the viewer's move, sent and not yet answered
 * @property {number | null} unsentAt the `seq` at which a move of the viewer's failed to reach the server
 * @property {{seq: number, path: number[], isWhole: boolean} | null} hint
 * @property {number | null} hintAskedAt the `seq` at which a hint is on its way
 * @property {(Note & {moment: string}) | null} notice an answer to something that the viewer did
 * @property {string | null} asking the type of the action that the question dialog was last about
 * @property {"due" | "shown" | "hidden"} result the card that tells the end
 * @property {typeof import("./review/review.js") | null} review
 *
 * @typedef {object} Parts what draws the model, and joins it to the server
 * @property {import("../board/board.js").Board} board
 * @property {import("./playback.js").Playback} playback
 * @property {ReturnType<typeof import("./autoplay.js").createAutoplay>} autoplay
 * @property {import("./socket.js").Socket} socket
 * @property {import("./offline/device.js").Device} device
 * @property {(mostBehind?: number) => void} update brings the whole page in step with the model
 *
 * @typedef {Model & Parts} Page
 */

/**
 * @param {State} state
 * @param {number | null} cursor
 * @returns {Model}
 */
export function createModel(state, cursor) {
  const now = performance.now();
  return {
    state,
    presence: null,
    link: "connecting",
    readAt: now,
    waitingSince: now,
    cursor,
    pending: null,
    unsentAt: null,
    hint: null,
    hintAskedAt: null,
    notice: null,
    asking: null,
    result: "hidden",
    review: null,
  };
}

/**
 * Differs as soon as anything has happened that could make a notice untrue.
 * @param {Model} model
 */
function momentOf({ state, cursor, link, pending }) {
  return JSON.stringify([state.seq, state.offer, cursor, link, pending?.path]);
}

/**
 * Shows and says something, until the next thing happens.
 * @param {Page} page
 * @param {string} text
 * @param {boolean} [isWarning]
 */
export function notify(page, text, isWarning = false) {
  page.notice = { text, isWarning, moment: momentOf(page) };
  say(text);
  page.update();
}

/** @param {Model} model */
export function noticeOf(model) {
  if (model.notice?.moment !== momentOf(model)) model.notice = null;
  return model.notice;
}

/** @param {Model} model */
export function hintOf({ hint, state }) {
  return hint?.seq === state.seq ? hint : null;
}
