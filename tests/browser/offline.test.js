// Playing while the server is stopped, and what becomes of it afterwards.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { dice } from "../module/core.js";
import {
  equippedVisitor,
  hasMoves,
  isEquipped,
  moveOn,
  OFFLINE_SETTINGS,
  savedGames,
  saveGame,
  until,
} from "./offline.js";
import {
  api,
  assertAccessible,
  button,
  clickMove,
  DESKTOP,
  gameId,
  live,
  openChooser,
  openGame,
  PHONE,
  says,
  shows,
  siteForTests,
  stateOf,
} from "./site.js";

const site = siteForTests();
afterEach(() => site.isServing || site.serve());

const isSent = (page) =>
  until(
    page,
    `(${savedGames})().then((games) => games.every((game) => !game.deeds.length && !game.isNew))`,
  );
const history = async (page) => {
  const { id } = await api(page, "/device/player");
  return (await api(page, `/players/${id}/games`)).games;
};

async function resign(page) {
  await button(page, "Resign").click();
  await page.locator("#question-yes").click();
  await page.locator("#result").waitFor();
}

test("a game goes on without the server, through a reload, and a spectator sees it catch up, still rated", async () => {
  const page = await equippedVisitor(site);
  const spectator = await site.visitor();
  await spectator.goto(page.url());
  await site.kill();
  await says(page, "#link", "Offline");
  await moveOn(page);
  await hasMoves(page, 4);
  assert.equal(await page.locator("#note").textContent(), "");

  await page.reload();
  await hasMoves(page, 4);
  await says(page, "#kind", "Rated");
  assert.equal(await page.locator(".seat").count(), 2);
  await assertAccessible(page, "a game offline");
  await moveOn(page);
  await hasMoves(page, 6);

  await site.serve();
  await hasMoves(spectator, 6);
  await live(page);
  await moveOn(page);
  await hasMoves(spectator, 8);
  const state = await stateOf(page);
  assert.equal(state.rated, true);
  await shows(page, state.cells);
});

test("undo and hint work offline at their usual price, and a wrong move is told why", async () => {
  const page = await equippedVisitor(site, DESKTOP);
  await site.kill();
  await says(page, "#link", "Offline");
  await page.locator("#typed input").fill("a1-i5");
  await page.keyboard.press("Enter");
  await says(page, "#note", "i5 is neither a step from a1");
  await button(page, "Hint").click();
  await says(page, "#question-text", "casual");
  await page.locator("#question-yes").click();
  await page.locator(".advised").waitFor();
  await says(page, "#stakes", "made it casual");
  await button(page, "Undo").click();
  await hasMoves(page, 0);
  await site.serve();
  await isSent(page);
  const { unrated, moves } = await stateOf(page);
  assert.deepEqual([unrated, moves], ["helped", []]);
});

test("with no network the site opens, Play and Play again work, and the games reach History once", async () => {
  const page = await equippedVisitor(site);
  await site.kill();
  await page.goto("/");
  await says(page, "#saved", "Duckling");
  await assertAccessible(page, "the home page offline");
  await openChooser(page);
  await page.getByText("House rules:").click();
  await page.getByRole("checkbox", { name: /Long jumps/ }).check();
  await page.locator("#no-weights").waitFor();
  await page.getByRole("checkbox", { name: /Long jumps/ }).uncheck();
  await page.getByRole("checkbox", { name: /Locked/ }).check();
  await page.getByRole("radio", { name: /^Fox/ }).check({ force: true });
  await page.getByText("more options").click();
  await page
    .getByRole("radio", { name: "2", exact: true })
    .check({ force: true });
  await page.locator("button.huge").click();
  await says(page, ".corner.variant", "Locked");
  await says(page, "#stakes", "began offline");
  await moveOn(page);
  await hasMoves(page, 3);
  const first = gameId(page);
  await resign(page);
  await page.locator("#same-opponent").click();
  await page.waitForURL(
    (url) => /\/game\/\w+$/.test(url.pathname) && !url.pathname.endsWith(first),
  );
  await moveOn(page);
  await hasMoves(page, 3);

  await page.goto("/history");
  await page.locator("#still").waitFor();
  await page.goto("/game/NotOnThisOne");
  await page.locator("#absent").waitFor();
  await page.goto("/");
  await openChooser(page);
  assert.ok(await page.getByRole("radio", { name: /^Fox/ }).isChecked());
  await site.serve();
  await page.locator("#practice").waitFor();
  await isSent(page);
  const games = await history(page);
  assert.deepEqual(
    games.map(({ seats, locked }) => `${seats.length} ${locked}`).sort(),
    ["2 false", "3 true", "3 true"],
  );
  assert.equal(games.find(({ id }) => id === first).status, "over");
});

