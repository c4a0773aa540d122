// Saving the tree as a study: a new one, or the reader's own anew.

import { messageOf, post, put } from "../../api.js";
import { dialog, find, write } from "../../dom.js";
import { addressOf, keepDraft } from "./drafts.js";
import { recordOf } from "./record.js";

/** @typedef {import("./model.js").Page} Page */

/** @type {HTMLInputElement} */
const title = find("#saving input");
let isSending = false;

/** @param {Page} page */
async function save(page) {
  const { tree, draft } = page;
  tree.tags = tree.tags.filter(([name]) => name !== "Event");
  tree.tags.unshift(["Event", title.value]);
  /** @type {import("../../protocol.js").SavedStudy} */
  const { id } = await ("own" in find("#brief").dataset
    ? put(`/studies/${page.study}`, recordOf(page))
    : post("/studies", recordOf(page)));
  Object.assign(page, { study: id, draft: id, isChanged: false });
  keepDraft(page, draft);
  location.replace(addressOf(page));
}

/** @param {Page} page */
export function askToSave({ tree }) {
  title.value = tree.tags.find(([name]) => name === "Event")?.[1] ?? "";
  write(find("#saving .refusal"), "");
  dialog("saving").showModal();
}

/** @param {Page} page */
export function listenToSaving(page) {
  find("#save").addEventListener("click", () => askToSave(page));
  find("#saving .stack").addEventListener("submit", (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    save(page).catch((error) => {
      isSending = false;
      write(find("#saving .refusal"), messageOf(error));
    });
  });
}
