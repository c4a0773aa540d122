// Passing a link on: by the phone's share sheet, or the clipboard, or failing
// both by selecting it.

import { find } from "./dom.js";
import { t } from "./words.js";

/**
 * Plain HTTP across a home network has no clipboard API, but the old command
 * still works there.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/**
 * Sets up each button that shares the field beside it.
 * @param {(text: string) => void} say
 */
export function enableSharing(say) {
  const hasSheet =
    "share" in navigator && matchMedia("(pointer: coarse)").matches;
  for (const button of document.querySelectorAll("[data-shares]")) {
    /** @type {HTMLInputElement | HTMLTextAreaElement} */
    const field = find("input, textarea", button.parentElement ?? document);
    const copying = button.getAttribute("data-shares")
      ? t("share-copy")
      : t("share-copy-text");
    const label = hasSheet ? t("tool-share") : copying;
    button.textContent = label;
    field.addEventListener("focus", () => field.select());
    button.addEventListener("click", async () => {
      if (hasSheet) {
        // A field without a message to go with it holds the whole message.
        const text = button.getAttribute("data-shares");
        return navigator
          .share(text ? { text, url: field.value } : { text: field.value })
          .catch(() => {});
      }
      const isCopied = await copy(field);
      button.textContent = isCopied ? t("share-copied") : t("share-selected");
      say(isCopied ? t("share-copied-spoken") : t("share-selected-spoken"));
      setTimeout(() => (button.textContent = label), 2500);
    });
  }
}
