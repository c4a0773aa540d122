// Brings the board to the moves that it should show: one at a time, at a pace that can be followed.

import { slowness } from "../settings.js";
import { isSameMove } from "./state.js";

/** @typedef {import("./state.js").Move & {shown?: number, isPaced?: boolean}} Step */

/** The rest before a computer's move, which would otherwise come too soon to be seen. */
const REST = 380;
/** With more than this to catch up on, it jumps. */
const MOST_BEHIND = 7;

/**
 * @param {Step[]} shown the moves on the board at first
 * @param {{draw: (moves: Step[]) => void, fly: (seat: number, path: number[]) => Promise<void>, land: () => void}} board
 */
export function createPlayback(shown, board) {
  let wanted = shown;
  /** Rises whenever a run of animations is cut short. */
  let run = 0;
  let isRunning = false;

  const isBehind = () => shown.length < wanted.length;

  function jump() {
    run++;
    isRunning = false;
    board.land();
    board.draw((shown = wanted));
  }

  async function catchUp() {
    const mine = run;
    isRunning = true;
    while (isBehind()) {
      if (wanted[shown.length].isPaced) await new Promise((resolve) => setTimeout(resolve, REST * slowness()));
      if (mine !== run || !isBehind()) break;
      const move = wanted[shown.length];
      board.draw((shown = [...shown, move]));
      await board.fly(move.seat, move.path.slice(move.shown));
      if (mine !== run) break;
    }
    if (mine !== run) return;
    isRunning = false;
    board.draw(shown);
  }

  return {
    shown: () => shown,
    isSettled: () => !isRunning,

    /**
     * @param {Step[]} moves
     * @param {number} [mostBehind] how many moves it may animate to get there
     */
    show(moves, mostBehind = MOST_BEHIND) {
      wanted = moves;
      const follows = shown.every((move, index) => isSameMove(move, moves[index]));
      if (!follows || moves.length - shown.length > mostBehind || document.hidden) jump();
      else if (isBehind() && !isRunning) catchUp();
      else board.draw(shown);
    },

    hurry() {
      if (isRunning) jump();
    },
  };
}
