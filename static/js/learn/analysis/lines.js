// The engine's best moves, and how the one that is pointed at would go on.

import { enable, find, make, onPress, write } from "../../dom.js";
import { ends, tenths } from "../../table/notation.js";
import { t } from "../../words.js";
import { changed } from "./model.js";
import { follow } from "./tree.js";

/** @typedef {import("./model.js").Page} Page */

const buttons = [0, 1, 2].map(() => {
  const button = make("button", { type: "button" });
  button.append(make("span"), make("small"));
  return find("#best").appendChild(button);
});

/**
 * @param {Page} page
 * @param {number} rank
 */
export function lineAt({ lifted, now }, rank) {
  return lifted ? undefined : now.lines?.[rank];
}

/**
 * Puts the whole line that is shown in the tree, and goes to its first move.
 * @param {Page} page
 */
export function addLine(page) {
  const paths = lineAt(page, page.previewed)?.line;
  if (!paths) return;
  paths.reduce(follow, page.now);
  changed(page, follow(page.now, paths[0]));
}

/**
 * @param {Page} page
 * @param {(rank: number) => void} play
 */
export function listenToLines(page, play) {
  buttons.forEach((button, rank) => {
    button.onpointerenter = button.onfocus = () => {
      if (!lineAt(page, rank)) return;
      page.previewed = rank;
      page.draw();
    };
    onPress(button, () => play(rank));
  });
  onPress(find("#line"), () => addLine(page));
}

/** @param {number} lead */
function marginInWords(lead) {
  const moves = tenths(Math.abs(lead));
  if (moves === 0) return t("analysis-level");
  return lead < 0
    ? t("analysis-behind", { moves })
    : t("analysis-ahead", { moves });
}

/** @param {Page} page */
export function drawLines(page) {
  buttons.forEach((button, rank) => {
    const line = lineAt(page, rank);
    write(button.children[0], line ? ends(line.path) : "–");
    write(button.children[1], line ? marginInWords(line.lead) : "");
    enable(button, Boolean(line));
  });
  const shown = lineAt(page, page.previewed);
  write(find("#line span"), shown?.line.map(ends).join(" ") ?? "–");
  enable(find("#line"), Boolean(shown));
}
