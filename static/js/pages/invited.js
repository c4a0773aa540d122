// Tells the host of a waiting table when someone declines to play again.

import { root, write } from "../dom.js";
import { fetched, listen } from "./feed.js";

async function refresh() {
  const shown = document.querySelector("#invited");
  const fresh = shown && (await fetched(location.pathname.slice(root.length)))?.querySelector("#invited");
  if (fresh) write(shown, fresh.textContent ?? "");
}

listen("/lobby/socket", ({ type }) => type === "turns" && refresh());
