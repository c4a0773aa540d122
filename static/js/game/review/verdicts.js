// What a review says of a move.

import { ends, leadInWords, tenths } from "../../table/notation.js";
import { sentences, t, tell } from "../../words.js";
import { called } from "../state.js";

/**
 * @typedef {object} Verdict
 * @property {number} seat
 * @property {number[]} path
 * @property {number[]} best
 * @property {number} lead
 * @property {number} loss
 * @property {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} judgement
 * @property {{code: string, text: string}} [reason]
 *
 * @typedef {{accuracy: number[], moves: Verdict[], turning_points: number[]}} Report
 * @typedef {{title?: string, note: import("../../table/status.js").Note}} Told
 */

/** @type {Record<string, string>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {import("../state.js").State} state
 * @param {Report} report
 * @param {number} made
 * @param {() => void} tryAgain
 * @returns {Told}
 */
export function verdictInWords(state, { moves, accuracy, turning_points: points }, made, tryAgain) {
  if (made === 0) return { title: t("review-start"), note: { text: t("review-start-note") } };
  const { seat, path, best, lead, loss, judgement, reason } = moves[made - 1];
  const labels = [0, 1].map((seat) => called(state, seat));
  const who = labels[seat];
  if (judgement in MARKS) {
    const prompts = [{ label: t("try-again"), act: tryAgain, isPrimary: true }];
    const text = reason
      ? tell("reason", { ...reason, kind: reason.code }, { who })
      : t("review-missed", { who, move: ends(best) });
    return { title: t("review-error", { judgement, moves: tenths(loss) }), note: { text, prompts } };
  }
  if (made < moves.length) {
    return {
      title: t("review-sound", { judgement, move: ends(path) }),
      note: { text: leadInWords(seat ? -lead : lead, labels) },
    };
  }
  const [[first, second], [first_mark, second_mark]] = [labels, accuracy.map(Math.round)];
  const figures = t("review-accuracies", { first, first_mark, second, second_mark });
  return { note: { text: sentences(figures, points.length ? t("review-press-key-move") : "") } };
}
