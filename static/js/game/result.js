// The card that tells the end of a game.

import { find, write } from "../dom.js";
import { tune } from "../sound.js";
import { celebrate } from "../table/confetti.js";
import { t, tell } from "../words.js";
import { review } from "./actions.js";
import { send } from "./sending.js";
import { showGist } from "./gist.js";
import { offerToInstall } from "./installing.js";
import { followNote, question, stakes } from "./notes.js";
import {
  allowed,
  animalOf,
  isWorthReviewing,
  otherPeople,
  sides,
} from "./state.js";

/** @typedef {import("./model.js").Page} Page */

const card = find("#result");

/** @param {Page} page */
function close(page) {
  page.result = "hidden";
  page.update();
}

/**
 * Against one animal this starts a new game. People who are all there are
 * offered a rematch, and others are invited.
 * @param {Page} page
 */
export function playAgain(page) {
  /** @type {HTMLElement | null} */
  const sameOpponent = card.querySelector("#same-opponent");
  if (sameOpponent) return sameOpponent.click();
  const isAway = (/** @type {number} */ seat) =>
    page.presence?.present.includes(seat) === false;
  if (otherPeople(page.state).some(isAway))
    return find("#invite-again button").click();
  close(page);
  send(page, { type: "rematch" });
}

/** @param {import("./state.js").State} state */
export function canPlayAgain(state) {
  const isAgainstOneAnimal =
    state.status === "over" && card.querySelector("#same-opponent");
  return Boolean(
    isAgainstOneAnimal ||
    allowed(state, "rematch") ||
    allowed(state, "rematch", true),
  );
}

/** @param {Page} page */
export function listenToResult(page) {
  find(".dismiss", card).addEventListener("click", () => close(page));
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && page.result === "shown" && close(page),
  );
  card
    .querySelector("#rematch")
    ?.addEventListener("click", () => playAgain(page));
  card
    .querySelector("#accept")
    ?.addEventListener("click", () =>
      send(page, { type: "rematch", accept: true }),
    );
  card
    .querySelector("#decline")
    ?.addEventListener("click", () =>
      send(page, { type: "rematch", accept: false }),
    );
  find("#result-review").addEventListener("click", () => review(page));
}

/**
 * The card comes once the last move has landed.
 * @param {Page} page
 */
export function drawResult(page) {
  const { state } = page;
  const arrives = page.result === "due" && !page.playback.run;
  if (arrives) page.result = "shown";
  card.hidden = page.result !== "shown";
  find("#game").classList.toggle("has-result", !card.hidden);
  document
    .querySelector("#invite-again")
    ?.toggleAttribute("hidden", !state.result || !otherPeople(state).length);
  // The card itself puts an offer of a rematch, so that it does not move under
  // a finger.
  const offer = card.hidden ? undefined : question(page, () => {});
  find("#game").classList.toggle("has-offer", Boolean(offer));
  if (!state.result || card.hidden) return;

  write(
    find("#result-headline"),
    tell("headline", state.result.facts.headline),
  );
  write(
    find("#result-detail"),
    offer?.text ?? tell("ending", state.result.facts.ending),
  );
  write(find("#result-rating"), followNote ?? stakes(state));
  find("#result-review").hidden = !isWorthReviewing(state);
  card
    .querySelector("#rematch")
    ?.parentElement?.toggleAttribute(
      "hidden",
      Boolean(offer) || !canPlayAgain(state),
    );
  card.querySelector("#result-answers")?.toggleAttribute("hidden", !offer);
  const [next, animal] = [
    card.querySelector("#next-opponent"),
    state.result.next_opponent,
  ];
  if (
    next &&
    animal &&
    state.seats.every(({ called }) => animalOf(called) !== animal)
  ) {
    Object.assign(next, { hidden: false, value: animal });
    write(next, t("result-next-opponent", { animal }));
  }
  if (!arrives) return;
  applaud(state);
  showGist(state);
  if (state.you.length) offerToInstall(page);
  if (state.you.length) find("#result-headline").focus({ preventScroll: true });
}

/** @param {import("./state.js").State} state */
function applaud(state) {
  const isDraw = sides(state).filter(({ place }) => place === 1).length > 1;
  const winner = state.you
    .map((seat) => state.seats[seat])
    .find(({ place }) => place === 1 && !isDraw);
  tune(winner ? "win" : "end");
  if (winner) celebrate(winner.colour);
}
