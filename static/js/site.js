// What every page has: dialogs, and the settings in one of them.

import { showOwnDates, tellOwnDay } from "./dates.js";
import { chooseOffline } from "./device/kit.js";
import "./device/upkeep.js";
import { dialog, find, root } from "./dom.js";
import "./notices.js";
import "./presses.js";
import { change, settings } from "./settings.js";
import { recall } from "./storage.js";
import "./turns.js";
import { reloadIfUpgraded } from "./version.js";

/** @type {HTMLFormElement} */
const form = find("#settings-form");

function showSettings() {
  for (const input of form.querySelectorAll("input")) {
    const value = settings[/** @type {keyof typeof settings} */ (input.name)];
    input.checked = value === true || value === input.value;
  }
  const { theme, board, marks, star, rotation } = settings;
  Object.assign(document.documentElement.dataset, {
    theme,
    board,
    marks,
    rotation,
  });
  document.documentElement.classList.toggle(
    "may-frame",
    !star && Number(rotation) % 3 === 0,
  );
}

for (const input of form.querySelectorAll("input")) {
  input.addEventListener("change", () =>
    change(input.name, input.type === "checkbox" ? input.checked : input.value),
  );
}
addEventListener("settings", showSettings);
showSettings();

/** @param {MouseEvent} event */
function isBesideDialog({ target, clientX: x, clientY: y }) {
  if (!(target instanceof HTMLDialogElement)) return false;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

// A drag that selects a dialog's text may end beside it.
let beganBeside = false;
addEventListener(
  "pointerdown",
  (event) => (beganBeside = isBesideDialog(event)),
);
addEventListener("click", (event) => {
  const opens =
    event.target instanceof Element &&
    event.target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) dialog(opens).showModal();
  if (beganBeside && isBesideDialog(event))
    /** @type {HTMLDialogElement} */ (event.target).close();
});

/** @type {HTMLSelectElement} */
const languages = find("#language");
languages.addEventListener("change", () => {
  const address = new URL(location.href);
  address.searchParams.set("lang", languages.value);
  location.replace(address);
});

// A form that was refused comes back with the reason, which may be below the
// fold.
document.querySelector(".notice.bad")?.scrollIntoView({ block: "center" });

// Someone who has lately been in a club's room is called to their next game
// from any page.
if (recall("sessionStorage", "room")) import("./pages/club.js").catch(() => {});

showOwnDates();
if (tellOwnDay(root) && location.pathname.endsWith("/puzzle/daily"))
  location.reload();

// Back may bring a page from the browser's cache, with lists that are out of
// date and forms that have been sent.
addEventListener("pageshow", ({ persisted }) => {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isFromCache =
    persisted ||
    (arrival?.type === "back_forward" && arrival.transferSize === 0);
  const goesStale =
    document.querySelector("form[method=post], .history, .cards") &&
    !document.querySelector("#game");
  if (isFromCache && goesStale) location.reload();
});

find("[name=offline]", form).addEventListener("change", chooseOffline);

// A page that is come back to may be from before an upgrade. One that has work
// of the visitor's on it is left alone.
let hasWork = document.querySelector(".solo, .notice") !== null;
addEventListener(
  "input",
  ({ target }) => (hasWork ||= !form.contains(/** @type {Node} */ (target))),
);
document.addEventListener(
  "visibilitychange",
  () => document.hidden || hasWork || reloadIfUpgraded(),
);
