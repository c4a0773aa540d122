// What is in view on a screen, and what stays there.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  briskMove,
  button,
  clickMove,
  gameId,
  live,
  openGame,
  PHONE,
} from "./site.js";
import { says, shows, siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const TALL_PHONE = { ...PHONE, viewport: { width: 412, height: 915 } };
const act = (page, action) =>
  api(page, `/games/${gameId(page)}/actions`, action);

/** Where an element is, once the page has been drawn. */
async function edges(page, selector) {
  await page.evaluate(
    () =>
      new Promise((drawn) =>
        requestAnimationFrame(() => requestAnimationFrame(drawn)),
      ),
  );
  return page
    .locator(selector)
    .evaluate((element) => element.getBoundingClientRect().toJSON());
}

async function assertInView(page, selector) {
  const { top, right, bottom } = await edges(page, selector);
  const { width, height } = page.viewportSize();
  assert.ok(
    top >= 0 && right <= width && bottom <= height,
    `${selector} ends at ${right}, ${bottom}`,
  );
}

async function setTextSize(page, standard) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard } });
}

/**
 * Makes moves for every seat of a shared screen, and gives the state after
 * them.
 */
async function playMoves(page, count) {
  for (let made = 0; made < count; made++) {
    const state = await stateOf(page);
    await act(page, { type: "move", seq: state.seq, path: briskMove(state) });
  }
  await page.locator(`#moves li:nth-child(${count}) [aria-current]`).waitFor();
  return stateOf(page);
}

// It comes first, as the other tests leave games going.
test("the watch page offers to fill the screen only with games, and keeps its list of more games fresh", async () => {
  const [player, viewer] = [await site.visitor(), await site.visitor()];
  await viewer.goto("/watch");
  await says(viewer, "#live", "No games to watch");
  assert.equal(await viewer.locator("#fill-screen").isVisible(), false);

  await api(player, "/guests", {});
  const begin = () =>
    api(player, "/games", { seats: ["me", "me"], listed: true });
  for (let games = 0; games < 8; games++) await begin();
  await viewer.locator("[data-count='8']").waitFor();
  await button(viewer, "Fill the screen").waitFor();
  const { id } = await begin();
  await viewer.locator(`.game-card[href$="${id}"]`).waitFor();
  await api(player, `/games/${id}/actions`, { type: "resign", seat: 0 });
  await viewer.getByText("More games").waitFor({ state: "detached" });
});

test("the board makes room for six long names, so that the tools stay on a small phone", async () => {
  const page = await site.visitor({ ...PHONE, locale: "de" });
  await openGame(page, { seats: ["me", ...Array(5).fill("level:1")] });
  await api(page, `/games/${gameId(page)}/look`, {
    seat: 0,
    nickname: "Wilhelmina Featherstones",
  });
  await says(page, ".seat.is-you", "Wilhelmina");
  await assertInView(page, ".tools");
});

test("the board makes room for all of a lesson's words", async () => {
  const page = await site.visitor({ ...PHONE, locale: "de" });
  await page.goto("/lesson/8");
  assert.ok(
    (await edges(page, "#task")).bottom <= (await edges(page, ".stage")).top,
  );
  await assertInView(page, ".tools");
});

test("the board makes room for a review's story and its button", async () => {
  const page = await site.visitor({ ...PHONE, locale: "de" });
  // A short game is quick to review, and large text makes its story as high as
  // a long one's.
  await setTextSize(page, 24);
  await api(page, "/guests", {});
  const { id } = await api(
    page,
    "/imports",
    "1. c1-e7 n1-m6 2. e7-c1 p1-n1-l6",
  );
  await page.goto(`/game/${id}`);
  await page.locator("#review").tap();
  await page.locator(".accuracies button").first().dispatchEvent("click");
  await page.evaluate(() => scrollTo(0, 0));
  await assertInView(page, "#prompts .primary");
});

test("the list of moves shows the whole of each chain", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: Array(6).fill("me") });
  await playMoves(page, 30);
  const cut = (links) =>
    links
      .filter((link) => link.scrollWidth > link.clientWidth)
      .map((link) => link.textContent);
  assert.deepEqual(await page.locator("#moves a").evaluateAll(cut), []);
});

