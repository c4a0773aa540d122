// Coming back: to a game in progress, and to what one has achieved.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  button,
  clickMove,
  gameId,
  live,
  nextTurn,
  openChooser,
  PHONE,
  says,
  siteForTests,
} from "./site.js";

const site = siteForTests();

test("a game in progress is on the first screen with its date, and the menu counts the turns elsewhere", async () => {
  const page = await site.visitor({ ...PHONE, timezoneId: "UTC" });
  await page.goto("/");
  await button(page, "Play").tap();
  await live(page);
  await clickMove(page, [6, 14], "tap");
  const { id } = await nextTurn(page, 1);
  const started = Date.now();

  await page.goto("/");
  await says(page, "#current", "Your game with Duckling");
  const until = Date.parse(await page.locator("#current time").textContent());
  assert.ok(
    Math.abs(until - started - 29.5 * 86_400_000) < 86_400_000,
    "it waits thirty days",
  );
  const box = await page.getByRole("link", { name: "Continue" }).boundingBox();
  assert.ok(box.y + box.height <= 640);
  await says(page, "#turns:visible", "1");

  await api(page, "/games", { seats: ["me", "open"] });
  await api(page, "/games", { seats: ["me", "me"] });
  await page.goto(`/game/${id}`);
  await says(page, "#turns:visible", "1");
  await page.goto("/rules");
  await says(page, "#turns:visible", "2");
});

test("the game at the top follows a friend's move, and the form under it keeps what was typed", async () => {
  const [page, friend] = [await site.visitor(), await site.visitor()];
  await Promise.all(
    [page, friend].map((visitor) => api(visitor, "/guests", {})),
  );
  const { id, invite } = await api(friend, "/games", { seats: ["me", "open"] });
  const { seq } = await api(page, `/games/${id}/seats`, { invite });
  await page.goto("/");
  await openChooser(page);
  await page.getByRole("radio", { name: "Fox" }).check();
  assert.equal(await page.locator("#current .badge").count(), 0);
  await api(page, "/games", { seats: ["me", "open"] });
  await api(friend, `/games/${id}/actions`, {
    type: "move",
    seq,
    path: [6, 14],
  });
  await says(page, "#current", "Your turn");
  await page.locator("#unfinished .card").waitFor();
  await says(page, "#turns:visible", "1");
  assert.ok(await page.getByRole("radio", { name: "Fox" }).isChecked());
});

test("several computers are chosen beside Play, and Play again meets them all once more", async () => {
  const page = await site.visitor();
  await page.goto("/");
  await openChooser(page);
  await page.getByText("more options").click();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("radio", { name: "Yellow" }).check();
  await button(page, "Play").click();
  await live(page);
  const first = gameId(page);
  await api(page, `/games/${first}/actions`, { type: "resign" });
  await page.locator("#same-opponent").click();
  await page.waitForURL((url) => !url.href.includes(first));
  const { seats } = await nextTurn(page);
  assert.deepEqual(
    [seats[0].colour, seats[1].label, seats[2].label],
    [1, "Green Duckling", "Purple Duckling"],
  );
});

test("a clock against the computer is chosen beside Play, and is in view when the form is next shown", async () => {
  const page = await site.visitor();
  await page.goto("/");
  await openChooser(page);
  await page.getByText("Your colour, and more options").click();
  await page
    .getByRole("combobox", { name: /^Clock/ })
    .selectOption("5 min + 3 s a move");
  await button(page, "Play").click();
  await says(page, ".seat.is-you .clock", "5:00");
  await page.goto("/");
  await says(page, "#chosen", "5 min + 3 s a move");
});