test("two people share a screen offline, and have a rematch", async () => {
  const page = await equippedVisitor(site);
  await site.kill();
  await page.goto("/table");
  await page.locator("button.huge").click();
  await moveOn(page);
  await moveOn(page);
  const first = gameId(page);
  await resign(page);
  await page.locator("#rematch").click();
  await page.waitForURL(
    (url) => /\/game\/\w+$/.test(url.pathname) && !url.pathname.endsWith(first),
  );
  await moveOn(page);
  await site.serve();
  await live(page);
  await isSent(page);
  const { you, moves } = await stateOf(page);
  assert.deepEqual([you, moves.length], [[0, 1], 1]);
  assert.equal((await api(page, `/games/${first}`)).reason, "resigned");
});

test("a lesson, a puzzle and solitaire work offline, and count once the server is back", async () => {
  const page = await equippedVisitor(site);
  const solver = await site.visitor();
  const solutions = {};
  for (const name of ["lesson-1", "puzzle-7"])
    solutions[name] = (
      await api(solver, `/exercises/${name}/solution`, {})
    ).moves;
  await solver.goto("/puzzle/7");
  const task = await solver.locator("#brief").innerText();
  await site.kill();
  for (const [name, moves] of Object.entries(solutions)) {
    await page.goto(`/${name.replace("-", "/")}`);
    for (const path of moves) await clickMove(page, path);
    await says(page, "#headline", "Well done!");
  }
  assert.equal(await page.locator("#brief").innerText(), task);
  await says(page, "#note", "when the connection is back");
  await button(page, "Next puzzle").click();
  await page.waitForURL((url) => /\/puzzle\/(?!7$)\d+$/.test(url.pathname));
  await page.goto("/solitaire");
  await clickMove(page, [6, 14]);
  await page.locator('[data-hole="14"].movable').waitFor();
  await page.goto("/learn");
  await assertAccessible(page, "Learn offline");

  await site.serve();
  await page.locator(".lessons .done").waitFor();
  const { best, rating } = await api(page, "/exercises/puzzle-7");
  assert.ok(best === solutions["puzzle-7"].length && rating > 900);
});

test("two tabs play one game offline, and the server has each move once", async () => {
  const page = await equippedVisitor(site);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await live(other);
  await site.kill();
  await says(other, "#link", "Offline");
  await moveOn(page);
  await hasMoves(page, 4);
  // This tab is behind, so its move is dropped and it catches up.
  await moveOn(other);
  await hasMoves(other, 4);
  await moveOn(other);
  await hasMoves(other, 6);
  await site.serve();
  await hasMoves(page, 6);
  await isSent(page);
  assert.deepEqual(
    [(await stateOf(page)).moves.length, (await history(page)).length],
    [6, 1],
  );
});

