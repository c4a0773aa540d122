// The game's page: messages and presses change the model, and the page is drawn
// from it.

import { createBoard } from "../board/board.js";
import { isKept } from "../device/player.js";
import { find, root } from "../dom.js";
import { wantsMotion } from "../settings.js";
import { enableSharing } from "../share.js";
import { startSound } from "../sound.js";
import { handInWords, say } from "../table/speech.js";
import { move, review, showAfter } from "./actions.js";
import { createAutoplay } from "./autoplay.js";
import { listenToCommands } from "./commands.js";
import { listenToLook } from "./look.js";
import { changeLink, receive, receiveFromServer } from "./messages.js";
import { createModel, notify } from "./model.js";
import { listenToMoves } from "./moves.js";
import { whyNoMove } from "./notes.js";
import { fillBlankPage } from "./offline/blank_page.js";
import { createDevice, start } from "./offline/device.js";
import { draw, drawPanel, sceneOf, update } from "./page.js";
import { hurry } from "./playback.js";
import { listenToQuestion } from "./questions.js";
import { listenToResult } from "./result.js";
import { connect } from "./socket.js";
import { asShown, isWorthReviewing } from "./state.js";
import { listenToTools } from "./tools.js";
import { listenToWaiting } from "./waiting.js";

const { dataset } = find("#game");
const state = isKept
  ? await fillBlankPage()
  : asShown(JSON.parse(dataset.state ?? ""));
const shown = isKept
  ? state.moves
  : state.moves.slice(0, Number(dataset.shown));
const model = createModel(
  state,
  shown.length < state.moves.length ? shown.length : null,
);

const board = createBoard(find("#board"), sceneOf(model, shown), {
  move: (path, hops) => move(page, path, hops),
  refuse: (why) => notify(page, why ?? whyNoMove(page), true),
  hurry: () => hurry(page.playback),
  hold(before, byKey) {
    // A peg that is only picked up changes nothing beside the board, and its
    // marks must not wait for that.
    const changesPanel =
      page.notice !== null || board.hand.path.length > 1 || before.length > 1;
    if (board.hand.path.length || before.length) page.notice = null;
    if (byKey) say(handInWords(board));
    if (changesPanel) drawPanel(page);
  },
});

// Someone who is suspended stays with the server, which alone can tell them
// that they are restored.
const isSpectator = !state.you.length && !document.querySelector("#suspended");

/** @type {import("./model.js").Page} */
const page = {
  ...model,
  device: createDevice((message) => receive(page, message)),
  board,
  playback: { shown, wanted: shown, run: null, board, draw: () => draw(page) },
  autoplay: createAutoplay({
    length: () => page.state.moves.length,
    at: () => page.cursor ?? page.state.moves.length,
    isMoving: () => page.playback.run !== null,
    show: (moves) => showAfter(page, moves),
  }),
  socket: connect(`${root}/api/v1/games/${state.id}`, isSpectator, {
    message: (message) => receiveFromServer(page, message),
    link: (link) => changeLink(page, link),
    awaitsEcho: () => page.pending !== null,
  }),
  update: (mostBehind) => update(page, mostBehind),
};

enableSharing(say);
listenToCommands(page);
listenToLook(page);
listenToMoves(page);
listenToQuestion(page);
listenToResult(page);
listenToTools(page);
listenToWaiting(page);
for (const change of ["turns", "settings"])
  addEventListener(change, () => page.update());
const asked = new URLSearchParams(location.search);
// A player is shown how it ended, unless they have come from their history.
const isForReplay = state.you.length
  ? asked.has("replay")
  : !asked.has("move") && !asked.has("follow");
const playsItself = isForReplay && state.status === "over" && wantsMotion();
start(page);
page.update();
if (state.status === "waiting") startSound();
const isForReview = asked.has("review") || asked.has("practice");
if (isForReview && isWorthReviewing(state)) review(page);
else if (playsItself) page.autoplay.play();
