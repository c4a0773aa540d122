// The game's page under a thumb.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CAMPS, HOLES, RAYS } from "../../static/js/board/geometry.js";
import {
  api,
  briskMove,
  button,
  clickMove,
  gameId,
  hole,
  nextTurn,
  openGame,
  PHONE,
} from "./site.js";
import { says, siteForTests } from "./site.js";

const site = siteForTests();
const isInPlay = (id) => CAMPS[id] % 3 === 0 || CAMPS[id] < 0;
/** A chain enters a side camp only by jumping a peg that stands in play. */
const REACHABLE = HOLES.filter(
  (id) =>
    isInPlay(id) || RAYS[id].some((ray) => ray.length > 1 && isInPlay(ray[0])),
);

async function spacing(page) {
  const [left, right] = await Promise.all(
    [60, 61].map((id) => hole(page, id).boundingBox()),
  );
  return right.x - left.x;
}

/** Those of `holes` that a tap just inside any side would miss. */
function covered(page, holes) {
  return page.evaluate((ids) => {
    const isOpen = (element) => {
      const { x, y, width, height } =
        element.firstElementChild.getBoundingClientRect();
      const points = [
        [0.1, 0.5],
        [0.9, 0.5],
        [0.5, 0.1],
        [0.5, 0.9],
      ];
      return points.every(([across, down]) =>
        element.contains(
          document.elementFromPoint(x + across * width, y + down * height),
        ),
      );
    };
    return ids.filter(
      (id) => !isOpen(document.querySelector(`[data-hole="${id}"]`)),
    );
  }, holes);
}

test("a game for two is framed on every hole that a chain can reach, until the whole star is asked for", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, {
    seats: ["me", "level:1"],
    clock: { initial: 600, increment: 0 },
  });
  for (const [width, height, least] of [
    [390, 844, 36],
    [360, 640, 32],
  ]) {
    await page.setViewportSize({ width, height });
    assert.ok((await spacing(page)) >= least, `${width}×${height}`);
    assert.deepEqual(await covered(page, REACHABLE), []);
  }
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: /^Whole star/ }).check();
  await page.reload();
  assert.deepEqual(await covered(page, HOLES), []);

  const other = await site.visitor(PHONE);
  await openGame(other, { seats: ["me", "level:1"], rules: "open" });
  assert.deepEqual(await covered(other, HOLES), []);
});

test("the result and the finished board are both in view on every screen", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.locator("#result").waitFor();
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [820, 1180],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    const card = await page.locator("#result").boundingBox();
    assert.ok(card.y + card.height <= height, `${width}×${height}`);
    assert.deepEqual(await covered(page, REACHABLE), []);
  }
});

test("an offer of a rematch is accepted by a finger that was on its way to Rematch", async () => {
  const [page, friend] = [
    await site.visitor({ ...PHONE, reducedMotion: "reduce" }),
    await site.visitor(),
  ];
  await openGame(page, { seats: ["me", "open"], public: true });
  const first = page.url();
  await friend.goto(first);
  await friend.locator("#waiting .primary").click();
  await says(page, "#headline", "Your turn");
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.locator("#result").waitFor();
  const { x, y, width, height } = await page.locator("#rematch").boundingBox();
  await friend.locator("#rematch").click();
  await says(page, "#result", "wants a rematch");
  assert.equal(await page.locator(".status").isVisible(), false);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForURL((url) => url.href !== first);
});

test("the question before a puzzle's answer has its buttons in view", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/puzzle/daily");
  await button(page, "Show me").tap();
  const { y, height } = await button(page, "Keep trying").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
});

test("no card is cut off, with six seats, clocks and the longest names", async () => {
  const page = await site.visitor();
  await openGame(page, {
    seats: Array(6).fill("me"),
    clock: { initial: 3600, increment: 0 },
  });
  await api(page, `/games/${gameId(page)}/look`, {
    seat: 1,
    nickname: "Wilhelmina Featherstones",
  });
  await page
    .getByText("Wilhelmina", { exact: false })
    .filter({ visible: true })
    .last()
    .waitFor();
  for (const [width, height] of [
    [360, 640],
    [820, 1180],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    const isCut = (parts) =>
      parts
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => part.textContent);
    assert.deepEqual(
      await page.locator(".seat :is(.name, small, .clock)").evaluateAll(isCut),
      [],
      `${width}×${height}`,
    );
  }
});

test("a board and hidden marks are remembered, and a move is still made without its marks", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "me"] });
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Contrast" }).check();
  await page.getByRole("checkbox", { name: /^Move marks/ }).uncheck();
  await page.reload();
  assert.equal(
    await page
      .locator(".star-inlay")
      .evaluate((star) => getComputedStyle(star).fill),
    "rgb(255, 255, 255)",
  );
  await hole(page, 6).tap();
  await hole(page, 14)
    .and(page.locator(".step"))
    .locator(".mark")
    .waitFor({ state: "hidden" });
  assert.ok((await page.locator(".step").count()) > 0);
  await hole(page, 14).tap();
  await page.locator(".status.is-shared.camp-3").waitFor();
});

test("the screen is kept awake for as long as a timed game lasts, and for no other", async () => {
  const page = await site.visitor(PHONE);
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
  });
  await openGame(page, { seats: ["me", "level:1"] });
  assert.equal(await page.evaluate(() => window.locks), 0);
  await openGame(page, {
    seats: ["me", "level:1"],
    clock: { initial: 600, increment: 0 },
  });
  assert.equal(await page.evaluate(() => window.locks), 1);
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.waitForFunction(() => window.locks === 0);
});

test("the waiting room covers neither a seat nor the status on a small phone", async () => {
  const page = await site.visitor(PHONE);
  for (const count of [2, 4, 6]) {
    await openGame(page, { seats: ["me", ...Array(count - 1).fill("open")] });
    await api(page, `/games/${gameId(page)}/look`, {
      seat: 0,
      nickname: "Grandma Rosemary",
    });
    await says(page, ".seat.is-you", "Grandma Rosemary");
    const room = await page.locator("#waiting").boundingBox();
    for (const part of await page.locator(".seat, #headline").all()) {
      const { y, height } = await part.boundingBox();
      assert.ok(
        y + height <= room.y || room.y + room.height <= y,
        `${count} seats: ${await part.textContent()}`,
      );
    }
  }
});

test("the history has the newest game and the rating on its first screen", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:1"] });
  for (const seq of [-1, 1, 3])
    await clickMove(page, briskMove(await nextTurn(page, seq)));
  // The history would send a move that was not confirmed, and then reload.
  await nextTurn(page, 5);
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.goto("/history");
  const topOf = async (selector) =>
    (await page.locator(selector).first().boundingBox()).y;
  assert.ok((await topOf("#games .history li")) < 560);
  assert.ok((await topOf(".figure")) < 560);
});

test("looking back in a game in progress has a way out on the first screen", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:1"] });
  await clickMove(page, [6, 14]);
  await nextTurn(page, 1);
  await page.getByRole("link", { name: "Start", exact: true }).tap();
  await hole(page, 6).tap();
  await says(page, "#note", "This is an earlier position");
  await page.locator("#prompts").getByText("Latest move").tap();
  await says(page, "#headline", "Your turn");
});
