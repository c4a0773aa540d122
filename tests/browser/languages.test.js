// The longest and the most foreign languages on the smallest screens.
// LANGUAGES=fr,ko looks at others.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { misfits } from "./fit.js";
import {
  api,
  BINARY,
  briskMove,
  clickMove,
  gameId,
  live,
  nextTurn,
  openGame,
  PHONE,
  says,
} from "./site.js";
import { siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const RECORD = readFileSync(
  new URL("../fixtures/duel.txt", import.meta.url),
  "utf8",
);
const PAGES =
  "/ /table /rules /learn /watch /leaderboard /history /who /account /privacy /import /studies /missing".split(
    " ",
  );
const EXERCISES = "/lesson/4 /lesson/12 /puzzle/1 /solitaire /analysis".split(
  " ",
);

/** The addresses of a club in its first round, as its organiser has them. */
async function clubPages(page, friend) {
  const { id, invite } = await api(page, "/clubs", { name: "4b" });
  const join = (member, name) =>
    api(member, `/clubs/${id}/members`, { invite, name });
  await join(page, "Ada");
  const member = await join(friend, "Ben");
  await api(page, `/clubs/${id}/actions`, {
    type: "return_code",
    member: member.id,
  });
  const tournament = await api(page, `/clubs/${id}/tournaments`, {
    clock: { days: 3 },
  });
  await api(page, `/tournaments/${tournament.id}/rounds`, { number: 1 });
  const own = [
    "",
    "/settings",
    "/table",
    "/tournament",
    "/projector",
    `/member/${member.id}`,
  ];
  return [
    "/clubs",
    `/c/${invite}`,
    `/tournament/${tournament.id}/results`,
    ...own.map((path) => `/club/${id}${path}`),
  ];
}

/** Goes through the site as a player would, and calls `look` at each screen. */
async function tour(page, friend, look) {
  const dialog = async (opener, name) => {
    await page.locator(opener).first().click();
    await look(name);
    await page.keyboard.press("Escape");
  };
  await openGame(page, {
    seats: ["me", "level:4"],
    jumps: "long",
    locked: true,
  });
  await look("first move");
  await clickMove(page, briskMove(await nextTurn(page)));
  await nextTurn(page, 1);
  for (const tool of ["undo", "share", "resign"])
    await dialog(`#${tool}`, tool);
  await page.locator("#share").click();
  for (const way of ["moves", "frame"]) {
    await page.locator(`#share-ways [value=${way}]`).check();
    await look(way);
  }
  await page.keyboard.press("Escape");
  await dialog("[data-opens=settings]", "settings");
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.locator("#result").waitFor();
  await look("result");

  await openGame(page, {
    seats: ["me", "open", "level:3", "level:3", "open", "level:8"],
    clock: { days: 3 },
  });
  await look("waiting");
  await friend.goto(await page.locator("#waiting input").inputValue());
  await look("invitation", friend);
  await friend.locator(".huge").click();
  await page.locator("#fill button").click();
  await clickMove(page, briskMove(await nextTurn(page)));
  await page.locator("#prompts button").nth(1).waitFor();
  await look("six seats");
  await friend.goto("/rules");
  await page.locator(".seat.is-away").waitFor();
  await look("one away");

  await openGame(page, {
    seats: ["me", "open"],
    clock: { initial: 600, increment: 5 },
    rated: false,
    public: true,
  });
  await friend.goto(`/game/${gameId(page)}`);
  await friend.locator("#waiting .primary").click();
  for (const mover of [page, friend])
    await clickMove(mover, briskMove(await nextTurn(mover)));
  await nextTurn(page);
  await api(friend, `/games/${gameId(page)}/actions`, { type: "draw" });
  await page.locator("#prompts .primary").waitFor();
  await look("offer");
  await dialog("#say", "phrases");
  await page.locator("#prompts .primary").click();
  await page.locator("#result").waitFor();
  await look("draw");
  await api(friend, `/games/${gameId(page)}/actions`, { type: "rematch" });
  await page.locator("#accept").waitFor();
  await look("rematch");
  await api(friend, "/games", { seats: ["me", "open"], public: true });
  await friend.locator("#invite-again button").click();
  await friend.locator("#waiting").waitFor();

  const opponent = (await stateOf(page)).seats[1].player;
  const ofClub = await clubPages(page, friend);
  for (const path of [
    `/player/${opponent}`,
    ...PAGES,
    ...EXERCISES,
    ...ofClub,
  ]) {
    await page.goto(path);
    await page
      .locator("details")
      .evaluateAll((all) => all.forEach((one) => (one.open = true)));
    if (path === "/analysis")
      await page.locator("#best [aria-disabled=false]").first().waitFor();
    await look(path);
    if (path !== "/") continue;
    for (const animal of await page.locator(".ladder input").all()) {
      await animal.check();
      await look(`/${await animal.inputValue()}`);
    }
  }

  await page.goto("/table");
  await page
    .locator("[name=nickname]")
    .first()
    .evaluate((field) => (field.value = "Grandpa Joe"));
  await page.locator(".huge").click();
  await page.locator(".answers").waitFor();
  await look("new name");

  const opening = RECORD.split("\n").slice(0, 14).join("\n");
  await page.goto(
    `/game/${(await api(page, "/imports", opening.replace(/\[Re.*/g, ""))).id}`,
  );
  await page.locator("#review").click();
  await page.locator("#key-moves button").first().waitFor();
  await look("story");
  await page.locator("#key-moves button").first().click();
  await look("question");
  await page.locator("#prompts button").last().click();
  await look("verdict");

  await page.goto("/account");
  await page.locator("[action$=sign-up] [name=name]").fill(opponent);
  await page.locator("[action$=sign-up] [name=password]").fill("correct horse");
  await page.locator("[action$=sign-up] button").click();
  await page.locator(".notice code").waitFor();
  await look("signed in");
  const ownersLink = execFileSync(BINARY, ["owner"], { cwd: site.folder });
  await page.goto(new URL(ownersLink).pathname);
  await look("claim");
  await page.locator("main button").click();
  await page.locator("#site").waitFor();
  for (const path of [
    "/owner",
    "/owner/players?who=a",
    `/owner/players/${opponent}`,
  ]) {
    await page.goto(path);
    await look(path);
  }
}

for (const locale of (process.env.LANGUAGES ?? "de,ru,ja").split(",")) {
  test(`in ${locale}, nothing is cut off or overlaps at 320 or 360 px, or with the phone on its side`, async () => {
    const visitor = () =>
      site.visitor(
        { ...PHONE, deviceScaleFactor: 1, locale, reducedMotion: "reduce" },
        { speed: "none" },
      );
    const [page, friend, faults] = [await visitor(), await visitor(), []];
    await tour(page, friend, async (screen, viewer = page) => {
      for (const [width, height] of [
        [320, 568],
        [640, 360],
        [360, 640],
      ]) {
        await viewer.setViewportSize({ width, height });
        faults.push(
          ...(await viewer.evaluate(misfits)).map(
            (fault) => `${screen} at ${width}, ${fault}`,
          ),
        );
        if (process.env.SCREENSHOTS) {
          const path = `${process.env.SCREENSHOTS}/${locale}/${width}/${screen.replaceAll(/\w{8,}\d\w*|\w{12}|\W/g, "_")}.png`;
          await viewer.screenshot({ path, fullPage: screen.startsWith("/") });
        }
      }
    });
    assert.equal(await page.locator("html").getAttribute("lang"), locale);
    assert.deepEqual(faults, []);
  });
}

test("the check finds text that is cut off, and text that lies over other text", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/missing");
  await page.locator("h1").evaluate((title) =>
    Object.assign(title.style, {
      width: "20px",
      overflow: "hidden",
      whiteSpace: "nowrap",
    }),
  );
  await page
    .locator(".empty .button")
    .last()
    .evaluate((button) => (button.style.marginLeft = "-120px"));
  assert.deepEqual(await page.evaluate(misfits), [
    "cut off: Nothing here",
    "overlap: Your games / Play a game",
  ]);
});

