// The game's page: messages change the model, and the page is drawn from it.

import { createBoard } from "../board/board.js";
import { pathName } from "../board/geometry.js";
import { find, root } from "../dom.js";
import { enableSharing } from "../share.js";
import { tune } from "../sound.js";
import { clockText, createClocks } from "./clocks.js";
import { listenToCommands } from "./commands.js";
import { createMoveList } from "./moves.js";
import { drawPage, sceneOf } from "./page.js";
import { createPlayback } from "./playback.js";
import { createResult } from "./result.js";
import { cards, showPhrase } from "./seats.js";
import { connect } from "./socket.js";
import { announce, moveInWords, movesInWords, pegsInWords, say } from "./speech.js";
import { afterMove, asShown, called } from "./state.js";
import { headline, question, remark } from "./status.js";
import { createTools } from "./tools.js";

/** A computer that takes longer than this is waiting for its turn on a busy server. */
const BUSY_AFTER = 4000;

const first = asShown(JSON.parse(find("#game").dataset.state ?? ""));
const asked = Number(new URLSearchParams(location.search).get("move") ?? Infinity);

/** @type {import("./page.js").Model} */
const model = {
  state: first,
  cursor: asked < first.moves.length ? asked : null,
  pending: null,
  link: "connecting",
  presence: null,
  held: [],
  mayStop: false,
  note: null,
  hint: null,
  review: null,
};
let hasResultToShow = false;
let busyTimer = 0;

const opening = first.moves.slice(0, model.cursor ?? undefined);
const board = createBoard(find("#board"), sceneOf(model, opening), {
  move,
  refuse: (why) => tell(why ?? whyNoMove(), true),
  hurry: () => playback.hurry(),
  hold(held, mayStop, byKey) {
    const changesPanel = model.note !== null || held.length > 1 || model.held.length > 1;
    if (held.length || model.held.length) model.note = null;
    Object.assign(model, { held, mayStop });
    if (byKey)
      say(
        held.length === 1
          ? movesInWords(position(), held[0])
          : `${pathName(held)}. Jump on, or press Enter to stop here.`,
      );
    if (changesPanel) drawPanel();
  },
});
const playback = createPlayback(opening, { draw, fly: board.fly, land: board.land });
const clocks = createClocks(
  cards.map((card) => find(".clock", card)),
  say,
);
const drawMoves = createMoveList(browse);
const result = createResult(() => send({ type: "rematch" }), review);
const drawTools = createTools(() => model.state, { send, hint, review, again: result.again });
const socket = connect(`${root}/api/v1/games/${first.id}`, !first.you.length, receive, (link) => {
  model.link = link;
  drawPanel();
});

enableSharing(say);
listenToCommands({
  move: (path) => (playback.hurry(), move(path, 0)),
  tell,
  movesFrom: (hole) => movesInWords(position(), hole),
  answers: {
    p: () => pegsInWords(model.state, position().cells, true),
    o: () => pegsInWords(model.state, position().cells, false),
    m: () => movesInWords(position(), board.attention()),
    l: () =>
      playback
        .shown()
        .slice(-1)
        .map((last) => moveInWords(model.state, last))[0] ?? "Nobody has moved yet.",
    c: () => model.state.seats.map(standingInWords).join(" "),
  },
});
clocks.read(first);
timeComputer();
update();
if ("reviewed" in find("#game").dataset) review();

function position() {
  return sceneOf(model, playback.shown()).position;
}

/**
 * @param {import("./state.js").Seat} seat
 * @param {number} index
 */
function standingInWords({ distance, level }, index) {
  const clock = model.state.clock && !level ? `${clockText(clocks.left(index))} on the clock, ` : "";
  return `${called(model.state, index)}: ${clock}${distance} to go.`;
}

function whyNoMove() {
  const { status, you } = model.state;
  if (status !== "playing") return status === "over" ? "This game is over." : "The game hasn't started yet.";
  if (model.cursor !== null) return "This is an earlier position. Go to the latest move to play.";
  return you.length ? "Wait for your turn." : "You are watching this game.";
}

/**
 * Shows and says something, until the next thing happens.
 * @param {string} text
 * @param {boolean} [isWarning]
 */
function tell(text, isWarning = false) {
  model.note = { text, isWarning };
  say(text);
  drawPanel();
}

/** @param {object} action */
function send(action) {
  if (!socket.send(action)) tell("You are offline. Try again when the connection is back.", true);
}

/**
 * Sends a move, and shows it at once if it is one of the legal ones. If not, the server says why.
 * @param {number[]} path
 * @param {number} shown
 */
