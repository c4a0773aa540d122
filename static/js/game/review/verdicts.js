// What a review says of a move. A card names no hole, since the board shows it.

import { ends, leadInWords } from "../../table/notation.js";
import { sentences, t, tell } from "../../words.js";
import { called } from "../state.js";

/**
 * @typedef {import("../state.js").State} State
 * @typedef {import("../../protocol.js").Which} Which
 * @typedef {import("../../protocol.js").ExplainedVerdict} Verdict
 * @typedef {import("../../protocol.js").Report} Report
 *
 * @typedef {object} Told
 * @property {string} [title]
 * @property {import("../../table/status.js").Note} note
 * @property {string} [spoken] in place of the note, for someone who cannot see the board
 */

/** @type {Record<string, string>} */
export const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {Verdict} verdict */
export function isError({ judgement }) {
  return judgement in MARKS;
}

/**
 * Why the best move was better.
 * @param {Verdict} verdict
 */
export function reasonInWords({ reason }) {
  return reason
    ? tell("why", { ...reason, kind: reason.code })
    : t("review-better-shown");
}

/**
 * The same with the names of its holes.
 * @param {Verdict} verdict
 */
export function reasonAloud({ reason, path, best }) {
  return sentences(
    t("retry-played", { move: ends(path) }),
    reason ? tell("reason", { ...reason, kind: reason.code }) : "",
    reason && "better" in reason
      ? ""
      : t("review-better", { move: ends(best) }),
  );
}

/**
 * @param {State} state
 * @param {Verdict} verdict
 * @returns {Told}
 */
export function soundMoveInWords(state, { seat, lead, judgement }) {
  const labels = [0, 1].map((seat) => called(state, seat));
  const text = leadInWords(Math.round(lead) * (seat ? -1 : 1), labels);
  return { title: t("judgement", { judgement }), note: { text } };
}
