// A Friday lesson, rehearsed: an organiser, a projector and seven members on
// small screens. With SCREENSHOTS=FOLDER it keeps a picture of each step.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  api,
  assertAccessible,
  briskMove,
  button,
  clickMove,
  gameId,
  live,
  PHONE,
  says,
  siteForTests,
  stateOf,
} from "./site.js";

const site = siteForTests((site) => site.flags.push("--listing", "off"));
const NAMES = ["Mia", "Ben", "Amara", "Jun", "Olivia-Rose", "Theo", "Zoë"];
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const link = (page, name) =>
  page
    .getByRole("link", { name, exact: true })
    .filter({ visible: true })
    .first();

async function look(page, name) {
  await assertAccessible(page, name);
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

async function openClub(teacher) {
  await teacher.goto("/");
  await link(teacher, "Clubs and tournaments").click();
  await look(teacher, "clubs");
  await teacher.getByLabel("The club's name").fill("Class 4b");
  await button(teacher, "Make the club").click();
  const projector = await teacher.context().newPage();
  await projector.setViewportSize(PROJECTOR.viewport);
  await projector.goto(
    await link(teacher, "Open the projector").getAttribute("href"),
  );
  return projector;
}

async function typeCode(code) {
  const child = await site.visitor({ ...PHONE, deviceScaleFactor: 1 });
  await child.goto("/clubs");
  await child
    .getByLabel("The code that you were given")
    .fill(code.toLowerCase());
  await button(child, "Join").click();
  return child;
}

async function join(code, name) {
  const child = await typeCode(code);
  await child.getByLabel("Your first name").fill(name);
  if (name === "Mia") await look(child, "door");
  await button(child, "Join").dblclick();
  await says(child, "#heading", `You are ${name}`);
  return child;
}

/** Those of the children who have a game, once all but one are at theirs. */
async function seated(children, count) {
  const there = [];
  await new Promise((resolve) => {
    for (const child of children)
      child
        .locator("#to-room")
        .waitFor({ state: "attached" })
        .then(
          () => there.push(child) === count && resolve(),
          () => {},
        );
  });
  await Promise.all(there.map(live));
  return [...there];
}

async function makeMove(players) {
  for (const child of players) {
    const state = await stateOf(child);
    if (!state.legal) continue;
    await clickMove(child, briskMove(state), "tap");
    return child
      .locator("#moves li")
      .nth(state.moves.length)
      .waitFor({ state: "attached" });
  }
}

test("a teacher runs two rounds for seven children, one of whom loses a tablet", async () => {
  const teacher = await site.visitor();
  const projector = await openClub(teacher);
  const code = await projector.locator(".code").textContent();
  const children = [];
  for (const name of NAMES) children.push(await join(code, name));
  await says(projector, ".newcomers", "Zoë");
  await look(projector, "projector-lobby");

  await link(teacher, "New tournament").click();
  await teacher.getByLabel("Rounds of a Swiss").selectOption("2");
  await look(teacher, "new-tournament");
  await button(teacher, "Make the tournament").click();
  await says(children[0], "#now", "Ready for round 1");
  await look(teacher, "room-ready");
  await look(children[0], "member-ready");
  await button(teacher, "Start round 1").dblclick();

  const playing = await seated(children, 6);
  const resting = children.find((child) => !playing.includes(child));
  await says(resting, "#now", "you get the point");
  await look(resting, "member-bye");
  await link(resting, "Play an animal").click();
  await resting.locator("#play .huge").click();
  await live(resting);

  const pair = playing.filter((child) => gameId(child) === gameId(playing[0]));
  await look(pair[0], "member-game");
  for (let move = 0; move < 3; move++) await makeMove(pair);
  await says(
    projector,
    `[data-game="${gameId(pair[0])}"][data-turns="3"] .lead`,
    "+",
  );
  await button(pair[0], "Resign").click();
  await pair[0].locator("#question-yes").tap();
  await says(pair[1], "#result", "You win");
  await look(pair[0], "member-result");
  await Promise.all(pair.map((child) => says(child, "#results", /1–0|0–1/)));
  await projector.locator(".is-over").waitFor();
  await look(projector, "projector-boards");

  // A tablet is lost in mid-game, and its child carries on at another.
  const lost = playing.find((child) => !pair.includes(child));
  const game = gameId(lost);
  await link(teacher, NAMES[children.indexOf(lost)]).click();
  await lost.context().close();
  await button(teacher, "Show a way back in").click();
  await says(teacher, "h2 + .ticket", "and type");
  await look(teacher, "member-page");
  const found = await typeCode(await teacher.locator(".code").textContent());
  await found.getByRole("button", { name: "Carry on as" }).click();
  await found.waitForURL(`**/game/${game}`);
  assert.equal((await stateOf(found)).you.length, 1);
  children[children.indexOf(lost)] = found;

  // The bell rings.
  await link(teacher, "‹ Class 4b").click();
  await look(teacher, "room-playing");
  await link(teacher, "End the round now").click();
  for (const choice of await teacher.getByLabel("Half each").all())
    await choice.check();
  await look(teacher, "results");
  await button(teacher, "Save").click();
  await says(found, "#result", "The organiser decided");
  await says(projector, "h1", "Round 1 of 2 is over");
  await look(projector, "projector-standings");

  await says(found, "#now", "is over");
  await button(found, "Sit out").click();
  await says(found, "#now", "You are sitting out");
  await look(found, "member-sitting-out");
  const others = children.filter((child) => child !== found);
  for (const child of others.filter((child) => child !== resting))
    await child.locator("#room").waitFor();
  await button(teacher, "Start round 2").click();
  assert.ok(
    (await seated(others, 6)).includes(resting),
    "called from the animal",
  );

  // Back is no trap, and the room has the way to the game.
  await pair[0].goBack();
  await link(pair[0], "Go to your game").waitFor();
  for (const child of others.filter((child) => child !== pair[0])) {
    if ((await stateOf(child)).status === "playing")
      await api(child, `/games/${gameId(child)}/actions`, { type: "resign" });
  }
  await says(projector, "h1", "The tournament is over");
  await projector.locator(".podium [data-place='1']").first().waitFor();
  await look(projector, "projector-podium");
  await says(pair[0], "#now", "The tournament is over");
  await look(pair[0], "member-over");
  await link(teacher, "This term's table").click();
  await look(teacher, "term");
  await link(teacher, "‹ Class 4b").click();
  await link(teacher, "Manage the club").click();
  await look(teacher, "settings");
});

for (const players of [30, 40]) {
  test(`${players / 2} boards fit a projector, with names that a class can read`, async () => {
    const teacher = await site.visitor();
    const projector = await openClub(teacher);
    const path = `/clubs/${gameId(teacher)}`;
    const { invite } = await api(teacher, path);
    for (let number = 0; number < players; number++) {
      const post = (to, body, headers) =>
        fetch(`${site.url}/api/v1${to}`, {
          method: "POST",
          body: JSON.stringify(body),
          headers,
        });
      const { token } = await (await post("/guests", {})).json();
      const name = `${NAMES[number % 7]} ${"ABCDEF"[Math.floor(number / 7)]}`;
      await post(
        `${path}/members`,
        { invite, name },
        { authorization: `Bearer ${token}` },
      );
    }
    await says(projector, "h2", `(${players})`);
    await look(projector, `projector-lobby-${players}`);
    const clock = { initial: 600, increment: 5 };
    const { id } = await api(teacher, `${path}/tournaments`, {
      clock,
      rounds: 1,
    });
    const { rounds } = await api(teacher, `/tournaments/${id}/rounds`, {
      number: 1,
    });
    await says(projector, ".time", "10:00");
    const overflowing = () =>
      projector.$$eval(
        "#live li",
        (items) =>
          items.filter((item) => {
            const { bottom, right } = item.getBoundingClientRect();
            return bottom > innerHeight || right > innerWidth;
          }).length,
      );
    assert.equal(await projector.locator("[data-game]").count(), players / 2);
    assert.equal(await overflowing(), 0);
    const size = await projector.$eval(".players bdi", (name) =>
      parseFloat(getComputedStyle(name).fontSize),
    );
    assert.ok(size >= (players === 30 ? 32 : 26), `${size}px`);
    await look(projector, `projector-boards-${players}`);

    for (const { game } of rounds[0].pairings)
      await api(teacher, `/tournaments/${id}/actions`, {
        type: "decide",
        game,
        result: "first",
      });
    await projector.locator(".podium").waitFor();
    assert.equal(await overflowing(), 0);
    await look(projector, `projector-podium-${players}`);
  });
}

test("the room and the projector say when the server is away, and no longer once it is back", async () => {
  const teacher = await site.visitor();
  const screens = [teacher, await openClub(teacher)];
  const warning = (page) => page.getByText("The connection is lost");
  await site.kill();
  for (const page of screens) await warning(page).waitFor();
  await look(screens[1], "projector-lost");
  await site.serve();
  for (const page of screens) await warning(page).waitFor({ state: "hidden" });
});