test("a list of moves that runs off the screen has the latest in the part that is seen", async () => {
  const page = await site.visitor(TALL_PHONE);
  await openGame(page, { seats: ["me", "me"] });
  await playMoves(page, 16);
  await assertInView(page, "#moves [aria-current]");

  await page.locator("#typed").scrollIntoViewIfNeeded();
  const [latest, list] = [
    await edges(page, "#moves li:last-child"),
    await edges(page, "#moves"),
  ];
  assert.ok(
    list.bottom - latest.bottom < 10,
    "the list is filled once all of it is seen",
  );
});

test("with large text, the menu and the tools are no wider than the screen", async () => {
  const page = await site.visitor({ ...TALL_PHONE, locale: "ru" });
  await setTextSize(page, 32);
  await openGame(page, { seats: ["me", "me"] });
  for (const width of [412, 240, 820]) {
    await page.setViewportSize({ width, height: 915 });
    await assertInView(page, "[data-opens=settings]");
    assert.ok((await edges(page, "#resign")).right <= width, `${width}`);
  }
});

test("each card and clock stays by its own home when the board is turned round", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, {
    seats: ["me", "me"],
    clock: { initial: 600, increment: 0 },
  });
  await button(page, "Settings").tap();
  for (const angle of ["180°", "0°"]) {
    await page.getByRole("radio", { name: angle, exact: true }).check();
    const tip = await edges(page, "[data-hole='0']");
    for (const part of [".seat.camp-0", ".seat.camp-0 .clock"]) {
      assert.ok(
        Math.abs((await edges(page, part)).top - tip.top) < 100,
        `${part} at ${angle}`,
      );
    }
  }
});

test("the button that removes a computer covers none of its card's words", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, {
    seats: ["me", "level:1", "level:1", "open"],
    teams: 2,
  });
  const cross = await edges(page, ".seat:nth-child(3) .vacate");
  for (const words of await page
    .locator(".seat:nth-child(3) :is(bdi, small span):visible")
    .all()) {
    const { x, width } = await words.boundingBox();
    assert.ok(x + width <= cross.left, await words.textContent());
  }
});

test("a dialog beside a board for one opens in the middle of the screen", async () => {
  const page = await site.visitor();
  for (const path of ["/analysis", "/puzzle/daily"]) {
    await page.goto(path);
    await page.locator("#sharing").evaluate((dialog) => dialog.showModal());
    const { left, right, top, bottom } = await edges(page, "#sharing");
    const middle = {
      width: Math.round(left + right),
      height: Math.round(top + bottom),
    };
    assert.deepEqual(middle, page.viewportSize(), path);
  }
});

test("the analysis board keeps its moves when another number of pegs takes their place", async () => {
  const page = await site.visitor();
  const fifteenPegs = page.getByRole("checkbox", { name: /^15 pegs/ });
  await page.goto("/analysis");
  await clickMove(page, [6, 14]);
  await page.getByText("Change the rules").click();
  await fifteenPegs.click();
  await page.waitForURL(/cells=.*pegs=15/);
  await button(page, "My last moves").click();
  await page.locator("#tree [aria-current]").waitFor();
  assert.doesNotMatch(page.url(), /pegs=15/);
});

test("a link to a game, pasted on the analysis board, gives its position and house rules", async () => {
  const page = await site.visitor();
  const paste = async (link) => {
    await page.getByLabel("A position").fill(link);
    await page.getByLabel("A position").press("Enter");
  };
  await openGame(page, { seats: ["me", "me"], jumps: "long", pegs: 15 });
  const [link, first] = [page.url(), await playMoves(page, 1)];
  await act(page, { type: "move", seq: first.seq, path: briskMove(first) });
  const latest = await stateOf(page);
  const party = await api(page, "/games", { seats: ["me", "me", "me"] });

  await page.goto("/analysis");
  await paste(`${link}?move=1`);
  await shows(page, first.cells);
  await says(page, "#headline", "Blue to move");
  await says(page, "h1 small", "Long jumps, 15 pegs");
  await paste(link);
  await shows(page, latest.cells);
  await paste(`${site.url}/game/${party.id}`);
  await says(page, "#note", "Only a game for two");
  await paste(link.slice(0, -1));
  await says(page, "#note", "There is no game at this address");
});

test("Back from a rematch stays on the game before it", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "me"] });
  const first = page.url();
  await playMoves(page, 2);
  await act(page, { type: "resign", seat: 0 });
  await page.locator("#rematch").click();
  await page.waitForURL((url) => url.href !== first);
  await live(page);

  await page.goBack();
  // The page learns of the rematch from the socket's first message, which also
  // tells it that the game is over.
  await page.locator("#game[data-status=over]").waitFor();
  await live(page);
  assert.equal(page.url(), first);
});
