// Keeps the screen on while the viewer's clock may be running, in the browsers that allow it.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/**
 * A browser lets go of the lock when the page is hidden, so it is asked for again whenever the page is drawn.
 * @param {import("./state.js").State} state
 */
export function keepAwake({ status, you, clock }) {
  const isWanted = status === "playing" && you.length > 0 && clock?.initial !== undefined && !document.hidden;
  if (isWanted) lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  else letSleep();
}

function letSleep() {
  lock?.then((held) => held?.release());
  lock = null;
}

document.addEventListener("visibilitychange", letSleep);
