// "Try again": another move in place of a poor one, judged as the review judged that.

import { messageOf, post } from "../../api.js";
import { fly } from "../../board/flight.js";
import { cellsAfter } from "../../board/geometry.js";
import { tune } from "../../sound.js";
import { ends, tenths } from "../../table/notation.js";
import { sentences, t } from "../../words.js";
import { notify } from "../model.js";
import { replay, variantOf } from "../state.js";

/**
 * @typedef {import("../model.js").Page} Page
 * @typedef {import("./verdicts.js").Verdict} Verdict
 *
 * @typedef {object} Retry
 * @property {number} index of the move that is tried again
 * @property {Verdict} original
 * @property {{position: {cells: string, turn: number}}} question the position before it, with its variant
 * @property {number[][]} legal
 * @property {{path: number[], verdict?: Verdict} | null} tried
 */

/**
 * @param {Page} page
 * @param {number} index
 * @param {Verdict} original
 */
export function startRetry(page, index, original) {
  const { cells } = replay(page.state, page.state.moves.slice(0, index));
  const question = { position: { cells, turn: original.seat }, ...variantOf(page.state) };
  /** @type {Retry} */
  const retry = { index, original, question, legal: [], tried: null };
  post("/positions", question).then(
    (answer) => {
      retry.legal = answer.legal;
      page.update();
    },
    (error) => notify(page, messageOf(error), true),
  );
  return retry;
}

/**
 * @param {Retry} retry
 * @param {import("../../board/board.js").Scene} scene
 */
export function retryScene({ question, legal, tried }, scene) {
  const { cells, turn } = question.position;
  const position = { ...scene.position, cells: cellsAfter(cells, tried?.path ?? []), turn, legal: tried ? [] : legal };
  return { ...scene, position, own: turn, trail: tried?.path ?? scene.trail };
}

/**
 * @param {Page} page
 * @param {Retry} retry
 * @param {number[]} path
 * @param {number} shown
 */
export async function tryMove(page, retry, path, shown) {
  /** @type {Retry["tried"]} */
  const tried = { path };
  retry.tried = tried;
  page.update();
  fly(page.board, retry.original.seat, path.slice(shown));
  try {
    tried.verdict = await post("/analysis", { ...retry.question, path });
    tune(["best", "good"].includes(tried.verdict?.judgement ?? "") ? "win" : "end");
    page.update();
  } catch (error) {
    retry.tried = null;
    notify(page, messageOf(error), true);
  }
}

/**
 * @param {Page} page
 * @param {Retry} retry
 * @param {() => void} leave goes back to the move that was made
 * @returns {import("./verdicts.js").Told}
 */
export function retryInWords(page, retry, leave) {
  const { original, tried } = retry;
  if (!tried) {
    const text = t("retry-original", { move: ends(original.path), moves: tenths(original.loss) });
    return { title: t("retry-find"), note: { text, prompts: [{ label: t("retry-answer"), act: leave }] } };
  }
  if (!tried.verdict) return { title: t("retry-judging"), note: { text: "" } };

  const { judgement, loss, reason } = tried.verdict;
  const onward = [{ label: t("carry-on"), act: leave, isPrimary: true }];
  const cost = t("retry-cost", { moves: tenths(loss) });
  if (judgement === "best") return { title: t("retry-best"), note: { text: "", prompts: onward } };
  if (judgement === "good") return { title: t("retry-good"), note: { text: cost, prompts: onward } };
  const reset = () => {
    retry.tried = null;
    page.update();
  };
  const prompts = [{ label: t("try-again"), act: reset, isPrimary: true }];
  return { title: t("retry-poor"), note: { text: sentences(cost, reason?.text ?? ""), prompts } };
}
