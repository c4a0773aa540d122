// A board that can be played on. It is told the position and its legal moves, and tells of the move that is chosen.

import { find } from "../dom.js";
import { settings } from "../settings.js";
import { clicks } from "../sound.js";
import { mayStop, meaning, options } from "./choice.js";
import { createFlyer, hopTime } from "./flight.js";
import { home, LAYOUTS } from "./geometry.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { createRenderer } from "./render.js";

/** How long a chain waits for its next hop. Someone who has tapped two hops is clearly taking them one by one. */
const FIRST_PAUSE = 2500;
const LATER_PAUSE = 5000;

/**
 * @typedef {import("./render.js").Scene} Scene
 *
 * @typedef {object} Listeners
 * @property {(path: number[], shown: number) => void} move the viewer has seen `shown` of its hops already
 * @property {(why: string | null, hole: number) => void} refuse a tap could not work; with no reason, there is no move to make
 * @property {(path: number[], mayStop: boolean, byKey: boolean) => void} hold the peg in hand has changed
 * @property {() => void} hurry the viewer wants to get on, so any animation should end
 *
 * @typedef {ReturnType<typeof createControls>["controls"]} Controls
 */

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 * @param {Listeners} on
 */
export function createBoard(root, scene, on) {
  const { controls, board } = createControls(root, scene, on);
  listenToPointer(root, controls);
  listenToKeys(root, controls);
  return board;
}

/**
 * @param {HTMLElement} root
 * @param {Scene} scene
 * @param {Listeners} on
 */
function createControls(root, scene, on) {
  const render = createRenderer(root);
  const flyer = createFlyer(root);
  const ownPeg = scene.position.cells.indexOf(String(scene.own ?? 0));
  /** @type {import("./render.js").Hand} */
  const hand = { path: [], aimed: null, away: null, isCounting: false, focus: Math.max(ownPeg, 0) };
  let points = LAYOUTS[0];
  let pause = 0;

  const redraw = () => (points = render(scene, hand));
  const moverCamp = () => home(scene.position.seats, scene.position.turn);
  addEventListener("settings", redraw);
  redraw();

  function land() {
    flyer.land();
    hand.away = null;
  }

  /**
   * Shows a peg's way along `path`, to where the scene or the hand already has it.
   * @param {number} camp
   * @param {number[]} path
   */
  async function fly(camp, path) {
    land();
    clicks(hopTime() ? Math.max(path.length - 1, 1) : 1, path.length > 1 ? hopTime() : 0);
    if (path.length < 2 || !hopTime()) return void redraw();
    hand.away = path[path.length - 1];
    redraw();
    const way = path.map((hole) => points[hole]);
    // A flight that is cut short rejects, and whoever cut it has landed the peg.
    await flyer.fly(camp, way).then(
      () => (land(), redraw()),
      () => {},
    );
  }

  /**
   * @param {number[]} path
   * @param {boolean} [byKey]
   */
  function hold(path, byKey = false) {
    clearTimeout(pause);
    land();
    Object.assign(hand, { path, aimed: null, isCounting: false });
    redraw();
    on.hold(path, mayStop(scene.position, path), byKey);
  }

  /**
   * @param {number[]} path
   * @param {number} shown
   */
  function finish(path, shown) {
    hold([]);
    on.move(path, shown);
  }

  /**
   * @param {number} hole
   * @param {"tap" | "key" | "drop"} how
   */
  function choose(hole, how) {
    if (!scene.position.legal.length) return on.refuse(null, hole);
    const before = hand.path;
    if (hole === before.at(-1)) return mayStop(scene.position, before) ? board.confirm() : hold([]);
    const meant = meaning(scene.position, before, hole);
    if ("why" in meant) {
      hold(before);
      return on.refuse(meant.why, hole);
    }

    const { path } = meant;
    const shown =
      how === "drop" ? path.length - 1 : before.every((at, index) => path[index] === at) ? before.length - 1 : 0;
    const pauses = meant.goesOn && (how !== "drop" || before.includes(hole)) && settings.chains !== "stop";
    const canStop = mayStop(scene.position, path);
    if (canStop && !pauses && !settings.confirm) return finish(path, shown);

    hold(path, how === "key");
    // Nobody who listens to the board or steers it by keys should be hurried.
    if (canStop && how === "tap" && !settings.confirm && settings.chains === "pause" && !before.includes(hole)) {
      const length = path.length > 2 ? LATER_PAUSE : FIRST_PAUSE;
      root.style.setProperty("--pause", `${length}ms`);
      hand.isCounting = true;
      pause = setTimeout(board.confirm, length);
    }
    if (path.length > 1) fly(moverCamp(), path.slice(shown));
  }

  const controls = {
    points: () => points,
    path: () => hand.path,
    pegs: () => [...new Set(scene.position.legal.map((path) => path[0]))],
    destinations: () => options(scene.position, hand.path).map((path) => path[path.length - 1]),
    hurry: on.hurry,
    cancel: () => hold([]),

    /**
     * @param {number} hole
     * @param {boolean} [byKey]
     */
    tap(hole, byKey = false) {
      if (byKey) on.hurry();
      choose(hole, byKey ? "key" : "tap");
    },

    /** @param {number | null} hole */
    aim(hole) {
      if (hole === hand.aimed) return;
      hand.aimed = hole;
      redraw();
    },

    /** @param {number} hole */
    focus(hole) {
      /** @type {SVGElement} */
      const element = find(`[data-hole="${hole}"]`, root);
      element.setAttribute("tabindex", "0");
      element.focus();
      hand.focus = hand.aimed = hole;
      redraw();
    },

    /** @param {import("./geometry.js").Point} point */
    carry(point) {
      const held = hand.path.at(-1);
      if (held === undefined) return;
      if (hand.away !== held || hand.isCounting) {
        hold(hand.path);
        hand.away = held;
        redraw();
      }
      flyer.carry(moverCamp(), point);
    },

    /** @param {number | null} hole */
    drop(hole) {
      if (hand.path.length === 0) return;
      const isOnOwnPeg = hole !== null && scene.position.cells[hole] !== "." && hole !== hand.path[0];
      if (hole === null || hole === hand.path.at(-1) || isOnOwnPeg) hold(hand.path);
      else choose(hole, "drop");
    },
  };

  const board = {
    cancel: controls.cancel,
    focus: () => controls.focus(hand.focus),
    /** The peg in hand, or else the hole with the keyboard's focus. */
    attention: () => hand.path[0] ?? hand.focus,

    /** Makes the move that is in hand. */
    confirm() {
      if (mayStop(scene.position, hand.path)) finish(hand.path, hand.path.length - 1);
    },

    /**
     * Shows a new scene. The peg in hand is kept unless the position has changed.
     * @param {Scene} next
     */
    show(next) {
      const [old, now] = [scene.position, next.position];
      scene = next;
      if (hand.path.length && (old.cells !== now.cells || old.legal.length !== now.legal.length)) hold([]);
      else redraw();
    },

    /**
     * Animates a move that the scene already shows as made.
     * @param {number} seat
     * @param {number[]} path
     */
    fly: (seat, path) => fly(home(scene.position.seats, seat), path),

    /** Ends any animation at once. */
    land() {
      if (hand.away === null) return;
      land();
      redraw();
    },
  };

  return { controls, board };
}