test("a move that a closed tab has left behind does not set another tab back", async () => {
  const page = await equippedVisitor(site);
  const [left] = await page.evaluate(savedGames);
  left.deeds.push({ type: "move", path: await moveOn(page) });
  await hasMoves(page, 4);
  await isSent(page);
  await page.evaluate(saveGame, left);
  await moveOn(page);
  await hasMoves(page, 6);
  await isSent(page);
  await site.kill();
  await says(page, "#link", "Offline");
  await moveOn(page);
  await hasMoves(page, 8);
});

test("a page that Back shows as it was first made does not set the saved game back", async () => {
  const page = await equippedVisitor(site);
  await isSent(page);
  await page.goto("/rules");
  await site.kill();
  await page.goBack();
  await says(page, "#link", "Offline");
  await hasMoves(page, 2);
});

test("an open page stops playing for someone who has signed out, and their moves wait", async () => {
  const page = await equippedVisitor(site);
  await site.kill();
  await moveOn(page);
  await hasMoves(page, 4);
  await page.context().clearCookies();
  await site.serve();
  await says(page, "#note", "Each races to the opposite camp");
  assert.equal((await page.evaluate(savedGames))[0].deeds.length, 2);
});

test("a game that has moved on elsewhere becomes a game of its own, and says so", async () => {
  const page = await equippedVisitor(site);
  const id = gameId(page);
  await site.kill();
  await moveOn(page);
  await hasMoves(page, 4);
  await page.goto("about:blank");
  await site.serve();
  await api(page, `/games/${id}/actions`, { type: "resign" });
  await page.goto(`/game/${id}`);
  await says(page, "#stakes", "what you played offline is kept here");
  await hasMoves(page, 4);
  assert.equal((await history(page)).length, 2);
});

test("a game that is refused stays on the device, and can be downloaded or deleted", async () => {
  const page = await equippedVisitor(site);
  const [game] = await page.evaluate(savedGames);
  await page.goto("/rules");
  game.deeds.push({ type: "move", path: [60, 61] });
  await page.evaluate(saveGame, game);
  await page.goto("/");
  await says(page, "#refused .notice", "It fails at move 3");
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the game").click(),
  ]);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /\n1\. \S+ \S+\n\{i5-i6\}/,
  );
  await button(page, "Delete it").click();
  await page.locator("#refused .notice").waitFor({ state: "detached" });
});

test("on a shared device a waiting game is hidden from the next player, and goes to its own", async () => {
  const page = await equippedVisitor(site);
  const id = gameId(page);
  await site.kill();
  await moveOn(page);
  await hasMoves(page, 4);
  await page.goto("about:blank");
  const own = await page.context().cookies();
  await page.context().clearCookies();
  await site.serve();
  await api(page, "/guests", {});
  await Promise.all([page.waitForResponse(/device\/games/), page.goto("/")]);
  await site.kill();
  await page.goto(`/game/${id}`);
  await page.locator("#absent").waitFor();
  await page.goto("about:blank");
  await site.serve();
  assert.deepEqual(await history(page), []);
  await page.context().addCookies(own);
  await page.goto("/");
  await isSent(page);
  assert.equal((await api(page, `/games/${id}`)).moves.length, 4);
});

test("a new service worker takes over whole, and no waiting game is lost", async () => {
  const page = await equippedVisitor(site);
  const id = gameId(page);
  await site.kill();
  await moveOn(page);
  await hasMoves(page, 4);
  await page.goto("about:blank");
  await site.serve();
  // The worker's address names the language as it names the version.
  await page.goto("/?lang=de");
  await until(page, async () =>
    (await caches.keys()).every((name) => !name.includes("lang=en")),
  );
  await until(page, isEquipped);
  await isSent(page);
  assert.equal((await api(page, `/games/${id}`)).moves.length, 4);
  await site.kill();
  await page.goto(`/game/${id}`);
  await page.locator("html[lang=de] .movable").first().waitFor();
  await moveOn(page);
  await hasMoves(page, 6);
});

