// Moves and leads in words.

import { pathName } from "../board/geometry.js";

export const SIDES = ["Red", "Blue"];

/** @param {number} number */
export function tenths(number) {
  return Math.round(number * 10) / 10;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  const rounded = tenths(number);
  return `${rounded} ${noun}${rounded === 1 ? "" : "s"}`;
}

/**
 * A move by its two ends.
 * @param {number[]} path
 */
export function ends(path) {
  return pathName(path.filter((_, index) => index === 0 || index === path.length - 1));
}

/**
 * @param {number} lead seat 0's, in moves
 * @param {string[]} names
 */
export function leadInWords(lead, names) {
  const name = names[lead > 0 ? 0 : 1];
  if (Math.abs(lead) < 0.05) return "The race is level.";
  return `${name} ${name === "You" ? "lead" : "leads"} by ${count(Math.abs(lead), "move")}.`;
}
