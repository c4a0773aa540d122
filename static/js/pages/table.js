// Shows only as many seats as the table has, and which team each is in.

import { find } from "../dom.js";

/** @type {HTMLFormElement} */
const form = find(".table-form");

function showSeats() {
  const fields = new FormData(form);
  form.dataset.seats = String(fields.get("seats"));
  form.dataset.teams = String(fields.get("teams"));
}

form.addEventListener("change", showSeats);
addEventListener("pageshow", showSeats);
showSeats();
