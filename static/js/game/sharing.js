// What Share shares: the invitation while there is a seat to give, and
// otherwise the game, as a link, a picture, an animation, text or a frame.

import { dialog, find, root, set, write } from "../dom.js";
import { t } from "../words.js";
import { lastMoveNumber } from "./state.js";

/** @typedef {import("./model.js").Page} Page */

const sheet = dialog("sharing");
const link = find("#share-link");
/** @type {HTMLInputElement} */
const fromHere = find("#share-from input");
// The server draws the code, so offline there is none.
const code = find("#sharing .qr");
code.onerror = () => (code.hidden = true);

/** The tags that a game's moves can be read without. */
const NEEDLESS_TAGS =
  /^\[(Game|Seat\d|Date|Result|Reason|Clock|Colours|Rules "classic"|Seats "2")[ \]].*\n/gm;

function fail() {
  write(find("#share-failed"), t("server-unreachable"));
}

/**
 * @param {Element} panel
 * @param {string} address
 */
function offerImage(panel, address) {
  find("img", panel).onerror = fail;
  set(find("img", panel), "src", address);
  set(find("a", panel), "href", address);
}

/** @param {Page} page */
function linkQuery({ cursor }) {
  return cursor !== null && fromHere.checked ? `?move=${cursor}` : "";
}

/**
 * Each fills its panel in. Nothing is fetched until its way is chosen.
 * @type {Record<string, (page: Page, panel: Element) => unknown>}
 */
const WAYS = {
  link: drawLink,
  picture: ({ state, cursor }, panel) =>
    offerImage(
      panel,
      `${root}/game/${state.id}/board.png?move=${cursor ?? state.moves.length}`,
    ),
  gif: ({ state }, panel) =>
    offerImage(panel, `${root}/game/${state.id}/replay.gif?seq=${state.seq}`),
  async moves({ state }, panel) {
    const response = await fetch(`${root}/api/v1/games/${state.id}/record`);
    if (!response.ok) return fail();
    const record = await response.text();
    write(find("textarea", panel), record.replace(NEEDLESS_TAGS, "").trim());
  },
  frame(page, panel) {
    const address = `${link.dataset.site}/game/${page.state.id}/embed${linkQuery(page)}`;
    const html = `<iframe src="${address}" title="Sternhalma" width="400" height="560" style="border:0;max-width:100%"></iframe>`;
    write(find("textarea", panel), html);
  },
};

/** @param {Page} page */
async function showWay(page) {
  /** @type {HTMLInputElement} */
  const { value } = find("#share-ways :checked");
  const shown = find(`[data-way=${value}]`);
  for (const panel of sheet.querySelectorAll("[data-way]"))
    panel.toggleAttribute("hidden", panel !== shown);
  write(find("#share-failed"), "");
  try {
    await WAYS[value](page, shown);
  } catch {
    fail();
  }
}

/**
 * @param {Page} page
 * @param {boolean} isLookingBack whether the viewer has chosen the move that is shown
 */
export function openSharing(page, isLookingBack) {
  fromHere.checked = isLookingBack;
  sheet.onchange = () => showWay(page);
  showWay(page);
  sheet.showModal();
}

/** @param {Page} page */
function drawLink(page) {
  const { cursor } = page;
  const { id, invite, moves } = page.state;
  const path = invite ? `/join/${id}/${invite}` : `/game/${id}`;
  find("#share-ways").hidden = Boolean(invite);
  find("#share-from").hidden = cursor === null;
  const number = lastMoveNumber(moves.slice(0, cursor ?? 0));
  write(find("#share-from span"), t("share-from", { number }));
  set(link, "value", link.dataset.site + path + linkQuery(page));
  set(
    link,
    "aria-label",
    invite ? t("share-invitation") : t("share-game-link"),
  );
  set(code, "src", `${root}${path}/qr.svg${linkQuery(page)}`);
  set(
    find("#sharing [data-shares]"),
    "data-shares",
    invite ? t("waiting-message") : t("share-game-message"),
  );
  write(
    find("#sharing-title"),
    invite ? t("waiting-private") : t("share-game"),
  );
  write(
    find("#share-note"),
    invite ? t("share-invitation-note") : t("share-game-note"),
  );
}

/** @param {Page} page */
export function drawSharing(page) {
  if (sheet.open) drawLink(page);
}
