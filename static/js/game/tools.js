// The buttons under the board: which of them show, and what they ask before they act.

import { find, write } from "../dom.js";
import { canReview, isAlone } from "./state.js";

/** @typedef {import("./state.js").State} State */

/** Help after this many of a player's own moves settles a rated game as a loss. */
const FREE_MOVES = 10;

/**
 * Shows a dialog, and gives the value of the button that closed it.
 * @param {string} id
 * @returns {Promise<string>}
 */
function answerTo(id) {
  /** @type {HTMLDialogElement} */
  const dialog = find(`#${id}`);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 */
async function agrees(title, text, yes) {
  write(find("#question-title"), title);
  write(find("#question-text"), text);
  write(find("#question-yes"), yes);
  return (await answerTo("question")) === "yes";
}

/**
 * The one warning before help in a rated game.
 * @param {State} state
 * @param {string} help
 * @param {string} yes
 */
async function acceptsPrice({ rated, moves, you }, help, yes) {
  const isLate = moves.filter(({ seat }) => seat === you[0]).length > FREE_MOVES;
  const text = isLate
    ? `After your tenth move, ${help} counts as a loss for your rating. You can then play on casually, with free undos and hints.`
    : `With ${help} it becomes a casual game, which won't change your rating. Undos and hints are then free.`;
  return !rated || agrees("This game is rated", text, yes);
}

/**
 * @param {() => State} now
 * @param {{send: (action: object) => void, hint: () => void, review: () => void, again: () => void}} game
 */
export function createTools(now, { send, hint, review, again }) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    again,
    review,
    share: () => answerTo("sharing"),
    undo: async () => (await acceptsPrice(now(), "an undo", "Undo")) && send({ type: "undo", seq: now().seq }),
    hint: async () => (await acceptsPrice(now(), "a hint", "Show a hint")) && hint(),
    draw: async () =>
      (await agrees("Offer a draw?", "If it is agreed, you share first place.", "Offer a draw")) &&
      send({ type: "draw" }),

    async say() {
      const phrase = await answerTo("phrases");
      if (phrase) send({ type: "say", phrase });
    },

    async resign() {
      const { status, you, turn, seats, moves } = now();
      const seat = you.includes(turn) ? turn : you.find((own) => seats[own].place === null);
      const who = you.length > 1 && seat !== undefined ? seats[seat].label : "You";
      const cost = seats.length === 2 ? `${who} will lose this game.` : `${who} will take the last free place.`;
      const text = moves.length < seats.length ? "The game will be called off, and won't count." : cost;
      if (status === "waiting" || (await agrees("Resign?", text, "Resign"))) send({ type: "resign", seat });
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = find(`#${id}`);
    button.addEventListener("click", () => button.ariaDisabled !== "true" && action());
  }

  find("#game").addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.id !== "fill") return;
    event.preventDefault();
    const seat = now().seats.findLastIndex(({ name }) => name === null);
    send({ type: "fill", seat, level: Number(new FormData(form).get("level")) });
  });

  return function draw() {
    const state = now();
    const { status, you, seats, moves, turn } = state;
    const isSeated = you.length > 0;
    const plays = status === "playing" && you.some((seat) => seats[seat].place === null);
    const inGame = isSeated && status === "playing";
    const hasAll = seats.every(({ player, level }) => player || level);

    /** @type {Record<string, [shows: boolean, works: boolean]>} */
    const tools = {
      again: [isSeated && status === "over" && hasAll, true],
      review: [canReview(state), true],
      undo: [inGame && (isAlone(state) || !state.rated), plays && moves.some(({ seat }) => you.includes(seat))],
      hint: [inGame && isAlone(state), you.includes(turn)],
      draw: [inGame && seats.length === 2 && seats.every(({ player }) => player), moves.length >= 2 && !state.offer],
      say: [isSeated && !isAlone(state), true],
      share: [true, true],
      resign: [isSeated && status !== "over", plays || status === "waiting"],
    };
    for (const [id, [shows, works]] of Object.entries(tools)) {
      Object.assign(find(`#${id}`), { hidden: !shows, ariaDisabled: String(!works) });
    }
    write(find("#resign span"), status !== "waiting" ? "Resign" : you.includes(state.host) ? "Cancel" : "Leave");
    write(find("#again span"), isAlone(state) ? "Play again" : "Rematch");
    find("#typed").hidden = !inGame;
  };
}
