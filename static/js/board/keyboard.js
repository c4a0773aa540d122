// Moving about the star, and making a move, with keys.

import { HOLES } from "./geometry.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {HTMLElement} root
 * @param {import("./board.js").Controls} board
 */
export function listenToKeys(root, board) {
  /** Rows are staggered, so going up or down keeps to the column where it began, as a text cursor does. */
  let column = /** @type {number | null} */ (null);

  /**
   * @param {number} from
   * @param {[number, number]} direction
   */
  function neighbour(from, [across, down]) {
    const points = board.points();
    const { x, y } = points[from];
    column = down ? (column ?? x) : null;
    const isNext = (/** @type {number} */ hole) =>
      Math.round((points[hole].y - y) / 34.64) === down && (down !== 0 || Math.sign(points[hole].x - x) === across);
    const offset = (/** @type {number} */ hole) => Math.abs(points[hole].x - (column ?? x));
    return HOLES.filter(isNext).sort((a, b) => offset(a) - offset(b))[0];
  }

  /**
   * @param {number} from
   * @param {number} by
   */
  function nextOfInterest(from, by) {
    const holes = board.path().length ? board.destinations() : board.pegs();
    column = null;
    return holes.at(holes.includes(from) ? (holes.indexOf(from) + by) % holes.length : 0);
  }

  root.addEventListener("keydown", (event) => {
    const hole = Number(/** @type {Element} */ (event.target).getAttribute("data-hole"));
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isReplay = board.pegs().length === 0 && root.closest("[data-status=over]");
    if (event.key in ARROWS && !isReplay) board.focus(neighbour(hole, ARROWS[event.key]) ?? hole);
    else if (event.key.toLowerCase() === "n") board.focus(nextOfInterest(hole, event.shiftKey ? -1 : 1) ?? hole);
    else if (event.key === "Enter" || event.key === " ") board.tap(hole, true);
    else if (event.key === "Escape") board.cancel();
    else return;
    event.preventDefault();
  });
}
