// Draws the page from the model and the moves that the board has got to.

import { showAddress } from "../address.js";
import { show } from "../board/board.js";
import { find, set, siteName, write } from "../dom.js";
import { drawStatus } from "../table/status.js";
import { t, tell } from "../words.js";
import { browse } from "./actions.js";
import { send } from "./sending.js";
import { keepAwake } from "./awake.js";
import { drawClocks } from "./clocks.js";
import { drawLook } from "./look.js";
import { hintOf } from "./model.js";
import { drawMoves } from "./moves.js";
import { headline, noteOf, stakes } from "./notes.js";
import { play } from "./playback.js";
import { drawQuestion } from "./questions.js";
import { leadInWords } from "./race.js";
import { drawResult } from "./result.js";
import { drawScore } from "./score.js";
import { drawSeats } from "./seats.js";
import { drawSharing } from "./sharing.js";
import { initialSeconds, isComputers, replay, versus } from "./state.js";
import { variantOf } from "../table/variant.js";
import { drawTools } from "./tools.js";
import { drawWaiting } from "./waiting.js";

/**
 * @typedef {import("./state.js").Move} Move
 * @typedef {import("./model.js").Model} Model
 * @typedef {import("./model.js").Page} Page
 */

/**
 * The seat whose move comes after those shown.
 * @param {import("./state.js").State} state
 * @param {Move[]} shown
 */
function turnAfter({ moves, turn, seats }, shown) {
  if (shown.length <= moves.length) return moves[shown.length]?.seat ?? turn;
  const following = seats.map((_, index) => (turn + 1 + index) % seats.length);
  return following.find((seat) => seats[seat].lifted_after === null) ?? turn;
}

/**
 * @param {Model} model
 * @param {Move[]} shown
 * @param {ReturnType<typeof replay>} [replayed] the board after those moves
 * @returns {import("../board/board.js").Scene}
 */
export function sceneOf(model, shown, replayed = replay(model.state, shown)) {
  const { state } = model;
  const { cells, finished } = replayed;
  const isCurrent = shown.length === state.moves.length && !model.pending;
  const [turn, hint] = [turnAfter(state, shown), hintOf(model)];
  const scene = {
    position: {
      variant: variantOf(state),
      cells,
      seats: state.seats.length,
      turn,
      legal: (isCurrent && state.legal) || [],
    },
    colours: state.seats.map(({ colour }) => colour),
    viewer: state.you[0] ?? null,
    own: state.you.includes(turn) ? turn : (state.you[0] ?? null),
    trail: shown.at(-1)?.path ?? [],
    finished,
    isTimed: state.ticking !== null && initialSeconds(state.clock) !== null,
    advice:
      hint && isCurrent ? hint.path.slice(0, hint.isWhole ? undefined : 1) : [],
  };
  return model.review?.scene(scene, shown.length) ?? scene;
}

/**
 * Sets the board on its way to the moves that the model wants shown.
 * @param {Page} page
 * @param {number} [mostBehind] when the viewer is stepping through the moves
 */
export function update(page, mostBehind) {
  const { state, cursor, pending } = page;
  const isPaced = (/** @type {number} */ seat) =>
    mostBehind === undefined && isComputers(state, seat);
  const moves = state.moves
    .slice(0, cursor ?? undefined)
    .map((made) => ({ ...made, isPaced: isPaced(made.seat) }));
  play(
    page.playback,
    pending && cursor === null ? [...moves, pending] : moves,
    mostBehind,
  );
}

/** @param {Page} page */
export function draw(page) {
  const replayed = replay(page.state, page.playback.shown);
  show(page.board, sceneOf(page, page.playback.shown, replayed));
  drawPanel(page, replayed);
}

/**
 * All but the board.
 * @param {Page} page
 * @param {ReturnType<typeof replay>} [replayed] the board after the moves that are shown
 */
export function drawPanel(
  page,
  replayed = replay(page.state, page.playback.shown),
) {
  const { state, presence, cursor } = page;
  const { shown } = page.playback;
  const turn = turnAfter(state, shown);
  const isAtEnd = shown.length >= state.moves.length;
  const { cells, distances } = replayed;

  const verdict = page.review?.draw(page, cells, turn);
  const note = noteOf(page, (action) => send(page, action), verdict?.note);
  const isRacing = state.status === "playing" || !isAtEnd;
  const isOnlooker = !state.you.length || page.autoplay.isPlaying();
  const lead =
    isRacing && isOnlooker && leadInWords(state, distances, shown.length);
  drawStatus(verdict?.title ?? (lead || titleOf(page, turn, isAtEnd)), {
    prompts: wayBack(page),
    ...note,
  });
  const toMove =
    state.status === "waiting" || (isAtEnd && state.result) ? null : turn;
  drawSeats(state, { distances, made: shown.length, turn: toMove }, presence);
  drawMoves(cursor === null ? shown : state.moves, state.seats, shown.length);
  drawLook(state);
  drawWaiting(state);
  drawClocks(page);
  drawTools(page);
  drawQuestion(page);
  drawSharing(page);
  page.autoplay.draw();
  drawScore(state);
  drawResult(page);
  drawSurroundings(page);
  drawAddress(page.autoplay.isPlaying() ? null : cursor, page.review !== null);
  keepAwake(state);
}

/**
 * On a phone, the replay's own buttons are out of sight during a game.
 * @param {Page} page
 */
function wayBack(page) {
  const isLookingBack = page.cursor !== null && page.state.status === "playing";
  return isLookingBack
    ? [{ label: t("replay-last"), act: () => browse(page, Infinity) }]
    : [];
}

/**
 * @param {number | null} cursor
 * @param {boolean} isReviewed
 */
function drawAddress(cursor, isReviewed) {
  const address = new URL(location.href);
  address.searchParams.delete("replay");
  if (isReviewed) address.searchParams.set("review", "on");
  if (cursor === null) address.searchParams.delete("move");
  else address.searchParams.set("move", String(cursor));
  showAddress(address.href);
}

/**
 * @param {Model} model
 * @param {number} turn
 * @param {boolean} isAtEnd
 */
function titleOf(model, turn, isAtEnd) {
  const { state, cursor } = model;
  if (state.result && (isAtEnd || cursor !== null))
    return tell("headline", state.result.facts.headline);
  return cursor === null ? headline(state, turn) : t("looking-back");
}

/** @param {Model} model */
function drawSurroundings({ state, link, presence }) {
  const isOn = state.status !== "over";

  const shownLink = link === "blocked" ? "offline" : link;
  const watching = link === "live" && isOn ? presence?.watching : 0;

  set(find("#game"), "data-status", state.status);
  set(find("#link"), "data-link", shownLink);
  write(
    find("#link"),
    isOn && shownLink === "offline" ? t("link-offline") : "",
  );
  write(find("#watching"), watching ? t("watching", { watching }) : "");
  write(find("#stakes"), stakes(state));
  write(
    find("#kind"),
    !isOn ? "" : state.rated ? t("rated") : t("terms-unrated"),
  );
  write(find("h1"), versus(state));
  const title = `${versus(state)} · ${siteName}`;
  const hasJustStarted =
    state.status === "playing" &&
    state.you.length > 0 &&
    state.moves.length === 0;
  const news = state.legal
    ? t("your-turn")
    : hasJustStarted
      ? t("title-started")
      : "";
  document.title = news ? `● ${news} · ${title}` : title;
}
