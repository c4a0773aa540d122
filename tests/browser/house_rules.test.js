// Choosing house rules, and playing by them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { options } from "../../static/js/board/choice.js";
import {
  api,
  assertAccessible,
  briskMove,
  button,
  clickMove,
  hole,
  live,
  nextTurn,
  openChooser,
  openGame,
} from "./site.js";
import { PHONE, position, says, shows, siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const tick = (page, name) => page.getByRole("checkbox", { name });
const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const marked = (page, mark) =>
  page
    .locator(`[data-hole].${mark}`)
    .evaluateAll((holes) => holes.map((hole) => Number(hole.dataset.hole)));

test("the panel offers only what the table can play, is remembered, and goes back to the standard game at a press", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/table");
  await page.getByText("House rules").tap();
  await tick(page, "15 pegs").check();
  const offered = async (players) => {
    await radio(page, players).check();
    const sides = await page.locator(".sides label:visible").allTextContents();
    return [sides.slice(1), await tick(page, "15 pegs").isEnabled()];
  };
  assert.deepEqual(await offered("2"), [
    ["Two colours each", "Three colours each"],
    true,
  ]);
  assert.deepEqual(await offered("3"), [["Two colours each"], true]);
  assert.deepEqual(await offered("4"), [["Two teams"], false]);
  assert.deepEqual(await offered("5"), [["Two teams", "Three teams"], false]);
  await radio(page, "Three teams").check();
  await tick(page, "Long jumps").check();
  await page.getByText("a computer takes the sixth").waitFor();
  await assertAccessible(page, "the table's form");
  await button(page, "Open the table").tap();
  await live(page);
  const { id, invite, jumps, pegs, teams } = await stateOf(page);
  assert.deepEqual([jumps, pegs, teams], ["long", 10, 3]);

  const friend = await site.visitor(PHONE);
  await friend.goto(`/join/${id}/${invite}`);
  assert.deepEqual(
    await friend.locator(".house-rule strong").allTextContents(),
    ["Long jumps", "Three teams"],
  );
  await assertAccessible(friend, "the invitation");

  await page.goto("/");
  await says(page, "#chosen", "Long jumps");
  await openChooser(page);
  assert.ok(await tick(page, "Long jumps").isChecked());
  await says(page, "#about-duckling", "with long jumps");
  await page.goto("/table");
  assert.ok(
    (await tick(page, "Long jumps").isChecked()) &&
      (await radio(page, "Three teams").isChecked()),
  );
  await button(page, "Back to the standard game").tap();
  await button(page, "Open the table").tap();
  await live(page);
  assert.deepEqual(
    [(await stateOf(page)).jumps, (await stateOf(page)).teams],
    ["short", null],
  );
});

test("a chain of long jumps is tapped hop by hop, and each peg that it passes over is ringed for everyone", async () => {
  const [page, watcher] = [await site.visitor(PHONE), await site.visitor()];
  const start = position(
    [16, 0, 1, 2, 3, 4, 5, 6, 111, 120],
    [41, 92, 56, 57, 58, 113, 114, 116, 117, 118],
  );
  await openGame(page, {
    seats: ["me", "me"],
    jumps: "long",
    locked: true,
    position: start,
  });
  await watcher.goto(page.url());
  await says(watcher, "#house-rules", "Long jumps, Locked target");
  for (const id of [111, 102]) await hole(page, id).tap();
  await says(page, "#note", "The target is locked");

  await hole(page, 16).tap();
  assert.deepEqual(await marked(page, "to-pass"), [41]);
  await hole(page, 62).tap();
  await button(page, "Done").waitFor();
  assert.deepEqual(await marked(page, "to-pass"), [41, 92]);
  await hole(page, 115).tap();
  await page
    .locator("#prompts [name=done]")
    .evaluateAll((buttons) => buttons.forEach((done) => done.click()));
  const { moves, cells } = await nextTurn(page, 0);
  assert.deepEqual(moves[0].path, [16, 62, 115]);
  await shows(watcher, cells);
  assert.deepEqual(await marked(watcher, "passed"), [41, 92]);
});

