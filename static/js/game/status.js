// The line under the board: whose turn it is, what to know, and any question that wants an answer.

import { find, make, write } from "../dom.js";
import { settings } from "../settings.js";
import { called, PLACES } from "./state.js";

const STALL_LIMIT = 20;
/** The stall rule is mentioned from this many idle turns on. */
const STALL_WARNING = 8;

/**
 * @typedef {import("./state.js").State} State
 * @typedef {{label: string, act: () => void, isPrimary?: boolean}} Prompt
 * @typedef {{text: string, isWarning?: boolean, prompts?: Prompt[]}} Note
 */

/**
 * @param {State} state
 * @param {number} turn the seat to move on the board as it is shown
 */
export function headline(state, turn) {
  const { label, level } = state.seats[turn];
  if (state.status === "waiting") return "Waiting for players";
  if (state.you.includes(turn)) return state.you.length === 1 ? "Your turn" : `${label}'s turn`;
  return level ? `${label} is thinking…` : `${label} to move`;
}

/**
 * What the other seats are asking, if anything.
 * @param {State} state
 * @param {import("./state.js").Presence | null} presence
 * @param {(action: object) => void} send
 * @returns {Note | undefined}
 */
export function question({ offer, you, seats, status, clock }, presence, send) {
  const gone = presence?.gone.find((seat) => seats[seat].place === null && !you.includes(seat));
  const plays = you.some((seat) => seats[seat].place === null);
  if (offer && (plays || (you.length && status === "over"))) {
    const wish = { draw: "offers a draw", takeback: "asks to take back a move", rematch: "wants a rematch" }[
      offer.kind
    ];
    if (offer.seats.some((seat) => you.includes(seat)))
      return { text: `Waiting for an answer about the ${offer.kind}.` };
    const answer = (/** @type {boolean} */ accept) => () => send({ type: offer.kind, accept });
    const prompts = [
      { label: "Accept", act: answer(true), isPrimary: true },
      { label: "Decline", act: answer(false) },
    ];
    return { text: `${seats[offer.seats[0]].label} ${wish}.`, prompts };
  }
  if (gone !== undefined && plays && status === "playing" && clock?.initial) {
    const label = seats.length === 2 ? "Claim the win" : "Play on without";
    const prompts = [{ label, act: () => send({ type: "claim", seat: gone }), isPrimary: true }];
    return { text: `${seats[gone].label} has been gone for a minute.`, prompts };
  }
}

/**
 * What is worth knowing when nothing more pressing is.
 * @param {State} state
 * @returns {Note}
 */
export function remark(state) {
  const { you, seats, moves, turn, clock } = state;
  if (state.status === "waiting") return { text: "The game starts when every seat is taken." };

  const seat = you.includes(turn) ? turn : (you[0] ?? turn);
  const { place, idle } = seats[seat];
  if (place !== null) return { text: `${called(state, seat)} came ${PLACES[place - 1]}. The others play on.` };
  if (idle >= STALL_WARNING) {
    const left = STALL_LIMIT - idle;
    const turns = left === 1 ? "this turn" : `within ${left} turns`;
    return {
      text: `${called(state, seat)} must get nearer the target ${turns}, or be placed by distance.`,
      isWarning: true,
    };
  }
  if (!you.length) return { text: "You are watching this game." };
  if (you.includes(turn) && moves.length < seats.length) {
    return {
      text: clock?.initial ? "Make your first move within a minute." : "Race to the dotted camp. Pick a peg to move.",
    };
  }
  return { text: "" };
}

/**
 * What to ask of someone who has begun a chain.
 * @param {boolean} mayStop whether its hops so far are a move
 * @param {Note | null} note anything more pressing to say
 * @param {{confirm: () => void, cancel: () => void}} board
 * @returns {Note}
 */
export function midChain(mayStop, note, { confirm, cancel }) {
  const done = mayStop ? [{ label: "Done", act: confirm, isPrimary: true }] : [];
  const asking = settings.confirm ? "Make this move?" : "Jump on, or stop here.";
  const text = mayStop ? asking : "A peg can't stop in a side camp. Jump on.";
  return { text, ...note, prompts: [...done, { label: "Back", act: cancel }] };
}

/** @type {Prompt[]} */
let shownPrompts = [];

/**
 * @param {string} title
 * @param {Note} note
 */
export function drawStatus(title, { text, isWarning = false, prompts = [] }) {
  write(find("#headline"), title);
  write(find("#note"), text);
  find("#note").classList.toggle("is-warning", isWarning);

  // Buttons that stay the same are kept, so that they keep the focus.
  const labels = (/** @type {Prompt[]} */ all) => all.map(({ label }) => label).join();
  if (labels(prompts) !== labels(shownPrompts)) {
    const buttons = prompts.map(({ label, isPrimary }, index) =>
      make("button", {
        textContent: label,
        className: isPrimary ? "primary" : "",
        onclick: () => shownPrompts[index].act(),
      }),
    );
    find("#prompts").replaceChildren(...buttons);
  }
  shownPrompts = prompts;
}
