// A browser comes back with what an earlier release left in it.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hasMoves, savedGames, until } from "./offline.js";
import { api, button, DESKTOP, live, says, Site } from "./site.js";

/** Serves that release's database to a browser with that release's storage. */
async function comeBack(thisTest, release) {
  const folder = join(import.meta.dirname, `../fixtures/release-${release}`);
  const saved = JSON.parse(readFileSync(join(folder, "browser.json")));
  const site = new Site();
  site.seed = [];
  copyFileSync(
    join(folder, "sternhalma.db"),
    join(site.folder, "sternhalma.db"),
  );
  await site.start();
  thisTest.after(async () => {
    await site.stop();
    assert.deepEqual(site.faults, []);
  });
  saved.storage.origins[0].origin = site.url;
  for (const cookie of saved.storage.cookies) cookie.expires = -1;
  const page = await site.visitor({ ...DESKTOP, storageState: saved.storage });
  return { page, saved };
}

/** Runs in the page. */
function settingsShown() {
  const inputs = document.querySelectorAll(
    "#settings :is([type=checkbox], [type=radio]:checked)",
  );
  return Object.fromEntries(
    [...inputs].map(({ name, type, value, checked }) => [
      name,
      type === "radio" ? value : checked,
    ]),
  );
}

for (const release of [1, 2, 3])
  test(`release ${release}'s player is recognised, and has their settings`, async (thisTest) => {
    const { page, saved } = await comeBack(thisTest, release);
    // Unlike the history, this page does not reload once offline games are sent.
    await page.goto("/rules");
    assert.equal((await api(page, "/device/player")).id, saved.player);
    await page.locator("[data-opens=settings]").first().click();
    await page
      .locator("#settings [value=dark]:checked")
      .waitFor({ state: "attached" });
    const shown = await page.evaluate(settingsShown);
    const items = saved.storage.origins[0].localStorage;
    const chosen = JSON.parse(
      items.find(({ name }) => name === "settings").value,
    );
    delete chosen.notices;
    assert.deepEqual({ ...shown, ...chosen }, shown);
  });

test("release 2's language and solitaire go on", async (thisTest) => {
  const { page } = await comeBack(thisTest, 2);
  await page.goto("/solitaire");
  await page.locator('[lang=de] [data-hole="15"].movable').waitFor();
});

test("what was played offline in release 3 reaches the server, and its drafts are there", async (thisTest) => {
  const { page, saved } = await comeBack(thisTest, 3);
  for (const [id, moves] of [
    [saved.begunOnline, 4],
    [saved.begunOffline, 2],
  ]) {
    await page.goto("/");
    await until(
      page,
      `(${savedGames})().then((games) => games.every((game) => !game.deeds.length && !game.isNew))`,
    );
    assert.equal((await api(page, `/games/${id}`)).moves.length, moves);
    await page.goto(`/game/${id}`);
    await live(page);
    await hasMoves(page, moves);
  }
  await until(page, `(${savedGames})("tries").then((tries) => !tries.length)`);
  assert.ok((await api(page, "/exercises/puzzle-7")).best > 0);

  await page.goto("/solitaire");
  await says(page, "#headline", "1 move so far");
  await page.goto("/analysis");
  await button(page, "My last moves").click();
  await says(page, "#tree", "n1-m6");
});
