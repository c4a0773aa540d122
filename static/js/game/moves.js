// The list of moves, and the buttons and keys that step through it.

import { home, pathName } from "../board/geometry.js";
import { find, make, set, write } from "../dom.js";

/**
 * @param {(made: (now: number, all: number) => number) => void} go shows the board after so many moves
 */
export function createMoveList(go) {
  const list = find("#moves");
  /** @type {Record<string, (now: number, all: number) => number>} */
  const ways = { first: () => 0, previous: (now) => now - 1, next: (now) => now + 1, last: (_, all) => all };
  /** @type {Record<string, string>} */
  const keys = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

  for (const [id, way] of Object.entries(ways)) {
    find(`#${id}`).addEventListener("click", (event) => {
      event.preventDefault();
      go(way);
    });
  }
  list.addEventListener("click", (event) => {
    const item = /** @type {Element} */ (event.target).closest("li");
    if (!item || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(() => [...list.children].indexOf(item) + 1);
  });
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
    if (isTaken || !(event.key in keys) || /** @type {Element} */ (event.target).closest("input, select, dialog"))
      return;
    event.preventDefault();
    go(ways[keys[event.key]]);
  });

  /**
   * @param {import("./state.js").Move[]} moves
   * @param {number} seats
   * @param {number} made how many of them the board shows
   */
  return function draw(moves, seats, made) {
    while (list.children.length > moves.length) list.lastElementChild?.remove();
    moves.forEach(({ seat, path }, index) => {
      const item = list.children[index] ?? list.appendChild(make("li"));
      const link = item.firstElementChild ?? item.appendChild(make("a", { href: `?move=${index + 1}` }));
      const opensRound = index === 0 || seat <= moves[index - 1].seat;
      set(item, "class", `camp-${home(seats, seat)}${opensRound ? " opens-round" : ""}`);
      write(link, pathName(path));
      if (index + 1 === made && !link.hasAttribute("aria-current")) requestAnimationFrame(() => reveal(link));
      set(link, "aria-current", index + 1 === made ? "step" : null);
    });
    for (const [id, way] of Object.entries(ways)) {
      const to = Math.max(0, Math.min(way(made, moves.length), moves.length));
      set(find(`#${id}`), "href", `?move=${to}`);
      set(find(`#${id}`), "aria-disabled", String(to === made));
    }
  };

  /**
   * Scrolls the list, and never the page.
   * @param {Element} link
   */
  function reveal(link) {
    const [inner, outer] = [link, list].map((element) => element.getBoundingClientRect());
    list.scrollTop += Math.min(inner.top - outer.top - 6, 0) + Math.max(inner.bottom - outer.bottom + 6, 0);
  }
}
