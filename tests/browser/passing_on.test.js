// What someone who is sent a link gets, and the ways to send one.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  assertAccessible,
  briskMove,
  button,
  clickMove,
  gameId,
  live,
  nextTurn,
  openGame,
  PHONE,
  says,
  shows,
  siteForTests,
  stateOf,
} from "./site.js";

const site = siteForTests();

/** Opens a game of four moves that is over, and gives the state after each. */
async function finishedGame(page) {
  await openGame(page, { seats: ["me", "me"] });
  const states = [await stateOf(page)];
  const act = (action) => api(page, `/games/${gameId(page)}/actions`, action);
  for (const seq of [0, 1, 2, 3])
    states.push(await act({ type: "move", seq, path: briskMove(states[seq]) }));
  await act({ type: "resign", seat: 1 });
  await page.locator("#result").waitFor();
  return states;
}

test("a spectator is told how the race stands, applauds, and takes on the same animal", async () => {
  const [player, watcher] = [await site.visitor(), await site.visitor(PHONE)];
  await openGame(player, { seats: ["me", "level:5"] });
  await clickMove(player, briskMove(await nextTurn(player)));
  await nextTurn(player, 1);
  await watcher.goto(player.url());
  await says(watcher, "#headline", /leads|level/);
  await button(watcher, "Applaud").tap();
  await player.locator("#applause").waitFor();

  await button(watcher, "Play the Fox").tap();
  await watcher.waitForURL((url) => url.href !== player.url());
  await live(watcher);
  const { you, seats } = await stateOf(watcher);
  assert.deepEqual([you, seats[1].label], [[0], "Fox"]);
});

test("a finished game plays itself to whoever opens it, and the scrubber stops it anywhere", async () => {
  const player = await site.visitor();
  const watcher = await site.visitor(PHONE, { speed: "fast" });
  const states = await finishedGame(player);
  await watcher.goto(player.url());
  await watcher.locator("#autoplay[aria-pressed=true]").waitFor();
  await watcher.locator("#pace").tap();
  await says(watcher, "#pace", "2×");
  await watcher.locator("#autoplay[aria-pressed=false]").waitFor();
  await shows(watcher, states[4].cells);

  await watcher.locator("#autoplay").tap();
  await watcher.locator("#scrubber").fill("3");
  await watcher.locator("#autoplay[aria-pressed=false]").waitFor();
  await shows(watcher, states[3].cells);
  await assertAccessible(watcher, "a replay");
});

test("one sheet has the link from this move, a picture, a GIF, the moves and a frame that replays", async () => {
  const page = await site.visitor(PHONE);
  const states = await finishedGame(page);
  await page.goto(`/game/${gameId(page)}?move=2`);
  await button(page, "Share").tap();
  assert.match(
    await page.getByLabel("Spectate link").inputValue(),
    /\?move=2$/,
  );
  await page.locator("#share-from").tap();
  assert.doesNotMatch(
    await page.getByLabel("Spectate link").inputValue(),
    /\?/,
  );

  const open = async (way) => {
    await page.locator(`#share-ways [value=${way}]`).check();
    await assertAccessible(page, `sharing a ${way}`);
    return page.locator(`[data-way=${way}]`);
  };
  for (const way of ["picture", "gif"])
    await (await open(way)).locator("img").evaluate((image) => image.decode());
  await open("moves");
  await page.waitForFunction(() =>
    /1\. \w+-/.test(document.querySelector("[data-way=moves] textarea").value),
  );

  const code = await (await open("frame")).locator("textarea").inputValue();
  const reader = await site.visitor();
  await reader.setContent(code);
  const address = await reader.locator("iframe").getAttribute("src");
  await reader.goto(address);
  await reader.locator("#scrubber").fill("1");
  await shows(reader, states[1].cells);
  await assertAccessible(reader, "the frame");
});
