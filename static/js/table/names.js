// Holes' names in a text. Touching one points at its hole.

import { NAMES } from "../board/geometry.js";
import { make } from "../dom.js";

const NAME = /\b([a-q]\d\d?)\b/;

/**
 * Writes a text with each name in it marked as something to touch.
 * @param {Element} element
 * @param {string} text
 */
export function writeWithNames(element, text) {
  if (element.textContent === text) return;
  const marked = (/** @type {string} */ part) =>
    NAMES.includes(part)
      ? make("span", { className: "hole-name", textContent: part })
      : part;
  element.replaceChildren(...text.split(NAME).map(marked));
  point([]);
}

/** @param {string[]} names */
function point(names) {
  document
    .querySelectorAll("[data-pointed]")
    .forEach((hole) => hole.removeAttribute("data-pointed"));
  for (const name of names) {
    document
      .querySelector(`[data-hole="${NAMES.indexOf(name)}"]`)
      ?.setAttribute("data-pointed", "");
  }
}

// A finger never leaves, so its hole stays marked until the next touch.
addEventListener("pointerover", ({ target }) => {
  const named =
    target instanceof Element &&
    target.closest(".hole-name, #moves a, #best span, #tree button");
  point(named ? (named.textContent ?? "").split(NAME) : []);
});
