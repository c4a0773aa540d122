// Importing a game, its review, and practice on its mistakes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cellsAfter, NAMES } from "../../static/js/board/geometry.js";
import { eventually } from "./drivers.js";
import {
  api,
  briskMove,
  button,
  clickMove,
  gameId,
  live,
  nextTurn,
  PHONE,
} from "./site.js";
import {
  openGame,
  says,
  shows,
  Site,
  siteForTests,
  stateOf,
  withResolvers,
} from "./site.js";

const site = siteForTests();
const RECORD = readFileSync(
  new URL("../fixtures/duel.txt", import.meta.url),
  "utf8",
);
const ids = (move) => move.split("-").map((name) => NAMES.indexOf(name));

/**
 * The loser's first key move in the page's review, with the cells before it.
 */
async function firstKeyMove(page) {
  const [{ moves, stories }, { start }] = [
    await api(page, `/games/${gameId(page)}/review`),
    await stateOf(page),
  ];
  const [index] = stories[0].key_moves;
  const before = moves
    .slice(0, index)
    .reduce((cells, { path }) => cellsAfter(cells, path), start.cells);
  return { ...moves[index], before };
}

test("a record is refused with its bad move, and once mended is told, asked about, shown and played on", async () => {
  const page = await site.visitor(PHONE);
  await page.goto("/import");
  await page.getByLabel("Paste or type its moves").fill("1. c1-e7 o2-m9");
  await button(page, "Import").tap();
  await says(page, "#refusal", 'move 2 (round 1), "o2-m9"');
  const buffer = Buffer.from(`\ufeff${RECORD}`, "utf16le");
  await page
    .getByLabel("Or upload")
    .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await button(page, "Review").tap();
  await says(page, "#note", /The game turned against|fell behind between/);

  const {
    path,
    best,
    before,
    reason,
    line,
    best_line: bestLine,
  } = await firstKeyMove(page);
  await button(page, "Next").tap();
  await says(page, "#headline", "Find a better move");
  await clickMove(page, path, "tap");
  await says(page, "#headline", "Not that one");
  await button(page, "Show me").tap();
  await says(page, "#speech", reason.text);
  const isPlayedShown = reason.seen_in === "line";
  await button(page, isPlayedShown ? "▶ Better" : "▶ Played").tap();
  await shows(
    page,
    (isPlayedShown ? bestLine : line).reduce(cellsAfter, before),
  );

  await page.reload();
  await says(page, "#headline", "Find a better move");
  await page.locator("#key-moves button").first().tap();
  await clickMove(page, best, "tap");
  await says(page, "#headline", /That's (the best|a good) move/);
  await button(page, "Play on from here").tap();
  await page.locator(".movable").first().waitFor();
  const { start, rated } = await stateOf(page);
  assert.deepEqual([start.cells, rated], [cellsAfter(before, best), false]);
});

test("a future that ends the game cannot be played on from, however slow the line, and a screen reader is told which move was made", async () => {
  const page = await site.visitor();
  const { id } = await api(page, "/imports", RECORD);
  await page.goto(`/game/${id}`);
  await button(page, "Review").click();
  await button(page, "Next").waitFor();
  const { moves } = await api(page, `/games/${id}/review`);
  const index = moves.findLastIndex(({ reason }) =>
    /longer_way|slower_finish|more_outside/.test(reason?.code),
  );
  await page.locator("#moves a").nth(index).click();
  await page.route(/\/positions/, () => {});
  await button(page, "Show me").click();
  await says(page, "#speech", `The game had ${NAMES[moves[index].path[0]]}-`);
  await button(page, "Play on from here")
    .and(page.locator(":disabled, [aria-disabled=true]"))
    .waitFor();
});

test("a name stays text in the story, no verdict is cut off, and the keyboard keeps its focus", async () => {
  const page = await site.visitor();
  // Two seats with one name would be a shared screen, which goes by its
  // colours.
  const record = RECORD.replace(
    /Seat(\d) "Computer, level \d"/g,
    (_, seat) => `Seat${seat} "$& <b> ${seat}"`,
  );
  const { id } = await api(page, "/imports", record);
  await page.goto(`/game/${id}`);
  await button(page, "Review").click();
  await button(page, "Next").waitFor();
  await says(page, "#note", "$& <b>");
  const { path } = await firstKeyMove(page);
  await button(page, "Next").press("Enter");
  await clickMove(page, path);
  await button(page, "Try again").press("Enter");
  assert.ok(
    await page.evaluate(() =>
      document.activeElement.closest("#board, #prompts"),
    ),
  );

  await button(page, "Show me").click();
  for (const [width, height] of [
    [1280, 800],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    const isCut = (part) =>
      part.scrollWidth > part.clientWidth + 1 ||
      part.scrollHeight > part.clientHeight + 1;
    for (const part of [".status", "#headline", "#note"])
      assert.ok(
        !(await page.locator(part).evaluate(isCut)),
        `${part} at ${width}`,
      );
  }
});

test("a player's mistake waits under Learn until it is answered, and play goes on against the same opponent", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:5"] });
  const id = gameId(page);
  for (let [made, seq] = [0, -1]; made < 8; made++) {
    const state = await nextTurn(page, seq);
    seq = state.seq;
    await api(page, `/games/${id}/actions`, {
      type: "move",
      seq,
      path: made % 2 ? state.legal[0] : briskMove(state),
    });
  }
  await api(page, `/games/${id}/actions`, { type: "resign" });
  await button(page, "Review the game").tap();
  await page.locator(".leads").waitFor();

  await page.goto("/learn");
  await says(page, "#next-up", "Your own mistakes");
  await page.locator("#next-up a").tap();
  await says(page, "#headline", "Find a better move");
  const { moves } = await api(page, `/games/${id}/review`);
  await clickMove(
    page,
    moves[new URL(page.url()).searchParams.get("practice")].best,
    "tap",
  );
  await says(page, "#note", "This one comes back tomorrow.");
  await button(page, "Play on from here").tap();
  await page.waitForURL((url) => !url.pathname.endsWith(id));
  await live(page);
  assert.ok((await stateOf(page)).seats.some(({ level }) => level === 5));
});

test("a game offers its review only once it is over, to its player and to a spectator", async () => {
  const [page, spectator] = [await site.visitor(), await site.visitor()];
  await openGame(page, { seats: ["me", "level:1"] });
  await spectator.goto(page.url());
  await clickMove(page, ids("d1-e5"));
  await nextTurn(page, 1);
  assert.equal(
    (await button(page, "Review").count()) +
      (await button(spectator, "Review").count()),
    0,
  );
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  for (const viewer of [page, spectator]) {
    await button(viewer, "Review the game").click();
    await viewer.locator(".leads").waitFor();
  }
});

test("the result makes way as soon as a review is asked for", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  await clickMove(page, [6, 14]);
  await nextTurn(page, 1);
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await page.locator("#result-review").waitFor();
  const isShownAfter = (review) => review.click() ?? review.checkVisibility();
  assert.equal(
    await page.locator("#result-review").evaluate(isShownAfter),
    false,
  );
});

