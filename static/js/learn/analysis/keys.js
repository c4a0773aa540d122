// The analysis board's keys. Its page lists them.

import { letterOf } from "../../dom.js";
import { deleteMove, makeMain, mark, openComment } from "./editing.js";
import { addLine } from "./lines.js";
import { askToSave } from "./saving.js";
import { lineFrom } from "./tree.js";

/** @typedef {import("./model.js").Page} Page */

/**
 * Another move that could have been made in place of this one.
 * @param {import("./tree.js").Step} step
 * @param {number} way
 */
function beside(step, way) {
  const choices = step.before?.next ?? [];
  return choices[choices.indexOf(step) + way];
}

/**
 * @param {Page} page
 * @param {string} key
 */
function stepFor({ now, tree }, key) {
  return {
    arrowleft: now.before,
    arrowright: now.next[0],
    arrowup: beside(now, -1),
    arrowdown: beside(now, 1),
    home: tree.start,
    end: lineFrom(now).at(-1),
  }[key];
}

/**
 * @param {Page} page
 * @param {(rank: number) => void} play makes one of the best moves
 */
export function listenToKeys(page, play) {
  /** @type {Record<string, (page: Page) => void>} */
  const commands = {
    1: () => play(0),
    2: () => play(1),
    3: () => play(2),
    l: addLine,
    "!": () => mark(page, ["!", "!!", "!?"]),
    "?": () => mark(page, ["?", "??", "?!"]),
    c: openComment,
    m: makeMain,
    delete: deleteMove,
    s: askToSave,
  };
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Escape" && target instanceof HTMLTextAreaElement)
      target.blur();
    const isForAnother =
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target.closest("input, select, textarea, dialog");
    const key = letterOf(event);
    const step = stepFor(page, key);
    if (isForAnother || page.lifted || !(step || key in commands)) return;
    event.preventDefault();
    if (step) page.go(step);
    else commands[key](page);
  });
}
