// What needs a player stays in view, and the page says what is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  briskMove,
  button,
  gameId,
  hole,
  live,
  nextTurn,
  openChooser,
  openGame,
  PHONE,
  says,
} from "./site.js";
import { siteForTests, stateOf, tamper } from "./site.js";

const site = siteForTests();

const act = (page, id, action) => api(page, `/games/${id}/actions`, action);

/**
 * Seats new guests at the page's public table, and gives their pages, which
 * stay blank.
 */
async function seatOthers(page, count) {
  const others = [];
  while (others.length < count) {
    others.push(await site.visitor());
    await api(others.at(-1), "/guests", {});
    await api(others.at(-1), `/games/${gameId(page)}/seats`, {});
  }
  return others;
}

test("neither a tap on the board nor the question about notices takes Nudge away", async () => {
  const page = await site.visitor(PHONE, { speed: "none" });
  await openGame(page, {
    seats: ["open", "me"],
    clock: { days: 3 },
    public: true,
  });
  await seatOthers(page, 1);
  await says(page, "#note", "Get a notice");
  await button(page, "Nudge").waitFor();
  await button(page, "No").tap();
  await hole(page, 60).tap();
  await says(page, "#note", "your turn");
  await button(page, "Nudge").tap();
  await says(page, "#note", "You have nudged");
});

test("a rated table says why no computer stands in, and a tap leaves the way back to one's seat", async () => {
  const [rated, casual] = [
    await site.visitor(PHONE),
    await site.visitor(PHONE),
  ];
  await openGame(rated, { seats: ["open", "me", "open"], public: true });
  await seatOthers(rated, 2);
  await openGame(casual, {
    seats: ["me", "open", "open"],
    public: true,
    rated: false,
  });
  const [[friend], url] = [await seatOthers(casual, 2), casual.url()];
  const id = gameId(casual);
  await casual.goto("/rules");
  await site.letPass(1);
  await says(rated, "#note", "can't stand in, as this game is rated");

  await act(friend, id, { type: "stand_in" });
  await casual.goto(url);
  await live(casual);
  await hole(casual, 60).tap();
  await says(casual, "#note", "your turn");
  await button(casual, "Take my seat back").tap();
  await says(casual, ".seat:nth-child(1) .role", "You");
});

test("a hint says that it is coming and that it has come, also in mid-chain", async () => {
  const page = await site.visitor(PHONE, { speed: "none", confirm: true });
  const line = await tamper(page);
  let asked;
  line.fromPage = (message) =>
    message.type === "hint" ? void (asked = message) : message;
  await openGame(page, { seats: ["me", "level:1"], rated: false });
  await hole(page, 3).tap();
  await hole(page, 14).tap();
  await button(page, "Done").waitFor();
  await button(page, "Hint").tap();
  await says(page, "#note", "Looking for a hint");
  line.toServer(asked);
  await says(page, "#note", "Look at your peg");
  await button(page, "Done").waitFor();
});

test("resigning after a late undo does not say that the game won't count", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:1"] });
  let state = await nextTurn(page);
  for (let moves = 0; moves < 11; moves++) {
    await act(page, state.id, {
      type: "move",
      seq: state.seq,
      path: briskMove(state),
    });
    state = await nextTurn(page, state.seq);
  }
  while (state.moves.length)
    state = await act(page, state.id, { type: "undo", seq: state.seq });
  await page.reload();
  await live(page);
  await button(page, "Resign").tap();
  await says(page, "#question-text", "already been rated as a loss");
});

test("a nickname that is refused gets its reason beside the field, in view", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:1"] });
  await page.goto("/");
  await openChooser(page);
  await page.getByText("Your colour, and more options").tap();
  await page.getByLabel("Nickname").fill("Mia 🙂");
  await page.locator("#play .huge").tap();
  await page.locator("#nickname-refusal").waitFor();
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[name=nickname], #nickname-refusal")]
      .map((part) => part.getBoundingClientRect())
      .every(({ top, bottom }) => top > 0 && bottom < innerHeight),
  );
});

test("someone who declines to play again and then sits down is no longer said to have declined", async () => {
  const host = await site.visitor(PHONE);
  await openGame(host, { seats: ["me", "open", "open"], public: true });
  const [friend] = await seatOthers(host, 2);
  await act(friend, gameId(host), { type: "resign" });
  await button(host, "Play again with them").tap();
  await says(host, "#waiting", "Invitation sent");
  await friend.goto("/");
  await button(friend, "Not now").click();
  await says(host, "#invited", "can't play now");
  await api(friend, `/games/${gameId(host)}/seats`, {
    invite: (await stateOf(host)).invite,
  });
  await host
    .locator("#invited")
    .filter({ hasNotText: "can't play now" })
    .waitFor();
});

test("a near deadline is told by its time, and the browser tells the server of its own day", async () => {
  const page = await site.visitor({ ...PHONE, timezoneId: "Pacific/Honolulu" });
  await openGame(page, { seats: ["me", "level:1"], clock: { days: 1 } });
  await page.goto("/");
  await says(page, "#current .deadline", /day,? \d+:\d\d/);
  const cookies = await page.context().cookies();
  assert.equal(cookies.find(({ name }) => name === "utc_offset").value, "-600");
});
