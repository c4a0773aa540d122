// Sends a pasted or chosen record, and opens its copy.

import { find, root, write } from "../dom.js";
import { messageOf, post } from "../api.js";

/** @type {HTMLInputElement} */
const chooser = find("[name=file]");
let isSending = false;
addEventListener("pageshow", () => (isSending = false));

/** @param {string | Blob} record a file goes as it is, since the server tells its encoding */
async function send(record) {
  if (isSending) return;
  isSending = true;
  try {
    // A history needs a player.
    if (!document.documentElement.dataset.player) await post("/guests");
    /** @type {import("../protocol.js").State} */
    const copy = await post("/imports", record);
    location.assign(`${root}/game/${copy.id}`);
  } catch (error) {
    isSending = false;
    find("#refusal").hidden = false;
    write(find("#refusal"), messageOf(error));
    chooser.value = "";
  }
}

chooser.addEventListener("change", () =>
  [...(chooser.files ?? [])].forEach(send),
);
find("#import").addEventListener("submit", (event) => {
  event.preventDefault();
  send(/** @type {HTMLTextAreaElement} */ (find("[name=record]")).value);
});
