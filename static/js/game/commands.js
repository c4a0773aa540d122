// Typed moves, and the one-letter questions about the board.

import { NAMES } from "../board/geometry.js";
import { find } from "../dom.js";

/**
 * Reads `c1-e7`, `C1 E7` or `c1e7`, with any number of holes.
 * @param {string} text
 * @returns {number[] | string} the holes, or what is wrong
 */
function readPath(text) {
  const names = text.toLowerCase().match(/[a-z]\d+/g) ?? [];
  const unknown = names.find((name) => !NAMES.includes(name));
  if (!names.length || /[\p{L}\d]/u.test(text.replace(/[a-z]\d+|\bto\b/gi, "")))
    return "Type a move as its two holes, like c1-e7.";
  return unknown ? `There is no hole ${unknown}.` : names.map((name) => NAMES.indexOf(name));
}

/**
 * @param {object} game
 * @param {Record<string, () => string>} game.answers by their letters
 * @param {(hole: number) => string} game.movesFrom
 * @param {(path: number[]) => boolean} game.move whether it could be sent
 * @param {(text: string, isWarning?: boolean) => void} game.tell
 */
export function listenToCommands({ answers, movesFrom, move, tell }) {
  /** @type {HTMLInputElement} */
  const field = find("#typed input");
  const showKeys = () => /** @type {HTMLDialogElement} */ (find("#keys")).showModal();

  find("#typed").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim().toLowerCase();
    const path = readPath(text);
    field.select();
    if (text === "?") showKeys();
    else if (Object.hasOwn(answers, text)) tell(answers[text]());
    else if (typeof path === "string") return tell(path, true);
    else if (path.length === 1) tell(movesFrom(path[0]));
    else if (!move(path)) return;
    field.value = "";
  });

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const letter = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input, select, dialog")) return;
    if (letter === "?") showKeys();
    else if (letter === "/") field.focus();
    else if (Object.hasOwn(answers, letter) && target.closest(".board")) tell(answers[letter]());
    else return;
    event.preventDefault();
  });
}
