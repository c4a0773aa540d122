// Between games: the home page of someone who returns, their people, the
// players of one device, and the history.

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
  openChooser,
  PHONE,
  says,
  siteForTests,
  stateOf,
} from "./site.js";

const site = siteForTests();

async function guest(nickname) {
  const page = await site.visitor(PHONE);
  await page.request.post("/who/new", { form: { nickname } });
  return page;
}

async function move(page, id) {
  const state = await api(page, `/games/${id}`);
  const action = { type: "move", seq: state.seq, path: briskMove(state) };
  await api(page, `/games/${id}/actions`, action);
}

async function table(host, friend, settings = {}) {
  const seats = ["me", "open"];
  const { id, invite } = await api(host, "/games", { seats, ...settings });
  await api(friend, `/games/${id}/seats`, { invite });
  return id;
}

async function beat(winner, loser) {
  const id = await table(winner, loser);
  for (const page of [winner, loser]) await move(page, id);
  await api(loser, `/games/${id}/actions`, { type: "resign" });
}

async function loseToDuckling(page) {
  const { id } = await api(page, "/games", { seats: ["me", "level:2"] });
  await page.goto(`/game/${id}`);
  for (const seq of [-1, 1, 3])
    await clickMove(page, briskMove(await nextTurn(page, seq)));
  await nextTurn(page, 5);
  await api(page, `/games/${id}/actions`, { type: "resign" });
  await page.locator("#result").waitFor();
}

test("a phone's first screen has the next opponent, the rating, the people and something to practise", async () => {
  const [mia, ada] = [await guest("Mia"), await guest("Ada")];
  await loseToDuckling(mia);
  await beat(mia, ada);
  await mia.goto("/");
  await says(mia, "h1", "Mia");
  await says(mia, "#people", "Ada1–0");
  for (const part of ["#own-rating", "#play .huge", "#people", "#practice"]) {
    const { y, height } = await mia.locator(part).boundingBox();
    assert.ok(y + height <= 640, part);
  }
  await assertAccessible(mia, "the home page of someone who returns");

  await openChooser(mia);
  await mia.getByRole("radio", { name: /^Duckling/ }).check();
  await says(mia, "#play .huge", /Play the Duckling\s*You 0, Duckling 1/);
});

test("a friend is asked again in one press, and the game and its result have the score", async () => {
  const [mia, ada] = [await guest("Mia"), await guest("Ada")];
  await beat(mia, ada);
  await Promise.all([mia.goto("/"), ada.goto("/")]);
  await mia.locator("#people button").tap();
  await button(ada, "Take a seat").tap();
  await live(ada);
  await says(mia, "#scores:visible, #score:visible", "You 1, Ada 0");

  const { id, you } = await stateOf(mia);
  for (const page of you[0] === 0 ? [mia, ada] : [ada, mia])
    await move(page, id);
  await api(ada, `/games/${id}/actions`, { type: "resign" });
  await says(mia, "#result-score", "You 2, Ada 0");
  await says(ada, "#result-score", "You 0, Mia 2");
});

test("after a move in a slow game, the next one that waits is one press away", async () => {
  const [mia, ada] = [await guest("Mia"), await guest("Ada")];
  const slow = { clock: { days: 3 } };
  const [one, other] = [
    await table(mia, ada, slow),
    await table(mia, ada, slow),
  ];
  await mia.goto(`/game/${one}`);
  await clickMove(mia, briskMove(await nextTurn(mia)), "tap");
  await button(mia, "Next game").tap();
  await mia.waitForURL(`**/game/${other}`);
});

test("a second child who types their name gets games of their own, and the first is a press away", async () => {
  const page = await guest("Mia");
  await loseToDuckling(page);
  await page.goto("/");
  await openChooser(page);
  await page.getByText("more options").tap();
  await page.getByLabel("Nickname").fill("Leo");
  await page.locator("#play .huge").tap();
  await says(page, "h1", "A new player, or a new name?");
  await assertAccessible(page, "the question about a new name");
  await page.getByRole("button", { name: /^A new player/ }).tap();
  await live(page);
  const leos = gameId(page);
  await page.goto("/history");
  assert.equal(await page.locator(".history li").count(), 1);

  await page.goto("/");
  await page.locator("h1 a").tap();
  await page.waitForURL("**/who");
  await assertAccessible(page, "Who's playing?");
  await button(page, "Mia").tap();
  await says(page, "h1", "Mia");
  await page.goto(`/game/${leos}`);
  await page.getByRole("button", { name: /^Switch to/ }).tap();
  await page.locator(".movable").first().waitFor();
});

test("the history tells each game, keeps a star, and is filtered at once", async () => {
  const [mia, ada] = [await guest("Mia"), await guest("Ada")];
  await loseToDuckling(mia);
  await beat(mia, ada);
  await mia.goto("/history");
  await says(
    mia,
    "#found",
    /Today\s*You beat Ada[^]*You resigned against the Duckling/,
  );
  await assertAccessible(mia, "the history");

  const rowsBecome = (count) =>
    mia.waitForFunction(
      (count) => document.querySelectorAll(".history li").length === count,
      count,
    );
  await mia.getByRole("button", { name: /^Star: You resigned/ }).tap();
  await mia.locator(".star[aria-pressed=true]").waitFor();
  await mia.getByLabel("Opponent").selectOption({ label: "Ada" });
  await rowsBecome(1);
  await says(mia, "#found", "You 1, Ada 0");

  await mia.goto("/history");
  await mia.getByLabel("Result").selectOption({ label: "Starred" });
  await rowsBecome(1);
  await says(mia, "#found", "Duckling");
});
