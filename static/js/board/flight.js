// A peg in the air: an element of its own above the board, which the browser moves without repainting anything.

import { draw } from "../dom.js";
import { slowness, wantsMotion } from "../settings.js";
import { LEFT, SPACING, TOP } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

const HOP = 210;
const FRAMES_PER_HOP = 8;

/**
 * @param {Point} point
 * @param {number} height from 0 on the board to 1 at the top of a jump
 */
function pose({ x, y }, height) {
  const percent = (/** @type {number} */ units) => `${(units / SPACING - 0.5) * 100}%`;
  return `translate(${percent(x - LEFT)}, ${percent(y - TOP - 20 * height)}) scale(${1 + 0.3 * height})`;
}

/**
 * Frames that arc over each jumped peg, or with reduced motion rest in each hole in turn.
 * @param {Point[]} points
 */
function frames(points) {
  if (!wantsMotion()) return points.map((point) => ({ transform: pose(point, 0), easing: "step-start" }));
  const hops = points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const lift = Math.hypot(to.x - from.x, to.y - from.y) > 1.5 * SPACING ? 1 : 0.25;
    return Array.from({ length: FRAMES_PER_HOP }, (_, frame) => {
      const part = (frame + 1) / FRAMES_PER_HOP;
      const point = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
      return pose(point, lift * 4 * part * (1 - part));
    });
  });
  return [pose(points[0], 0), ...hops].map((transform) => ({ transform }));
}

export function hopTime() {
  return document.hidden ? 0 : HOP * slowness();
}

/** @param {HTMLElement} root */
export function createFlyer(root) {
  const marble = draw("use");
  const flyer = draw("svg", { class: "flyer", viewBox: "-20 -20 40 40", "aria-hidden": "true" });
  flyer.append(marble);

  /** @param {number} camp */
  function lift(camp) {
    marble.setAttribute("href", `#peg-${camp}`);
    if (!flyer.isConnected) root.append(flyer);
  }

  return {
    /**
     * @param {number} camp
     * @param {Point} point
     */
    carry(camp, point) {
      lift(camp);
      flyer.style.transform = pose(point, 0.8);
    },

    /**
     * @param {number} camp
     * @param {Point[]} points
     */
    fly(camp, points) {
      lift(camp);
      return flyer.animate(frames(points), { duration: hopTime() * (points.length - 1), fill: "forwards" }).finished;
    },

    land() {
      flyer.getAnimations().forEach((animation) => animation.cancel());
      flyer.remove();
    },
  };
}
