// What the viewer does: moving, looking back, and opening a hint or the review.

import { say } from "../table/speech.js";
import { loadWords, t } from "../words.js";
import { moveInWords } from "./announce.js";
import { hintOf, notify } from "./model.js";
import { hintInWords, unsentInWords } from "./notes.js";
import { pass } from "./offline/device.js";
import { hurry } from "./playback.js";

/** @typedef {import("./model.js").Page} Page */

/**
 * Sends a move, and shows it at once if it is one of the legal ones. If not,
 * the server says why.
 * @param {Page} page
 * @param {number[]} path
 * @param {number} shown
 * @returns whether it is shown
 */
export function move(page, path, shown) {
  const { seq, turn, legal = [] } = page.state;
  if (page.review) return page.review.move(page, path, shown);
  if (page.pending) return false;
  const known = legal.find(
    (whole) => whole[0] === path[0] && whole.at(-1) === path.at(-1),
  );
  const step = known && {
    seat: turn,
    path: path.length > 2 ? path : known,
    shown,
  };
  const isSent = pass(page, { type: "move", seq, path }, step);
  page.unsentAt = isSent ? null : seq;
  page.cursor = page.notice = null;
  if (!isSent) say(unsentInWords(page));
  page.update();
  return isSent && known !== undefined;
}

/**
 * Shows the board after so many moves.
 * @param {Page} page
 * @param {number} wanted
 */
export function showAfter(page, wanted) {
  page.cursor = wanted < page.state.moves.length ? Math.max(wanted, 0) : null;
  page.result = "hidden";
  hurry(page.playback);
  page.update(1);
}

/**
 * The same at the viewer's own wish, so it stops a replay and says the move.
 * @param {Page} page
 * @param {number} wanted
 */
export function browse(page, wanted) {
  const { moves } = page.state;
  page.autoplay.pause();
  showAfter(page, wanted);
  const made = page.cursor ?? moves.length;
  say(made ? moveInWords(page.state, moves[made - 1]) : t("spoken-start"));
}

/**
 * A hint first shows the peg. This shows its move.
 * @param {Page} page
 * @returns whether there was a hint to show
 */
export function showWholeHint(page) {
  const hint = hintOf(page);
  if (!hint) return false;
  if (page.cursor !== null) browse(page, Infinity);
  hint.isWhole = true;
  page.notice = null;
  say(hintInWords(hint));
  page.update();
  return true;
}

/** @param {Page} page */
export async function review(page) {
  if (page.autoplay.pause()) showAfter(page, Infinity);
  page.result = "hidden";
  page.update();
  if (!page.review && (await loadWords("review")))
    page.review = await import("./review/review.js").catch(() => null);
  if (page.review) page.review.load(page, "");
  else notify(page, t("server-unreachable"), true);
}
