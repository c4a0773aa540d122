// Positions that no move led to: set up by hand, pasted, or under other rules.

import { messageOf, post } from "../../api.js";
import { CAMPS, cellsAfter } from "../../board/geometry.js";
import { find, root, write } from "../../dom.js";
import { opponent } from "../../table/onward.js";
import { queryFor, variantIn } from "../../table/variant.js";
import { list, t } from "../../words.js";
import { addressOfSpot } from "./drafts.js";
import { beginAt, spotOf } from "./model.js";
import { readPasted } from "./pasted.js";

/** @typedef {import("./model.js").Page} Page */

export const SIDES = [0, 3].map((camp) => ({ kind: "colour", camp }));

/** @type {HTMLFormElement} */
const rulesForm = find("#rules");

/** @param {Page} page */
export function toggleSetUp(page) {
  page.lifted = page.lifted ? null : [];
  page.go(page.now);
}

/**
 * The server is asked about the position only afterwards, so nothing waits for
 * it.
 * @param {Page} page
 * @param {{cells?: string, turn?: number}} change
 */
function edit(page, change) {
  page.lifted = [];
  beginAt(page, { ...spotOf(page), ...change });
}

/**
 * Lifts the peg on a hole, or puts the lifted one there.
 * @param {Page} page
 * @param {number} hole
 */
export function setUp(page, hole) {
  const [from] = page.lifted ?? [];
  const { cells } = page.now;
  const isEmpty = cells[hole] === ".";
  const isBarred =
    page.variant.rules === "classic" && CAMPS[hole] > 0 && CAMPS[hole] !== 3;
  if (isEmpty && from !== undefined && !isBarred)
    return edit(page, { cells: cellsAfter(cells, [from, hole]) });
  page.lifted = isEmpty || hole === from ? [] : [hole];
  page.draw();
  if (isBarred && from !== undefined) page.warn(t("tap-side-camp"));
}

/** @param {Page} page */
export function setUpInWords(page) {
  const turn = 1 - page.now.turn;
  const prompts = [
    {
      label: t("analysis-first", { who: SIDES[turn] }),
      act: () => edit(page, { turn }),
    },
    {
      label: t("analysis-reset"),
      act: () => edit(page, { cells: find("#brief").dataset.start, turn: 0 }),
    },
    { label: t("done"), act: () => toggleSetUp(page), isPrimary: true },
  ];
  const text = page.lifted?.length ? t("analysis-put") : t("analysis-lift");
  return { title: t("analysis-set-up"), note: { text, prompts } };
}

/**
 * Goes to a position, if the server finds it possible.
 * @param {Page} page
 * @param {import("./model.js").Spot} spot
 */
async function place(page, spot) {
  const { cells, turn, variant } = spot;
  await post("/positions", { position: { cells, turn }, ...variant });
  // The page knows only the start for its own number of pegs.
  if (variant.pegs === page.variant.pegs) beginAt(page, spot);
  else location.assign(addressOfSpot(spot));
}

/** @param {Page} page */
export function listenToSettingUp(page) {
  const refuse = (/** @type {unknown} */ error) => {
    drawRules(page);
    page.warn(messageOf(error));
  };
  find("#paste").addEventListener("submit", (event) => {
    event.preventDefault();
    const { value } = /** @type {HTMLInputElement} */ (find("#paste input"));
    readPasted(value, spotOf(page))
      .then((spot) => place(page, spot))
      .catch(refuse);
  });
  rulesForm.addEventListener("change", () => {
    const variant = variantIn(new FormData(rulesForm));
    if (variant.pegs === page.variant.pegs)
      return place(page, { ...spotOf(page), variant }).catch(refuse);
    location.assign(
      `${root}/analysis?${queryFor(variant)}&opponent=${opponent()}`,
    );
  });
}

/** @param {Page} page */
export function drawRules({ variant }) {
  const chosen = Object.entries(variant).map(
    ([name, value]) => `${name}=${value}`,
  );
  for (const field of rulesForm.querySelectorAll("input"))
    field.checked = chosen.includes(`${field.name}=${field.value}`);
  const ticked = [
    ...rulesForm.querySelectorAll(".house-rule :checked ~ * strong"),
  ].map((name) => name.textContent ?? "");
  const usual = [t("rule-set-in-full", { rules: variant.rules })];
  write(find("h1 small"), list(ticked.length ? ticked : usual));
  find("#game").classList.toggle(
    "is-narrow",
    variant.rules === "classic" && variant.jumps === "short",
  );
}
