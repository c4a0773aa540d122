// The viewer's score against those at the table, over all their games.

import { find, root } from "../dom.js";
import { otherPeople } from "./state.js";

const corner = find("#score");
/** A corner has room for so many rivals. More are told under the moves. */
const IN_CORNER = 2;

/** The status that the game had when the score was read. */
let readAt = "";

/**
 * @param {import("./state.js").State} state
 * @param {string} html
 */
function show(state, html) {
  for (const place of document.querySelectorAll(".score"))
    place.innerHTML = html;
  const rivals = otherPeople(state).length ? corner.children.length : 0;
  corner.hidden = rivals === 0 || rivals > IN_CORNER;
  find("#scores").hidden = rivals <= IN_CORNER;
}

/** @param {import("./state.js").State} state */
export async function drawScore(state) {
  const { status, you, id } = state;
  if (status === readAt || !you.length) return;
  const isFirst = readAt === "";
  readAt = status;
  if (isFirst) return show(state, corner.innerHTML);
  const response = await fetch(`${root}/game/${id}/score`).catch(() => null);
  // A score that lacks this game would be wrong.
  const html = response?.ok ? await response.text().catch(() => "") : "";
  show(state, html);
}
