// What the server says about a game, and what follows from it.

import { home, HOLES, steps, targetTip } from "../board/geometry.js";

/**
 * @typedef {{seat: number, path: number[]}} Move
 * @typedef {{kind: "draw" | "takeback" | "rematch", seats: number[]}} Offer
 *
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string} label
 * @property {string | null} player
 * @property {number | null} level
 * @property {number} distance
 * @property {number} idle
 * @property {number | null} place
 * @property {number | null} placed_after
 * @property {number | null} clock_ms
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {string} id
 * @property {number} seq
 * @property {"waiting" | "playing" | "over"} status
 * @property {string | null} reason
 * @property {string} rules
 * @property {boolean} rated
 * @property {boolean} imported
 * @property {string} [unrated_because]
 * @property {{initial?: number, days?: number} | null} clock
 * @property {number} turn
 * @property {number[]} you
 * @property {number} host
 * @property {{cells: string, turn: number}} start
 * @property {Seat[]} seats
 * @property {Move[]} moves
 * @property {number[][]} [legal]
 * @property {Offer | null} offer
 * @property {string | null} rematch
 * @property {{headline: string, detail: string, rating: string, next_level: number | null}} [result]
 *
 * @typedef {Move & {type: "moved", seq: number, distance: number, idle: number, turn: number, clocks_ms?: number[], legal?: number[][]}} Moved
 * @typedef {{type: "presence", watching: number, present: number[], gone: number[]}} Presence
 * @typedef {State | Moved | Presence
 *   | {type: "offer", offer: Offer | null}
 *   | {type: "said", seat: number, text: string}
 *   | {type: "hint", path: number[]}
 *   | {type: "error", code: string, message: string}} Message
 */

export const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth"];

/**
 * Nobody moves in an imported game, so to the page it is over even if its record is unfinished.
 * @param {State} state
 * @returns {State}
 */
export function asShown(state) {
  return state.imported ? { ...state, status: "over", clock: null } : state;
}

/**
 * @param {State} state
 * @param {Moved} moved
 * @returns {State}
 */
export function afterMove(state, { seq, seat, path, distance, idle, turn, clocks_ms, legal }) {
  const seats = state.seats.map((old, index) => ({
    ...old,
    ...(index === seat && { distance, idle }),
    clock_ms: clocks_ms?.[index] ?? null,
  }));
  return { ...state, seq, turn, legal, seats, moves: [...state.moves, { seat, path }] };
}

/**
 * The board after `moves`, and each seat's distance on it. While a game goes on without a seat, its pegs are lifted.
 * @param {State} state
 * @param {Move[]} moves
 */
export function replay({ start, seats, status, moves: all }, moves) {
  const cells = [...start.cells];
  /** @type {Map<number, number>} */
  const finished = new Map();
  const pegsOf = (/** @type {number} */ seat) => HOLES.filter((hole) => cells[hole] === String(seat));
  /** @type {number[][]} */
  const lifted = [];

  for (let made = 0; made <= moves.length; made++) {
    seats.forEach(({ placed_after, place }, seat) => {
      if (placed_after !== made || (status === "over" && made === all.length)) return;
      lifted[seat] = pegsOf(seat);
      for (const hole of lifted[seat]) {
        cells[hole] = ".";
        if (place !== null && steps(hole, targetTip(home(seats.length, seat))) <= 4) finished.set(hole, seat);
      }
    });
    const path = moves[made]?.path ?? [];
    if (path.length) [cells[path[0]], cells[path[path.length - 1]]] = [".", cells[path[0]]];
  }

  const distances = seats.map((_, seat) => {
    const tip = targetTip(home(seats.length, seat));
    return (lifted[seat] ?? pegsOf(seat)).reduce((sum, hole) => sum + steps(hole, tip), -20);
  });
  return { cells: cells.join(""), finished, distances };
}

/**
 * @param {Move} a
 * @param {Move | undefined} b
 */
export function isSameMove(a, b) {
  return a.seat === b?.seat && a.path[0] === b.path[0] && a.path.at(-1) === b.path.at(-1);
}

/**
 * Whether the viewer is the only person at the table.
 * @param {State} state
 */
export function isAlone({ seats, you }) {
  return you.length > 0 && seats.every(({ level }, seat) => level !== null || you.includes(seat));
}

/**
 * What to call a seat when speaking to the viewer.
 * @param {State} state
 * @param {number} seat
 */
export function called({ you, seats }, seat) {
  return you.length === 1 && you[0] === seat ? "You" : seats[seat].label;
}

/** @param {State} state */
export function canReview({ status, seats, moves }) {
  return status === "over" && seats.length === 2 && moves.length > 1;
}
