// How the race stands, for someone who has just come to look.

import { t } from "../words.js";
import { sides } from "./state.js";

/**
 * Who leads among the sides that are still racing, and by how much.
 * @param {import("./state.js").State} state
 * @param {number[]} distances each seat's
 * @param {number} made the number of moves after which they are so
 */
export function leadInWords(state, distances, made) {
  const toGo = (/** @type {number} */ team) =>
    state.seats
      .map((seat, index) => (seat.team === team ? distances[index] : 0))
      .reduce((sum, distance) => sum + distance);
  const [first, second] = sides(state)
    .filter(({ placed_after }) => made < (placed_after ?? Infinity))
    .map((side) => ({ ...side, toGo: toGo(side.team) }))
    .sort((one, other) => one.toGo - other.toGo);
  if (!second) return "";
  const steps = second.toGo - first.toGo;
  const who = first.team_called ?? first.called;
  return steps ? t("race-lead", { who, steps }) : t("race-level");
}
