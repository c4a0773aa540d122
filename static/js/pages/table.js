// Shows only as many seats as the table has.

import { find } from "../dom.js";

/** @type {HTMLFormElement} */
const form = find(".table-form");

function showSeats() {
  form.dataset.seats = String(new FormData(form).get("seats"));
}

form.addEventListener("change", showSeats);
addEventListener("pageshow", showSeats);
showSeats();
