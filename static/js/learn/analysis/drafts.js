// The browser keeps the latest trees, so that none is lost to a reload.

import { root } from "../../dom.js";
import { recall, store } from "../../storage.js";
import { analysisPath, opponent } from "../../table/onward.js";
import { placeOf, spotOf } from "./model.js";
import { flatten, isBare } from "./tree.js";

/**
 * @typedef {import("./model.js").Page} Page
 *
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} player whose it is, or nothing if they were no player yet
 * @property {string} address
 * @property {import("./tree.js").FlatTree} tree
 * @property {number} place of the step that was on the board
 * @property {boolean} isChanged
 */

/** Of those with changes, and again of those that were only looked at. */
const MOST = 10;

const { player = "" } = document.documentElement.dataset;

/**
 * Several players may share the device.
 * @param {Draft} draft
 */
function isOwn(draft) {
  return draft.player === player || draft.player === "";
}

/** @returns {Draft[]} the latest first */
function drafts() {
  return recall("localStorage", "analyses") ?? [];
}

/** @param {string | null | undefined} name */
export function draftNamed(name) {
  return drafts().find((draft) => isOwn(draft) && draft.name === name);
}

/**
 * The latest work other than this page's. That on a study is offered by the
 * study.
 * @param {Page} page
 */
export function earlierDraft(page) {
  const isFree = (/** @type {Draft} */ { address }) =>
    !address.includes("/study/");
  return drafts()
    .filter((draft) => isOwn(draft) && isFree(draft))
    .find(({ name, isChanged }) => isChanged && name !== page.draft);
}

/** @param {import("./model.js").Spot} spot */
export function addressOfSpot(spot) {
  return `${root}${analysisPath(spot)}&opponent=${opponent()}`;
}

/** @param {Page} page */
export function addressOf(page) {
  if (page.study) return `${root}/study/${page.study}`;
  const draft = isBare(page.tree) ? "" : `&draft=${page.draft}`;
  return addressOfSpot(spotOf(page)) + draft;
}

/**
 * @param {Page} page
 * @param {string} [replaced] the name that its draft had until now
 */
export function keepDraft(page, replaced = page.draft) {
  const all = drafts().filter(
    (draft) => !isOwn(draft) || draft.name !== replaced,
  );
  if (page.isChanged || !isBare(page.tree))
    all.unshift({
      name: page.draft,
      player,
      address: addressOf(page),
      tree: flatten(page.tree),
      place: placeOf(page),
      isChanged: page.isChanged,
    });
  const latest = (/** @type {boolean} */ wanted) =>
    all.filter(({ isChanged }) => isChanged === wanted).slice(0, MOST);
  store("localStorage", "analyses", [...latest(true), ...latest(false)]);
}
