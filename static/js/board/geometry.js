// The star's shape. Whether a move is legal is never decided here: the server says.

const ROWS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const TIPS = [0, 10, 98, 120, 110, 22];

/** The drawing's size, and the distance between holes in it. */
export const WIDTH = 552;
export const HEIGHT = 634;
export const LEFT = -276;
export const TOP = -314;
export const SPACING = 40;

/** By home camp. */
export const COLOURS = ["red", "yellow", "green", "blue", "purple", "white"];

/** Half-holes right of the centre and rows above it, by id. */
const PLACES = ROWS.flatMap((length, row) => Array.from({ length }, (_, index) => [2 * index + 1 - length, row - 8]));

export const NAMES = ROWS.flatMap((length, row) =>
  Array.from({ length }, (_, index) => String.fromCharCode(97 + row) + (index + 1)),
);

export const HOLES = NAMES.map((_, hole) => hole);

/** @typedef {{x: number, y: number}} Point */

/**
 * Where each hole is drawn when camp `bottom` is at the bottom.
 * @param {number} bottom
 * @returns {Point[]}
 */
export function layout(bottom) {
  return PLACES.map(([x, y]) => {
    for (let turns = bottom; turns % 6; turns++) [x, y] = [(x + 3 * y) / 2, (y - x) / 2];
    return { x: x * 20, y: Math.round(-y * 346.41) / 10 };
  });
}

/**
 * @param {number} from
 * @param {number} to
 */
export function steps(from, to) {
  const [across, rows] = [0, 1].map((axis) => Math.abs(PLACES[from][axis] - PLACES[to][axis]));
  return Math.max(rows, (across + rows) / 2);
}

/**
 * Each hole that a jump from `from` could land in, with the hole that it would pass over.
 * @param {number} from
 */
export function jumpLines(from) {
  const [x, y] = PLACES[from];
  return HOLES.filter((over) => steps(from, over) === 1)
    .map((over) => ({
      over,
      to: PLACES.findIndex(([a, b]) => a === 2 * PLACES[over][0] - x && b === 2 * PLACES[over][1] - y),
    }))
    .filter(({ to }) => to >= 0);
}

/**
 * @param {number} seats
 * @param {number} seat
 */
export function home(seats, seat) {
  return Math.floor((seat * 6) / seats);
}

/** @param {number} camp a home camp */
export function targetTip(camp) {
  return TIPS[(camp + 3) % 6];
}

/**
 * The camp that a hole is in, or -1 in the centre.
 * @param {number} hole
 */
export function campOf(hole) {
  return TIPS.findIndex((tip) => steps(hole, tip) <= 3);
}

/** @param {number[]} path */
export function pathName(path) {
  return path.map((hole) => NAMES[hole]).join("-") || "pass";
}
