// The players' cards.

import { find, make, root, set, write } from "../dom.js";

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th"];
const SAID_FOR = 4000;

export const cards = [...document.querySelectorAll(".seat")];

/**
 * @param {import("./state.js").State} state
 * @param {{distances: number[], made: number, turn: number | null}} shown what the board shows
 * @param {import("./state.js").Presence | null} presence
 */
export function drawSeats(state, { distances, made, turn }, presence) {
  state.seats.forEach(({ name, label, player, level, place, placed_after }, seat) => {
    const card = cards[seat];
    const isYours = state.you.includes(seat);
    const isAway = Boolean(
      player && !isYours && state.status !== "over" && presence && !presence.present.includes(seat),
    );
    const isPlaced = place !== null && made >= (placed_after ?? 0);
    const role = isAway ? "Away" : level ? `Level ${level}` : isYours && state.you.length === 1 ? "You" : "";

    write(find("bdi", card), label);
    set(find(".name", card), "href", player && `${root}/player/${player}`);
    write(find(".role", card), role);
    write(find(".distance", card), name === null ? "Waiting…" : isPlaced ? ORDINALS[place - 1] : `${distances[seat]} to go`);
    set(find("progress", card), "value", String(Math.max(0, 120 - distances[seat])));
    card.classList.toggle("is-you", role === "You");
    card.classList.toggle("to-move", seat === turn);
    card.classList.toggle("is-away", isAway || name === null);
  });
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function showPhrase(seat, text) {
  const bubble = cards[seat].appendChild(make("span", { className: "said", textContent: text }));
  setTimeout(() => bubble.remove(), SAID_FOR);
}
