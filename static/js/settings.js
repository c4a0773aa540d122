// The visitor's preferences, which this browser remembers.

import { recall, store } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  board: "maple",
  marks: true,
  star: false,
  speed: "normal",
  chains: "pause",
  rotation: "0",
  sound: true,
  applause: true,
  confirm: false,
  coordinates: false,
  /** Whether to fetch what playing offline needs. */
  offline: !Reflect.get(navigator, "connection")?.saveData,
  /** @type {boolean | null} until the visitor has been asked */
  notices: null,
};

const stored = () => recall("localStorage", "settings");

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...stored() };

/**
 * Changes one setting, and tells the page with a `settings` event.
 * @param {string} name
 * @param {string | boolean} value
 */
export function change(name, value) {
  const chosen = { ...stored(), [name]: value };
  Object.assign(settings, chosen);
  store("localStorage", "settings", chosen);
  dispatchEvent(new Event("settings"));
}

// Another tab has changed them.
addEventListener("storage", () => {
  Object.assign(settings, stored());
  dispatchEvent(new Event("settings"));
});

let pace = 1;

/** @param {number} times how many times faster than usual a replay goes */
export function setPace(times) {
  pace = times;
}

/** How long things take, as a multiple of the usual. */
export function slowness() {
  return ({ slow: 1.7, fast: 0.55, none: 0 }[settings.speed] ?? 1) / pace;
}

export function wantsMotion() {
  return (
    slowness() > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches
  );
}
