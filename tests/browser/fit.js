// Finding text that does not fit.

/**
 * Runs in the page. Lists each text in view that is cut off, spills out of its
 * box, or lies over another.
 */
export function misfits() {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const BOXES =
    "button, .button, .card, .seat, .overlay, .segments span, dialog, td, th, .masthead a";
  const texts = [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, parent] = [
      walker.currentNode,
      walker.currentNode.parentElement,
    ];
    const isSeen =
      parent.checkVisibility({ visibilityProperty: true }) &&
      !parent.closest("svg, select, .moves");
    const range = document.createRange();
    range.selectNode(node);
    if (isSeen && node.data.trim())
      texts.push({
        words: node.data.trim(),
        parent,
        lines: [...range.getClientRects()],
      });
  }
  const ancestors = (element) =>
    element ? [element, ...ancestors(element.parentElement)] : [];
  const shown = texts.filter(({ parent }) =>
    ancestors(parent).every((one) => getComputedStyle(one).clipPath === "none"),
  );

  const { scrollWidth, offsetWidth } = document.documentElement;
  const faults =
    scrollWidth > offsetWidth ? [`the page is ${scrollWidth} px wide`] : [];
  for (const { words, parent, lines } of shown) {
    const holds = (one) =>
      one.matches(BOXES) ||
      ["hidden", "clip"].includes(getComputedStyle(one).overflowX);
    // A clock may stand across the board from its card.
    const isApart =
      parent.matches(".clock") &&
      getComputedStyle(parent).position === "absolute";
    const boxes = [
      ...(isApart ? [parent] : ancestors(parent).filter(holds)),
      document.documentElement,
    ];
    const spills = (box, { left, right, top, height }) => {
      const [edge, middle] = [box.getBoundingClientRect(), top + height / 2];
      const scrolls =
        box.scrollHeight > box.clientHeight && box.matches("dialog, html");
      return (
        left < edge.left - 1 ||
        right > edge.right + 1 ||
        (!scrolls && (middle < edge.top || middle > edge.bottom))
      );
    };
    if (boxes.some((box) => lines.some((line) => spills(box, line))))
      faults.push(`cut off: ${words}`);
  }
  // Lines of text may touch, and a panel may cover what is behind it.
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) >
      Math.min(a.height, b.height) / 2;
  const layer = ({ parent }) =>
    parent.closest(".overlay, .said, .chooser[open] + .huge");
  shown.forEach((one, index) => {
    const other = shown
      .slice(0, index)
      .find(
        (other) =>
          layer(other) === layer(one) &&
          other.lines.some((a) => one.lines.some((b) => cross(a, b))),
      );
    if (other) faults.push(`overlap: ${one.words} / ${other.words}`);
  });
  return faults;
}
