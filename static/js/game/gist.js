// The one thing worth knowing about a finished game, for its result's card and
// for the start of its review.

import { post } from "../api.js";
import { find, write } from "../dom.js";
import { tell } from "../words.js";
import { called, isWorthReviewing } from "./state.js";

/**
 * @typedef {import("./state.js").State} State
 * @typedef {import("../protocol.js").Report} Report
 */

const ASK_EVERY = 200;

/**
 * @param {State} state
 * @param {Report} report
 */
export function gistInWords(state, { decision }) {
  const who = called(state, "seat" in decision ? decision.seat : 0);
  const moves = "moves" in decision && Math.max(1, Math.round(decision.moves));
  return tell("decision", decision, { who, moves });
}

/**
 * Starts a review, and waits for it.
 * @param {string} id
 * @param {string} query
 * @param {(progress: {done: number, total: number}) => void} [show]
 * @returns {Promise<Report>}
 */
export async function fetchReport(id, query, show) {
  /** @type {Report | import("../protocol.js").ReviewProgress} */
  let answer = await post(`/games/${id}/review${query}`);
  while ("done" in answer) {
    show?.(answer);
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    answer = await post(`/games/${id}/review`);
  }
  return answer;
}

/**
 * Only if the server has judged the game as it went. If not, the card does
 * without.
 * @param {State} state
 */
export function showGist(state) {
  write(find("#result-gist"), "");
  if (!isWorthReviewing(state) || state.you.length !== 1) return;
  fetchReport(state.id, "?ready=true").then(
    (report) => write(find("#result-gist"), gistInWords(state, report)),
    () => {},
  );
}
