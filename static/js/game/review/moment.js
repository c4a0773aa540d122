// One error, looked at closely: the viewer is asked for a better move, and is
// then shown why it is better.

import { messageOf, post } from "../../api.js";
import { fly } from "../../board/flight.js";
import { cellsAfter } from "../../board/geometry.js";
import { tune } from "../../sound.js";
import { ends } from "../../table/notation.js";
import { sentences, t } from "../../words.js";
import { notify } from "../model.js";
import { variantOf } from "../../table/variant.js";
import { lastMoveNumber, replay } from "../state.js";
import { futureOf, playOut } from "./futures.js";
import { isError, reasonAloud, reasonInWords } from "./verdicts.js";

/**
 * @typedef {import("../model.js").Page} Page
 * @typedef {import("./verdicts.js").Verdict} Verdict
 * @typedef {import("./verdicts.js").Told} Told
 * @typedef {import("../../table/status.js").Prompt} Prompt
 *
 * @typedef {object} Moment
 * @property {number} index of the error among the game's moves
 * @property {Verdict} verdict
 * @property {{position: {cells: string, turn: number}}} question the position before it, with its variant
 * @property {number[][] | null} legal `null` if they could not be fetched
 * @property {{path: number[], verdict?: Verdict} | null} tried
 * @property {import("./futures.js").Future | null} future once the answer is shown
 * @property {{left: number, backIn: number | null} | "due" | null} practice how the first try went, if this is practice
 * @property {Set<string>} mayBeWon the last cells of each try or future, until the server says that play goes on
 * @property {boolean} isLeft
 */

/**
 * @param {Page} page
 * @param {number} index
 * @param {Verdict} verdict
 * @returns {Moment}
 */
export function createMoment({ state }, index, verdict) {
  const { cells } = replay(state, state.moves.slice(0, index));
  const question = {
    position: { cells, turn: verdict.seat },
    ...variantOf(state),
  };
  return {
    index,
    verdict,
    question,
    legal: [],
    tried: null,
    future: null,
    practice: null,
    mayBeWon: new Set(),
    isLeft: false,
  };
}

/**
 * @param {Page} page
 * @param {Moment} moment
 */
export async function ask(page, moment) {
  Object.assign(moment, {
    tried: null,
    future: null,
    legal: moment.legal ?? [],
  });
  page.update();
  if (moment.legal?.length) return;
  moment.legal = (await legalMoves(moment.question))?.legal ?? null;
  page.update();
}

/**
 * Shows the future that the reason speaks of, as far as the chain that it
 * names.
 * @param {Page} page
 * @param {Moment} moment
 */
export function reveal(page, moment) {
  const { reason } = moment.verdict;
  if (moment.practice === "due")
    practise(page, moment).then(
      () => page.update(),
      () => {},
    );
  const { named, isAlone, paths } = begin(
    page,
    moment,
    reason?.seen_in ?? "best_line",
  );
  playOut(
    page,
    moment,
    named ?? (reason?.seen_in || isAlone ? paths.length : 0),
  );
}

/**
 * Shows a future, with none of its moves made yet.
 * @param {Page} page
 * @param {Moment} moment
 * @param {import("./verdicts.js").Which} which
 */
function begin(page, moment, which) {
  const future = (moment.future = futureOf(moment.verdict, which));
  noteIfWon(page, moment, future.paths);
  page.update();
  return future;
}

/**
 * @param {Page} page
 * @param {Moment} moment
 * @param {number[][]} paths
 */
async function noteIfWon(page, { question, mayBeWon }, paths) {
  const position = {
    ...question.position,
    cells: paths.reduce(cellsAfter, question.position.cells),
  };
  mayBeWon.add(position.cells);
  const answer = await legalMoves({ ...question, position });
  if (!answer || typeof answer.winner === "number") return;
  mayBeWon.delete(position.cells);
  page.update();
}

/**
 * @param {Page} page
 * @param {Moment} moment
 * @param {number[]} [path] with none, the viewer has given up
 */
async function practise(page, moment, path) {
  /** @type {import("../../protocol.js").PracticeResult} */
  const {
    verdict,
    left,
    back_in: backIn,
  } = await post(`/games/${page.state.id}/mistakes/${moment.index}`, { path });
  moment.practice = { left, backIn };
  return verdict;
}

/**
 * @param {Page} page
 * @param {Moment} moment
 * @param {number[]} path
 * @param {number} shown
 */
export async function tryMove(page, moment, path, shown) {
  /** @type {Moment["tried"]} */
  const tried = { path };
  moment.tried = tried;
  noteIfWon(page, moment, [path]);
  page.update();
  fly(page.board, moment.verdict.seat, path.slice(shown));
  try {
    const isCounted = moment.practice === "due";
    /** @type {Verdict | null} */
    const verdict = await (isCounted
      ? practise(page, moment, path)
      : post("/analysis", { ...moment.question, path }));
    if (!verdict) return;
    tried.verdict = verdict;
    if (!moment.isLeft) tune(isError(verdict) ? "end" : "win");
    page.update();
  } catch (error) {
    moment.tried = null;
    notify(page, messageOf(error), true);
  }
}

