// Playing other people, each in a browser of their own.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  briskMove,
  button,
  clickMove,
  gameId,
  hole,
  live,
  nextTurn,
  openGame,
  PHONE,
  playOut,
  says,
  shows,
} from "./site.js";
import { siteForTests, stateOf } from "./site.js";

const site = siteForTests();

async function setTable(page, sitters, clock = "") {
  await page.goto("/");
  await page.getByRole("link", { name: "Play with friends" }).click();
  await page
    .getByRole("radio", { name: String(sitters.length), exact: true })
    .check();
  for (const [seat, sitter] of sitters.entries())
    await page.locator(`[name=seat${seat}]`).selectOption(sitter);
  await page.getByLabel("Clock").selectOption(clock);
  await button(page, "Open the table").click();
  await live(page);
  return page.getByLabel("Invitation link").inputValue();
}

async function accept(page, invitation) {
  await page.goto(invitation);
  await button(page, "Take a seat").click();
  await live(page);
}

test("two people play a timed game, greet each other, agree a draw, and a spectator follows their rematch", async () => {
  const [host, friend, spectator] = [
    await site.visitor(),
    await site.visitor(PHONE),
    await site.visitor(),
  ];
  await accept(friend, await setTable(host, ["me", "open"], "180+2"));
  await spectator.goto(host.url());
  for (const page of [host, friend, host])
    await clickMove(page, briskMove(await nextTurn(page)));
  await says(spectator, ".to-move .clock", /^2:5\d$/);

  await button(friend, "Say").click();
  await button(friend, "Good game").click();
  await says(host, ".said", "Good game");
  await button(host, "Draw").click();
  await button(host, "Offer a draw").click();
  await button(friend, "Accept").click();
  await says(host, "#result", "It's a draw");

  const first = host.url();
  await host.locator("#rematch").click();
  await button(friend, "Accept").click();
  await Promise.all(
    [host, friend, spectator].map((page) =>
      page.waitForURL((url) => url.href !== first),
    ),
  );
  await says(friend, "#headline", "Your turn");
  assert.equal(gameId(spectator), gameId(host));
  await host.close();
  await says(friend, ".seat.is-away", "Away");
});

test("two people, a shared screen and three computers play a six-seat game to its last place", async () => {
  const [host, friend] = [await site.visitor(), await site.visitor(PHONE)];
  await accept(
    friend,
    await setTable(host, ["me", "level:6", "open", "me", "level:7", "open"]),
  );
  await says(host, ".seat:nth-child(3)", (await stateOf(friend)).seats[2].name);
  await button(host, "Add").click();
  await says(host, "#headline", "Red's turn");
  await says(friend, "#stakes", "Not rated");

  const [end] = await Promise.all(
    [host, friend].map((page) =>
      playOut(page, (path) => clickMove(page, path)),
    ),
  );
  assert.deepEqual(
    end.seats.map(({ place }) => place).sort(),
    [1, 2, 3, 4, 5, 6],
  );
  await Promise.all([shows(host, end.cells), shows(friend, end.cells)]);
  await says(friend, "#result", /You came|You win/);
});

test("an invited guest picks a nickname and a colour, and the host changes theirs in the game", async () => {
  const [host, friend] = [await site.visitor(), await site.visitor(PHONE)];
  await friend.goto(await setTable(host, ["me", "open"]));
  assert.ok(await friend.getByRole("radio", { name: "Red" }).isDisabled());
  await friend.getByRole("radio", { name: "Purple" }).check();
  await friend.getByLabel("Nickname").fill("Fox");
  await button(friend, "Take a seat").click();
  await says(friend, ".notice", "Choose another");
  await friend.getByLabel("Nickname").fill("Little Fox");
  await button(friend, "Take a seat").click();
  await says(host, ".seat.camp-4", "Little Fox");
  assert.equal(
    await hole(host, 120).getAttribute("aria-label"),
    "q1, purple peg, in your target",
  );

  await host.getByRole("button", { name: /^Change the name/ }).click();
  await host.getByLabel("Nickname").fill("Gran");
  await host.getByRole("radio", { name: "Green" }).check();
  await button(host, "Save").click();
  await says(friend, ".seat.camp-2", "Gran");
  await hole(friend, 0).locator("use[href='#peg-2']").waitFor();
});

test("someone waiting for an opponent is offered the computer, and is joined from the home page in one press", async () => {
  const [waiting, visitor] = [await site.visitor(), await site.visitor()];
  await Promise.all([waiting.goto("/"), visitor.goto("/")]);
  assert.equal(await visitor.locator("#lobby .card").count(), 0);
  await waiting.locator(".pairing summary").click();
  await button(waiting, "5 min + 3 s a move").click();
  await says(waiting, "#waiting", "play the computer");
  await visitor.getByRole("button", { name: /^Join/ }).click();
  await waiting.locator("#waiting").waitFor({ state: "detached" });
  await live(visitor);
  assert.equal(gameId(visitor), gameId(waiting));
});

test("the home page asks for the open tables only when they have changed", async () => {
  const [host, visitor] = [await site.visitor(), await site.visitor()];
  let requests = 0;
  visitor.on(
    "request",
    (request) => (requests += Number(request.url().endsWith("/lobby"))),
  );
  await visitor.clock.install();
  await Promise.all([visitor.waitForResponse("**/lobby"), visitor.goto("/")]);
  await visitor.clock.runFor(20_000);
  await openGame(host, { seats: ["me", "open", "open"], public: true });
  await says(visitor, "#lobby", "2 seats free");
  await button(host, "Cancel").click();
  await visitor.locator("#lobby .card").waitFor({ state: "detached" });
  assert.equal(requests, 3);
});

test("a guest signs up, out and in, and carries on their game in another browser", async () => {
  const [home, away] = [await site.visitor(), await site.visitor(PHONE)];
  const submit = async (page, title, action) => {
    await page.goto("/account");
    const form = page.getByRole("form", { name: title });
    await form.getByLabel("Name").fill("Zoë 跳");
    await form.getByLabel("Password").fill("correct horse");
    await form.getByRole("button", { name: action }).click();
    await says(page, ".who", "Zoë 跳");
  };
  await home.goto("/");
  await button(home, "Play").click();
  await submit(home, "New here", "Create account");
  await button(home, "Sign out").click();
  await says(home, ".who", "Sign in");
  assert.equal(await home.locator("#current").count(), 0);

  await submit(away, "Sign in", "Sign in");
  await away.getByRole("link", { name: "Continue" }).click();
  await live(away);
  await clickMove(away, [6, 14], "tap");
  assert.equal((await nextTurn(away, 1)).seats[0].name, "Zoë 跳");
});
