// The tree as text: its moves in a row, with each variation set in below the
// move that it replaces.

import { find, make, set } from "../../dom.js";
import { ends } from "../../table/notation.js";
import { lineFrom } from "./tree.js";

/**
 * @typedef {import("./model.js").Page} Page
 * @typedef {import("./tree.js").Step} Step
 */

const list = find("#tree");

/** @param {string} text */
function comment(text) {
  return text ? [make("i", { textContent: text, dir: "auto" }), " "] : [];
}

/**
 * @param {Page} page
 * @param {Step} step
 */
function move(page, step) {
  const { before, round, seat } = step;
  const isAfterVariation =
    before?.before?.next[0] === before && before?.before?.next[1];
  const followsOn =
    before?.seat === 0 && before.next[0] === step && !isAfterVariation;
  const number = followsOn ? "" : `${round}${seat ? "…" : "."} `;
  const button = make("button", {
    textContent: number + ends(step.path) + step.mark,
    onclick: () => page.go(step),
    // The keys reach the others.
    tabIndex: step === page.now || step === page.tree.start.next[0] ? 0 : -1,
  });
  set(button, "aria-current", step === page.now ? "step" : null);
  return [...comment(step.preface), button, " ", ...comment(step.comment)];
}

/**
 * @param {Page} page
 * @param {Step} first
 * @returns {(Node | string)[]}
 */
function movesAfter(page, first) {
  const variation = (/** @type {Step} */ step) => {
    const block = make("div");
    block.append(...move(page, step), ...movesAfter(page, step));
    return [block];
  };
  return lineFrom(first).flatMap(({ next }) =>
    next.flatMap((step, rank) => (rank ? variation(step) : move(page, step))),
  );
}

/** @param {Page} page */
export function drawList(page) {
  const { start } = page.tree;
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...comment(start.comment), ...movesAfter(page, start));
  list.hidden = !list.hasChildNodes();
  /** @type {HTMLElement | null} */
  const current = list.querySelector("[aria-current]");
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  if (hadFocus)
    (current ?? list.querySelector("button"))?.focus({ preventScroll: true });
}
