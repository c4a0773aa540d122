// The seats' clocks, which run on between the server's readings.

import { write } from "../dom.js";
import { tune } from "../sound.js";

/** @param {number} ms */
export function clockText(ms) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const seconds = Math.ceil(ms / 1000);
  const [days, hours, minutes] = [seconds / 86_400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${days}d ${hours}h`;
  if (hours) return `${hours}h ${two(minutes)}`;
  return ms < 10_000 ? (Math.floor(ms / 100) / 10).toFixed(1) : `${minutes}:${two(seconds % 60)}`;
}

/**
 * @param {Element[]} faces
 * @param {(text: string) => void} say
 */
export function createClocks(faces, say) {
  /** @type {import("./state.js").State} */
  let state;
  let readAt = 0;
  let timer = 0;
  let hasWarned = false;

  /** @param {number} seat */
  function left(seat) {
    const { status, turn, moves, seats } = state;
    const runs = status === "playing" && seat === turn && moves.length >= seats.length && seats[seat].level === null;
    return Math.max(0, (seats[seat].clock_ms ?? 0) - (runs ? performance.now() - readAt : 0));
  }

  function tick() {
    const low = Math.min(30_000, (state.clock?.initial ?? Infinity) * 250);
    faces.forEach((face, seat) => {
      write(face, state.seats[seat].level === null ? clockText(left(seat)) : "");
      face.classList.toggle("is-low", left(seat) < low);
    });
    clearTimeout(timer);
    if (state.status !== "playing") return;
    if (!hasWarned && state.you.includes(state.turn) && left(state.turn) < low) {
      hasWarned = true;
      tune("alert");
      say(`${Math.round(left(state.turn) / 1000)} seconds left.`);
    }
    timer = setTimeout(tick, 100);
  }

  return {
    left,
    /** @param {import("./state.js").State} fresh */
    read(fresh) {
      [state, readAt] = [fresh, performance.now()];
      if (state.clock) tick();
    },
  };
}
