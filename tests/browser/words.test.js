// Languages, and text that would be in none of them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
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
  openGame,
  PHONE,
} from "./site.js";
import { says, siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const RECORD = readFileSync(
  new URL("../fixtures/duel.txt", import.meta.url),
  "utf8",
);

/**
 * Runs in the page, and reports each plain word that is ever shown or spoken.
 * The catalogue's have circled letters.
 */
function watchForPlainWords() {
  const ATTRIBUTES = [
    "aria-label",
    "title",
    "alt",
    "placeholder",
    "label",
    "data-shares",
    "data-label",
    "data-empty",
  ];
  const report = (text) =>
    /[a-z]{2}/i.test(text?.replaceAll("Sternhalma", "") ?? "") &&
    window.reportPlain(text);
  const look = () => {
    // The browser words a date.
    for (const element of document.querySelectorAll(
      ":not(script, noscript, code, [data-at], .languages > *)",
    )) {
      ATTRIBUTES.forEach((name) => report(element.getAttribute(name)));
      if (
        element.matches(
          "[name=description], [property='og:title'], [property='og:description']",
        )
      )
        report(element.content);
      element.childNodes.forEach(
        (node) => node.nodeType === Node.TEXT_NODE && report(node.data),
      );
      for (const side of ["::before", "::after"])
        report(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1]);
    }
  };
  addEventListener("DOMContentLoaded", () => {
    look();
    new MutationObserver(look).observe(document, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

async function pseudoVisitor(plain) {
  const page = await site.visitor();
  await page.exposeFunction("reportPlain", (text) => plain.add(text));
  await page.addInitScript(watchForPlainWords);
  await page.goto("/?lang=qps");
  return page;
}

test("no page has text that bypasses the catalogue", async () => {
  const plain = new Set();
  const page = await pseudoVisitor(plain);
  const empty = [
    "/history",
    "/watch",
    "/leaderboard",
    "/account",
    "/missing",
    "/game/missing",
  ];
  for (const path of [...empty, "/rules", "/table", "/learn"])
    await page.goto(path);

  await openGame(page, { seats: ["me", "level:1"] });
  await clickMove(page, [6, 14]);
  await nextTurn(page, 1);
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await api(page, "/games", {
    seats: ["me", "me", "level:2"],
    rules: "open",
    clock: { days: 3 },
  });
  for (const path of ["/", "/history", "/watch", "/account"])
    await page.goto(path);
  for (const name of ["<", "跳跳"]) {
    await page.locator("[action$=sign-up] [name=name]").fill(name);
    await page
      .locator("[action$=sign-up] [name=password]")
      .fill("correct horse");
    await page.locator("[action$=sign-up] button").click();
    await page.locator(name === "<" ? ".notice.bad" : ".notice code").waitFor();
  }
  assert.deepEqual([...plain], []);

  await page.evaluate(() => document.body.append("A slip"));
  await page.goto("/");
  assert.deepEqual([...plain], ["A slip"]);
});

test("nor has a game, from its waiting room to its result", async () => {
  const plain = new Set();
  const [host, friend] = [
    await pseudoVisitor(plain),
    await pseudoVisitor(plain),
  ];
  await openGame(host, {
    seats: ["me", "open"],
    rated: false,
    public: true,
    clock: { initial: 600, increment: 5 },
  });
  for (const path of [
    "/",
    host.url(),
    `/join/${gameId(host)}/${(await stateOf(host)).invite}`,
  ])
    await friend.goto(path);
  await friend.locator(".huge").click();
  for (const page of [host, friend])
    await clickMove(page, briskMove(await nextTurn(page)));
  await nextTurn(host);
  for (const id of [60, 120, 7, 60]) await hole(host, id).click();
  for (const typed of ["p", "o", "m", "l", "c", "z9", "?!", "a1-q1"]) {
    await host.locator("#typed input").fill(typed);
    await host.keyboard.press("Enter");
  }
  await says(host, "#note", "q1");
  await friend.locator("#undo").click();
  await host.locator("#prompts button").last().click();
  await host.locator("#say").click();
  await host.locator(".phrases button").first().click();
  await friend.locator(".said").waitFor();
  await host.locator("#resign").click();
  await host.locator("#question-yes").click();
  await friend.locator("#rematch").click();
  await host.locator("#accept").waitFor();
  assert.deepEqual([...plain], []);
});

test("nor has an exercise, the analysis board or a review", async () => {
  const plain = new Set();
  const page = await pseudoVisitor(plain);
  for (const path of ["/lesson/2", "/puzzle/1"]) {
    await page.goto(path);
    await page.locator("#solution").click();
    await page.locator("#prompts button").first().waitFor();
  }
  for (const path of ["/solitaire", "/analysis"]) {
    await page.goto(path);
    await clickMove(page, [6, 14]);
  }
  await page.locator("#best [aria-disabled=false]").first().waitFor();
  await page.locator("#set-up").click();
  await page.goto("/import");
  await page.locator("textarea").fill("1. c1-e9");
  await page.locator("#send").click();
  await page.locator("#refusal").waitFor();

  const opening = RECORD.split("\n").slice(0, 12).join("\n");
  await page.goto(
    `/game/${(await api(page, "/imports", opening.replace(/\[Re.*/g, ""))).id}`,
  );
  await page.locator("#review").click();
  await page.locator("#key-moves button").first().click();
  await page.locator(".movable").first().waitFor();
  await page.locator("#prompts button").last().click();
  await page.locator("#prompts .primary").waitFor();
  assert.deepEqual([...plain], []);
});

test("a player and a spectator each read the same game in their own language, and Settings changes it", async () => {
  const [player, spectator] = [
    await site.visitor({ ...PHONE, locale: "zh-CN" }),
    await site.visitor(),
  ];
  await openGame(player, { seats: ["me", "level:1"] });
  await spectator.goto(player.url());
  await live(spectator);
  await clickMove(player, [6, 14], "tap");
  await nextTurn(player, 1);
  const { result, seats } = await api(
    player,
    `/games/${gameId(player)}/actions?lang=zh-Hans`,
    { type: "resign" },
  );
  await says(player, "#result-detail", result.detail);
  await says(player, ".seats", seats[0].label);
  await says(
    spectator,
    "#result-detail",
    (await stateOf(spectator)).result.detail,
  );
  assert.match(result.detail, /^\P{ASCII}+$/u);

  await spectator.keyboard.press("ArrowLeft");
  await button(spectator, "Settings").click();
  await spectator
    .getByRole("combobox", { name: "Language" })
    .selectOption("简体中文");
  await spectator.locator("html[lang=zh-Hans] #game[data-shown='1']").waitFor();
  await spectator.goto("/rules");
  assert.equal(await spectator.locator("html").getAttribute("lang"), "zh-Hans");
});
