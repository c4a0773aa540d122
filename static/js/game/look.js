// Picking a nickname and a colour, by pressing one's own card.

import { messageOf, post } from "../api.js";
import { dialog, find, set, write } from "../dom.js";
import { t } from "../words.js";
import { cards } from "./seats.js";

/** @typedef {import("./state.js").State} State */

/** The seat that the dialog is about. */
let chosen = 0;

/** @param {import("./model.js").Page} page */
export function listenToLook(page) {
  cards.forEach((card, seat) =>
    find(".edit", card).addEventListener("click", () => open(page.state, seat)),
  );
  document.querySelector("#look-form")?.addEventListener("submit", (event) => {
    const pressed = /** @type {SubmitEvent} */ (event).submitter;
    // The browser sends the form, and the device goes to a new player.
    if (pressed?.hasAttribute("formaction")) return;
    event.preventDefault();
    if (pressed?.id === "look-save" && mayBeAnother(page.state)) askWho(true);
    else save(page.state);
  });
}

/**
 * Whether the name that is typed could be that of someone else at this device.
 * @param {State} state
 */
function mayBeAnother({ seats, you }) {
  const { called } = seats[chosen];
  /** @type {HTMLInputElement | null} */
  const field = document.querySelector("#look [name=nickname]");
  const typed = field?.value.trim().toLowerCase();
  const own = "name" in called ? called.name.toLowerCase() : "";
  const isAlone = you.every((seat) => seats[seat].team === seats[chosen].team);
  return (
    isAlone && typed && typed !== own && document.querySelector("#look-who")
  );
}

/** @param {boolean} isAsked */
function askWho(isAsked) {
  find("#look-save").hidden = isAsked;
  document.querySelector("#look-who")?.toggleAttribute("hidden", !isAsked);
}

/**
 * @param {State} state
 * @param {number} seat
 */
function open(state, seat) {
  const { called, colour } = state.seats[seat];
  chosen = seat;
  for (const field of find("#look-form").querySelectorAll("input")) {
    if (field.name === "nickname")
      field.value = "name" in called ? called.name : "";
    else if (field.name === "colour")
      field.checked = field.value === String(colour);
  }
  write(find("#look .refusal"), "");
  askWho(false);
  dialog("look").showModal();
}

/** @param {State} state */
async function save({ id }) {
  const fields = new FormData(
    /** @type {HTMLFormElement} */ (find("#look-form")),
  );
  const colour = fields.has("colour") ? Number(fields.get("colour")) : null;
  try {
    await post(`/games/${id}/look`, {
      seat: chosen,
      colour,
      nickname: fields.get("nickname"),
    });
    dialog("look").close();
  } catch (error) {
    write(find("#look .refusal"), messageOf(error));
  }
}

/** @param {State} state */
export function drawLook({ seats, you, status }) {
  if (!you.length) return;
  if (status === "over") dialog("look").close();
  for (const seat of you) {
    find(".edit", cards[seat]).hidden = status === "over";
    set(
      find(".edit", cards[seat]),
      "aria-label",
      t("look-change", { who: seats[seat].called }),
    );
  }
  const others = seats.filter(
    ({ player }, seat) => player !== null && !you.includes(seat),
  );
  for (const field of document.querySelectorAll("#look [name=colour]")) {
    const isTaken = others.some(
      ({ colour }) => String(colour) === field.getAttribute("value"),
    );
    field.toggleAttribute("disabled", isTaken);
  }
}
