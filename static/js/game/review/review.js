// A finished game's review, on the game's own page. That page loads this only
// when it is asked for.

import { messageOf } from "../../api.js";
import { find, root, set } from "../../dom.js";
import { offerToPlayOn, opponent } from "../../table/onward.js";
import { say } from "../../table/speech.js";
import { t, tell } from "../../words.js";
import { browse } from "../actions.js";
import { fetchReport, gistInWords } from "../gist.js";
import { called } from "../state.js";
import { notify } from "../model.js";
import { variantOf } from "../../table/variant.js";
import {
  ask,
  createMoment,
  momentInWords,
  momentScene,
  reveal,
  shownAt,
  tryMove,
} from "./moment.js";
import { drawOverview, drawProgress, markMoves } from "./overview.js";
import { isError, soundMoveInWords } from "./verdicts.js";

/**
 * @typedef {import("../model.js").Page} Page
 * @typedef {import("./verdicts.js").Report} Report
 * @typedef {import("./verdicts.js").Told} Told
 */

/** As src/site/habits.rs has it. */
const DRILL_LENGTH = 5;

const review = {
  isFetching: false,
  report: /** @type {Report | null} */ (null),
  chart: /** @type {ReturnType<typeof drawOverview> | null} */ (null),
  /** Whose story is told. */
  seat: 0,
  moment: /** @type {import("./moment.js").Moment | null} */ (null),
  /** The key moves are done, and the last card is shown. */
  isSummedUp: false,
  /** What a screen reader was last told. */
  said: "",
};

export function isOpen() {
  return review.report !== null;
}

/**
 * @param {Page} page
 * @param {string} query
 */
export async function load(page, query) {
  if (review.isFetching) return;
  review.isFetching = true;
  page.update();
  try {
    drawProgress({ done: 0, total: 1 });
    const report = await fetchReport(page.state.id, query, drawProgress);
    review.report = report;
    const { you, seats } = page.state;
    tellOf(
      page,
      report,
      you.length === 1 ? you[0] : Number(seats[1].place === 2),
    );
    resume(page, report);
  } catch (error) {
    if (review.report) tellOf(page, review.report, review.seat);
    else drawProgress(null);
    notify(page, messageOf(error), true);
  }
  review.isFetching = false;
}

/**
 * @param {Page} page
 * @param {Report} report
 * @param {number} seat
 */
function tellOf(page, report, seat) {
  review.seat = seat;
  review.isSummedUp = false;
  review.chart = drawOverview(page.state, report, seat, {
    go: (made) => browse(page, made),
    open: (index) => ask(page, open(page, report, index)),
    pick(other) {
      tellOf(page, report, other);
      browse(page, Infinity);
    },
  });
  page.update();
}

/**
 * Asks the question that the address names: a mistake of the viewer's own that
 * they came here to practise, or the key move that they were at before a reload.
 * @param {Page} page
 * @param {Report} report
 */
function resume(page, report) {
  const index = page.cursor;
  if (index === null) return;
  const isPractice =
    new URLSearchParams(location.search).get("practice") === String(index) &&
    page.state.you.includes(report.moves[index].seat);
  if (isPractice)
    ask(page, Object.assign(open(page, report, index), { practice: "due" }));
  else if (report.stories[review.seat].key_moves.includes(index))
    ask(page, open(page, report, index));
}

/**
 * Goes to the position before an error.
 * @param {Page} page
 * @param {Report} report
 * @param {number} index
 */
function open(page, report, index) {
  leave();
  browse(page, index);
  find(".stage").scrollIntoView({ block: "nearest" });
  return (review.moment = createMoment(page, index, report.moves[index]));
}

function leave() {
  if (review.moment) review.moment.isLeft = true;
  review.moment = null;
}

/**
 * The way on from a mistake that is practised: along its drill, or to the next
 * one that is due.
 * @param {NonNullable<import("./moment.js").Moment["practice"]>} practice
 */
function afterPractice(practice) {
  const done = Number(new URLSearchParams(location.search).get("drill"));
  const isOver = practice !== "due" && practice.left === 0;
  const label = done
    ? t("drill-next", { number: done + 1, positions: DRILL_LENGTH })
    : t("practice-next");
  return {
    label: done === DRILL_LENGTH || (!done && isOver) ? t("done") : label,
    act: () =>
      location.assign(root + (done ? `/drill?done=${done}` : "/practice")),
  };
}

/**
 * The next card: a key move, or after the last one the summary.
 * @param {Page} page
 * @param {Report} report
 * @returns {import("../../table/status.js").Prompt}
 */
