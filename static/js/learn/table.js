// A board for one person, with its status line and its tools.

import { createBoard } from "../board/board.js";
import { find } from "../dom.js";
import { movesInWords, say } from "../game/speech.js";
import { drawStatus, midChain } from "../game/status.js";

/**
 * @typedef {import("../game/status.js").Note} Note
 *
 * @typedef {object} Page
 * @property {() => import("../board/render.js").Scene} scene
 * @property {() => {title: string, note: Note}} status
 * @property {(path: number[], shown: number) => void} move
 * @property {(hole: number) => void} [tap] while there is no move to make
 * @property {Record<string, {act: () => void, works: () => boolean}>} tools by their buttons' ids
 */

/** @param {Page} page */
export function createTable(page) {
  /** @type {Note | null} */
  let warning = null;
  let hand = { hops: 0, mayStop: false };
  let said = "";

  const board = createBoard(find("#board"), page.scene(), {
    move: page.move,
    refuse: (why, hole) => (why ? warn(why) : page.tap?.(hole)),
    hurry: () => board.land(),
    hold(path, mayStop, byKey) {
      [hand, warning] = [{ hops: path.length - 1, mayStop }, null];
      if (byKey && path.length === 1) say(movesInWords(page.scene().position, path[0]));
      drawPanel();
    },
  });
  for (const [id, { act, works }] of Object.entries(page.tools)) {
    find(`#${id}`).addEventListener("click", () => works() && act());
  }

  function drawPanel() {
    const { title, note } = page.status();
    const shown = hand.hops > 0 ? midChain(hand.mayStop, warning, board) : { ...note, ...warning };
    drawStatus(title, shown);
    for (const [id, { works }] of Object.entries(page.tools)) find(`#${id}`).ariaDisabled = String(!works());
    const words = `${title}. ${shown.text}`.replace("!.", "!");
    if (words !== said) say((said = words));
  }

  /** @param {string} text */
  function warn(text) {
    warning = { text, isWarning: true };
    drawPanel();
  }

  return {
    warn,
    fly: board.fly,

    draw() {
      warning = null;
      board.show(page.scene());
      drawPanel();
    },
  };
}
