// All that the analysis board knows, and the ways in which it changes.

import { isBare, stepsFrom, treeAt } from "./tree.js";

/**
 * @typedef {import("./tree.js").Step} Step
 * @typedef {import("../../table/onward.js").Spot} Spot
 *
 * @typedef {object} Page
 * @property {Spot["variant"]} variant
 * @property {import("./tree.js").Tree} tree
 * @property {Step} now the step on the board
 * @property {string | undefined} study its id, if this is a saved one
 * @property {string} draft the name under which the browser keeps the tree
 * @property {boolean} isChanged since it came from the server
 * @property {number[] | null} lifted while pegs are being set up: the one that is lifted, if any
 * @property {number} previewed which of the best moves is drawn on the board
 * @property {{step: Step, place: number} | null} deleted what can be put back
 * @property {(step: Step) => void} go shows a step, and asks the server about it
 * @property {() => void} draw
 * @property {(text: string) => void} warn
 */

export function newDraftName() {
  return Math.random().toString(36).slice(2, 8);
}

/**
 * @param {Page} page
 * @returns {Spot}
 */
export function spotOf({ now: { cells, turn }, variant }) {
  return { cells, turn, variant };
}

/**
 * After a change to the tree.
 * @param {Page} page
 * @param {Step} [step] the one to show
 */
export function changed(page, step = page.now) {
  page.isChanged = true;
  page.deleted = null;
  page.go(step);
}

/**
 * Begins a tree at a position that no move led to. The old one stays a draft.
 * @param {Page} page
 * @param {Spot} spot
 */
export function beginAt(page, spot) {
  if (!isBare(page.tree)) page.draft = newDraftName();
  page.variant = spot.variant;
  page.tree = treeAt(spot);
  changed(page, page.tree.start);
}

/**
 * Where the step on the board stands among all of the tree's.
 * @param {Page} page
 */
export function placeOf({ tree, now }) {
  return stepsFrom(tree.start).indexOf(now);
}
