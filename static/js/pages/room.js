// Keeps a club's room fresh, part by part.

import { showOwnDates } from "../dates.js";
import { root } from "../dom.js";
import { fetched } from "./feed.js";

/** A part that has just changed under a finger takes no press for so long. */
const SETTLES = 400;

let asked = 0;

/**
 * What tells one part from another. Their forms' marks always differ.
 * @param {Element} part
 */
function gist(part) {
  return part.innerHTML.replace(/name="once" value="\w*"| open=""/g, "");
}

/**
 * What was unfolded stays so, and the focus stays near.
 * @param {HTMLElement} old
 * @param {Element} next
 */
function renew(old, next) {
  const focused = old.querySelector(":focus");
  const twin = [...next.querySelectorAll("a, button, summary")].find(
    (control) => control.outerHTML === focused?.outerHTML,
  );
  for (const fold of old.querySelectorAll("details"))
    next.querySelector(`#${fold.id}`)?.toggleAttribute("open", fold.open);
  old.replaceChildren(...next.childNodes);
  if (focused)
    (twin instanceof HTMLElement ? twin : old).focus({ preventScroll: true });
  old.style.pointerEvents = "none";
  setTimeout(() => (old.style.pointerEvents = ""), SETTLES);
}

export async function refreshRoom() {
  const room = document.getElementById("room");
  if (!room) return;
  const number = ++asked;
  const address = room.dataset.address ?? "";
  const fresh = await fetched(address, () => location.replace(root + address));
  if (!fresh || number !== asked) return;
  showOwnDates(fresh);
  // An organiser's page has other parts, and a new code is in several.
  if (
    fresh.querySelector("#room")?.getAttribute("data-invite") !==
    room.dataset.invite
  )
    return location.replace(root + address);
  for (const old of room.querySelectorAll("[data-part]")) {
    const next = fresh.querySelector(`#${old.id}`);
    if (next && old instanceof HTMLElement && gist(old) !== gist(next))
      renew(old, next);
  }
}
