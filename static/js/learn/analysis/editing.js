// Changing the move on the board: its mark, its comment and its place.

import { enable, find, onPress, set } from "../../dom.js";
import { changed } from "./model.js";
import { headOf, isBare, promote, remove } from "./tree.js";

/** @typedef {import("./model.js").Page} Page */

/** @type {HTMLTextAreaElement} */
const comment = find("#comment");
const marks = [...find("#marks").querySelectorAll("button")];

/**
 * Gives the move the next of these marks, and after the last none.
 * @param {Page} page
 * @param {string[]} series
 */
export function mark(page, series) {
  if (!page.now.before) return;
  page.now.mark = series[series.indexOf(page.now.mark) + 1] ?? "";
  changed(page);
}

/** @param {Page} page */
export function makeMain(page) {
  if (!headOf(page.now)) return;
  promote(page.now);
  changed(page);
}

/** @param {Page} page */
export function deleteMove(page) {
  const { now: step } = page;
  if (!step.before) return;
  const place = step.before.next.indexOf(step);
  remove(step);
  changed(page, step.before);
  page.deleted = { step, place };
  page.draw();
}

/** @param {Page} page */
export function putBack(page) {
  if (!page.deleted) return;
  const { step, place } = page.deleted;
  step.before?.next.splice(place, 0, step);
  changed(page, step);
}

export function openComment() {
  set(find("#notes"), "open", "");
  comment.focus();
}

/** @param {Page} page */
export function listenToEditing(page) {
  for (const button of marks) onPress(button, () => mark(page, [button.value]));
  onPress(find("#promote"), () => makeMain(page));
  onPress(find("#delete"), () => deleteMove(page));
  comment.addEventListener("input", () => {
    page.now.comment = comment.value;
    page.isChanged = true;
    page.draw();
  });
}

/** @param {Page} page */
export function drawEditing({ now, tree, study, isChanged }) {
  if (comment.value !== now.comment) comment.value = now.comment;
  for (const button of marks) {
    set(button, "aria-pressed", String(button.value === now.mark));
    enable(button, now.before !== null);
  }
  enable(find("#promote"), headOf(now) !== null);
  enable(find("#delete"), now.before !== null);
  find("#save").hidden = isBare(tree) && !study;
  find("#save").classList.toggle("primary", Boolean(study) && isChanged);
}
