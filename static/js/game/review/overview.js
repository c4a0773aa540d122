// The whole game at a glance: the accuracies, the chart and the key moves.

import { find, make, set } from "../../dom.js";
import { leadInWords } from "../../table/notation.js";
import { sentences, t, tell } from "../../words.js";
import { called, lastMoveNumber } from "../state.js";
import { createChart } from "./chart.js";
import { MARKS } from "./verdicts.js";

/** @typedef {import("./verdicts.js").Report} Report */

const overview = find("#overview");
document.head.append(
  make("link", { rel: "stylesheet", href: overview.dataset.styles }),
);

/** @param {{done: number, total: number} | null} progress `null` once it has failed */
export function drawProgress(progress) {
  overview.hidden = !progress;
  find("#game").classList.toggle("is-reviewed", progress !== null);
  const bar = make("progress", {
    max: progress?.total || 1,
    value: progress?.done ?? 0,
  });
  set(bar, "aria-label", t("review-progress"));
  overview.replaceChildren(
    make("span", { textContent: t("review-running") }),
    bar,
  );
}

/**
 * @param {import("../state.js").State} state
 * @param {Report} report
 * @param {number} told the seat whose story is told
 * @param {Record<"go" | "open" | "pick", (number: number) => void>} on with a number of moves, an error, or a seat
 * @returns the chart
 */
export function drawOverview(state, report, told, on) {
  const seats = state.you[0] === 1 ? [1, 0] : [0, 1];
  const keyMoves = report.stories[told].key_moves;
  const leads = [
    0,
    ...report.moves.map(({ seat, lead }) => (seat === seats[0] ? lead : -lead)),
  ];
  const labels = seats.map((seat) => called(state, seat));
  const label = sentences(
    t("review-chart"),
    leadInWords(leads[leads.length - 1], labels),
  );
  const colours = seats.map((seat) => state.seats[seat].colour);
  const chart = createChart(
    { leads, colours, marked: keyMoves.map((index) => index + 1), label },
    on.go,
  );

  const accuracies = make("p", { className: "accuracies" });
  accuracies.append(make("small", { textContent: t("review-accuracy") }));
  for (const seat of seats) {
    const row = accuracyButton(state, report, seat);
    row.onclick = () => {
      on.pick(seat);
      find(".accuracies [aria-pressed=true]").focus();
    };
    set(accuracies.appendChild(row), "aria-pressed", String(seat === told));
  }
  overview.replaceChildren(accuracies, chart.element);

  find("#key-moves").replaceChildren(
    ...keyMoves.map((index) => keyMoveButton(state, report, index, on.open)),
  );
  find("#afterwards").hidden = false;
  return chart;
}

/**
 * @param {import("../state.js").State} state
 * @param {Report} report
 * @param {number} seat
 */
function accuracyButton(state, report, seat) {
  const number = Math.round(report.accuracy[seat]);
  const button = make("button", {
    className: `camp-${state.seats[seat].colour}`,
  });
  button.append(
    make("bdi", { textContent: tell("label", called(state, seat)) }),
    make("b", { textContent: t("percent", { number }) }),
  );
  return button;
}

/**
 * @param {import("../state.js").State} state
 * @param {Report} report
 * @param {number} index of the move
 * @param {(index: number) => void} open
 */
function keyMoveButton(state, report, index, open) {
  const number = lastMoveNumber(state.moves.slice(0, index + 1));
  return make("button", {
    className: `camp-${state.seats[report.moves[index].seat].colour}`,
    textContent: t("move-number", { number }),
    onclick: () => open(index),
  });
}

/** @param {Report} report */
export function markMoves(report) {
  const links = find("#moves").querySelectorAll("a");
  links.forEach((link, index) =>
    set(link, "data-mark", MARKS[report.moves[index].judgement] ?? null),
  );
}
