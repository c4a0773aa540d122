// The watch page: its live boards, and the list under them.

import { find } from "../dom.js";
import { listen } from "./feed.js";
import { showLive } from "./live_boards.js";

const live = find("#live");
const more = find("#more");

/** @param {string} html */
function replaceMore(html) {
  const focused = more.querySelector(":focus")?.getAttribute("href");
  more.innerHTML = html;
  const heir = [...more.querySelectorAll("a")].find(
    (link) => link.getAttribute("href") === focused,
  );
  heir?.focus({ preventScroll: true });
}

function offerToFill() {
  find("#fill-screen").hidden = !(
    "requestFullscreen" in live && live.querySelector("[data-game]")
  );
}

listen("/watch/socket", (message) => {
  if (message.type === "more") replaceMore(message.html);
  showLive(message);
  offerToFill();
});

offerToFill();
find("#fill-screen").addEventListener("click", () => live.requestFullscreen());
