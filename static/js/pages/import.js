// Sends a pasted or chosen record, and opens its copy, as a game or as a study.

import { find, root, write } from "../dom.js";
import { messageOf, post } from "../api.js";

/** @type {HTMLInputElement} */
const chooser = find("[name=file]");
/** A comment, a variation or a mark, which only a study keeps. */
const ANNOTATION = /^[^[]*(?:[{｛]|[(（][^)）]*\d-|\d[!?])/m;
let isSending = false;
addEventListener("pageshow", () => (isSending = false));

/**
 * @param {string | Blob} record a file goes as it is, since the server tells its encoding
 * @param {boolean} isStudy
 */
async function send(record, isStudy) {
  if (isSending) return;
  isSending = true;
  try {
    // A history needs a player.
    if (!document.documentElement.dataset.player) await post("/guests");
    /** @type {{id: string}} */
    const copy = await post(isStudy ? "/studies" : "/imports", record);
    location.assign(`${root}/${isStudy ? "study" : "game"}/${copy.id}`);
  } catch (error) {
    isSending = false;
    find("#refusal").hidden = false;
    write(find("#refusal"), messageOf(error));
    chooser.value = "";
  }
}

/** @param {boolean} isAsked */
function askWhich(isAsked) {
  find("#annotated").hidden = !isAsked;
  find("#send").hidden = isAsked;
}

/** @param {string | Blob} record */
async function take(record) {
  // Enough of any encoding shows through for this.
  const text = (await new Blob([record]).text()).replaceAll("\0", "");
  find("#refusal").hidden = true;
  if (!ANNOTATION.test(text)) return send(record, false);
  askWhich(true);
  for (const button of find("#annotated").querySelectorAll("button"))
    button.onclick = () => send(record, button.value === "study");
  find("#annotated .primary").focus();
}

find("[name=record]").addEventListener("input", () => askWhich(false));
chooser.addEventListener("change", () =>
  [...(chooser.files ?? [])].forEach(take),
);
find("#import").addEventListener("submit", (event) => {
  event.preventDefault();
  take(/** @type {HTMLTextAreaElement} */ (find("[name=record]")).value);
});
