// The whole game at a glance: the accuracies, the chart and the turning points.

import { find, make, set, write } from "../../dom.js";
import { leadInWords, tenths } from "../../table/notation.js";
import { sentences, t, tell } from "../../words.js";
import { called, lastMoveNumber } from "../state.js";
import { createChart } from "./chart.js";
import { MARKS } from "./verdicts.js";

/** @typedef {import("./verdicts.js").Report} Report */

const overview = find("#overview");
document.head.append(make("link", { rel: "stylesheet", href: overview.dataset.styles }));

/** @param {{done: number, total: number} | null} progress `null` once it has failed */
export function drawProgress(progress) {
  overview.hidden = !progress;
  find("#game").classList.toggle("is-reviewed", progress !== null);
  const bar = make("progress", { max: progress?.total || 1, value: progress?.done ?? 0 });
  set(bar, "aria-label", t("review-progress"));
  overview.replaceChildren(make("span", { textContent: t("review-running") }), bar);
}

/**
 * @param {import("../state.js").State} state
 * @param {Report} report
 * @param {(made: number) => void} go
 * @returns the chart
 */
export function drawOverview(state, report, go) {
  const top = state.you[0] ?? 0;
  const labels = [top, 1 - top].map((seat) => called(state, seat));
  const leads = [0, ...report.moves.map(({ seat, lead }) => (seat === top ? lead : -lead))];
  const marked = report.turning_points.map((index) => index + 1);
  const label = sentences(t("review-chart"), leadInWords(leads[leads.length - 1], labels));
  const colours = [top, 1 - top].map((seat) => state.seats[seat].colour);
  const chart = createChart({ leads, colours, marked, label }, go);

  const accuracies = make("p", { className: "accuracies" });
  for (const seat of [top, 1 - top]) {
    const figure = make("b", { textContent: `${Math.round(report.accuracy[seat])}%`, title: t("review-accuracy") });
    const row = accuracies.appendChild(make("span", { className: `camp-${state.seats[seat].colour}` }));
    row.append(make("bdi", { textContent: tell("label", called(state, seat)) }), figure);
  }
  overview.replaceChildren(accuracies, chart.element);
  for (const index of report.turning_points) {
    const { seat, loss } = report.moves[index];
    const button = make("button", { className: `camp-${state.seats[seat].colour}`, onclick: () => go(index + 1) });
    const number = lastMoveNumber(state.moves.slice(0, index + 1));
    button.append(
      t("move-number", { number }),
      make("small", { textContent: t("review-lost", { moves: tenths(loss) }) }),
    );
    find("#turning-points").append(button);
  }
  find("#afterwards").hidden = find("#analyse").hidden = false;
  write(find("#review span"), marked.length ? t("review-key-move") : t("tool-review"));
  return chart;
}

/** @param {Report} report */
export function markMoves(report) {
  const links = find("#moves").querySelectorAll("a");
  links.forEach((link, index) => set(link, "data-mark", MARKS[report.moves[index].judgement] ?? null));
}
