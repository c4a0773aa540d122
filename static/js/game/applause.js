// Applause, which spectators give and everyone sees for a moment.

import { messageOf, post } from "../api.js";
import { enable, find } from "../dom.js";
import { settings } from "../settings.js";
import { say } from "../table/speech.js";
import { t } from "../words.js";
import { notify } from "./model.js";

const SHOWN_FOR = 2500;
/** The server passes on no more than this. */
const BETWEEN = 5000;

const sign = find("#applause");

export function showApplause() {
  if (!settings.applause || !sign.hidden) return;
  sign.hidden = false;
  say(t("applause"));
  setTimeout(() => (sign.hidden = true), SHOWN_FOR);
}

/** @param {import("./model.js").Page} page */
export function applaud(page) {
  enable(find("#applaud"), false);
  setTimeout(() => enable(find("#applaud"), true), BETWEEN);
  post(`/games/${page.state.id}/applause`).then(showApplause, (error) =>
    notify(page, messageOf(error), true),
  );
}