test("a short phone says that the review is running, and has a key move's buttons in view", async () => {
  const page = await site.visitor({
    ...PHONE,
    viewport: { width: 320, height: 568 },
  });
  await page.goto(`/game/${(await api(page, "/imports", RECORD)).id}`);
  const { promise: seen, resolve } = withResolvers();
  await page.route(/\/review$/, (route) => seen.then(() => route.continue()));
  await page.locator("#review").tap();
  await says(page, "#note", "Reviewing…");
  resolve();
  await button(page, "Next").tap();
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, "Show me").evaluate((show) => show.click());
  await says(page, "#headline", /The better move|What was played/);
  const { y, height } = await page.locator("#prompts").boundingBox();
  assert.ok(y + height <= 569);
});

test("on a phone a review is a few cards, each with one sentence, no hole's name and one main button", async () => {
  const page = await site.visitor(PHONE);
  const { id } = await api(page, "/imports", RECORD);
  await page.goto(`/game/${id}`);
  await button(page, "Review").tap();
  await button(page, "Next").waitFor();
  const { stories } = await api(page, `/games/${id}/review`);
  const main = page.locator("#prompts .primary");
  for (let card = 0; card <= 2 * stories[0].key_moves.length; card++) {
    const note = await page.locator("#note").textContent();
    assert.match(note, /^[^.!?]+[.!]$/);
    assert.doesNotMatch(note, /\b[a-q]\d/);
    const [box, chart] = [
      await main.boundingBox(),
      await page.locator("#overview").boundingBox(),
    ];
    assert.ok(box.y + box.height <= 640 && box.y < chart.y, note);
    await main.press("Enter");
    await page.locator("#note").filter({ hasNotText: note }).waitFor();
  }
  await says(page, "#headline", "Summary");
});

test("the result's card says what decided a game that was judged as it went", async (t) => {
  // On a site of its own, no other game is being judged.
  const site = new Site();
  await site.start();
  t.after(() => site.stop());
  const page = await site.visitor(PHONE);
  const judged = async () => {
    const metrics = await (await page.request.get("/metrics")).text();
    return Number(metrics.match(/^sternhalma_prejudged_moves_total (\d+)/m)[1]);
  };
  await openGame(page, { seats: ["me", "level:5"] });
  for (const seq of [-1, 1, 3])
    await clickMove(page, briskMove(await nextTurn(page, seq)), "tap");
  await eventually(async () => (await judged()) > 0);
  await api(page, `/games/${gameId(page)}/actions`, { type: "resign" });
  await says(page, "#result-gist", /\w/);
  const gist = await page.locator("#result-gist").textContent();
  await button(page, "Review the game").tap();
  await says(page, "#note", gist);
});