function move(path, shown) {
  const { seq, turn, legal = [] } = model.state;
  if (model.review) return model.review.move(path, shown);
  if (model.pending) return false;
  if (!socket.ask({ type: "move", seq, path })) {
    tell("You are offline, so that move wasn't made. Make it again when the connection is back.", true);
    return false;
  }
  const known = legal.find((whole) => whole[0] === path[0] && whole.at(-1) === path.at(-1));
  if (known) model.pending = { seat: turn, path: path.length > 2 ? path : known, shown };
  model.cursor = model.note = null;
  update();
  return Boolean(known);
}

/** The first press starts the review, and each further one goes to its next turning point. */
async function review() {
  result.close();
  const loaded = await import("../learn/review.js").catch(() => tell("You are offline. Try again in a moment.", true));
  if (!loaded) return;
  const redraw = () => draw(playback.shown());
  model.review ??= loaded.createReview(model.state, { go: (made) => browse(() => made), redraw, tell, fly: board.fly });
  model.review.press();
}

/** The first press shows the peg, and the second its move. */
function hint() {
  if (!model.hint) return send({ type: "hint" });
  model.hint.isWhole = true;
  tell(`Try ${pathName(model.hint.path)}.`);
  update();
}

/** @param {(now: number, all: number) => number} way */
function browse(way) {
  const { moves } = model.state;
  const made = Math.max(0, way(model.cursor ?? moves.length, moves.length));
  model.cursor = made < moves.length ? made : null;
  model.note = null;
  history.replaceState(null, "", model.cursor === null ? location.pathname : `?move=${made}`);
  result.close();
  playback.hurry();
  update(1);
  const last = moves[Math.min(made, moves.length) - 1];
  say(last ? moveInWords(model.state, last) : "The start.");
}

/** @param {import("./state.js").Message} message */
function receive(message) {
  const asking = question(model.state, model.presence, send)?.text;
  switch (message.type) {
    case "state":
      advance(asShown(message));
      break;
    case "moved":
      if (message.seq === model.state.seq + 1) advance(afterMove(model.state, message));
      else if (message.seq > model.state.seq) socket.ask({ type: "sync" });
      break;
    case "presence":
      model.presence = message;
      break;
    case "offer":
      model.state = { ...model.state, offer: message.offer };
      break;
    case "said":
      showPhrase(message.seat, message.text);
      say(`${called(model.state, message.seat)}: ${message.text}`);
      break;
    case "hint":
      model.hint = { path: message.path, isWhole: false };
      tell(`Look at your peg on ${pathName(message.path.slice(0, 1))}. Press Hint again for the move.`);
      break;
    case "error":
      model.pending = null;
      tell(message.message, true);
      if (message.code === "stale") socket.ask({ type: "sync" });
      break;
    default:
      return;
  }
  const asks = question(model.state, model.presence, send);
  if (asks && asks.text !== asking) say(asks.text);
  else if (asking && !asks && message.type === "offer") tell("The offer was declined.");
  update();
}

/** @param {import("./state.js").State} state */
function advance(state) {
  const before = model.state;
  if (state.rematch && !before.rematch) location.assign(`${root}/game/${state.rematch}`);
  // The page was made for other seats than the viewer now has.
  if (String(state.you) !== String(before.you)) location.reload();

  Object.assign(model, { state, pending: null });
  clocks.read(state);
  announce(before, state, headline(state, state.turn));
  if (state.seq === before.seq) return;

  Object.assign(model, { note: null, hint: null });
  if (model.cursor !== null && model.cursor >= state.moves.length) model.cursor = null;
  if (before.status === "waiting" && state.status === "playing") tune("start");
  if (state.legal && remark(state).isWarning) say(remark(state).text);
  hasResultToShow = state.status === "over";
  timeComputer();
}

function timeComputer() {
  const { status, seats, turn } = model.state;
  clearTimeout(busyTimer);
  if (status === "playing" && seats[turn].level) {
    busyTimer = setTimeout(() => tell("The computer is busy with other games. It will move soon."), BUSY_AFTER);
  }
}

/** @param {number} [mostBehind] */
function update(mostBehind) {
  const { state, cursor, pending } = model;
  const isPaced = (/** @type {number} */ seat) => mostBehind === undefined && state.seats[seat].level !== null;
  const moves = state.moves.slice(0, cursor ?? undefined).map((made) => ({ ...made, isPaced: isPaced(made.seat) }));
  playback.show(pending && cursor === null ? [...moves, pending] : moves, mostBehind);
  drawPanel();
}

/** @param {import("./state.js").Move[]} shown */
function draw(shown) {
  board.show(sceneOf(model, shown));
  drawPanel();
  if (hasResultToShow && playback.isSettled()) {
    hasResultToShow = false;
    result.show(model.state);
  }
}

function drawPanel() {
  const shown = playback.shown();
  drawPage(model, shown, { send, confirm: board.confirm, cancel: board.cancel });
  drawMoves(model.cursor === null ? shown : model.state.moves, model.state.seats.length, shown.length);
  drawTools();
}
