// A club's projector, which is left to itself for a whole lesson.

import { find, write } from "../dom.js";
import { fetched, listen } from "./feed.js";
import { showLive } from "./live_boards.js";

const live = find("#live");
const socket = live.dataset.socket ?? "";
const screen = document.documentElement;

/** @param {import("../protocol.js").Reading[]} readings */
function showReadings(readings) {
  live.querySelectorAll(".players > span").forEach((seat, index) => {
    const { clock = "", lead = 0 } = readings[index] ?? {};
    write(find(".time", seat), clock);
    write(find(".lead", seat), lead ? `+${lead}` : "");
  });
}

/** The code stands beside the scene, and is as large as that leaves room for. */
function noteScene() {
  document.body.dataset.scene = find(".scene", live).dataset.scene;
}

/** It is not loaded again for a new code, since it would stop filling the screen. */
async function renewCode() {
  const fresh = await fetched(socket.replace(/\/socket$/, ""), () =>
    location.reload(),
  );
  const ticket = fresh?.querySelector(".ticket");
  if (ticket) document.querySelector(".ticket")?.replaceWith(ticket);
}

function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

/** @param {import("../protocol.js").FeedMessage} message */
function hear(message) {
  if (message.type === "club") renewCode();
  if (message.type === "readings") showReadings(message.seats);
  showLive(message);
  noteScene();
}

listen(socket, hear, { warning: document.getElementById("line-lost") });
noteScene();

keepAwake();
document.addEventListener("visibilitychange", keepAwake);
find("#fill-screen").hidden = !("requestFullscreen" in screen);
find("#fill-screen").addEventListener("click", () =>
  screen.requestFullscreen(),
);
