// Who led by how many moves, as an area above and below a line.

import { draw, make, set } from "../../dom.js";
import { t } from "../../words.js";

/**
 * The part of the chart on one side of the line.
 * @param {number[]} leads
 * @param {number} colour
 * @param {typeof Math.max} side
 */
function area(leads, colour, side) {
  const points = leads.map((lead, made) => `${made},${-side(lead, 0)}`);
  return draw("polygon", {
    class: `camp-${colour}`,
    points: `0,0 ${points.join(" ")} ${leads.length - 1},0`,
  });
}

/**
 * @param {object} review
 * @param {number[]} review.leads the lead of the first of two seats after each number of moves
 * @param {number[]} review.colours those of the two
 * @param {number[]} review.marked the numbers of moves that get a dot
 * @param {string} review.label
 * @param {(made: number) => void} go
 */
export function createChart({ leads, colours, marked, label }, go) {
  const last = leads.length - 1;
  const reach = Math.max(2, Math.ceil(Math.max(...leads.map(Math.abs))));
  const viewBox = `-0.5 ${-1.15 * reach} ${last + 1} ${2.3 * reach}`;
  const picture = draw("svg", {
    viewBox,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  const now = draw("path", { class: "now" });
  const dots = draw("path", {
    class: "turning",
    d: marked.map((made) => `M${made} ${-leads[made]}h0`).join(""),
  });
  picture.append(
    area(leads, colours[0], Math.max),
    area(leads, colours[1], Math.min),
    draw("path", { d: `M0 0H${last}` }),
    now,
    dots,
  );

  const element = make("div", { className: "leads" });
  const scale = make("small", {
    textContent: t("review-who-led"),
  });
  set(scale, "aria-hidden", "true");
  element.append(picture, scale);
  let shown = last;
  element.onpointerdown = element.onpointermove = ({ buttons, clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    const made = Math.max(
      0,
      Math.min(last, Math.floor(((clientX - left) / width) * (last + 1))),
    );
    if (buttons === 1 && made !== shown) go(made);
  };

  return {
    element,
    /** @param {number} made */
    point: (made) =>
      set(now, "d", `M${(shown = made)} ${-2 * reach}V${2 * reach}`),
  };
}