test("under Save-Data nothing is fetched unless asked for, and a move waits for the line", async () => {
  const page = await site.visitor(
    { ...PHONE, serviceWorkers: "allow" },
    { ...OFFLINE_SETTINGS, offline: undefined },
  );
  await page
    .context()
    .addInitScript(() =>
      Object.defineProperty(navigator.connection, "saveData", { value: true }),
    );
  await openGame(page, { seats: ["me", "level:1"] });
  await moveOn(page);
  await hasMoves(page, 2);
  await site.kill();
  await says(page, "#link", "Offline");
  await moveOn(page);
  await says(page, "#note", "Your move is saved");
  assert.deepEqual(page.workers(), []);
  await site.serve();
  await hasMoves(page, 4);
  await live(page);
  await moveOn(page);
  await hasMoves(page, 6);

  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: /Play offline/ }).check();
  await until(page, isEquipped);
});

test("a move that version 0.2 was holding is made after the upgrade", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  const held =
    '{"pending":{"seat":0,"path":[6,14],"shown":0,"isUnsent":true},"heldAt":0}';
  await page.evaluate(
    ([id, text]) => sessionStorage.setItem(id, text),
    [gameId(page), held],
  );
  await page.reload();
  await hasMoves(page, 2);
  assert.deepEqual((await stateOf(page)).moves[0].path, [6, 14]);
});

test("the offer to install comes after one finished game only", async () => {
  const page = await equippedVisitor(site);
  const allow = () =>
    page.evaluate(() => {
      const prompt = () => (window.wasPrompted = true);
      dispatchEvent(
        Object.assign(new Event("beforeinstallprompt"), { prompt }),
      );
    });
  await allow();
  assert.ok(await page.locator("#install").isHidden());
  await resign(page);
  await page.locator("#install").click();
  assert.ok(await page.evaluate(() => window.wasPrompted));
  await page.locator("#same-opponent").click();
  await moveOn(page);
  await allow();
  await resign(page);
  assert.ok(await page.locator("#install").isHidden());
});

// GAMES asks for more of these.
test("the page itself loses and repeats nothing when its line comes and goes at random", async () => {
  const page = await site.visitor(DESKTOP, OFFLINE_SETTINGS);
  let isUp = true;
  let roll = () => 1;
  const sockets = new Set();
  const cut = () => {
    isUp = false;
    sockets.forEach((socket) => socket.close());
    sockets.clear();
  };
  await page.routeWebSocket(/games\/\w+\/socket/, (socket) => {
    if (!isUp) return socket.close();
    const server = socket.connectToServer();
    sockets.add(socket);
    const pass = (to, text) =>
      sockets.has(socket) && roll(9) ? to.send(text) : cut();
    socket.onMessage((text) => pass(server, text));
    server.onMessage((text) => sockets.has(socket) && pass(socket, text));
  });
  await page.route(/device\/games/, async (route) => {
    if (isUp && roll(3)) return route.continue();
    if (isUp) await route.fetch();
    await route.abort();
  });
  const branches = () =>
    site.sql("SELECT count(*) FROM games WHERE origin = 'branch'");
  const before = branches();
  const games = Number(process.env.GAMES ?? 3);
  for (let seed = 0; seed < games; seed++) {
    roll = () => 1;
    await openGame(page, { seats: ["me", "level:2"] });
    const made = [await moveOn(page)];
    await hasMoves(page, 2);
    roll = dice(seed);
    while (made.length < 8) {
      made.push(await moveOn(page));
      await hasMoves(page, 2 * made.length);
      if (roll(3) === 0) isUp = true;
      if (isUp) await page.evaluate(() => dispatchEvent(new Event("online")));
    }
    [isUp, roll] = [true, () => 1];
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await isSent(page);
    const { moves, rated } = await stateOf(page);
    const own = moves.filter(({ seat }) => seat === 0).map(({ path }) => path);
    assert.deepEqual([own, rated], [made, true], `seed ${seed}`);
  }
  assert.equal(branches(), before);
});
