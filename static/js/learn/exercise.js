// A lesson, a puzzle or solitaire. The server is sent all the moves so far, and says how they stand.

import { messageOf, post } from "../api.js";
import { fly } from "../board/flight.js";
import { cellsAfter } from "../board/geometry.js";
import { unhop } from "../board/hand.js";
import { find, write } from "../dom.js";
import { celebrate } from "../table/confetti.js";
import { slowness } from "../settings.js";
import { tune } from "../sound.js";
import { createSolo, drawSolo, warn } from "./solo.js";
import { ends } from "../table/notation.js";
import { list, sentences, t } from "../words.js";

/**
 * @typedef {object} State
 * @property {string} name
 * @property {string} jumps
 * @property {{kind: "fill" | "gain" | "block" | "reach", number: number | null, moves: number}} goal
 * @property {number | null} reached the steps gained, or those that the rival could gain
 * @property {"playing" | "solved" | "failed" | "shown"} status the last is this page's own, for the solution
 * @property {string} cells
 * @property {number[][]} moves
 * @property {number[][]} legal
 * @property {number | null} best
 * @property {number} rating
 * @property {number | null} [rating_change]
 */

const BETWEEN_SHOWN_MOVES = 700;

const { state: json = "", moral = "", fewest } = find("#brief").dataset;
const task = find("#task").textContent;
const onward = find("#onward");
/** Each state since the start, so that an undo needs no server. */
let states = [/** @type {State} */ (JSON.parse(json))];
const [{ name, goal, jumps }] = states;
const now = () => states[states.length - 1];

const solo = createSolo({
  move,
  status,
  scene: () => ({
    position: { variant: { jumps }, cells: now().cells, seats: 2, turn: 0, legal: now().legal },
    viewer: 0,
    own: 0,
    trail: now().moves.at(-1) ?? [],
    finished: new Map(),
    advice: goal.kind === "reach" ? [goal.number ?? 0] : [],
  }),
  tools: {
    undo: { act: undo, works: canUndo },
    restart: { act: () => keep(1), works: () => states.length > 1 },
    solution: { act: () => showSolution().catch((error) => warn(solo, messageOf(error))), works: () => true },
    skip: { act: goOn, works: () => true },
  },
});
drawSolo(solo);

function undo() {
  if (!unhop(solo.board)) keep(states.length - 1);
}

/** @returns {boolean} */
function canUndo() {
  return solo.board.hand.path.length > 1 || (states.length > 1 && now().status !== "shown");
}

function goOn() {
  if (onward instanceof HTMLFormElement) find("button", onward).click();
  else onward.click();
}

/** @param {number} length how many states to keep */
function keep(length) {
  states = states.slice(0, length).map((state) => ({ ...state, best: now().best, rating: now().rating }));
  write(find("#task"), task);
  drawSolo(solo);
}

/**
 * Shows a move before the server has judged it.
 * @param {number[]} path
 * @param {number} shown
 * @param {State["status"]} status
 */
function show(path, shown, status) {
  states.push({ ...now(), status, cells: cellsAfter(now().cells, path), moves: [...now().moves, path], legal: [] });
  drawSolo(solo);
  return fly(solo.board, 0, path.slice(shown));
}

/**
 * @param {number[]} path
 * @param {number} shown
 */
async function move(path, shown) {
  const landed = show(path, shown, "playing");
  const guess = now();
  const answer = await post(`/exercises/${name}`, { moves: guess.moves }).catch(messageOf);
  if (answer.status !== "playing") await landed;
  if (now() !== guess) {
    // The move was taken back too late: what it did to the rating stands.
    if (typeof answer !== "string") states = states.map((state) => Object.assign(state, { rating: answer.rating }));
    return drawSolo(solo);
  }
  if (typeof answer === "string") {
    keep(states.length - 1);
    return warn(solo, answer);
  }
  states[states.length - 1] = answer;
  drawSolo(solo);
  if (answer.status === "solved" && moral) write(find("#task"), moral);
  if (answer.status !== "playing") tune(answer.status === "solved" ? "win" : "end");
  if (answer.status === "solved" && (name === "solitaire" || onward instanceof HTMLFormElement)) celebrate(0);
}

async function showSolution() {
  const { moves } = await post(`/exercises/${name}/solution`);
  keep(1);
  for (const path of moves) {
    const before = now();
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_SHOWN_MOVES * slowness()));
    if (now() !== before) return;
    const [landed, shown] = [show(path, 0, "shown"), now()];
    await landed;
    if (now() !== shown) return;
  }
}

/** @returns {{title: string, note: import("../table/status.js").Note}} */
function status() {
  const { status, moves } = now();
  const next = [{ label: onward.dataset.label ?? "", act: goOn, isPrimary: true }];
  const again = [{ label: t("try-again"), act: () => keep(1), isPrimary: true }];
  if (status === "shown") return { title: t("exercise-shown"), note: { text: list(moves.map(ends)), prompts: again } };
  if (name === "solitaire") {
    return { title: solitaireTitle(now()), note: { text: record(now()), prompts: status === "playing" ? [] : again } };
  }
  if (status === "solved") return { title: t("exercise-solved"), note: { text: rating(now()), prompts: next } };
  if (status === "failed") {
    return { title: t("exercise-failed"), note: { text: sentences(shortfall(now()), rating(now())), prompts: again } };
  }
  const number = Math.min(moves.length + 1, goal.moves);
  const title = goal.moves > 1 ? t("exercise-move-of", { number, moves: goal.moves }) : t("exercise-your-move");
  return { title, note: { text: rating(now()) } };
}

/** @param {State} state */
function solitaireTitle({ status, moves: { length: moves } }) {
  if (status === "playing") return moves ? t("solitaire-so-far", { moves }) : t("exercise-your-move");
  return status === "solved" ? t("solitaire-across", { moves }) : t("solitaire-too-long");
}

/** @param {State} state */
function record({ best }) {
  return sentences(best ? t("solitaire-own-best", { best }) : "", t("solitaire-fewest", { fewest }));
}

/** @param {State} state */
function rating({ rating, rating_change: change }) {
  if (!name.startsWith("puzzle")) return "";
  return change ? t("puzzle-rating-changed", { rating, change }) : t("puzzle-rating", { rating });
}

/** @param {State} state */
function shortfall({ reached }) {
  if (goal.kind === "gain") return t("exercise-short-of-gain", { gained: reached, steps: goal.number });
  if (goal.kind === "block") return t("exercise-short-of-block", { steps: reached });
  return goal.kind === "fill" ? t("exercise-short-of-fill") : t("exercise-short-of-ring");
}
