// Lessons, puzzles, solitaire and the analysis board.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NAMES } from "../../static/js/board/geometry.js";
import {
  api,
  assertAccessible,
  button,
  clickMove,
  DESKTOP,
  gameId,
  hole,
  live,
  PHONE,
} from "./site.js";
import { says, shows, siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const RECORD = readFileSync(
  new URL("../fixtures/duel.txt", import.meta.url),
  "utf8",
);
const ids = (move) => move.split("-").map((name) => NAMES.indexOf(name));

/**
 * Makes the moves of the exercise's solution, which a stranger has asked for so
 * that it costs the player nothing.
 */
async function solve(page, name, press) {
  const response = await fetch(
    `${site.url}/api/v1/exercises/${name}/solution`,
    { method: "POST" },
  );
  for (const path of (await response.json()).moves)
    await clickMove(page, path, press);
  await says(page, "#headline", "Well done");
}

test("the lessons lead from the home page, through a slip, to a game at level 1", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/");
  await page.getByRole("link", { name: "Learn to play" }).tap();
  for (const move of ["g6-g5", "g5-g4"])
    await clickMove(page, ids(move), "tap");
  await says(page, "#headline", "Not quite");
  await button(page, "Try again").tap();
  for (let lesson = 1; lesson <= 7; lesson++) {
    await says(page, "h1", `Lesson ${lesson} of 7`);
    await solve(page, `lesson-${lesson}`, "tap");
    await button(page, lesson < 7 ? "Next" : "Play a game").tap();
  }
  await live(page);
  assert.equal((await stateOf(page)).seats[1].level, 1);
  await page.goto("/learn");
  assert.equal(await page.locator(".lessons .done").count(), 7);
  await says(page, "#next-up", "The diamond opening");
});

test("a solved puzzle raises the rating and brings a new one, a shown one lowers it, and both are kept", async () => {
  const page = await site.visitor();
  await page.goto("/puzzle");
  const first = gameId(page);
  await solve(page, `puzzle-${first}`);
  await says(page, "#note", /rating is \d+ \(\+\d+\)/);
  const { rating } = await api(page, "/exercises/solitaire");
  await button(page, "Next puzzle").click();
  await page.waitForURL(
    (url) =>
      /\/puzzle\/\d+$/.test(url.pathname) &&
      !url.pathname.endsWith(`/${first}`),
  );
  await button(page, "Show me").click();
  await says(page, "#note", `takes your puzzle rating from ${rating} to`);
  const lowered = Number(
    (await page.locator("#note").textContent()).match(/to (\d+)/)[1],
  );
  await button(page, "Show it").click();
  await says(page, "#headline", "Like this");
  await says(page, "#note", `rating is ${lowered} (−${rating - lowered})`);
  await page.goto("/learn");
  await says(
    page,
    "main",
    `You have solved 1 of 600, and your puzzle rating is ${lowered}.`,
  );
});

test("the daily puzzle is on the Learn page, and its result can be shared", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/learn");
  await page.locator("[href$='/puzzle/daily']").tap();
  await solve(
    page,
    JSON.parse(await page.locator("#brief").getAttribute("data-state")).name,
    "tap",
  );
  await button(page, "Share").tap();
  assert.match(
    await page.locator("#share-link").inputValue(),
    /🟢 Streak: 1 day\. http.*\/puzzle\/daily$/,
  );
  await page.goto("/learn");
  await says(page, "[href$='/puzzle/daily']", "Solved!");
});

test("the lessons beyond the basics follow one another, and a chain that is to be blocked is drawn", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/lesson/9");
  for (let lesson = 9; lesson <= 13; lesson++) {
    await says(page, "h1", `Lesson ${lesson - 8} of 5`);
    assert.equal(
      Boolean(await page.locator(".advice").getAttribute("points")),
      lesson === 11,
    );
    await solve(page, `lesson-${lesson}`, "tap");
    await button(page, lesson < 13 ? "Next" : "Play a game").tap();
  }
  await live(page);
});

test("solitaire outlives a reload, asks before a restart, can be undone and won, and keeps the best", async () => {
  const page = await site.visitor();
  await page.goto("/solitaire");
  await clickMove(page, ids("d2-e6"));
  await says(page, "#headline", "1 move so far");
  await page.reload();
  await says(page, "#headline", "1 move so far");
  await button(page, "Restart").click();
  await button(page, "Keep playing").click();
  await says(page, "#headline", "1 move so far");
  await button(page, "Undo").click();
  const way = `d1-e6 b1-f6 c3-g5 g5-h4 c1-i3 a1-g5 d2-j4 j4-k5 d4-l6 b2-j4 e6-e7 c2-m6 h4-n2 n2-n3 f6-n2 n2-o2 d3-p2
    e7-f6 f6-n4 g5-h4 h4-n2 k5-o1 i3-q1 j4-k5 k5-o3 l6-p1 m6-n1`;
  for (const move of way.split(/\s+/)) await clickMove(page, ids(move));
  await says(page, "#headline", "Across in 27 moves!");
  await page.reload();
  await says(page, "#note", "Your best is 27. The fewest possible is 27.");
});

