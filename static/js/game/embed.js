// A game in another site's frame. It follows and replays the game, and can do
// nothing in it.

import { createBoard, show } from "../board/board.js";
import { find, write } from "../dom.js";
import { listen } from "../pages/feed.js";
import { settings, wantsMotion } from "../settings.js";
import { variantOf } from "../table/variant.js";
import { t, tell } from "../words.js";
import { createAutoplay } from "./autoplay.js";
import { hurry, play } from "./playback.js";
import { leadInWords } from "./race.js";
import { afterMove, asShown, replay } from "./state.js";

/** @typedef {import("./state.js").Move} Move */

settings.sound = false;

const { dataset } = find("#game");
let state = asShown(JSON.parse(dataset.state ?? ""));
const shown = state.moves.slice(0, Number(dataset.shown));
/** How many moves to show, when looking back. */
let cursor = shown.length < state.moves.length ? shown.length : null;

/**
 * @param {Move[]} moves
 * @returns {import("../board/board.js").Scene}
 */
function sceneAfter(moves) {
  const { cells, finished } = replay(state, moves);
  const seats = state.seats.length;
  return {
    position: { variant: variantOf(state), cells, seats, turn: 0, legal: [] },
    colours: state.seats.map(({ colour }) => colour),
    viewer: null,
    own: null,
    trail: moves.at(-1)?.path ?? [],
    finished,
    advice: [],
  };
}

/** @param {Move[]} moves */
function headlineAfter(moves) {
  if (state.status === "waiting") return t("game-waiting");
  if (state.result && moves.length === state.moves.length)
    return tell("headline", state.result.facts.headline);
  return leadInWords(state, replay(state, moves).distances, moves.length);
}

function draw() {
  show(board, sceneAfter(playback.shown));
  write(find("#headline"), headlineAfter(playback.shown));
  autoplay.draw();
}

function update() {
  play(playback, state.moves.slice(0, cursor ?? undefined), 1);
}

/** @param {number} moves */
function showAfter(moves) {
  cursor = moves < state.moves.length ? Math.max(moves, 0) : null;
  hurry(playback);
  update();
}

/** @param {import("./state.js").Message} message */
function hear(message) {
  if (message.type === "moved") state = afterMove(state, message);
  else if (message.type !== "state") return;
  // The names above the board were written for a table that was not full.
  else if (state.status === "waiting" && message.status !== "waiting")
    location.reload();
  else state = message;
  update();
}

const nothing = () => {};
const board = createBoard(find("#board"), sceneAfter(shown), {
  move: nothing,
  refuse: nothing,
  hold: nothing,
  hurry: nothing,
});
/** @type {import("./playback.js").Playback} */
const playback = { shown, wanted: shown, run: null, board, draw };
const at = () => cursor ?? state.moves.length;
const autoplay = createAutoplay({
  length: () => state.moves.length,
  at,
  isMoving: () => playback.run !== null,
  show: showAfter,
});

for (const [id, moves] of Object.entries({ previous: -1, next: 1 })) {
  find(`#${id}`).addEventListener("click", (event) => {
    event.preventDefault();
    autoplay.pause();
    showAfter(at() + moves);
  });
}
update();
if (state.status !== "over")
  listen(`/api/v1/games/${state.id}/socket`, hear, {
    fields: { spectator: "1", anonymous: "true" },
  });
else if (cursor === null && wantsMotion()) autoplay.play();
