// A socket on which a page only listens. It mends itself, and rests while the
// page is hidden.

import { make, root } from "../dom.js";
import { openLine, SILENCE, waitAfter } from "../line.js";
import { reloadIfUpgraded } from "../version.js";

/**
 * @template [Message=import("../protocol.js").FeedMessage]
 * @param {string} path
 * @param {(message: Message) => void} hear
 * @param {object} [options]
 * @param {Record<string, string>} [options.fields] of the address's query
 * @param {HTMLElement | null} [options.warning] to show while the line is lost
 */
export function listen(path, hear, { fields, warning } = {}) {
  let line = /** @type {WebSocket | null} */ (null);
  let [timer, failures, isFirst] = [0, 0, true];
  const openIn = (/** @type {number} */ delay) => {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  };

  function open() {
    clearTimeout(timer);
    if (line) line.onmessage = line.onclose = null;
    line?.close();
    if (document.hidden) return;
    line = openLine(root + path, fields);
    line.onopen = isFirst ? null : reloadIfUpgraded;
    line.onclose = () => {
      if (warning && failures > 0) warning.hidden = false;
      openIn(waitAfter(failures++));
    };
    line.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (warning) warning.hidden = true;
      failures = 0;
      openIn(SILENCE);
      if (message.type !== "beat") hear(message);
    };
    isFirst = false;
    openIn(SILENCE);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  open();
}

/**
 * A page as it is now, for when a feed has said that it has changed. `null` if
 * it can't be had.
 * @param {string} path
 * @param {() => void} [turnedAway] if it is gone, or no longer the visitor's to see
 */
export async function fetched(path, turnedAway) {
  const response = await fetch(root + path).catch(() => null);
  if (response?.status === 403 || response?.status === 404) turnedAway?.();
  const html = response?.ok ? await response.text().catch(() => null) : null;
  return html === null ? null : make("div", { innerHTML: html });
}
