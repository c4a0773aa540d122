// Ways on from a position for two: to the analysis board, or to a game against the computer.

import { find } from "../dom.js";

/** @typedef {{cells: string, turn: number, rules: string}} Spot */

/** @param {Spot} spot */
export function analysisPath({ cells, turn, rules }) {
  return `/analysis?cells=${cells}&turn=${turn}&rules=${rules}`;
}

/**
 * Makes "Play on from here" start from `spot`.
 * @param {Spot} spot
 * @param {number | null} seat the one to take, unless the position is won
 */
export function offerToPlayOn(spot, seat) {
  const form = find("#play-on");
  for (const [name, value] of Object.entries({ ...spot, first: seat ? "computer" : "me" })) {
    form.querySelector(`[name=${name}]`)?.setAttribute("value", String(value));
  }
  find("button", form).toggleAttribute("disabled", seat === null);
}
