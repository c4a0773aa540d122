// What the page shows, worked out from the model and the moves that the board has got to.

import { find, root, set, write } from "../dom.js";
import { drawSeats } from "./seats.js";
import { replay } from "./state.js";
import { drawStatus, headline, midChain, question, remark } from "./status.js";

/**
 * @typedef {import("./state.js").Move} Move
 * @typedef {import("./status.js").Note} Note
 *
 * @typedef {object} Model
 * @property {import("./state.js").State} state the last word of the server
 * @property {number | null} cursor how many moves to show, when looking back
 * @property {import("./playback.js").Step | null} pending the viewer's move, sent and not yet answered
 * @property {import("./socket.js").Link} link
 * @property {import("./state.js").Presence | null} presence
 * @property {number[]} held the peg in hand and its hops so far
 * @property {boolean} mayStop whether those hops are a move
 * @property {Note | null} note
 * @property {{path: number[], isWhole: boolean} | null} hint
 * @property {import("../learn/review.js").Reviewer | null} review
 *
 * @typedef {{send: (action: object) => void, confirm: () => void, cancel: () => void}} Actions
 */

const TITLE = document.title;
const LINKS = { connecting: "Connecting…", live: "Live", offline: "Offline", blocked: "Offline" };
const BLOCKED =
  "The WebSocket upgrade isn't getting through. A proxy has to pass on the Upgrade and Connection headers.";

/**
 * The seat whose move comes after those shown.
 * @param {Model} model
 * @param {Move[]} shown
 */
function turnAfter({ state: { moves, turn, seats } }, shown) {
  if (shown.length <= moves.length) return moves[shown.length]?.seat ?? turn;
  const following = seats.map((_, index) => (turn + 1 + index) % seats.length);
  return following.find((seat) => seats[seat].place === null) ?? turn;
}

/**
 * @param {Model} model
 * @param {Move[]} shown
 * @returns {import("../board/render.js").Scene}
 */
export function sceneOf(model, shown) {
  const { state, hint } = model;
  const { cells, finished } = replay(state, shown);
  const isCurrent = shown.length === state.moves.length && !model.pending;
  const turn = turnAfter(model, shown);
  const scene = {
    position: { cells, seats: state.seats.length, turn, legal: (isCurrent && state.legal) || [] },
    viewer: state.you[0] ?? null,
    own: state.you.includes(turn) ? turn : (state.you[0] ?? null),
    trail: shown.at(-1)?.path ?? [],
    finished,
    advice: hint && isCurrent ? hint.path.slice(0, hint.isWhole ? undefined : 1) : [],
  };
  return model.review?.scene(scene, shown.length) ?? scene;
}

/**
 * The most pressing thing to say.
 * @param {Model} model
 * @param {Actions} actions
 * @param {Note} [verdict] what a review says of the move that is shown
 * @returns {Note}
 */
function noteOf({ state, link, presence, held, mayStop, note, cursor }, actions, verdict) {
  if (link === "blocked" && state.status !== "over") return { text: BLOCKED, isWarning: true };
  if (held.length > 1) return midChain(mayStop, note, actions);
  const asked = question(state, presence, actions.send);
  if (asked?.prompts) return asked;
  if (note || verdict) return { text: "", ...verdict, ...note };
  if (link === "offline" && state.status !== "over")
    return { text: "The connection is lost. Reconnecting…", isWarning: true };
  if (cursor !== null) return { text: `Move ${cursor} of ${state.moves.length}.` };
  if (state.rematch) {
    const act = () => location.assign(`${root}/game/${state.rematch}`);
    return { text: state.result?.detail ?? "", prompts: [{ label: "Next game", act }] };
  }
  return asked ?? (state.result ? { text: state.result.detail } : remark(state));
}

/**
 * @param {Model} model
 * @param {Move[]} shown
 * @param {Actions} actions
 */
export function drawPage(model, shown, actions) {
  const { state, link, presence, cursor } = model;
  const turn = turnAfter(model, shown);
  const isAtEnd = shown.length >= state.moves.length;
  const result = isAtEnd || cursor !== null ? state.result : undefined;

  const looksBack = cursor !== null && !result;
  const { cells, distances } = replay(state, shown);
  const verdict = model.review?.draw(shown.length, cells, turn);
  const title = looksBack ? "Looking back" : (result?.headline ?? headline(state, turn));
  drawStatus(verdict?.title ?? title, noteOf(model, actions, verdict?.note));
  const toMove = state.status === "waiting" || (isAtEnd && result) ? null : turn;
  drawSeats(state, { distances, made: shown.length, turn: toMove }, presence);

  set(find("#game"), "data-status", state.status);
  set(find("#link"), "data-link", link === "blocked" ? "offline" : link);
  write(find("#link"), state.status === "over" ? "" : LINKS[link]);
  write(
    find("#watching"),
    presence?.watching && link === "live" && state.status !== "over" ? `${presence.watching} watching` : "",
  );
  write(find("#stakes"), state.result?.rating || (state.unrated_because ?? "Rated."));
  if (state.status !== "waiting") document.querySelector("#waiting")?.remove();
  document.title = state.legal ? `● Your turn · ${TITLE}` : TITLE;
}