test("the analysis board gives three moves, takes moves and set-ups for both sides, and is shared by its link", async () => {
  const [page, friend] = [await site.visitor(), await site.visitor(PHONE)];
  await page.goto("/analysis");
  await page.locator("#best button[aria-disabled=false]").nth(2).click();
  await clickMove(page, ids("o2-m8"));
  await says(page, "#headline", "Red to move");
  await button(page, "Set up").click();
  for (const name of ["q1", "e1"]) await hole(page, ids(name)[0]).click();
  await says(page, "#note", "in a side camp");
  for (const name of ["q1", "i5"]) await hole(page, ids(name)[0]).click();
  await hole(page, 60).and(page.locator("[data-seat]")).waitFor();
  await button(page, "Done").click();
  await says(page, "#note", /leads by|level/);

  await button(page, "Share").click();
  const link = await page.locator("#share-link").inputValue();
  const cells = new URL(link).searchParams.get("cells");
  await friend.goto(link);
  await shows(friend, cells);
  await friend.goto("/analysis");
  await friend.getByLabel("A position").fill(cells.replaceAll("...", "…"));
  await button(friend, "Open").tap();
  await shows(friend, cells);
  await button(friend, "Play on from here").tap();
  await live(friend);
  assert.equal((await stateOf(friend)).start.cells, cells);
});

test("a pasted link with fifteen pegs is reset to the start for fifteen", async () => {
  const page = await site.visitor();
  await page.goto("/analysis?pegs=15");
  const link = await page.waitForURL(/cells=/).then(() => page.url());
  await page.goto("/analysis");
  await page.getByLabel("A position").fill(link);
  await button(page, "Open").click();
  await page.waitForURL(/pegs=15/);
  for (const name of ["Set up", "Reset", "Done"])
    await button(page, name).click();
  await says(page, "#note", /leads by|level/);
  await shows(page, new URL(link).searchParams.get("cells"));
});

test("setting up needs no server, takes drags and a reset, and the board comes back with the line", async () => {
  const page = await site.visitor();
  await page.goto("/analysis");
  await says(page, "#best", /ahead|behind|level/);
  const hasPeg = (name) =>
    hole(page, ids(name)[0]).and(page.locator("[data-seat]")).waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await button(page, "Set up").click();
  await hole(page, ids("d1")[0]).dragTo(hole(page, ids("i5")[0]));
  await hasPeg("i5");
  await button(page, "Reset").click();
  await hasPeg("d1");
  for (const name of ["d1", "h5", "n1", "j5"])
    await hole(page, ids(name)[0]).click();
  await page.locator("#best button").first().click({ force: true });
  await button(page, "Done").click();
  await says(page, "#note", "can't be reached");

  await page.unroute("**/api/**");
  await page.locator("#best button").last().hover();
  await button(page, "Try again").click();
  await says(page, "#note", /leads by|level/);
  await says(page, "#headline", "Red to move");
  for (const name of ["h5", "j5"]) await hasPeg(name);
});

for (const [colorScheme, device] of [
  ["light", PHONE],
  ["dark", DESKTOP],
]) {
  test(`no page for learning has an axe violation in ${colorScheme}`, async () => {
    const page = await site.visitor({ ...device, colorScheme });
    for (const path of [
      "/learn",
      "/lesson/3",
      "/puzzle/1",
      "/solitaire",
      "/import",
      "/analysis",
    ]) {
      await page.goto(path);
      if (path === "/analysis") await says(page, "#best", /ahead|behind/);
      await assertAccessible(page, path);
    }
    await page.goto(
      `/game/${
        (
          await api(
            page,
            "/imports",
            RECORD.split("\n")
              .slice(0, 14)
              .join("\n")
              .replace(/\[Re.*/g, ""),
          )
        ).id
      }`,
    );
    await says(page, "#headline", "Unfinished game");
    await button(page, "Review").click();
    await page.locator(".leads").click();
    await assertAccessible(page, "a review");
  });
}

test("solitaire is played in a browser that forbids storage", async () => {
  const page = await site.visitor();
  await page.addInitScript(() => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  });
  await page.goto("/solitaire");
  for (const move of ["d1-e5", "e5-f5"]) await clickMove(page, ids(move));
  await hole(page, ids("f5")[0]).and(page.locator(".movable")).waitFor();
});
