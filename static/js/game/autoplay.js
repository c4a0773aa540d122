// A finished game plays itself, with a pause, a speed and a scrubber.

import { find, set, write } from "../dom.js";
import { setPace } from "../settings.js";

/**
 * @typedef {object} Film what is played
 * @property {() => number} length in moves
 * @property {() => number} at how many of them are wanted on the board
 * @property {() => boolean} isMoving a peg is still on its way
 * @property {(moves: number) => void} show
 */

const PACES = [1, 2, 4];
/** Between two moves, at the usual pace. */
const REST = 450;

const button = find("#autoplay");
/** @type {HTMLInputElement} */
const scrubber = find("#scrubber");
let pace = PACES[0];

function choosePace() {
  pace = PACES[(PACES.indexOf(pace) + 1) % PACES.length];
  write(find("#pace :last-child"), `${pace}×`);
}

/** @param {Film} film */
function drawScrubber(film) {
  set(scrubber, "max", String(film.length()));
  scrubber.valueAsNumber = film.at();
}

/** @param {Film} film */
export function createAutoplay(film) {
  let timer = 0;

  const isPlaying = () => timer !== 0;

  function step() {
    if (film.at() >= film.length()) return pause();
    timer = setTimeout(step, REST / pace);
    const waits = document.hidden || document.querySelector("dialog[open]");
    if (!waits && !film.isMoving()) film.show(film.at() + 1);
  }

  /** From the start, if it is at the end. */
  function play() {
    timer = setTimeout(step, REST);
    setPace(pace);
    set(button, "aria-pressed", "true");
    film.show(film.at() < film.length() ? film.at() : 0);
  }

  /** @returns whether it was playing */
  function pause() {
    if (!isPlaying()) return false;
    clearTimeout(timer);
    timer = 0;
    setPace(1);
    set(button, "aria-pressed", "false");
    film.show(film.at());
    return true;
  }

  button.addEventListener("click", () => pause() || play());
  scrubber.addEventListener("input", () => {
    const wanted = scrubber.valueAsNumber;
    pause();
    film.show(wanted);
  });
  find("#pace").addEventListener("click", () => {
    choosePace();
    if (isPlaying()) setPace(pace);
  });
  return { play, pause, isPlaying, draw: () => drawScrubber(film) };
}
