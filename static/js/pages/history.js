// A history's filters apply at once, and a star is set without leaving the page.

import { showAddress } from "../address.js";
import { showOwnDates } from "../dates.js";
import { find, root } from "../dom.js";
import { fetched } from "./feed.js";

/** An answer to any earlier change of the filters is passed over. */
let latestQuery = "";

/** @param {HTMLFormElement} filters */
async function apply(filters) {
  const chosen = [...filters.querySelectorAll("select")]
    .filter(({ value }) => value)
    .map(({ name, value }) => [name, value]);
  const query = (latestQuery = `?${new URLSearchParams(chosen)}`);
  find("#found").setAttribute("aria-busy", "true");
  const fresh = await fetched(location.pathname.slice(root.length) + query);
  if (query !== latestQuery) return;
  const found = fresh?.querySelector("#found");
  // The browser then says what is wrong.
  if (!found) return location.assign(query);
  find("#found").replaceWith(found);
  showOwnDates();
  showAddress(query);
}

/** Stars are sent one after another, so that the last press is what stays. */
let sending = Promise.resolve();

/**
 * @param {HTMLButtonElement} star
 * @param {boolean} isStarred
 */
function showStar(star, isStarred) {
  star.setAttribute("aria-pressed", String(isStarred));
  star.value = String(!isStarred);
}

/** @param {HTMLButtonElement} star */
function toggle(star) {
  const starred = star.value;
  showStar(star, starred === "true");
  sending = sending.then(async () => {
    const answer = await fetch(star.form?.action ?? "", {
      method: "POST",
      body: new URLSearchParams({ starred }),
      redirect: "manual",
      keepalive: true,
    }).catch(() => null);
    if (answer?.type !== "opaqueredirect") showStar(star, starred !== "true");
  });
}

/** @type {HTMLFormElement | null} */
const filters = document.querySelector(".filters");
filters?.addEventListener("change", () => apply(filters));

addEventListener("click", (event) => {
  const star = /** @type {Element} */ (event.target).closest(".star");
  if (!(star instanceof HTMLButtonElement)) return;
  event.preventDefault();
  toggle(star);
});

// Beside the games there is room for them.
if (matchMedia("(min-width: 720px)").matches)
  document.querySelector("#more-figures")?.setAttribute("open", "");
