// The analysis board's tree of moves, and saving it as a study.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { NAMES } from "../../static/js/board/geometry.js";
import {
  api,
  assertAccessible,
  button,
  clickMove,
  gameId,
  PHONE,
  says,
  shows,
  siteForTests,
} from "./site.js";

const site = siteForTests();
const ids = (move) => move.split("-").map((name) => NAMES.indexOf(name));
const COMMENT = '<img src=x onerror="alert(1)"> } 2. a1-c1 { ❤️';

/** The moves of the page's study, on one line. */
async function savedMoves(page) {
  await page.waitForURL("**/study/*");
  const answer = await page.request.get(
    `/api/v1/studies/${gameId(page)}/record`,
  );
  return (await answer.text()).split("\n\n")[1].trim().replaceAll("\n", " ");
}

async function press(page, ...keys) {
  await page.evaluate(() => document.activeElement.blur());
  for (const key of keys) await page.keyboard.press(key);
}

test("a second try is kept beside the first, through a reload, and is saved with its comment and its mark", async () => {
  const page = await site.visitor();
  await page.goto("/analysis");
  for (const move of ["d1-e5", "n1-m6"]) await clickMove(page, ids(move));
  await press(page, "Home");
  await clickMove(page, ids("d2-e6"));
  await press(page, "?", "c");
  await page.keyboard.insertText(COMMENT);
  await page.reload();
  await says(page, "#tree [aria-current]", "1. d2-e6?");
  await says(page, "#note", COMMENT);

  await press(page, "m", "ArrowDown", "End", "Delete");
  await button(page, "Put it back").click();
  await page.locator("#notes summary").click();
  await assertAccessible(page, "the analysis board with a tree");
  await press(page, "s");
  await page.getByLabel("Title").fill('Two "openings"');
  await button(page, "Save").dblclick();
  const moves = `1. d2-e6? {${COMMENT.replace("}", "｝")}} (1. d1-e5 n1-m6)`;
  assert.equal(await savedMoves(page), moves);
  await says(page, "h1", 'Two "openings"');
  await says(page, "#tree [aria-current]", "n1-m6");
  assert.equal((await api(page, "/studies")).studies.length, 1);
});

test("a reader copies a study and cannot change it, and its author changes and deletes it", async () => {
  const [author, reader] = [await site.visitor(), await site.visitor(PHONE)];
  const { id } = await api(author, "/studies", "1. d1-e5! {Forward}");
  for (const page of [reader, author]) {
    await page.goto(`/study/${id}`);
    await button(page, "Forward").click();
    await says(page, "#note", "Forward");
  }
  await clickMove(reader, ids("n1-m6"), "tap");
  await assertAccessible(reader, "a study");
  await button(reader, "Save a copy").tap();
  await button(reader, "Save").tap();
  await reader.waitForURL((url) => !url.pathname.endsWith(id));
  assert.equal(await savedMoves(reader), "1. d1-e5! {Forward} 1... n1-m6");
  assert.equal(await savedMoves(author), "1. d1-e5! {Forward}");

  await clickMove(author, ids("n3-m8"));
  await author.reload();
  await says(author, "#tree", "n3-m8");
  await Promise.all([
    author.waitForEvent("load"),
    button(author, "Drop my unsaved changes").click(),
  ]);
  assert.equal(await author.locator("#tree button").count(), 1);
  await author.locator("#tree button").click();
  await clickMove(author, ids("n2-m7"));
  await button(author, "Save the changes").click();
  await Promise.all([
    author.waitForEvent("load"),
    button(author, "Save").click(),
  ]);
  assert.equal(await savedMoves(author), "1. d1-e5! {Forward} 1... n2-m7");
  await author.locator("#study summary").click();
  await author.locator("#study .danger").click();
  await says(author, "h1", "Your studies");
  assert.deepEqual((await api(author, "/studies")).studies, []);
});

test("Analyse brings a game's moves along, the computer's line can be added, and both are there tomorrow", async () => {
  const page = await site.visitor();
  const record = readFileSync(
    new URL("../fixtures/duel.txt", import.meta.url),
    "utf8",
  );
  const opening = record
    .split("\n")
    .slice(0, 12)
    .join("\n")
    .replace(/\[Re.*/g, "");
  await api(page, "/guests", {});
  const { id, moves, cells } = await api(page, "/imports", opening);
  await page.goto(`/game/${id}?review=on`);
  await page.getByRole("link", { name: "Analyse" }).click();
  await shows(page, cells);
  const count = () => page.locator("#tree button").count();
  assert.equal(await count(), moves.length);
  await page.locator("#line[aria-disabled=false]").click();
  assert.equal(await count(), moves.length + 6);

  await page.goto("/analysis");
  await button(page, "My last moves").click();
  await page
    .locator("#tree button")
    .nth(moves.length + 5)
    .waitFor();

  const address = page.url();
  await page.request.post("/who/new", { form: { nickname: "Leo" } });
  await page.goto(address);
  await says(page, "#best", /ahead|behind|level/);
  assert.equal(
    (await count()) + (await button(page, "My last moves").count()),
    0,
  );
});

test("an import with comments says that a study keeps them", async () => {
  const page = await site.visitor(PHONE);
  const moves = "1. d1-e5 {Why not} (1. d2-e6) 1... n1-m6?";
  await page.goto("/import");
  await page.getByLabel("Paste or type its moves").fill(moves);
  await button(page, "Import").tap();
  await button(page, "Save as a study").tap();
  assert.equal(await savedMoves(page), moves);
});
