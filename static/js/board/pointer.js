// Taps and drags, by mouse, pen or finger alike.

import { HEIGHT, HOLES, LEFT, SPACING, TOP, WIDTH } from "./geometry.js";

/** A miss by less than this goes to the nearest hole that would do something. */
const NEAR = 0.88 * SPACING;
/** A press becomes a drag when it has moved this far. A thumb that only rolls does not. */
const DRAG = 0.45 * SPACING;
/** A click within so many milliseconds of a release belongs to it. */
const SAME_PRESS = 300;

/**
 * @param {HTMLElement} root
 * @param {import("./board.js").Controls} board
 */
export function listenToPointer(root, board) {
  /** @type {{id: number, at: import("./geometry.js").Point, hole: number, holds: boolean, isFresh: boolean, drags: boolean} | null} */
  let press = null;
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const box = root.getBoundingClientRect();
    return {
      x: LEFT + ((clientX - box.left) * WIDTH) / box.width,
      y: TOP + ((clientY - box.top) * HEIGHT) / box.height,
    };
  }

  /**
   * The nearest of the `wanted` holes if it is near enough, or else the nearest of all.
   * @param {import("./geometry.js").Point} point
   * @param {number[]} wanted
   */
  function holeAt({ x, y }, wanted) {
    const points = board.points();
    const away = (/** @type {number} */ hole) => Math.hypot(points[hole].x - x, points[hole].y - y);
    const nearest = (/** @type {number[]} */ holes) =>
      holes.filter((hole) => away(hole) < NEAR).sort((a, b) => away(a) - away(b))[0];
    return nearest(wanted) ?? nearest(HOLES) ?? null;
  }

  root.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    board.hurry();
    const at = pointOf(event);
    const hole = holeAt(at, [...board.destinations(), ...board.pegs()]);
    if (hole === null) return board.cancel();
    // A peg is picked up on the press, so that its marks show at once. All else waits for the release.
    const isFresh = board.pegs().includes(hole) && !board.path().includes(hole);
    if (isFresh) board.tap(hole);
    press = { id: event.pointerId, at, hole, holds: board.path().at(-1) === hole, isFresh, drags: false };
    root.setPointerCapture(event.pointerId);
  });

  root.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const at = pointOf(event);
    if (press?.holds) press.drags ||= Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG;
    if (press?.drags) board.carry(at);
    if (board.path().length) board.aim(holeAt(at, [...board.destinations(), ...board.path()]));
  });

  root.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (press?.id !== event.pointerId) return;
    const { hole, isFresh, drags } = press;
    press = null;
    if (drags) board.drop(holeAt(pointOf(event), [...board.destinations(), ...board.path()]));
    else if (!isFresh) board.tap(hole);
  });

  root.addEventListener("pointercancel", () => {
    press = null;
    board.drop(null);
  });
  root.addEventListener("pointerleave", () => board.aim(null));

  // A screen reader's own "press" may arrive as a click with no pointer behind it.
  root.addEventListener("click", ({ detail, target, timeStamp }) => {
    const hole = target instanceof Element && target.closest("[data-hole]")?.getAttribute("data-hole");
    if (detail === 0 && hole && timeStamp - releasedAt > SAME_PRESS) board.tap(Number(hole), true);
  });
}
