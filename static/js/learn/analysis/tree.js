// A tree of moves, with a comment and a mark on each.

import { cellsAfter } from "../../board/geometry.js";

/**
 * @typedef {import("../../protocol.js").FlatTree} FlatTree
 *
 * @typedef {object} Place a position, and the move that led to it
 * @property {Step | null} before `null` at the start
 * @property {Step[]} next the main line first
 * @property {number[]} path
 * @property {number} seat whose move it was
 * @property {number} round
 * @property {string} cells
 * @property {number} turn
 * @property {string} mark
 * @property {string} preface a comment that opens its variation
 * @property {string} comment
 *
 * With what the server has said of the position so far.
 * @typedef {Place & Partial<Omit<import("../../protocol.js").LegalMoves, "turn"> & import("../../protocol.js").Analysis>} Step
 *
 * @typedef {{start: Step, turn: number, tags: [string, string][]}} Tree
 */

const UNSAID = { mark: "", preface: "", comment: "" };

/**
 * @param {{cells: string, turn: number}} position
 * @returns {Tree}
 */
export function treeAt({ cells, turn }) {
  const start = { before: null, next: [], path: [], seat: -1, round: 1 };
  return { start: { ...start, ...UNSAID, cells, turn }, turn, tags: [] };
}

/**
 * @param {Step} before
 * @param {number[]} path
 */
function add(before, path) {
  const seat = Number(before.cells[path[0]]);
  /** @type {Step} */
  const step = {
    ...UNSAID,
    before,
    next: [],
    path,
    seat,
    round: before.round + Number(seat <= before.seat),
    cells: cellsAfter(before.cells, path),
    turn: 1 - seat,
  };
  before.next.push(step);
  return step;
}

/**
 * The step that a move leads to, which is added if it is new.
 * @param {Step} before
 * @param {number[]} path
 */
export function follow(before, path) {
  const cells = cellsAfter(before.cells, path);
  return before.next.find((step) => step.cells === cells) ?? add(before, path);
}

/**
 * A step and all that follow it, each after the one before it.
 * @param {Step} first
 */
export function stepsFrom(first) {
  const steps = [first];
  for (const step of steps) steps.push(...step.next);
  return steps;
}

/**
 * A step and its main line.
 * @param {Step} first
 */
export function lineFrom(first) {
  const line = [first];
  for (const step of line) line.push(...step.next.slice(0, 1));
  return line;
}

/**
 * The first move of the variation that a step is in, unless it is in the main
 * line.
 * @param {Step} step
 */
export function headOf(step) {
  let head = step;
  while (head.before?.next[0] === head) head = head.before;
  return head.before ? head : null;
}

/**
 * Has a step's variation change places with the line that it leaves.
 * @param {Step} step
 */
export function promote(step) {
  const head = headOf(step);
  if (!head) return;
  remove(head);
  head.before?.next.unshift(head);
}

/** @param {Step} step */
export function remove(step) {
  step.before?.next.splice(step.before.next.indexOf(step), 1);
}

/** @param {Tree} tree */
export function isBare({ start }) {
  return start.next.length === 0 && start.comment === "";
}

/**
 * @param {Tree} tree
 * @returns {FlatTree}
 */
export function flatten({ start, turn, tags }) {
  const steps = stepsFrom(start).slice(1);
  const indices = new Map(steps.map((step, index) => [step, index]));
  const moves = steps.map(({ before, path, mark, preface, comment }) => {
    const follows = indices.get(before ?? start) ?? null;
    return { follows, path, mark, preface, comment };
  });
  return { tags, cells: start.cells, turn, comment: start.comment, moves };
}

/**
 * @param {FlatTree} flat
 * @returns {Tree}
 */
export function unflatten(flat) {
  const { start, turn } = treeAt(flat);
  /** @type {Step[]} */
  const steps = [];
  for (const { follows, path, ...said } of flat.moves) {
    const step = add(follows === null ? start : steps[follows], path);
    steps.push(Object.assign(step, said));
  }
  start.comment = flat.comment;
  return { start, turn, tags: flat.tags };
}
