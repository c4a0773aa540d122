// A lesson, a puzzle or solitaire. The server is sent all the moves so far, and says how they stand.

import { cellsAfter } from "../board/geometry.js";
import { find, write } from "../dom.js";
import { celebrate } from "../game/result.js";
import { slowness } from "../settings.js";
import { tune } from "../sound.js";
import { messageOf, post } from "./api.js";
import { createTable } from "./table.js";
import { count, ends } from "./words.js";

/**
 * @typedef {object} State
 * @property {string} name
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
const [{ name, goal }] = states;
const now = () => states[states.length - 1];

const table = createTable({
  move,
  status,
  scene: () => ({
    position: { cells: now().cells, seats: 2, turn: 0, legal: now().legal },
    viewer: 0,
    own: 0,
    trail: now().moves.at(-1) ?? [],
    finished: new Map(),
    advice: goal.kind === "reach" ? [goal.number ?? 0] : [],
  }),
  tools: {
    undo: { act: () => keep(states.length - 1), works: () => states.length > 1 && now().status !== "shown" },
    restart: { act: () => keep(1), works: () => states.length > 1 },
    solution: { act: () => showSolution().catch((error) => table.warn(messageOf(error))), works: () => true },
    skip: { act: goOn, works: () => true },
  },
});
table.draw();

function goOn() {
  if (onward instanceof HTMLFormElement) onward.submit();
  else onward.click();
}

/** @param {number} length how many states to keep */
function keep(length) {
  states = states.slice(0, length).map((state) => ({ ...state, best: now().best, rating: now().rating }));
  write(find("#task"), task);
  table.draw();
}

/**
 * Shows a move before the server has judged it.
 * @param {number[]} path
 * @param {number} shown
 * @param {State["status"]} status
 */
function show(path, shown, status) {
  states.push({ ...now(), status, cells: cellsAfter(now().cells, path), moves: [...now().moves, path], legal: [] });
  table.draw();
  return table.fly(0, path.slice(shown));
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
  if (now() !== guess) return;
  if (typeof answer === "string") {
    keep(states.length - 1);
    return table.warn(answer);
  }
  states[states.length - 1] = answer;
  table.draw();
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

/** @returns {{title: string, note: import("../game/status.js").Note}} */
function status() {
  const { status, moves, reached, best, rating, rating_change: change } = now();
  const next = [{ label: onward.dataset.label ?? "", act: goOn, isPrimary: true }];
  const again = [{ label: "Try again", act: () => keep(1), isPrimary: true }];
  const changed = change ? ` (${change < 0 ? "−" : "+"}${Math.abs(change)})` : "";
  const standing = name.startsWith("puzzle") ? `Your puzzle rating is ${rating}${changed}.` : "";

  if (status === "shown")
    return { title: "Like this", note: { text: moves.map(ends).join(", then "), prompts: again } };
  if (name === "solitaire") {
    const text = `${best ? `Your best is ${best}. ` : ""}The fewest possible is ${fewest}.`;
    const made = count(moves.length, "move");
    if (status === "playing") return { title: moves.length ? `${made} so far` : "Your move", note: { text } };
    return { title: status === "solved" ? `Across in ${made}!` : "Out of moves", note: { text, prompts: again } };
  }
  if (status === "solved") return { title: "Well done!", note: { text: standing, prompts: next } };
  if (status === "failed") {
    const why = {
      fill: "Not every peg is in.",
      reach: "No peg has reached the ring.",
      gain: `That gained ${reached} of the ${goal.number} steps.`,
      block: `Blue can still gain ${reached} steps.`,
    };
    return { title: "Not quite", note: { text: `${why[goal.kind]} ${standing}`, prompts: again } };
  }
  const title = goal.moves > 1 ? `Move ${Math.min(moves.length + 1, goal.moves)} of ${goal.moves}` : "Your move";
  return { title, note: { text: standing } };
}
