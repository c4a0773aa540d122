// The main job: play the computer, be watched, and find the game afterwards.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  briskMove,
  button,
  clickMove,
  gameId,
  hole,
  live,
  nextTurn,
  openChooser,
  openGame,
  PHONE,
  playOut,
} from "./site.js";
import { position, says, shows, siteForTests, stateOf } from "./site.js";

const site = siteForTests();

test("one press starts a game that is played by clicking, watched to its end, and found in the history", async () => {
  const [player, friend] = [await site.visitor(), await site.visitor(PHONE)];
  await player.goto("/");
  await button(player, "Play").click();
  await live(player);
  await button(player, "Share").click();
  await friend.goto(await player.getByLabel("Spectate link").inputValue());
  await button(player, "Close").click();
  await says(player, "#watching", "1 watching");
  await hole(friend, 6).tap();
  await says(friend, "#note", "You are watching");

  const end = await playOut(player, async (path, { cells }) => {
    await shows(friend, cells);
    await clickMove(player, path);
  });
  await shows(friend, end.cells);
  await says(player, "#result", end.result.detail);
  await says(friend, "#result", /wins|draw/);
  const rating = (await player.locator("#result-rating").textContent()).match(
    /took your rating to (\d+) \([+−]\d+\)/,
  )[1];

  await player.getByRole("link", { name: "History" }).click();
  await says(player, ".like", "About as strong as the");
  await says(player, ".figure", rating);
  await player.locator(".chart").waitFor();
  await player.locator(`.history a[href^="/game/${end.id}"]`).click();
  await shows(player, end.cells);
});

test("a finished game is a replay, by buttons, keys and links, and without JavaScript", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "me"] });
  const states = [await stateOf(page)];
  const act = (action) => api(page, `/games/${gameId(page)}/actions`, action);
  for (const seq of [0, 1, 2])
    states.push(await act({ type: "move", seq, path: briskMove(states[seq]) }));
  await act({ type: "resign", seat: 1 });
  await says(page, "#result", "Blue resigned");

  await page.keyboard.press("ArrowLeft");
  await shows(page, states[2].cells);
  await page.keyboard.press("Home");
  await shows(page, states[0].cells);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/move=1$/);

  const plain = await site.visitor({ javaScriptEnabled: false });
  await plain.goto(page.url());
  await says(plain, "#headline", "Red wins");
  await plain.getByRole("link", { name: "Next move" }).click();
  await plain.waitForURL(/move=2$/);
  assert.equal(
    await hole(plain, states[2].moves[1].path.at(-1)).getAttribute("data-seat"),
    "1",
  );
});

test("a move has one number in the list and the status line, and the list opens at it", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["level:1", "me"] });
  const act = (action) => api(page, `/games/${gameId(page)}/actions`, action);
  for (let made = 0, seq = -1; made < 30; made++) {
    const state = await nextTurn(page, seq);
    seq = (await act({ type: "move", seq: state.seq, path: briskMove(state) }))
      .seq;
  }
  await nextTurn(page, 60);
  await page.setViewportSize({ width: 700, height: 900 });
  await page.goto(`/game/${gameId(page)}?move=50`);
  await says(page, "#note", "Move 25 of 31.");
  await page.waitForFunction(
    () => document.querySelector("#moves").scrollTop > 400,
  );
});

test("the options beside Play are kept by Play again and for the next visit, and a casual result says that it was not rated", async () => {
  const page = await site.visitor();
  await page.goto("/");
  await openChooser(page);
  await page.getByRole("radio", { name: "Fox" }).check();
  await page.getByText("More options").click();
  await page.getByText("House rules").click();
  for (const name of ["Computer", "Open"])
    await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("radio", { name: /^Casual/ }).check();
  await button(page, "Play").click();
  await live(page);
  await clickMove(page, briskMove(await nextTurn(page)));
  const first = await nextTurn(page, 2);
  const [own, rival] = await Promise.all(
    [120, 0].map((id) => hole(page, id).boundingBox()),
  );
  assert.ok(own.y > rival.y, "the visitor's camp is at the bottom");

  await button(page, "Resign").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Resign" })
    .click();
  await says(page, "#result", "Not rated: this is a casual game");
  await button(page, "Try the Rabbit").waitFor();
  await page
    .locator("#result")
    .getByRole("button", { name: "Play again" })
    .click();
  await page.waitForURL((url) => !url.href.includes(first.id));
  const { rules, rated, seats } = await stateOf(page);
  assert.deepEqual([rules, rated, seats[0].level], ["open", false, 5]);
  await page.goto("/");
  await openChooser(page);
  for (const name of ["Computer", "Open", /^Casual/]) {
    assert.ok(
      await page.getByRole("radio", { name, exact: true }).isChecked(),
      String(name),
    );
  }
});

test("in a rated game help comes after one warning, and a hint shows the peg and then the move", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  const start = await stateOf(page);
  await clickMove(page, [6, 14]);
  await nextTurn(page, 1);
  await button(page, "Undo").click();
  await button(page, "Keep playing").click();
  assert.equal((await stateOf(page)).rated, true);
  await button(page, "Undo").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: "Take it back" })
    .click();
  await shows(page, start.cells);

  await button(page, "Hint").click();
  await page.locator(".advised").waitFor();
  assert.equal(await page.locator(".advice").getAttribute("points"), "");
  await button(page, "Hint").click();
  await says(page, "#note", /^Try \w\d/);
  assert.equal(
    await page.locator(".advised").count(),
    2,
    "the peg and where it lands",
  );
});

test("before help that costs the game, the inviting answer is the other one", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  for (let made = 0, seq = -1; made < 11; made++) {
    const state = await nextTurn(page, seq);
    const action = { type: "move", seq: state.seq, path: briskMove(state) };
    ({ seq } = await api(page, `/games/${gameId(page)}/actions`, action));
  }
  await nextTurn(page, 21);
  await button(page, "Hint").click();
  await says(page, "#question", "counts as a loss");
  await says(page, "#question .primary", "Keep playing");
});

test("a warning comes well before the stall rule, and a win is celebrated unless motion is reduced", async () => {
  const nearlyHome = position(
    [103, 112, 113, 114, 115, 116, 117, 118, 119, 120],
    [0, 1, 2, 3, 4, 5, 6, 7, 60, 61],
  );
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const page = await site.visitor({ reducedMotion }, { speed: "fast" });
    await openGame(page, { seats: ["me", "me"], position: nearlyHome });
    for (let seq = 0; seq < 16; seq++) {
      const path = [
        [103, 102],
        [61, 62],
        [102, 103],
        [62, 61],
      ][seq % 4];
      await api(page, `/games/${gameId(page)}/actions`, {
        type: "move",
        seq,
        path,
      });
    }
    await says(
      page,
      "#note.is-warning",
      "Red must get nearer the target within 12 turns",
    );
    await page.evaluate(() =>
      new MutationObserver(() => (window.hasConfetti = true)).observe(
        document.body,
        { childList: true },
      ),
    );
    await clickMove(page, [103, 111]);
    await page.locator("#result").waitFor();
    assert.equal(
      await page.evaluate(() => Boolean(window.hasConfetti)),
      reducedMotion !== "reduce",
    );
  }
});
