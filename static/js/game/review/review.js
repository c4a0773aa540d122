// A finished game's review, on the game's own page. That page loads this only when it is asked for.

import { messageOf, post } from "../../api.js";
import { find, root, set } from "../../dom.js";
import { analysisPath, offerToPlayOn } from "../../table/onward.js";
import { say } from "../../table/speech.js";
import { browse } from "../actions.js";
import { notify } from "../model.js";
import { variantOf } from "../state.js";
import { drawOverview, drawProgress, markMoves } from "./overview.js";
import { retryInWords, retryScene, startRetry, tryMove } from "./retry.js";
import { MARKS, verdictInWords } from "./verdicts.js";

/** @typedef {import("../model.js").Page} Page */

const ASK_EVERY = 400;

const review = {
  isFetching: false,
  report: /** @type {import("./verdicts.js").Report | null} */ (null),
  chart: /** @type {ReturnType<typeof drawOverview> | null} */ (null),
  retry: /** @type {import("./retry.js").Retry | null} */ (null),
  /** What a screen reader was last told. */
  said: "",
};

/** @param {Page} page */
export async function press(page) {
  const points = review.report?.turning_points.map((index) => index + 1);
  if (points) return browse(page, points.find((made) => made > page.playback.shown.length) ?? points[0] ?? 1);
  if (review.isFetching) return;
  review.isFetching = true;
  page.update();
  try {
    review.report = await fetchReport(page.state.id);
    review.chart = drawOverview(page.state, review.report, (made) => browse(page, made));
    page.update();
  } catch (error) {
    drawProgress(null);
    notify(page, messageOf(error), true);
  }
  review.isFetching = false;
}

/**
 * @param {string} id
 * @returns {Promise<import("./verdicts.js").Report>}
 */
async function fetchReport(id) {
  drawProgress({ done: 0, total: 1 });
  for (;;) {
    const answer = await post(`/games/${id}/review`);
    if (answer.moves) return answer;
    drawProgress(answer);
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
  }
}

/**
 * @param {import("../../board/board.js").Scene} scene
 * @param {number} made
 */
export function scene(scene, made) {
  if (review.retry?.index !== made) review.retry = null;
  if (review.retry) return retryScene(review.retry, scene);
  const verdict = review.report?.moves[made - 1];
  return { ...scene, advice: verdict && verdict.judgement in MARKS ? verdict.best : [] };
}

/**
 * @param {Page} page
 * @param {number[]} path
 * @param {number} shown
 */
export function move(page, path, shown) {
  if (review.retry) tryMove(page, review.retry, path, shown);
  return review.retry !== null;
}

/**
 * Draws the review's own parts, and gives what the status line should say.
 * @param {Page} page
 * @param {string} cells
 * @param {number} turn
 */
export function draw(page, cells, turn) {
  const { report, chart, retry } = review;
  if (!report || !chart) return;
  const { state } = page;
  const made = page.playback.shown.length;
  const spot = { cells, turn, variant: variantOf(state) };
  const isWon = made === state.moves.length && state.reason === "filled";
  chart.point(made);
  markMoves(report);
  offerToPlayOn(spot, isWon ? null : state.you.length === 1 ? state.you[0] : turn);
  set(find("#analyse"), "href", root + analysisPath(spot));

  const tryAgain = () => {
    browse(page, made - 1);
    review.retry = startRetry(page, made - 1, report.moves[made - 1]);
    page.update();
  };
  const told = retry
    ? retryInWords(page, retry, () => browse(page, made + 1))
    : verdictInWords(state, report, made, tryAgain);
  const words = [told.title ?? "", told.note.text];
  // After the page has said which move this is.
  if (String(words) !== review.said) queueMicrotask(() => say(...words));
  review.said = String(words);
  return told;
}
