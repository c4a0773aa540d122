// What is pasted on the analysis board: a position's cells, a link to a
// position, or a link to a game.

import { get } from "../../api.js";
import { cellsAfter } from "../../board/geometry.js";
import { variantIn, variantOf } from "../../table/variant.js";
import { t } from "../../words.js";

/** @typedef {import("../../table/onward.js").Spot} Spot */

/**
 * @param {string} pasted
 * @param {Spot} shown supplies what bare cells leave unsaid
 * @returns {Promise<Spot>}
 */
export async function readPasted(pasted, shown) {
  const text = pasted.replace(/\s/g, "").replaceAll("…", "...").split("#")[0];
  const [path, query] = text.split("?");
  const link = new URLSearchParams(query);
  const game = path.match(/\/game\/([\w-]+)/);
  if (game) return spotInGame(game[1], link.get("move") ?? "");
  return {
    cells: link.get("cells") ?? text,
    turn: Number(link.get("turn") ?? shown.turn),
    variant: link.has("rules") ? variantIn(link) : shown.variant,
  };
}

/**
 * @param {string} id
 * @param {string} move as on the game's page, anything but a number of moves means the latest position
 * @returns {Promise<Spot>}
 */
async function spotInGame(id, move) {
  /** @type {import("../../protocol.js").State} */
  const state = await get(`/games/${id}`);
  const { seats, start, moves } = state;
  if (seats.length !== 2) throw new Error(t("refusal-review_needs_two"));
  const made = /^\d+$/.test(move) ? moves.slice(0, Number(move)) : moves;
  const paths = made.map(({ path }) => path).filter((path) => path.length);
  return {
    cells: paths.reduce(cellsAfter, start.cells),
    turn: (start.turn + made.length) % 2,
    variant: variantOf(state),
  };
}
