// A page that stands in for one of the site's own. It shows what is on the
// device, and gives way as soon as the site answers.

import { familyOf } from "../device/engine.js";
import { isOwn, player } from "../device/player.js";
import { all } from "../device/shelf.js";
import { find, root, write } from "../dom.js";
import { recall } from "../storage.js";
import { variantIn } from "../table/variant.js";
import { reloadOnceReached } from "../version.js";

/** So many unfinished games are offered. */
const MOST_GAMES = 3;

async function showSaved() {
  /** @type {HTMLTemplateElement | null} */
  const pattern = document.querySelector("#saved template");
  if (!pattern) return;
  const games = (await all("games")).filter(
    (game) => isOwn(game) && !game.isOver,
  );
  games.sort(
    (one, other) => other.portable.created_at - one.portable.created_at,
  );
  for (const { id, title } of games.slice(0, MOST_GAMES)) {
    const row = /** @type {DocumentFragment} */ (
      pattern.content.cloneNode(true)
    );
    write(find("bdi", row), title);
    find("a", row).setAttribute("href", `${root}/game/${id}`);
    find("#saved").append(row);
  }
}

/** @param {HTMLFormElement} form the home page's */
function restoreChoices(form) {
  const choices = recall("localStorage", "choices");
  const opponent = recall("localStorage", "opponent");
  for (const field of form.querySelectorAll("input")) {
    const chosen = field.name === "opponent" ? opponent : choices?.[field.name];
    if (field.type === "radio" && chosen === field.value) field.checked = true;
    if (field.type === "checkbox" && choices)
      field.checked = chosen === field.value;
  }
  for (const panel of find(".chooser", form).querySelectorAll("details"))
    panel.open ||= [...panel.querySelectorAll("input")].some(
      (field) => field.checked !== field.defaultChecked,
    );
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Says so if the computer cannot play by the rules that are chosen.
 * @param {HTMLFormElement} form
 */
async function checkWeights(form) {
  const { weights } =
    (await (await caches.match(`${root}/offline/kit`))?.json()) ?? {};
  const fields = new FormData(form);
  const address = `${root}/${weights?.[familyOf(variantIn(fields))]}`;
  const isThere = await caches.match(address, { ignoreVary: true });
  const seats = Array.from({ length: Number(fields.get("seats")) }, (_, seat) =>
    fields.get(`seat${seat}`),
  );
  const isLacking = !isThere && seats.some((seat) => seat !== "me");
  find("#no-weights").hidden = !isLacking;
  find(".huge", form).toggleAttribute("disabled", isLacking);
}

showSaved();
// Only the server can ask whether another name means another player.
if (player()?.nickname || "chosen" in (player()?.name ?? {}))
  document.querySelector("[name=nickname]")?.closest("label")?.remove();

const form = document.querySelector("#no-weights")?.closest("form");
if (form) {
  form.addEventListener("change", () => checkWeights(form));
  if (form.elements.namedItem("options")) restoreChoices(form);
  checkWeights(form);
}

// Someone who has begun to fill a form in keeps it. It works either way.
let hasWork = false;
addEventListener("input", () => (hasWork = true));
reloadOnceReached(() => !hasWork);