/**
 * The position that is on the board.
 * @param {Moment} moment
 */
export function shownAt({ question: { position }, tried, future }) {
  const paths =
    future?.paths.slice(0, future.made) ?? (tried ? [tried.path] : []);
  const turn = future?.isAlone
    ? position.turn
    : (position.turn + paths.length) % 2;
  return { cells: paths.reduce(cellsAfter, position.cells), turn, paths };
}

/**
 * @param {Moment} moment
 * @param {import("../../board/board.js").Scene} scene
 */
export function momentScene(moment, scene) {
  const { verdict, future, tried } = moment;
  const { cells, turn, paths } = shownAt(moment);
  const legal = (!future && !tried && moment.legal) || [];
  const isDrawn = future && (future.made === 0 || future.made === future.named);
  return {
    ...scene,
    position: { ...scene.position, cells, turn, legal },
    own: verdict.seat,
    trail: paths.at(-1) ?? scene.trail,
    advice: isDrawn
      ? future.paths[future.made]
      : future || tried
        ? []
        : verdict.path,
    isThreat: future?.which !== "best_line",
  };
}

/**
 * @param {Page} page
 * @param {Moment} moment
 * @param {Prompt} onward
 * @returns {Told}
 */
export function momentInWords(page, moment, onward) {
  const { verdict, tried, future } = moment;
  const answer = {
    label: t("exercise-solution"),
    act: () => reveal(page, moment),
  };
  // Whichever of the two futures is not on the board.
  const other = future?.which === "line" ? "best_line" : "line";
  const again = {
    label: t("try-again"),
    act: () => ask(page, moment),
    isPrimary: true,
  };
  const compare = [
    {
      label: other === "line" ? t("review-played") : t("review-best"),
      act: () => playOut(page, moment, begin(page, moment, other).paths.length),
    },
    onward,
  ];
  if (future) return futureInWords(verdict, future, compare);
  if (!moment.legal)
    return {
      title: t("retry-find"),
      note: {
        text: t("server-unreachable"),
        isWarning: true,
        prompts: [again, answer],
      },
    };
  if (!tried)
    return taskInWords(page, moment, [{ ...answer, isPrimary: true }]);
  if (!tried.verdict) return { title: t("retry-judging"), note: { text: "" } };
  const prompts = isError(tried.verdict) ? [again, answer] : compare;
  return tryInWords(moment, tried.verdict, prompts);
}

/**
 * @param {Verdict} verdict
 * @param {import("./futures.js").Future} future
 * @param {Prompt[]} prompts
 * @returns {Told}
 */
function futureInWords(verdict, { which }, prompts) {
  return {
    title:
      which === "line" ? t("review-what-happened") : t("review-better-move"),
    note: { text: reasonInWords(verdict), prompts },
    spoken: reasonAloud(verdict),
  };
}

/**
 * @param {Moment} moment
 * @param {Verdict} tried on the move that the viewer has tried instead
 * @param {Prompt[]} prompts
 * @returns {Told}
 */
function tryInWords({ verdict, practice }, tried, prompts) {
  if (isError(tried))
    return {
      title: t("retry-poor"),
      note: { text: t("retry-again"), prompts },
    };
  const title = tried.judgement === "best" ? t("retry-best") : t("retry-good");
  // The reason speaks of the best move, which another good one is not.
  const isTheBest = ends(tried.path) === ends(verdict.best);
  const why = isTheBest && verdict.reason ? reasonInWords(verdict) : "";
  return { title, note: { text: fateInWords(practice) || why, prompts } };
}

/**
 * When a mistake that was answered well at the first try comes back.
 * @param {Moment["practice"]} practice
 */
function fateInWords(practice) {
  if (!practice || practice === "due") return "";
  const days = practice.backIn;
  return days === null ? t("practice-mended") : t("practice-back", { days });
}

/**
 * @param {Page} page
 * @param {Moment} moment
 * @param {Prompt[]} prompts
 * @returns {Told}
 */
function taskInWords({ state }, { index, verdict }, prompts) {
  const number = lastMoveNumber(state.moves.slice(0, index + 1));
  const text = t("retry-original", { number });
  return {
    title: t("retry-find"),
    note: { text, prompts },
    spoken: sentences(text, t("retry-played", { move: ends(verdict.path) })),
  };
}

/** @param {Moment["question"]} question */
function legalMoves(question) {
  /** @type {Promise<import("../../protocol.js").LegalMoves>} */
  const answer = post("/positions", question);
  return answer.catch(() => null);
}
