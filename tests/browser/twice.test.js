// Every form and the game's buttons, pressed twice over a line with 100 ms each
// way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./drivers.js";
import { twice } from "./presses.js";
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
import { says, shows, siteForTests, stateOf } from "./site.js";
import { slowLine } from "./slow.js";

const site = siteForTests();
const PASSWORD = "correct horse";

async function slowVisitor(t, more = {}) {
  return site.visitor({
    ...DESKTOP,
    baseURL: await slowLine(t, site.url),
    ...more,
  });
}

async function fill(page, action, fields) {
  const form = page.locator(`form[action$="${action}"]`);
  for (const [name, value] of Object.entries(fields))
    await form.locator(`[name=${name}]`).fill(value);
  return form.locator("button").last();
}

async function gamesOf(page) {
  await page.goto("/history");
  return page.locator(".history li").count();
}

// Without scripts, only the server stands between a second press and a second
// guest, game or token.
for (const javaScriptEnabled of [true, false]) {
  const how = javaScriptEnabled ? "with scripts" : "without scripts";

  test(`each form that starts or joins a game does so once, ${how}`, async (t) => {
    const host = await site.visitor();
    await openGame(host, {
      seats: ["me", "open", "open", "open", "open", "open"],
      public: true,
    });
    const { id, invite } = await stateOf(host);
    for (const [path, control] of [
      ["/", ".huge"],
      ["/table", ".huge"],
      ["/", `[name=clock][value='${javaScriptEnabled ? "180+2" : "300+3"}']`],
      ["/", `[action$='${id}'] button`],
      [`/join/${id}/${invite}`, ".huge"],
      [`/game/${id}`, "#waiting .primary"],
    ]) {
      const page = await slowVisitor(t, { javaScriptEnabled });
      await page.goto(path);
      if (control.startsWith("[name=clock]"))
        await page.locator(".pairing summary").press("Enter");
      await twice(page.locator(control));
      await page.locator("#waiting [data-shares], .seats-2").first().waitFor();
      const { you, seats } = await stateOf(page);
      assert.equal(you.length, 1, path);
      assert.ok(
        seats.length > 2 || seats.filter(({ player }) => player).length === 1,
        path,
      );
      assert.equal(await gamesOf(page), 1, path);
      await page.context().close();
    }
    assert.equal(
      (await stateOf(host)).seats.filter(({ player }) => player).length,
      4,
    );
  });

  test(`each of the account's forms does its work once, and a reload loses no secret, ${how}`, async (t) => {
    const [page, name] = [await slowVisitor(t, { javaScriptEnabled }), how];
    const send = async (action, fields = {}) => {
      await page.goto("/account");
      if (action === "recover") await page.locator("summary").click();
      await twice(await fill(page, action, fields));
      // The second press may cut the first one's navigation short, which
      // Playwright's own wait takes for an error.
      await eventually(() =>
        page.evaluate(
          () =>
            location.pathname !== "/account" &&
            document.readyState === "complete",
        ),
      );
    };
    const secret = async () => {
      const shown = await page.locator(".notice code").textContent();
      await page.reload();
      assert.equal(await page.locator(".notice code").textContent(), shown);
      return shown;
    };
    await send("sign-up", { name, password: PASSWORD });
    await secret();
    await send("add-token", { label: "bot" });
    await secret();
    assert.equal(await page.locator("[name=handle]").count(), 1);
    await send("revoke-token");
    await says(page, ".notice", "no longer works");
    await send("change-password", {
      password: PASSWORD,
      new_password: "another horse",
    });
    await says(page, ".notice", "is changed");
    await send("new-code", { password: "another horse" });
    const code = await secret();
    await send("sign-out");
    await says(page, ".who", "Sign in");
    await send("recover", { name, code, new_password: PASSWORD });
    assert.notEqual(await secret(), code);
    await send("sign-out");
    await button(page, "Play").click();
    await page.waitForURL(/game/);
    await send("sign-in", { name, password: PASSWORD });
    await twice(button(page, "Yes, they are mine"));
    await page.locator("#current").waitFor();
    await send("delete", { password: PASSWORD });
    await says(page, ".notice", "is deleted");
  });
}

test("Add, Undo, Resign, Play again and Import each act once, and a move straight after Hint stands", async (t) => {
  const page = await slowVisitor(t);
  await openGame(page, { seats: ["me", "open", "open"], rated: false });
  await twice(button(page, "Add"));
  await says(page, ".seat:nth-child(3)", "Duckling");
  assert.equal((await stateOf(page)).status, "waiting");

  await openGame(page, { seats: ["me", "level:8"], rated: false });
  await clickMove(page, briskMove(await nextTurn(page)));
  const before = await nextTurn(page, 1);
  await button(page, "Hint").click();
  await clickMove(page, briskMove(before));
  await shows(page, (await nextTurn(page, 3)).cells);
  await twice(button(page, "Undo"));
  await shows(page, before.cells);
  assert.deepEqual(
    [
      (await stateOf(page)).moves.length,
      await page.locator("#note.is-warning").count(),
    ],
    [2, 0],
  );

  await button(page, "Resign").click();
  await twice(page.locator("#question-yes"));
  await twice(page.locator("#same-opponent"));
  await page.waitForURL((url) => !url.href.includes(before.id));
  await live(page);
  const { player } = (await stateOf(page)).seats[0];
  assert.equal((await api(page, `/players/${player}/games`)).games.length, 3);

  await page.goto("/import");
  await page.locator("textarea").fill("1. c1-e7");
  let imports = 0;
  page.on(
    "request",
    (request) => (imports += request.url().includes("/imports")),
  );
  await twice(button(page, "Import"));
  await page.waitForURL(/game/);
  assert.deepEqual(
    [imports, (await api(page, `/games/${gameId(page)}`)).imported],
    [1, true],
  );
});
