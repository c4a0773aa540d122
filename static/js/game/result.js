// The end of a game: the card that tells it, and a little celebration for a winner.

import { home } from "../board/geometry.js";
import { draw, find, write } from "../dom.js";
import { wantsMotion } from "../settings.js";
import { tune } from "../sound.js";
import { canReview } from "./state.js";

const MARBLES = 42;

/** @param {number} camp the winner's, which has most of the marbles */
export function celebrate(camp) {
  if (!wantsMotion()) return;
  for (let index = 0; index < MARBLES; index++) {
    const marble = draw("svg", { class: "confetti", viewBox: "-20 -20 40 40", "aria-hidden": "true" });
    marble.append(draw("use", { href: `#peg-${index % 2 ? camp : (index / 2) % 6}` }));
    const [across, up] = [(Math.random() - 0.5) * 90, 15 + Math.random() * 32];
    const frames = [
      { translate: "0 0", scale: 0.3, easing: "ease-out" },
      { translate: `${across / 2}vw ${-up}vh`, scale: 1.2, offset: 0.38, easing: "ease-in" },
      { translate: `${across}vw 60vh`, scale: 1 },
    ];
    const timing = { duration: 1500 + Math.random() * 700, delay: index * 12, fill: /** @type {const} */ ("both") };
    document.body.appendChild(marble).animate(frames, timing).onfinish = () => marble.remove();
  }
}

/**
 * @param {() => void} rematch
 * @param {() => void} review
 */
export function createResult(rematch, review) {
  const card = find("#result");
  const close = () => (card.hidden = true);
  find(".dismiss", card).addEventListener("click", close);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  card.querySelector("#rematch")?.addEventListener("click", () => (close(), rematch()));
  find("#result-review").addEventListener("click", review);

  return {
    close,

    /** Against one computer this starts a new game, and otherwise it asks for a rematch. */
    again: () => find("#same-level, #rematch", card).click(),

    /** @param {import("./state.js").State} state one that has just ended */
    show(state) {
      const { result, seats, you } = state;
      if (!result) return;
      write(find("#result-headline"), result.headline);
      write(find("#result-detail"), result.detail);
      write(find("#result-rating"), result.rating);
      const next = card.querySelector("#next-level");
      if (next && result.next_level && seats.every(({ level }) => level !== result.next_level)) {
        Object.assign(next, { hidden: false, value: result.next_level, textContent: `Try level ${result.next_level}` });
      }
      find("#result-review").hidden = !canReview(state);
      card.hidden = false;

      const firsts = seats.flatMap(({ place }, seat) => (place === 1 ? [seat] : []));
      const hasWon = firsts.length === 1 && you.includes(firsts[0]);
      tune(hasWon ? "win" : "end");
      if (hasWon) celebrate(home(seats.length, firsts[0]));
    },
  };
}
