// Keeps what the Play button and the words beside it say in step with the
// choices, which may be folded away.

import { assets, find, set, write } from "../dom.js";

/** @type {HTMLFormElement} */
const form = find("#play");

function showOpponent() {
  /** @type {HTMLInputElement} */
  const { value, dataset } = find("[name=opponent]:checked", form);
  set(find("summary .face", form), "src", `${assets}/faces.svg#${value}`);
  for (const about of form.querySelectorAll(".about > span"))
    about.classList.toggle("is-chosen", about.id === `about-${value}`);
  if (!dataset.play) return;
  write(find("#play-whom"), dataset.play);
  write(find("#play-score"), dataset.score ?? "");
}

/** @param {Element} field a menu, or a set of radio buttons */
function tagOf(field) {
  const first = field.querySelector("input, option");
  if (first?.matches(":checked")) return "";
  const chosen = field.querySelector(":checked");
  const label = chosen?.closest("label > input")?.parentElement ?? chosen;
  return field.getAttribute("data-tags") ?? label?.textContent;
}

/** Whatever makes the game another than the standard one. */
function showTerms() {
  const fields = form.querySelectorAll("[data-tags], [name=clock], .sides");
  const rules = form.querySelectorAll(".house-rule :checked ~ span strong");
  const tags = [
    ...[...fields].map(tagOf),
    ...[...rules].map((name) => name.textContent),
  ];
  write(find("#chosen"), tags.filter(Boolean).join(" · "));
}

for (const show of [showOpponent, showTerms]) {
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

// On a small screen the choices would open below its edge.
find(".chooser", form).addEventListener("toggle", () => {
  const isCutOff = form.getBoundingClientRect().bottom > innerHeight;
  if (isCutOff && !form.querySelector(".notice.bad")) form.scrollIntoView();
});
