// The buttons under the board. The server says which of them there are, and
// which work.

import { unhop } from "../board/hand.js";
import { dialog, enable, find, onPress, write } from "../dom.js";
import { t } from "../words.js";
import { browse, review, showWholeHint } from "./actions.js";
import { applaud } from "./applause.js";
import { send } from "./sending.js";
import { actionOf, askAbout } from "./questions.js";
import { canPlayAgain, playAgain } from "./result.js";
import { openSharing } from "./sharing.js";
import { isWorthReviewing, otherPeople } from "./state.js";

/** @typedef {import("./model.js").Page} Page */

const ACTIONS = ["undo", "hint", "draw", "say", "resign"];

/**
 * Sends an action, after a question if it has a price.
 * @param {Page} page
 * @param {string} type
 */
function perform(page, type) {
  const action = actionOf(page.state, type);
  if (page.cursor !== null) browse(page, Infinity);
  if (
    action?.price &&
    (page.state.status === "playing" || otherPeople(page.state).length)
  )
    askAbout(page, type);
  else if (action) send(page, action);
}

/** @type {Record<string, (page: Page) => unknown>} */
const TOOLS = {
  again: playAgain,
  review,
  undo: (page) => unhop(page.board) || perform(page, "undo"),
  hint: (page) => showWholeHint(page) || perform(page, "hint"),
  draw: (page) => askAbout(page, "draw"),
  say: () => dialog("phrases").showModal(),
  applaud,
  share: (page) => openSharing(page, !page.autoplay.pause()),
  resign: (page) => perform(page, "resign"),
};

/** @param {Page} page */
export function listenToTools(page) {
  for (const [id, act] of Object.entries(TOOLS))
    onPress(find(`#${id}`), () => act(page));
  for (const button of find(".phrases").querySelectorAll("button")) {
    onPress(button, () => send(page, { type: "say", phrase: button.value }));
  }
}

/** @param {Page} page */
export function drawTools(page) {
  const { state, pending, board } = page;
  for (const type of ACTIONS) {
    // Until a move is answered, what may be undone or hinted at is not known.
    const waits = pending !== null && (type === "undo" || type === "hint");
    find(`#${type}`).hidden = !state.tools.includes(type);
    enable(find(`#${type}`), actionOf(state, type) !== undefined && !waits);
  }
  if (board.hand.path.length > 1) enable(find("#undo"), true);
  find("#again").hidden = !canPlayAgain(state);
  find("#game").classList.toggle("has-again", canPlayAgain(state));
  // The result's card and a review each take the room that it needs.
  const hasRoom = page.result === "hidden" && !page.review;
  find("#game").classList.toggle(
    "can-autoplay",
    state.status === "over" && state.moves.length > 0 && hasRoom,
  );
  find("#review").hidden =
    !isWorthReviewing(state) || Boolean(page.review?.isOpen());
  find("#applaud").hidden = state.you.length > 0 || state.status !== "playing";
  find("#share").hidden = false;
  find("#typed").hidden = state.status !== "playing" || !state.you.length;

  const leave = state.you.includes(state.host)
    ? t("tool-cancel")
    : t("tool-leave");
  write(
    find("#resign span"),
    state.status === "waiting" ? leave : t("tool-resign"),
  );
  write(
    find("#again span"),
    state.tools.includes("say") ? t("rematch") : t("play-again"),
  );
}
