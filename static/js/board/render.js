// Draws a board's state onto the SVG that the server sent, changing only what differs.

import { draw, find, set } from "../dom.js";
import { settings } from "../settings.js";
import { mayStop, options } from "./choice.js";
import { CAMPS, COLOURS, home, LAYOUTS, NAMES, steps } from "./geometry.js";

/**
 * @typedef {object} Scene
 * @property {import("./choice.js").Position} position
 * @property {number | null} viewer the seat whose home is at the bottom
 * @property {number | null} own the seat whose target is marked
 * @property {number[]} trail the last move
 * @property {Map<number, number>} finished holes where a finisher's pegs stood, with the seat
 * @property {number[]} advice a hint: a peg, or its whole path
 *
 * @typedef {object} Hand what the viewer is in the middle of
 * @property {number[]} path the chosen peg and its hops so far
 * @property {number | null} aimed the hole under the pointer or the keyboard's focus
 * @property {number | null} away a hole whose peg is in the air
 * @property {boolean} isCounting the move will be made unless the chain goes on soon
 * @property {number} focus the hole that Tab comes to
 */

/** @param {HTMLElement} root */
export function createRenderer(root) {
  const surface = find(".surface", root);
  const holes = [...surface.querySelectorAll("[data-hole]")].map((element, hole) => {
    const name = draw("text", { "aria-hidden": "true" });
    name.textContent = NAMES[hole];
    element.append(draw("circle", { class: "mark", r: "11" }), name);
    element.setAttribute("role", "button");
    return { element, peg: find("use", element), drawn: "" };
  });
  const trail = find(".trail", surface);
  const preview = surface.insertBefore(draw("polyline", { class: "preview" }), holes[0].element);
  const advice = surface.appendChild(draw("polyline", { class: "arrow advice" }));
  const targets = root.querySelectorAll(".target");

  /**
   * @param {Scene} scene
   * @param {Hand} hand
   * @returns where the holes are drawn
   */
  return function render(scene, hand) {
    const { position } = scene;
    const { seats, turn } = position;
    const bottom = (home(seats, scene.viewer ?? 0) + 6 - Number(settings.rotation)) % 6;
    const points = LAYOUTS[bottom];
    const line = (/** @type {number[]} */ path) => path.map((hole) => `${points[hole].x},${points[hole].y}`).join(" ");
    const offered = new Map(options(position, hand.path).map((path) => [path[path.length - 1], path]));
    const held = hand.path.at(-1);

    /** @type {string[]} */
    const classes = [];
    const add = (/** @type {string} */ name, /** @type {number | null | undefined} */ hole) => {
      if (typeof hole === "number") classes[hole] = classes[hole] ? `${classes[hole]} ${name}` : name;
    };
    const markOf = (/** @type {number[] | undefined} */ path) =>
      path && (!mayStop(position, path) ? "through" : steps(path[0], path[1]) === 1 ? "step" : "jump");
    offered.forEach((path, hole) => add(markOf(path) ?? "", hole));
    new Set(position.legal.map((path) => path[0])).forEach((hole) => add("movable", hole));
    scene.finished.forEach((_, hole) => position.cells[hole] === "." && hole !== held && add("finished", hole));
    add("chosen", held);
    add("counting", hand.isCounting ? held : null);
    add("aimed", hand.aimed);
    add("away", hand.away);
    add("left", scene.trail[0]);
    add("landed", scene.trail.at(-1));
    add("advised", scene.advice[0]);

    holes.forEach((spot, hole) => {
      const { element, peg } = spot;
      const cell = position.cells[hole];
      const standing = hole === held ? turn : cell === "." || hole === hand.path[0] ? undefined : Number(cell);
      const seat = standing ?? scene.finished.get(hole);
      // Most holes are as they were, and a slow phone notices if each is asked.
      const drawn = `${cell} ${seat} ${classes[hole]} ${hole === hand.focus} ${bottom} ${scene.own}`;
      if (drawn === spot.drawn) return;
      spot.drawn = drawn;
      set(element, "class", classes[hole] ?? null);
      set(element, "transform", `translate(${points[hole].x} ${points[hole].y})`);
      set(element, "data-seat", cell === "." ? null : cell);
      set(element, "tabindex", hole === hand.focus ? "0" : null);
      set(element, "aria-label", describe(scene, hole, standing, hole === held ? "chosen" : markOf(offered.get(hole))));
      set(peg, "href", seat === undefined ? null : `#peg-${home(seats, seat)}`);
    });

    set(trail, "points", line(scene.trail));
    set(preview, "points", line(offered.get(hand.aimed ?? -1) ?? hand.path));
    set(advice, "points", scene.advice.length > 1 ? line(scene.advice) : "");
    targets.forEach((target, seat) => {
      set(target, "transform", `rotate(${((home(seats, seat) + 9 - bottom) % 6) * 60})`);
      target.classList.toggle("own", seat === scene.own);
    });
    root.classList.toggle(
      "is-open",
      position.legal.length > 0 || (scene.own !== null && !root.closest("[data-status=over]")),
    );
    root.classList.toggle("has-coordinates", settings.coordinates);
    return points;
  };
}

/**
 * A hole's name for a screen reader.
 * @param {Scene} scene
 * @param {number} hole
 * @param {number | undefined} seat whose peg stands there
 * @param {string | undefined} mark
 */
function describe({ position: { seats }, own, advice }, hole, seat, mark) {
  const peg = seat === undefined ? "empty" : `${seat === own ? "your " : ""}${COLOURS[home(seats, seat)]} peg`;
  const isTarget = own !== null && CAMPS[hole] === (home(seats, own) + 3) % 6;
  const marks = { step: "step here", jump: "jump here", through: "jump through here", chosen: "chosen" };
  return [
    NAMES[hole],
    peg,
    isTarget && "in your target",
    hole === advice[0] && "ringed",
    marks[/** @type {keyof marks} */ (mark)],
  ]
    .filter(Boolean)
    .join(", ");
}
