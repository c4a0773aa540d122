// The analysis board: move both sides, keep every line that is tried, and see
// the best moves.

import { showAddress } from "../../address.js";
import { messageOf, post } from "../../api.js";
import { fly } from "../../board/flight.js";
import { dialog, find, set } from "../../dom.js";
import { enableSharing } from "../../share.js";
import { leadInWords } from "../../table/notation.js";
import { analysisPath, offerToPlayOn } from "../../table/onward.js";
import { say } from "../../table/speech.js";
import { variantOf } from "../../table/variant.js";
import { t } from "../../words.js";
import { createSolo, drawSolo, warn } from "../solo.js";
import { addressOf, draftNamed, earlierDraft, keepDraft } from "./drafts.js";
import { listenToDrags } from "./dragging.js";
import { drawEditing, listenToEditing, putBack } from "./editing.js";
import { listenToKeys } from "./keys.js";
import { drawLines, lineAt, listenToLines } from "./lines.js";
import { drawList } from "./list.js";
import { changed, newDraftName, spotOf } from "./model.js";
import { listenToSaving } from "./saving.js";
import {
  drawRules,
  listenToSettingUp,
  setUp,
  setUpInWords,
  SIDES,
  toggleSetUp,
} from "./setting_up.js";
import { follow, isBare, lineFrom, stepsFrom, unflatten } from "./tree.js";

/** @typedef {import("./tree.js").Step} Step */

/** More of a comment than this is read in the list. */
const LONGEST_NOTE = 140;

const { dataset } = find("#brief");
const draft = draftNamed(
  dataset.study ?? new URLSearchParams(location.search).get("draft"),
);
// A study may have been changed since it was last looked at.
const resumes = draft && (draft.isChanged || !dataset.study);
const tree = unflatten(resumes ? draft.tree : JSON.parse(dataset.tree ?? ""));
const opened = draft
  ? stepsFrom(tree.start)[draft.place]
  : lineFrom(tree.start)[Number(dataset.made)];

/** @type {import("./model.js").Page} */
const page = {
  variant: variantOf(JSON.parse(dataset.variant ?? "")),
  tree,
  now: opened ?? tree.start,
  study: dataset.study,
  draft: dataset.study ?? draft?.name ?? newDraftName(),
  isChanged: draft?.isChanged ?? false,
  lifted: null,
  previewed: 0,
  deleted: null,
  go,
  draw,
  warn: (text) => warn(solo, text),
};

const solo = createSolo({
  move,
  status,
  scene,
  tap: (hole) => page.lifted && setUp(page, hole),
  tools: {
    back: {
      act: () => go(page.now.before ?? page.now),
      works: () => page.now.before !== null,
    },
    forward: {
      act: () => go(page.now.next[0]),
      works: () => page.now.next.length > 0,
    },
    "set-up": { act: () => toggleSetUp(page), works: () => true },
    share: { act: () => dialog("sharing").showModal(), works: () => true },
  },
});

for (const step of ["#back", "#forward"]) set(find(step), "data-repeats", "");
enableSharing(say);
listenToEditing(page);
listenToKeys(page, playBest);
listenToLines(page, playBest);
listenToSaving(page);
listenToSettingUp(page);
listenToDrags(solo.board, {
  isOn: () => page.lifted !== null,
  lift(hole) {
    page.lifted = [hole];
    draw();
  },
  put: (hole) => setUp(page, hole),
});
addEventListener("online", () => go(page.now));
go(page.now);

/** @param {Step} step */
async function go(step) {
  page.now = step;
  page.previewed = 0;
  draw();
  const isWanted = () => step === page.now && !page.lifted;
  const learn = async (/** @type {string} */ path) => {
    const position = { cells: step.cells, turn: step.turn };
    Object.assign(step, await post(path, { position, ...page.variant }));
    if (isWanted()) draw();
  };
  try {
    if (isWanted() && !step.legal) await learn("/positions");
    if (isWanted() && !step.lines && step.winner === null)
      await learn("/analysis");
  } catch (error) {
    const again = { label: t("try-again"), act: () => go(step) };
    if (isWanted()) warn(solo, messageOf(error), again);
  }
}

/**
 * @param {number[]} path
 * @param {number} shown
 */
function move(path, shown) {
  const known = page.now.next.length;
  const step = follow(page.now, path);
  if (page.now.next.length > known) changed(page, step);
  else go(step);
  fly(solo.board, step.seat, path.slice(shown));
}

/** @param {number} rank */
function playBest(rank) {
  const line = lineAt(page, rank);
  if (line) move(line.path, 0);
}

/** @returns {import("../../board/board.js").Scene} */
function scene() {
  const { now, lifted } = page;
  return {
    position: {
      ...spotOf(page),
      // A peg that is carried has the colour of the seat to move.
      turn: lifted?.length ? Number(now.cells[lifted[0]]) : now.turn,
      seats: 2,
      legal: (!lifted && now.legal) || [],
    },
    viewer: 0,
    own: now.turn,
    trail: now.path,
    finished: new Map(),
    advice: lifted ?? lineAt(page, page.previewed)?.path ?? [],
  };
}

function dropChanges() {
  page.isChanged = false;
  keepDraft(page);
  location.reload();
}

/** What brings back moves that have just gone, or that were left earlier. */
function waysBack() {
  if (page.deleted)
    return [{ label: t("analysis-put-back"), act: () => putBack(page) }];
  if (resumes && page.study)
    return [{ label: t("study-drop-changes"), act: dropChanges }];
  const earlier = isBare(page.tree) && !page.study && earlierDraft(page);
  if (!earlier) return [];
  const act = () => location.assign(earlier.address);
  return [{ label: t("analysis-earlier"), act }];
}

/** @returns {{title: string, note: import("../../table/status.js").Note}} */
function status() {
  if (page.lifted) return setUpInWords(page);
  const { turn, winner, lines, comment } = page.now;
  if (dataset.refusal && isBare(page.tree) && !page.isChanged)
    return {
      title: t("analysis-bad-link"),
      note: { text: dataset.refusal, isWarning: true },
    };
  const isWon = typeof winner === "number";
  const lead = lines && leadInWords((turn ? -1 : 1) * lines[0].lead, SIDES);
  const standing = isWon ? t("analysis-filled") : lead;
  const said =
    comment.length > LONGEST_NOTE
      ? `${comment.slice(0, LONGEST_NOTE)}…`
      : comment;
  // While it is being typed, it would push its own field about.
  const isTyped = document.activeElement?.id === "comment";
  const text = (!isTyped && said) || standing || t("analysis-thinking");
  return {
    title: isWon
      ? t("analysis-won", { who: SIDES[winner] })
      : t("to-move", { who: SIDES[turn] }),
    note: { text, prompts: waysBack() },
  };
}

function draw() {
  const { now, study } = page;
  const link = find("#share-link");
  const path = study ? `/study/${study}` : analysisPath(spotOf(page));
  drawLines(page);
  drawList(page);
  drawEditing(page);
  drawRules(page);
  set(link, "value", link.dataset.site + path);
  keepDraft(page);
  showAddress(addressOf(page));
  offerToPlayOn(spotOf(page), typeof now.winner === "number" ? null : now.turn);
  drawSolo(solo);
}
