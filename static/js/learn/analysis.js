// The analysis board: move both sides or set the pegs anywhere, and see the best moves.

import { cellsAfter } from "../board/geometry.js";
import { find, make, root, set, write } from "../dom.js";
import { say } from "../game/speech.js";
import { enableSharing } from "../share.js";
import { messageOf, post } from "./api.js";
import { analysisPath, offerToPlayOn } from "./onward.js";
import { createTable } from "./table.js";
import { ends, leadInWords, SIDES, tenths } from "./words.js";

/**
 * A position, and what the server has said of it so far.
 * @typedef {import("./onward.js").Spot & {
 *   trail: number[], legal?: number[][], winner?: number | null, lines?: {path: number[], lead: number}[]
 * }} Step
 */

const { cells = "", turn, rules = "" } = find("#brief").dataset;
/** @type {Step[]} */
let steps = [{ cells, turn: Number(turn), rules, trail: [] }];
let at = 0;
/** While pegs are being set up: the one that is lifted, if any. */
let lifted = /** @type {number[] | null} */ (null);
/** Which of the best moves is drawn on the board. */
let previewed = 0;
const now = () => steps[at];

const buttons = [0, 1, 2].map((rank) => {
  const preview = () => ((previewed = rank), table.draw());
  const button = make("button", { type: "button", onpointerenter: preview, onfocus: preview });
  button.append(make("span"), make("small"));
  button.addEventListener("click", () =>
    now()
      .lines?.slice(rank, rank + 1)
      .forEach(({ path }) => move(path, 0)),
  );
  return find("#best").appendChild(button);
});

const table = createTable({
  move,
  status,
  tap: (hole) => lifted && setUp(hole),
  scene: () => ({
    position: { ...now(), seats: 2, legal: (!lifted && now().legal) || [] },
    viewer: 0,
    own: now().turn,
    trail: now().trail,
    finished: new Map(),
    advice: lifted ?? now().lines?.[previewed]?.path ?? [],
  }),
  tools: {
    back: { act: () => go(at - 1), works: () => at > 0 },
    forward: { act: () => go(at + 1), works: () => at < steps.length - 1 },
    "set-up": { act: toggleSetUp, works: () => true },
    share: { act: () => /** @type {HTMLDialogElement} */ (find("#sharing")).showModal(), works: () => true },
  },
});

enableSharing(say);
find("#paste").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = /** @type {HTMLInputElement} */ (find("#paste input")).value.replace(/\s/g, "").replaceAll("…", "...");
  const link = new URLSearchParams(text.includes("?") ? text.split("?")[1] : { cells: text });
  const turn = Number(link.get("turn") ?? now().turn);
  place({ cells: link.get("cells") ?? text, turn, rules: link.get("rules") ?? now().rules });
});
find("#other-rules").addEventListener("click", (event) => {
  event.preventDefault();
  place({ ...now(), rules: now().rules === "open" ? "classic" : "open" });
});
addEventListener("keydown", ({ key, target, defaultPrevented }) => {
  const tool = { ArrowLeft: "#back", ArrowRight: "#forward" }[key];
  if (tool && !defaultPrevented && !(/** @type {Element} */ (target).closest("input, select"))) find(tool).click();
});
go(0);

/**
 * @param {string} path
 * @param {import("./onward.js").Spot} spot
 */
function ask(path, { cells, turn, rules }) {
  return post(path, { position: { cells, turn }, rules });
}

/** @param {number} index */
async function go(index) {
  [at, previewed] = [index, 0];
  const step = now();
  draw();
  try {
    if (!step.legal) Object.assign(step, await ask("/positions", step));
    if (step !== now()) return;
    draw();
    if (!step.lines && step.winner === null && !lifted) Object.assign(step, await ask("/analysis", step));
    if (step === now()) draw();
  } catch (error) {
    table.warn(messageOf(error));
  }
}

/** @param {Step} step */
function add(step) {
  steps = [...steps.slice(0, at + 1), step];
  go(at + 1);
}

/**
 * @param {number[]} path
 * @param {number} shown
 */
function move(path, shown) {
  const { cells, turn, rules } = now();
  add({ cells: cellsAfter(cells, path), turn: 1 - turn, rules, trail: path });
  table.fly(turn, path.slice(shown));
}

/**
 * Goes to a position that no move led to, if the server finds it possible.
 * @param {import("./onward.js").Spot} spot
 */
function place({ cells, turn, rules }) {
  ask("/positions", { cells, turn, rules }).then(
    (answer) => add({ cells, rules, trail: [], ...answer }),
    (error) => table.warn(messageOf(error).replace("game", "position")),
  );
}

function toggleSetUp() {
  lifted = lifted ? null : [];
  go(at);
}

/** @param {number} hole */
function setUp(hole) {
  const [from] = lifted ?? [];
  const isEmpty = now().cells[hole] === ".";
  lifted = isEmpty || hole === from ? [] : [hole];
  draw();
  if (isEmpty && from !== undefined) place({ ...now(), cells: cellsAfter(now().cells, [from, hole]) });
}

/** @returns {{title: string, note: import("../game/status.js").Note}} */
function status() {
  const { turn, winner, lines } = now();
  if (lifted) {
    const prompts = [
      { label: `${SIDES[1 - turn]} first`, act: () => place({ ...now(), turn: 1 - turn }) },
      { label: "Done", act: toggleSetUp, isPrimary: true },
    ];
    return {
      title: "Set up",
      note: { text: lifted.length ? "Now tap an empty hole." : "Tap any peg to lift it.", prompts },
    };
  }
  if (typeof winner === "number") return { title: `${SIDES[winner]} has won`, note: { text: "The target is filled." } };
  const text = lines ? leadInWords(turn ? -lines[0].lead : lines[0].lead, SIDES) : "Thinking…";
  return { title: `${SIDES[turn]} to move`, note: { text } };
}

function draw() {
  const step = now();
  buttons.forEach((button, rank) => {
    const line = lifted ? undefined : step.lines?.[rank];
    write(button.children[0], line ? ends(line.path) : "–");
    write(button.children[1], line ? `${tenths(Math.abs(line.lead))} ${line.lead < 0 ? "behind" : "ahead"}` : "");
    set(button, "aria-disabled", String(!line));
  });
  write(find("h1 small"), step.rules === "open" ? "Open rules" : "Classic rules");
  write(find("#other-rules"), step.rules === "open" ? "Use classic rules" : "Use open rules");
  set(find("#share-link"), "value", find("#share-link").dataset.site + analysisPath(step));
  if (!location.href.endsWith(analysisPath(step))) history.replaceState(null, "", root + analysisPath(step));
  offerToPlayOn(step, typeof step.winner === "number" ? null : step.turn);
  table.draw();
}