test("the board follows every legal chain of every variant hop by hop, and offers no other stop", async () => {
  const page = await site.visitor();
  for (const variant of [
    { jumps: "long" },
    { pegs: 15, locked: true },
    { jumps: "long", pegs: 15, locked: true },
  ]) {
    await openGame(page, { seats: ["me", "me"], ...variant });
    let state = await stateOf(page);
    const positions = [];
    while (state.status === "playing") {
      positions.push({
        variant,
        cells: state.cells,
        seats: 2,
        turn: state.turn,
        legal: state.legal,
      });
      state = await api(page, `/games/${state.id}/actions`, {
        type: "move",
        seq: state.seq,
        path: briskMove(state),
      });
    }
    const isOffered = (position, path, hop) =>
      options(position, path.slice(0, hop)).some(
        (option) => String(option) === String(path.slice(0, hop + 1)),
      );
    const lost = positions.flatMap((position) =>
      position.legal.filter((path) =>
        path.some((_, hop) => hop > 1 && !isOffered(position, path, hop)),
      ),
    );
    assert.deepEqual([lost, positions.length > 40], [[], true]);
  }
});

test("two colours each are one player's, and partners see who is with whom", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await openChooser(page);
  await page.getByText("House rules").tap();
  await radio(page, "Two colours each").check();
  await button(page, "Play").tap();
  await says(page, "#headline", "Your turn: Red");
  await clickMove(page, briskMove(await nextTurn(page)), "tap");
  await says(page, "#headline", "Your turn: Blue");
  const { seats } = await stateOf(page);
  assert.equal(
    await page.locator("h1").textContent(),
    `${seats[0].name} vs Duckling`,
  );
  assert.deepEqual(await page.locator(".role").allTextContents(), [
    "You",
    "Team 2",
    "You",
    "Team 2",
  ]);
  await clickMove(page, briskMove(await nextTurn(page, 1)), "tap");
  await nextTurn(page, 3);
  await button(page, "Resign").tap();
  await says(page, "#question-text", "You will lose this game.");
  await page.locator("#question-yes").tap();
  await says(page, "#result-headline", "Duckling wins");
  const first = page.url();
  await page.locator("#same-opponent").tap();
  await page.waitForURL((url) => url.href !== first);
  assert.deepEqual((await stateOf(page)).you, [0, 2]);

  await openGame(page, {
    seats: ["me", "level:1", "level:2", "level:3", "level:4", "level:5"],
    teams: 3,
  });
  const roles = await page.locator(".role").allTextContents();
  assert.deepEqual(roles, [
    "You",
    "Team 2",
    "Team 3",
    "Partner",
    "Team 2",
    "Team 3",
  ]);
  await assertAccessible(page, "a game in teams");
});

test("the analysis board changes its rules in place, and carries them into a link and a game", async () => {
  const page = await site.visitor();
  await page.goto("/analysis");
  await page.getByText("Change the rules").click();
  await tick(page, "15 pegs").click();
  await page.waitForURL(/cells=.*pegs=15/);
  await page.getByText("Change the rules").click();
  await tick(page, "Long jumps").check();
  await says(page, "h1 small", "Long jumps, 15 pegs");
  await page.reload();
  await says(page, "#note", /leads|level/);
  await button(page, "Play on from here").click();
  await live(page);
  const { jumps, pegs } = await stateOf(page);
  assert.deepEqual([jumps, pegs], ["long", 15]);
});

test("the rules lead to a lesson in long jumps, and that to a game with them", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/rules");
  await page.getByRole("link", { name: "Learn long jumps" }).tap();
  await clickMove(page, [7, 16], "tap");
  await clickMove(page, [16, 115], "tap");
  await button(page, "Play a game").tap();
  await live(page);
  assert.equal((await stateOf(page)).jumps, "long");
});
