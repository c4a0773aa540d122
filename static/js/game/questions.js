// The dialog that asks before an action that weighs. It always shows the price
// that would be paid now.

import { dialog, find, write } from "../dom.js";
import { t, tell } from "../words.js";
import { send } from "./sending.js";
import { allowed, teamCalled } from "./state.js";

/**
 * @typedef {import("./model.js").Page} Page
 * @typedef {import("./state.js").State} State
 */

/**
 * When the price changes, a finger that is already on its way must not agree to
 * it.
 */
const TIME_TO_READ = 1500;

const box = dialog("question");

function holdBack() {
  const yes = find("#question-yes");
  yes.toggleAttribute("disabled", true);
  setTimeout(() => yes.removeAttribute("disabled"), TIME_TO_READ);
}

/**
 * The action that a tool stands for. Of several seats on one screen, the one to
 * move resigns.
 * @param {State} state
 * @param {string} type
 */
export function actionOf(state, type) {
  return (
    state.may.find(
      (action) => action.type === type && action.seat === state.turn,
    ) ?? allowed(state, type)
  );
}

/**
 * @param {State} state
 * @param {import("./state.js").Allowed} action
 * @returns {{title: string, text: string, yes: string, no?: string}}
 */
function wording(state, { type, price, seat }) {
  if (type === "draw")
    return {
      title: t("ask-draw"),
      text: t("ask-draw-note"),
      yes: t("ask-draw-yes"),
    };
  if (type === "stand_in") {
    const title = t("ask-stand-in", { who: state.seats[state.turn].called });
    return { title, text: t("ask-stand-in-note"), yes: t("ask-stand-in-yes") };
  }
  if (type === "claim") {
    const title = t("claim-gone", { who: state.seats[seat ?? 0].called });
    return {
      title,
      text: t("ask-claim-note"),
      yes: t("claim-play-on"),
      no: t("ask-claim-no"),
    };
  }
  if (state.status === "waiting") {
    return {
      title: t("ask-cancel"),
      text: t("ask-cancel-note"),
      yes: t("ask-cancel-yes"),
      no: t("ask-cancel-no"),
    };
  }
  const text = price
    ? tell("price", price, {
        action: type,
        who: teamCalled(state, seat ?? state.you[0]),
      })
    : "";
  const isLostAlready = price === "called_off" && state.unrated === "forfeited";
  const stakes = isLostAlready ? t("ask-resign-forfeited") : text;
  if (type === "resign")
    return { title: t("ask-resign"), text: stakes, yes: t("tool-resign") };
  return {
    title: t("ask-help"),
    text,
    yes: type === "undo" ? t("ask-undo-yes") : t("ask-hint-yes"),
  };
}

/**
 * An answer that costs a game is never the inviting one.
 * @param {import("./state.js").Allowed} [action]
 */
function colourAnswers({ type, price } = { type: "" }) {
  const isCostly =
    type === "resign" || type === "claim" || price === "rated_loss";
  find("#question-yes").className = isCostly ? "danger" : "primary";
  find("#question-no").className = isCostly ? "primary" : "";
}

/**
 * @param {Page} page
 * @param {string} type
 */
export function askAbout(page, type) {
  page.asking = type;
  write(find("#question-text"), "");

  // Once the dialog is open, a change of colour would fade in.
  colourAnswers(actionOf(page.state, type));
  if (!box.open) box.showModal();
  drawQuestion(page);
}

/** @param {Page} page */
export function listenToQuestion(page) {
  find("#question-yes").addEventListener("click", () => {
    const action = page.asking && actionOf(page.state, page.asking);
    if (action) send(page, action);
  });
}

/** @param {Page} page */
export function drawQuestion(page) {
  const action = page.asking && actionOf(page.state, page.asking);
  if (!box.open) return;
  if (!action) return box.close();
  const {
    title,
    text,
    yes,
    no = t("question-no"),
  } = wording(page.state, action);
  if (![text, ""].includes(find("#question-text").textContent ?? ""))
    holdBack();
  colourAnswers(action);
  write(find("#question-title"), title);
  write(find("#question-text"), text);
  write(find("#question-yes"), yes);
  write(find("#question-no"), no);
}
