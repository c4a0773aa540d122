// The game in words, for a screen reader: announcements, and answers to questions about the board.

import { movesOf } from "../board/choice.js";
import { HOLES, NAMES, steps } from "../board/geometry.js";
import { find, make } from "../dom.js";
import { called, PLACES } from "./state.js";

/** @typedef {import("./state.js").State} State */

const KEPT = 30;

/** @param {string} text */
export function say(text) {
  const log = find("#speech");
  log.append(make("p", { textContent: text }));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}

/**
 * @param {State} state
 * @param {import("./state.js").Move} move
 */
export function moveInWords(state, { seat, path }) {
  const [from, to] = [path[0], path[path.length - 1]];
  if (!path.length) return `${called(state, seat)} had no move, and passed.`;
  const how = steps(from, to) === 1 ? "stepped" : "jumped";
  const via = path.length > 2 ? `, by way of ${names(path.slice(1, -1))}` : "";
  return `${called(state, seat)} ${how} from ${NAMES[from]} to ${NAMES[to]}${via}.`;
}

/** @param {number[]} holes */
function names(holes) {
  return holes.map((hole) => NAMES[hole]).join(", ");
}

/**
 * Announces what has happened between two states. A fresh state after a reconnection repeats nothing.
 * @param {State} before
 * @param {State} after
 * @param {string} turn whose turn it is, in words
 */
export function announce(before, after, turn) {
  if (after.seq === before.seq) return;
  if (before.status === "waiting" && after.status === "playing") say("The game has started.");
  if (after.moves.length < before.moves.length) say("The move was taken back.");
  after.moves.slice(before.moves.length).forEach((move) => say(moveInWords(after, move)));
  if (after.result)
    return say(`${after.result.headline}. ${after.result.detail} ${after.result.rating}`.replace("!.", "!"));
  after.seats.forEach(({ place }, seat) => {
    if (place && !before.seats[seat].place) say(`${called(after, seat)} came ${PLACES[place - 1]}.`);
  });
  if (after.you.includes(after.turn)) say(`${turn}.`);
}

/**
 * @param {import("../board/choice.js").Position} position
 * @param {number} hole
 */
export function movesInWords(position, hole) {
  const moves = movesOf(position, hole);
  const ends = (/** @type {boolean} */ isStep) =>
    names(moves.filter((path) => (steps(path[0], path[1]) === 1) === isStep).map((path) => path[path.length - 1]));
  const ways = [ends(true) && `step to ${ends(true)}`, ends(false) && `jump to ${ends(false)}`].filter(Boolean);
  return ways.length ? `${NAMES[hole]} can ${ways.join(", or ")}.` : `You have no move from ${NAMES[hole]} now.`;
}

/**
 * @param {State} state
 * @param {string} cells
 * @param {boolean} own whether to list the viewer's pegs or the others
 */
export function pegsInWords(state, cells, own) {
  const yours = state.you.includes(state.turn) ? state.turn : (state.you[0] ?? 0);
  const pegs = (/** @type {number} */ seat) => names(HOLES.filter((hole) => cells[hole] === String(seat))) || "none";
  const seats = state.seats.map((_, seat) => seat).filter((seat) => (seat === yours) === own);
  return seats.map((seat) => `${called(state, seat)}: ${pegs(seat)}.`).join(" ");
}