test("a language is picked without scripts, and with them a date is written as its reader writes one", async () => {
  const page = await site.visitor({ ...PHONE, javaScriptEnabled: false });
  await page.goto("/rules");
  await page.getByRole("link", { name: "Svenska" }).tap();
  await page.locator("html[lang=sv]").waitFor();
  await page.goto("/");
  await says(page, "h1", "Kinaschack");

  for (const [locale, date] of [
    ["ja", /^\d{4}\/\d\d\/\d\d$/],
    ["de-AT", /^\d\d\.\d\d\.\d{4}$/],
    ["en-GB", /^\d+ \w+ \d{4}$/],
  ]) {
    const reader = await site.visitor({ ...PHONE, locale });
    await api(reader, "/guests", {});
    await api(reader, "/games", { seats: ["me", "me"] });
    await site.backdateGames(10);
    await reader.goto("/history");
    await says(reader, "time", date);
  }
});

test("a move is typed in full-width characters, and through an input method", async () => {
  const page = await site.visitor({ locale: "ja" });
  await openGame(page, { seats: ["me", "level:1"] });
  await page.locator("#typed input").fill("Ｄ１－ｅ６");
  await page.keyboard.press("Enter");
  await nextTurn(page, 1);
  await live(page);

  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", {
    text: "ｄ４ーえ",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await keyboard.send("Input.insertText", { text: "ｄ４ーえ８" });
  await page.keyboard.press("Enter");
  const { moves } = await nextTurn(page, 3);
  assert.deepEqual(
    [moves[0].path, moves[2].path],
    [
      [6, 15],
      [9, 17],
    ],
  );
});