function onward(page, report) {
  const { moment } = review;
  if (moment?.practice)
    return { ...afterPractice(moment.practice), isPrimary: true };
  const keyMoves = report.stories[review.seat].key_moves;
  const next = keyMoves[keyMoves.indexOf(moment?.index ?? -1) + 1];
  const act = () => {
    if (next !== undefined) return ask(page, open(page, report, next));
    review.isSummedUp = true;
    browse(page, Infinity);
  };
  return { label: t("review-next"), act, isPrimary: true };
}

/**
 * @param {import("../../board/board.js").Scene} scene
 * @param {number} made
 */
export function scene(scene, made) {
  if (review.moment?.index !== made) leave();
  return review.moment ? momentScene(review.moment, scene) : scene;
}

/**
 * @param {Page} page
 * @param {number[]} path
 * @param {number} shown
 */
export function move(page, path, shown) {
  if (review.moment) tryMove(page, review.moment, path, shown);
  return review.moment !== null;
}

/**
 * Draws the review's own parts, and gives what the status line should say.
 * @param {Page} page
 * @param {string} cells
 * @param {number} turn
 * @returns {Told | undefined}
 */
export function draw(page, cells, turn) {
  const { report, chart, moment } = review;
  // On a short screen the bar that shows its progress is out of sight.
  if (!report || !chart)
    return review.isFetching
      ? { note: { text: t("review-running") } }
      : undefined;
  const { state } = page;
  const made = page.playback.shown.length;
  const spot = {
    ...(moment ? shownAt(moment) : { cells, turn }),
    variant: variantOf(state),
  };
  const isWon =
    moment?.mayBeWon.has(spot.cells) ??
    (made === state.moves.length && state.reason === "filled");
  chart.point(made);
  markMoves(report);
  offerToPlayOn(
    spot,
    isWon
      ? null
      : state.you.length === 1
        ? state.you[0]
        : (moment?.verdict.seat ?? turn),
  );
  set(
    find("#analyse"),
    "href",
    `${root}/analysis?game=${state.id}&move=${made}&opponent=${opponent()}`,
  );

  const told = moment
    ? momentInWords(page, moment, onward(page, report))
    : inWords(page, report, made);
  const words = [told.title ?? "", told.spoken ?? told.note.text];
  const isNew = String(words) !== review.said;
  // After the page has said which move this is, and has drawn the buttons.
  if (isNew) queueMicrotask(() => say(...words));
  if (isNew && moment)
    queueMicrotask(() => find("#prompts").scrollIntoView({ block: "nearest" }));
  review.said = String(words);
  return told;
}

/**
 * The first card.
 * @param {Page} page
 * @param {Report} report
 * @returns {Told}
 */
function storyInWords(page, report) {
  const again = {
    label: t("review-again"),
    act: () => load(page, "?again=true"),
  };
  const prompts = [...(report.outdated ? [again] : []), onward(page, report)];
  return { note: { text: gistInWords(page.state, report), prompts } };
}

/**
 * The last card.
 * @param {Page} page
 * @param {Report} report
 * @returns {Told}
 */
function summaryInWords(page, report) {
  const { habit, key_moves: keyMoves } = report.stories[review.seat];
  const who = called(page.state, review.seat);
  const otherwise = keyMoves.length
    ? t("review-no-habit")
    : t("review-no-key-move", { who });
  const text = habit
    ? t("review-habit", { who, habit: tell("habit", habit.kind) })
    : otherwise;
  const canPractise = who.kind === "you" && keyMoves.length > 0;
  const prompt = canPractise
    ? {
        label: t("learn-practise"),
        act: () => location.assign(`${root}/drill`),
      }
    : {
        label: t("ask-restart-yes"),
        act: () => tellOf(page, report, review.seat),
      };
  const prompts = [{ ...prompt, isPrimary: true }];
  return { title: t("review-summary"), note: { text, prompts } };
}

/**
 * @param {Page} page
 * @param {Report} report
 * @param {number} made
 * @returns {Told}
 */
function inWords(page, report, made) {
  if (made === report.moves.length)
    return (review.isSummedUp ? summaryInWords : storyInWords)(page, report);
  if (made === 0)
    return { title: t("review-start"), note: { text: t("review-start-note") } };
  const verdict = report.moves[made - 1];
  if (!isError(verdict)) return soundMoveInWords(page.state, verdict);
  const prompts = [
    {
      label: t("review-find-it"),
      act: () => ask(page, open(page, report, made - 1)),
      isPrimary: true,
    },
    {
      label: t("exercise-solution"),
      act: () => reveal(page, open(page, report, made - 1)),
    },
  ];
  return {
    title: t("judgement", { judgement: verdict.judgement }),
    note: { text: t("review-there-was-better"), prompts },
  };
}
