// What the page says while things change under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  briskMove,
  button,
  clickMove,
  DESKTOP,
  gameId,
  live,
  nextTurn,
  openGame,
} from "./site.js";
import { says, shows, siteForTests, stateOf, tamper } from "./site.js";

const site = siteForTests();
const act = (page, action) =>
  api(page, `/games/${gameId(page)}/actions`, action);

async function twoPeople(settings) {
  const [host, friend] = [await site.visitor(), await site.visitor()];
  await openGame(host, { seats: ["me", "open"], ...settings });
  await button(host, "Share").click();
  await friend.goto(
    await host.getByRole("dialog").getByRole("textbox").inputValue(),
  );
  await host.keyboard.press("Escape");
  await button(friend, "Take a seat").click();
  await live(friend);
  return [host, friend];
}

test("the price in a dialog follows the game, and one that changes on the way is asked about again", async () => {
  const page = await site.visitor();
  const line = await tamper(page);
  await openGame(page, { seats: ["me", "level:1"] });
  await button(page, "Resign").click();
  await says(page, "#question-text", "won't count");
  const sent = new Promise((resolve) => (line.fromPage = resolve));
  await page.locator("#question-yes").click();
  await act(page, { type: "move", seq: 0, path: [6, 14] });
  await nextTurn(page, 1);
  line.toServer(await sent);
  await page.getByRole("dialog").getByText("You will lose this game").waitFor();
  assert.equal((await stateOf(page)).status, "playing");

  await openGame(page, { seats: ["me", "level:1"] });
  await button(page, "Resign").click();
  await act(page, { type: "move", seq: 0, path: [6, 14] });
  await page.getByRole("dialog").getByText("You will lose this game").waitFor();
});

test("late help says at once what it cost, and Hint while looking back first comes back", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "level:1"] });
  for (
    let state = await nextTurn(page);
    state.moves.length < 22;
    state = await nextTurn(page, state.seq + 1)
  ) {
    await act(page, { type: "move", seq: state.seq, path: briskMove(state) });
  }
  const { cells } = await stateOf(page);
  await shows(page, cells);
  await page.getByRole("link", { name: "Start", exact: true }).click();
  await button(page, "Hint").click();
  await shows(page, cells);
  await button(page, "Show a hint").click();
  await says(
    page,
    "#stakes",
    /rated as a loss. That made you about as strong as the Snail/,
  );
});

test("a friend's arrival names both, and an offer is always told as it stands", async () => {
  const [host, friend] = await twoPeople({ rated: false });
  const { seats } = await stateOf(friend);
  await host.waitForFunction(
    (names) => document.title.includes(names),
    `${seats[0].label} vs ${seats[1].label}`,
  );
  for (const page of [host, friend])
    await clickMove(page, briskMove(await nextTurn(page)));
  await nextTurn(host, 1);
  await act(friend, { type: "draw" });
  await button(host, "Decline").click();
  await says(friend, "#note", "The offer was declined");
  await act(host, { type: "draw" });
  await says(host, "#note", "Waiting for an answer");
  await button(host, "Withdraw").click();
  await button(friend, "Accept").waitFor({ state: "detached" });
  assert.doesNotMatch(await host.locator("#note").textContent(), /declined/);

  await act(host, { type: "resign" });
  await host.locator("#rematch").click();
  await button(friend, "Decline").click();
  await says(host, "#note", "The offer was declined");
  assert.equal(await button(host, "Rematch").count(), 0);
});

test("on a clock, a move that the line went down under is said not to have arrived", async () => {
  const page = await site.visitor();
  const line = await tamper(page);
  await openGame(page, { seats: ["me", "me"], clock: { days: 1 } });
  line.fromPage = () => void line.cut();
  await clickMove(page, [6, 14]);
  await says(page, "#note", "didn't reach the server");
  await shows(page, (await stateOf(page)).cells);
});

test("a move that another's resignation overtook is said not to have arrived", async () => {
  const page = await site.visitor();
  const line = await tamper(page);
  await openGame(page, { seats: ["me", "me", "me"] });
  for (let seq = 0; seq < 3; seq++)
    await act(page, {
      type: "move",
      seq,
      path: briskMove(await stateOf(page)),
    });
  const state = await nextTurn(page, 2);
  await shows(page, state.cells);
  line.fromPage = () => undefined;
  await clickMove(page, briskMove(state));
  await act(page, { type: "resign", seat: 2 });
  await says(page, "#note", "didn't reach the server");
});

test("Back shows the game to continue, and a setting in an older tab leaves the others alone", async () => {
  const page = await site.visitor();
  await page.goto("/");
  await button(page, "Play").click();
  await live(page);
  await page.goBack();
  await page.getByRole("link", { name: "Continue" }).waitFor();

  const newer = await page.context().newPage();
  await newer.goto("/");
  for (const [tab, name] of [
    [newer, "Dark"],
    [page, "180°"],
  ]) {
    await button(tab, "Settings").click();
    await tab.getByRole("radio", { name }).check();
  }
  const { theme, rotation } = await page.evaluate(() =>
    JSON.parse(localStorage.getItem("settings")),
  );
  assert.deepEqual([theme, rotation], ["dark", "3"]);
});

test("a game's date is the viewer's own", async () => {
  const dates = [];
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await site.visitor({ ...DESKTOP, timezoneId });
    await openGame(page, { seats: ["me", "me"] });
    await site.backdateGames(10);
    const [{ created_at: at }] = (
      await api(page, `/players/${(await stateOf(page)).seats[0].player}/games`)
    ).games;
    dates.push(
      new Date(at).toLocaleDateString("en-US", {
        dateStyle: "medium",
        timeZone: timezoneId,
      }),
    );
    await page.goto("/history");
    await says(page, "#found time", dates.at(-1));
  }
  assert.notEqual(dates[0], dates[1]);
});

test("the address follows the move that is shown, and the board follows even while the browser refuses that", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "me"] });
  const { cells } = await stateOf(page);
  await clickMove(page, [6, 14]);
  await nextTurn(page, 0);
  await page.evaluate(() => (history.replaceState = () => decodeURI("%")));
  await page.locator("#first").click();
  await shows(page, cells);
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/move=0/);
  await page.keyboard.type("/n1-m5\n");
  await page.waitForURL((address) => address.search === "");
});

test("a press beside a dialog closes it, and a drag that only ends there does not", async () => {
  const page = await site.visitor();
  await openGame(page, { seats: ["me", "me"] });
  await button(page, "Share").click();
  await page.locator("dialog[open] h2").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  assert.ok(await page.getByRole("dialog").isVisible());
  await page.mouse.click(5, 300);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});
