// The service worker has one page for every puzzle. This puts in the one that
// the address asks for.

import { ask } from "../device/engine.js";
import { player, playerId } from "../device/player.js";
import { all } from "../device/shelf.js";
import { find, make, root, write, siteName } from "../dom.js";
import { t } from "../words.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** The puzzles that the server knows to have been tried, and those tried since. */
async function tried() {
  const own = (await all("tries")).filter(
    ({ body }) => body.player === playerId(),
  );
  const since = own.flatMap(
    ({ path }) => path.match(/(?:puzzle-)(\d+)/)?.[1] ?? [],
  );
  return [...(player()?.tried_puzzles ?? []), ...since.map(Number)];
}

/**
 * @param {string | undefined} asked the end of the address
 * @returns {Promise<import("../protocol.js").Wanted>}
 */
async function wanted(asked) {
  const now = Date.now() - new Date().getTimezoneOffset() * MINUTE;
  if (asked === "daily") return { daily: Math.floor(now / DAY) };
  if (Number(asked)) return { number: Number(asked) };
  const luck = Math.floor(Math.random() * 1000);
  return {
    suited: {
      rating: player()?.puzzle_rating ?? null,
      tried: await tried(),
      luck,
    },
  };
}

/** @param {import("../protocol.js").Posed} posed */
function task({ threat, state }) {
  const { kind, number: steps, moves } = state.goal;
  if (kind === "block")
    return [t("puzzle-block"), t("puzzle-block-text", { threat, steps })];
  if (kind !== "gain")
    return [t("puzzle-finish", { moves }), t("puzzle-finish-text", { moves })];
  return moves === 1
    ? [t("puzzle-chain"), t("puzzle-chain-text", { steps })]
    : [t("puzzle-ladder"), t("puzzle-ladder-text", { steps })];
}

export async function fillBlankPuzzle() {
  const asked = location.pathname.split("/").at(-1);
  /** @type {Awaited<ReturnType<typeof ask<import("../protocol.js").Posed>>>} */
  const reply = await ask({ puzzle: await wanted(asked) });
  if ("refused" in reply) return location.replace(`${root}/puzzle`);
  const { number, state } = reply.answer;
  const [title, text] = task(reply.answer);
  const label =
    asked === "daily" ? t("learn-daily") : t("puzzle-label", { number });
  if (asked !== "daily")
    history.replaceState(null, "", `${root}/puzzle/${number}`);
  find("#brief").dataset.state = JSON.stringify(state);
  find("#brief h1").replaceChildren(
    `${title} `,
    make("small", { textContent: label }),
  );
  write(find("#task"), text);
  document.title = `${title} · ${siteName}`;
  find("#game").hidden = false;
}
