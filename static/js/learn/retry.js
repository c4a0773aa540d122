// "Try again": another move in place of a poor one, judged as the review judged that.

import { cellsAfter } from "../board/geometry.js";
import { tune } from "../sound.js";
import { messageOf, post } from "./api.js";
import { count, ends } from "./words.js";

/**
 * @param {import("./onward.js").Spot} spot the position before the move
 * @param {import("./review.js").Verdict} original
 * @param {import("./review.js").Host} host
 * @param {() => void} leave goes back to the move that was made
 */
export function createRetry({ cells, turn, rules }, original, { redraw, tell, fly }, leave) {
  const question = { position: { cells, turn }, rules };
  /** @type {number[][]} */
  let legal = [];
  /** @type {{path: number[], verdict?: import("./review.js").Verdict} | null} */
  let tried = null;
  const reset = () => ((tried = null), redraw());
  const fail = (/** @type {unknown} */ error) => (reset(), tell(messageOf(error), true));
  post("/positions", question).then((answer) => ((legal = answer.legal), redraw()), fail);

  return {
    /** @param {import("../board/render.js").Scene} scene */
    scene: (scene) => ({
      ...scene,
      position: { cells: cellsAfter(cells, tried?.path ?? []), seats: 2, turn, legal: tried ? [] : legal },
      own: turn,
      trail: tried?.path ?? scene.trail,
    }),

    /**
     * @param {number[]} path
     * @param {number} shown
     */
    move(path, shown) {
      const mine = (tried = { path, verdict: undefined });
      redraw();
      fly(turn, path.slice(shown));
      post("/analysis", { ...question, path }).then((verdict) => {
        mine.verdict = verdict;
        tune(["best", "good"].includes(verdict.judgement) ? "win" : "end");
        redraw();
      }, fail);
    },

    /** @returns {import("./review.js").Told} */
    status() {
      const answer = [{ label: "Answer", act: leave }];
      if (!tried) {
        const text = `${ends(original.path)} lost ${count(original.loss, "move")}.`;
        return { title: "Find a better move", note: { text, prompts: answer } };
      }
      if (!tried.verdict) return { title: "Let me see…", note: { text: "" } };
      const { judgement, loss, reason } = tried.verdict;
      const back = [{ label: "Carry on", act: leave, isPrimary: true }];
      const cost = `That loses ${count(loss, "move")}.`;
      if (judgement === "best") return { title: "That's the best move!", note: { text: "", prompts: back } };
      if (judgement === "good") return { title: "That's a good move", note: { text: cost, prompts: back } };
      const prompts = [{ label: "Try again", act: reset, isPrimary: true }];
      return { title: "Not that one", note: { text: `${cost} ${reason?.text ?? ""}`, prompts } };
    },
  };
}
