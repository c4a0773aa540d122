// Dragging any peg to any hole, while a position is set up. Taps come by the
// board's own way.

import { carry, putDown } from "../../board/flight.js";
import { apart, holeAt, pointOf, SWIPE } from "../../board/pointer.js";
import { render } from "../../board/render.js";

/**
 * @param {import("../../board/board.js").Board} board
 * @param {object} setUp
 * @param {() => boolean} setUp.isOn
 * @param {(hole: number) => void} setUp.lift
 * @param {(hole: number) => void} setUp.put
 */
export function listenToDrags(board, { isOn, lift, put }) {
  /** @type {{hole: number, at: import("../../board/geometry.js").Point, isUnderWay: boolean} | null} */
  let drag = null;
  const end = (/** @type {number | null} */ hole) => {
    if (drag?.isUnderWay) {
      putDown(board);
      put(
        hole !== null && board.scene.position.cells[hole] === "."
          ? hole
          : drag.hole,
      );
    }
    drag = null;
  };

  board.root.addEventListener("pointerdown", (event) => {
    const at = pointOf(board, event);
    const hole = holeAt(board, at, []);
    if (isOn() && hole !== null && board.scene.position.cells[hole] !== ".")
      drag = { hole, at, isUnderWay: false };
  });
  board.root.addEventListener("pointermove", (event) => {
    const at = pointOf(board, event);
    if (drag && !drag.isUnderWay && apart(at, drag.at) >= SWIPE) {
      drag.isUnderWay = true;
      lift(drag.hole);
      board.hand.away = drag.hole;
      render(board);
    }
    if (drag?.isUnderWay) carry(board, at);
  });
  board.root.addEventListener("pointerup", (event) =>
    end(holeAt(board, pointOf(board, event), [])),
  );
  board.root.addEventListener("pointercancel", () => end(null));
}
