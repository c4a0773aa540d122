// The players' cards.

import { home } from "../board/geometry.js";
import { assets, find, make, root, set, write } from "../dom.js";
import { settings } from "../settings.js";
import "../table/room.js";
import { t, tell } from "../words.js";
import { animalOf, isOpen, isYou } from "./state.js";

const SAID_FOR = 4000;

export const cards = [...document.querySelectorAll(".seat")];

/**
 * @param {import("./state.js").State} state
 * @param {{distances: number[], made: number, turn: number | null}} shown what the board shows
 * @param {import("./state.js").Presence | null} presence
 */
export function drawSeats(state, { distances, made, turn }, presence) {
  state.seats.forEach((holder, seat) => {
    const isAway = isSeatAway(state, seat, presence);
    const standing = standingOf(holder, made);
    drawHolder(state, seat, isAway);
    drawDistance(cards[seat], distances[seat], standing);
    drawWay(state, seat, standing === null);
    const hasClock = state.clock && holder.level === null && standing === null;
    const classes = [
      "seat",
      `camp-${holder.colour}`,
      isYou(state, seat) && "is-you",
      seat === turn && "to-move",
      (isAway || isOpen(holder)) && "is-away",
      hasClock && "has-clock",
    ];
    set(cards[seat], "class", classes.filter(Boolean).join(" "));
  });
  const isShared =
    state.you.length > 1 && turn !== null && state.you.includes(turn);
  set(
    find(".status"),
    "class",
    isShared ? `status is-shared camp-${state.seats[turn].colour}` : "status",
  );
}

/**
 * @param {import("./state.js").State} state
 * @param {number} seat
 * @param {import("./state.js").Presence | null} presence
 */
function isSeatAway({ seats, status, you, turn }, seat, presence) {
  // To a spectator it matters only of the seat that they are waiting for.
  const matters = you.length > 0 || seat === turn;
  if (!presence || !matters || status === "over" || seats[seat].player === null)
    return false;
  return !presence.present.includes(seat) && !you.includes(seat);
}

/**
 * What a card says in place of a distance, after so many moves.
 * @param {import("./state.js").Seat} holder
 * @param {number} made
 */
function standingOf(holder, made) {
  const { place, placed_after, lifted_after } = holder;
  if (isOpen(holder)) return t("seat-waiting");
  if (place !== null && made >= (placed_after ?? 0))
    return t("seat-place", { place });
  if (lifted_after !== null && made >= lifted_after) return t("seat-finished");
  return null;
}

/**
 * @param {import("./state.js").State} state
 * @param {number} seat
 * @param {boolean} isAway
 */
function drawHolder(state, seat, isAway) {
  const { called, colour, player, level } = state.seats[seat];
  const card = cards[seat];
  write(find("bdi", card), tell("label", called));
  const face = level ? `${assets}/faces.svg#${animalOf(called)}` : null;
  set(find(".face", card), "src", face);
  find(".face", card).hidden = !level;
  // One's own card is a button while the game lasts.
  const isButton = state.you.includes(seat) && state.status !== "over";
  const page = player && `${root}/player/${player}`;
  set(find(".name", card), "href", isButton ? null : page);
  const role = isAway ? t("seat-away") : roleOf(state, seat);
  const hasStandIn = state.stand_ins.includes(seat);
  write(find(".role", card), hasStandIn ? t("computer") : role);
  set(find(".marble use", card), "href", `#peg-${colour}`);
}

/**
 * A spectator's arrow from a seat's home towards its target.
 * @param {import("./state.js").State} state
 * @param {number} seat
 * @param {boolean} isRacing
 */
function drawWay({ seats }, seat, isRacing) {
  /** @type {SVGElement | null} */
  const arrow = cards[seat].querySelector(".way");
  const sixths = home(seats.length, seat) + Number(settings.rotation);
  arrow?.toggleAttribute("hidden", !isRacing);
  arrow?.style.setProperty("rotate", `${sixths * 60}deg`);
}

/**
 * @param {Element} card
 * @param {number} distance
 * @param {string | null} standing
 */
function drawDistance(card, distance, standing) {
  /** @type {HTMLProgressElement} */
  const progress = find("progress", card);
  write(find(".distance", card), standing ?? t("seat-distance", { distance }));
  write(find(".short", card), standing ?? t("seat-steps", { distance }));
  set(progress, "value", String(Math.max(0, progress.max - distance)));
}

/**
 * @param {import("./state.js").State} state
 * @param {number} seat
 */
function roleOf(state, seat) {
  const { team } = state.seats[seat];
  if (isYou(state, seat)) return tell("label", "you");
  if (!state.teams) return "";
  const isPartner = state.you.some(
    (own) => isYou(state, own) && state.seats[own].team === team,
  );
  return isPartner ? t("seat-partner") : t("team-number", { team: team + 1 });
}

/**
 * @param {number} seat
 * @param {string} text
 */
export function showPhrase(seat, text) {
  const bubble = cards[seat].appendChild(
    make("span", { className: "said", textContent: text }),
  );
  setTimeout(() => bubble.remove(), SAID_FOR);
}
