// Many boards that all move by one socket: on the watch page, and on a club's
// projector.

import { cellsAfter, farPegs, HOLES, LAYOUTS } from "../board/geometry.js";
import { draw, find, make, set } from "../dom.js";
import { slowness, wantsMotion } from "../settings.js";

/** @typedef {import("../protocol.js").LiveBoard} Position */

const HOP = 180;
const POINTS = LAYOUTS[0];

const live = find("#live");
/** The last word on each game. */
let latest = /** @type {Position[]} */ ([]);
/** What each board shows, and whether it is on its way to something later. */
const shown =
  /** @type {WeakMap<Element, {position: Position, isMoving: boolean}>} */ (
    new WeakMap()
  );

/**
 * @param {Element} board
 * @param {string} cells
 * @param {number[]} colours
 * @param {number[]} path the last move, whose peg is drawn on top and returned
 */
function drawPegs(board, cells, colours, path) {
  const holes = HOLES.filter((hole) => cells[hole] !== ".");
  holes.sort((a, b) => Number(a === path.at(-1)) - Number(b === path.at(-1)));
  const pegs = holes.map((hole) => {
    const { x, y } = POINTS[hole];
    return draw("use", {
      href: `#peg-${colours[Number(cells[hole])]}`,
      x: String(x),
      y: String(y),
    });
  });
  const points = path
    .map((hole) => `${POINTS[hole].x},${POINTS[hole].y}`)
    .join(" ");
  find(".pegs", board).replaceChildren(
    draw("polyline", { class: "trail", points }),
    ...farPegs(path).map(ring),
    ...pegs,
  );
  return pegs[pegs.length - 1];
}

/** @param {number} hole */
function ring(hole) {
  return draw("circle", {
    class: "far-peg",
    cx: String(POINTS[hole].x),
    cy: String(POINTS[hole].y),
    r: "21",
  });
}

/**
 * @param {Element} peg which stands at the end of `path`
 * @param {number[]} path
 */
function slide(peg, path) {
  const end = POINTS[path[path.length - 1]];
  const frames = path.map((hole) => ({
    transform: `translate(${POINTS[hole].x - end.x}px, ${POINTS[hole].y - end.y}px)`,
  }));
  const flight = peg.animate(frames, {
    duration: HOP * slowness() * (path.length - 1),
    endDelay: HOP,
  });
  return flight.finished.catch(() => {});
}

/**
 * Shows the moves that lead to `position` if they are all known, and then
 * `position`.
 * @param {Element} board
 * @param {Position} position
 */
async function advance(board, position) {
  const before = shown.get(board);
  if (before?.isMoving || before?.position === position) return;
  const now = { position, isMoving: true };
  shown.set(board, now);
  const made = position.turns - (before?.position.turns ?? Infinity);
  const paths =
    made > 0 && made <= position.latest.length && wantsMotion()
      ? position.latest.slice(-made)
      : [];
  let cells = before?.position.cells ?? "";
  for (const path of paths.filter((path) => path.length)) {
    cells = cellsAfter(cells, path);
    await slide(drawPegs(board, cells, position.colours, path), path);
  }
  if (made !== 0 || cells !== position.cells)
    drawPegs(
      board,
      position.cells,
      position.colours,
      position.latest.at(-1) ?? [],
    );
  [...find(".players", board).children].forEach((name, seat) =>
    name.classList.toggle("to-move", seat === position.to_move),
  );
  set(board, "data-turns", String(position.turns));
  now.isMoving = false;
  advanceAll();
}

function advanceAll() {
  for (const position of latest) {
    const board = live.querySelector(`[data-game="${position.id}"]`);
    if (board) advance(board, position);
  }
}

/**
 * Boards that stay the same are kept, with their pegs in the air.
 * @param {string} html
 */
function replaceBoards(html) {
  const fresh = make("div", { innerHTML: html });
  const focused = live.querySelector(":focus");
  for (const board of fresh.querySelectorAll("li")) {
    const old = live.querySelector(`[data-game="${board.dataset.game}"]`);
    const isSame =
      old?.textContent === board.textContent &&
      old.getAttribute("data-colours") === board.dataset.colours;
    if (isSame) board.replaceWith(old);
  }
  live.replaceChildren(...fresh.childNodes);
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/** @param {import("../protocol.js").FeedMessage} message */
export function showLive(message) {
  if (message.type === "positions") latest = message.games;
  else if (message.type === "boards") replaceBoards(message.html);
  advanceAll();
}
