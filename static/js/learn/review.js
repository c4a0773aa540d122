// A finished game's review, on the game's own page. That page loads this only when it is asked for.

import { find, make, root, set, write } from "../dom.js";
import { say } from "../game/speech.js";
import { called, replay } from "../game/state.js";
import { messageOf, post } from "./api.js";
import { createChart } from "./chart.js";
import { analysisPath, offerToPlayOn } from "./onward.js";
import { createRetry } from "./retry.js";
import { count, ends, leadInWords, tenths } from "./words.js";

/**
 * @typedef {object} Verdict
 * @property {number} seat
 * @property {number[]} path
 * @property {number[]} best
 * @property {number} lead
 * @property {number} loss
 * @property {keyof TITLES} judgement
 * @property {{text: string}} [reason]
 *
 * @typedef {{accuracy: number[], moves: Verdict[], turning_points: number[]}} Review
 * @typedef {{title?: string, note: import("../game/status.js").Note}} Told
 *
 * @typedef {object} Host the game's page
 * @property {(made: number) => void} go shows the board after so many moves
 * @property {() => void} redraw
 * @property {(text: string, isWarning?: boolean) => void} tell
 * @property {(seat: number, path: number[]) => unknown} fly
 *
 * @typedef {ReturnType<typeof createReview>} Reviewer
 */

const TITLES = {
  best: "Best move",
  good: "Good move",
  inaccuracy: "Inaccuracy",
  mistake: "Mistake",
  blunder: "Blunder",
};
/** @type {Record<string, string>} */
const MARKS = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const ASK_EVERY = 400;

/**
 * @param {import("../game/state.js").State} state
 * @param {Host} host
 */
export function createReview(state, host) {
  const overview = find("#overview");
  const names = [0, 1].map((seat) => called(state, seat));
  document.head.append(make("link", { rel: "stylesheet", href: overview.dataset.styles }));
  /** @type {{review: Review, chart: ReturnType<typeof createChart>} | null} */
  let ready = null;
  /** @type {(ReturnType<typeof createRetry> & {index: number}) | null} */
  let retry = null;
  let [shown, isFetching, said] = [0, false, ""];

  async function fetchReview() {
    const bar = make("progress", { ariaLabel: "The review's progress" });
    overview.replaceChildren(make("span", { textContent: "Reviewing…" }), bar);
    overview.hidden = false;
    for (;;) {
      const answer = await post(`/games/${state.id}/review`);
      if (answer.moves) return present(answer);
      Object.assign(bar, { max: answer.total, value: answer.done });
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
    }
  }

  /** @param {Review} review */
  function present(review) {
    const top = state.you[0] ?? 0;
    const leads = [0, ...review.moves.map(({ seat, lead }) => (seat === top ? lead : -lead))];
    const marked = review.turning_points.map((index) => index + 1);
    const label = `The lead after each move. At the end: ${leadInWords(leads[leads.length - 1], top ? names.toReversed() : names)}`;
    ready = { review, chart: createChart({ leads, top, marked, label }, host.go) };

    const accuracies = make("p", { className: "accuracies" });
    for (const seat of [top, 1 - top]) {
      const figure = make("b", { textContent: `${Math.round(review.accuracy[seat])}%`, title: "Accuracy" });
      const row = accuracies.appendChild(make("span", { className: `camp-${3 * seat}` }));
      row.append(make("bdi", { textContent: names[seat] }), figure);
    }
    overview.replaceChildren(accuracies, ready.chart.element);
    for (const index of review.turning_points) {
      const { seat, loss } = review.moves[index];
      const button = make("button", { className: `camp-${3 * seat}`, onclick: () => host.go(index + 1) });
      button.append(`Move ${roundOf(index)}`, make("small", { textContent: `lost ${tenths(loss)}` }));
      find("#turning-points").append(button);
    }
    find("#afterwards").hidden = find("#analyse").hidden = false;
    write(find("#review span"), marked.length ? "Key move" : "Review");
    host.redraw();
  }

  /** @param {number} index */
  function roundOf(index) {
    return Math.floor((index + state.start.turn) / 2) + 1;
  }

  /** @param {number} index */
  function tryAgain(index) {
    const verdict = ready?.review.moves[index];
    if (!verdict) return;
    host.go(index);
    const spot = { cells: replay(state, state.moves.slice(0, index)).cells, turn: verdict.seat, rules: state.rules };
    retry = { ...createRetry(spot, verdict, host, () => ((retry = null), host.go(index + 1))), index };
    host.redraw();
  }

  /**
   * @param {Review} review
   * @param {number} made
   * @returns {Told}
   */
  function status({ moves, accuracy, turning_points: points }, made) {
    const verdict = moves[made - 1];
    if (!verdict) return { title: "The start", note: { text: "Step through the moves, or tap the chart." } };
    const { seat, path, best, lead, loss, judgement, reason } = verdict;
    if (judgement in MARKS) {
      const prompts = [{ label: "Try again", act: () => tryAgain(made - 1), isPrimary: true }];
      const text = reason?.text.replace(/^It\b/, () => names[seat]) ?? `${names[seat]} missed ${ends(best)}.`;
      return { title: `${TITLES[judgement]}: −${count(loss, "move")}`, note: { text, prompts } };
    }
    if (made < moves.length) {
      return { title: `${TITLES[judgement]}: ${ends(path)}`, note: { text: leadInWords(seat ? -lead : lead, names) } };
    }
    const figures = names.map((name, seat) => `${name} ${Math.round(accuracy[seat])}%`).join(", ");
    return { note: { text: `Accuracy: ${figures}. ${points.length ? "Press Key move to see where it turned." : ""}` } };
  }

  return {
    press() {
      const points = ready?.review.turning_points.map((index) => index + 1);
      if (points) return host.go(points.find((made) => made > shown) ?? points[0] ?? 1);
      if (isFetching) return;
      isFetching = true;
      fetchReview().catch((error) => {
        [isFetching, overview.hidden] = [false, true];
        host.tell(messageOf(error), true);
      });
    },

    /**
     * @param {import("../board/render.js").Scene} scene
     * @param {number} made
     */
    scene(scene, made) {
      if (retry?.index !== made) retry = null;
      const verdict = ready?.review.moves[made - 1];
      return retry?.scene(scene) ?? { ...scene, advice: verdict && verdict.judgement in MARKS ? verdict.best : [] };
    },

    /**
     * @param {number[]} path
     * @param {number} hops how many have been shown
     */
    move(path, hops) {
      retry?.move(path, hops);
      return retry !== null;
    },

    /**
     * Draws the review's own parts, and gives what the status line should say.
     * @param {number} made
     * @param {string} cells
     * @param {number} turn
     */
    draw(made, cells, turn) {
      if (!ready) return;
      const { review, chart } = ready;
      chart.point((shown = made));
      find("#moves")
        .querySelectorAll("a")
        .forEach((link, index) => {
          set(link, "data-mark", MARKS[review.moves[index].judgement] ?? null);
        });
      const spot = { cells, turn, rules: state.rules };
      const isWon = made === state.moves.length && state.reason === "filled";
      offerToPlayOn(spot, isWon ? null : state.you.length === 1 ? state.you[0] : turn);
      set(find("#analyse"), "href", root + analysisPath(spot));

      const told = retry?.status() ?? status(review, made);
      const words = [told.title, told.note.text].filter(Boolean).join(". ");
      // After the page has said which move this is.
      if (words !== said) queueMicrotask(() => say(words));
      said = words;
      return told;
    },
  };
}
