// A tree as its record, which is how it is sent to be saved.

import { pathName } from "../../table/notation.js";
import { lineFrom } from "./tree.js";

/** @typedef {import("./tree.js").Step} Step */

/**
 * A closing brace would end it, so that is written with its wide twin.
 * @param {string} text
 */
function comment(text) {
  return text && "{" + text.replaceAll("}", "｝") + "}";
}

/** @param {Step} step */
function move(step) {
  const made = pathName(step.path) + step.mark;
  return `${comment(step.preface)} ${made} ${comment(step.comment)}`;
}

/**
 * @param {Step} first
 * @returns {string}
 */
function movesAfter(first) {
  const variation = (/** @type {Step} */ step) =>
    `(${move(step)} ${movesAfter(step)})`;
  const choices = (/** @type {Step} */ { next }) =>
    next.map((step, rank) => (rank ? variation(step) : move(step)));
  return lineFrom(first).flatMap(choices).join(" ");
}

/** @param {import("./model.js").Page} page */
export function recordOf({ tree: { start, turn, tags }, variant }) {
  const setUp = { ...variant, seats: 2, position: start.cells, turn };
  const lines = [...tags, ...Object.entries(setUp)].map(
    ([name, value]) => `[${name} ${JSON.stringify(String(value))}]`,
  );
  return [...lines, comment(start.comment), movesAfter(start)].join("\n");
}
