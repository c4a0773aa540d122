// The board under a finger or a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NAMES } from "../../static/js/board/geometry.js";
import { twice } from "./presses.js";
import {
  button,
  clickMove,
  DESKTOP,
  hole,
  nextTurn,
  openGame,
  PHONE,
  playOut,
} from "./site.js";
import { position, says, shows, siteForTests, stateOf } from "./site.js";

const site = siteForTests();
const ids = (names) => names.split(/[ -]/).map((name) => NAMES.indexOf(name));
const [f6, h6, j5, l7] = ids("f6 h6 j5 l7");
/**
 * Red's peg on f6 can climb f6-h6-j5-l7, and the one on h8 can pass through a
 * side camp.
 */
const LADDER = position(
  ids("f6 g6 i5 k6 h8 h9 i9 a1 b1 b2"),
  ids("n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"),
);

async function atLadder(device, settings, clock) {
  const page = await site.visitor(device, settings);
  await page.clock.install();
  await openGame(page, { seats: ["me", "me"], position: LADDER, clock });
  // From here the page's timers run only when a test says so.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  return page;
}

/** A point in or near a hole, so many holes' widths from its centre. */
async function near(page, id, across = 0, down = 0) {
  const { x, y, width } = await hole(page, id)
    .locator("circle")
    .first()
    .boundingBox();
  return { x: x + width * (0.5 + across), y: y + width * (0.5 + down) };
}

async function tap(page, ...place) {
  const { x, y } = await near(page, ...place);
  await page.touchscreen.tap(x, y);
}

const played = async (page) =>
  (await nextTurn(page, 0)).moves.map(({ path }) => path);
const pegsDrawn = (page) => page.locator("[data-hole] use[href]").count();

test("a whole game is played by touch on a phone, with nothing shifting", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "level:1"] });
  const boxes = () =>
    Promise.all(
      ["#board", ".status", ".tools"].map((part) =>
        page.locator(part).boundingBox(),
      ),
    );
  const first = await boxes();
  const end = await playOut(page, async (path) => {
    assert.deepEqual(await boxes(), first);
    await clickMove(page, path, "tap");
  });
  await says(page, "#result", end.result.headline);
});

test("an expert moves along a chain in two taps, with steps and jumps marked apart and the path previewed", async () => {
  const page = await atLadder(DESKTOP);
  await hole(page, f6).click();
  assert.deepEqual(
    await Promise.all(
      ids("f5 l7").map((id) => hole(page, id).getAttribute("class")),
    ),
    ["step", "jump"],
  );
  await hole(page, l7).hover();
  assert.equal(
    (await page.locator(".preview").getAttribute("points")).split(" ").length,
    4,
  );
  await hole(page, l7).click();
  assert.deepEqual(await played(page), [[f6, h6, j5, l7]]);
});

test("a beginner who taps hop by hop is not cut off, and one hop alone is made after a pause only if a clock runs", async () => {
  const page = await atLadder(PHONE);
  for (const id of [f6, h6, j5, l7]) {
    await tap(page, id);
    await page.clock.runFor(2000);
  }
  assert.deepEqual(await played(page), [[f6, h6, j5, l7]]);

  const other = await atLadder(PHONE);
  for (const id of [f6, h6]) await tap(other, id);
  await other.clock.runFor(9000);
  assert.equal((await stateOf(other)).seq, 0);
  await tap(other, h6, 0.2);
  assert.deepEqual(await played(other), [[f6, h6]]);

  const timed = await atLadder(PHONE, undefined, { initial: 600 });
  for (const move of ["a1-c1", "n1-m5"])
    await clickMove(timed, ids(move), "tap");
  await nextTurn(timed, 1);
  for (const id of [f6, h6]) await tap(timed, id);
  await timed.clock.runFor(2600);
  assert.deepEqual((await nextTurn(timed, 2)).moves[2].path, [f6, h6]);
});

test("Undo in mid-chain puts back the hop and not the move before", async () => {
  const page = await site.visitor(PHONE);
  await openGame(page, { seats: ["me", "me"], position: LADDER });
  for (const move of ["a1-c1", "n1-m5"])
    await clickMove(page, ids(move), "tap");
  await nextTurn(page, 1);
  for (const id of [f6, h6, j5]) await tap(page, id);
  await button(page, "Undo").tap();
  await hole(page, h6).and(page.locator(".chosen")).waitFor();
  await button(page, "Done").tap();
  assert.deepEqual((await nextTurn(page, 2)).moves.at(2).path, [f6, h6]);
});

test("neither a scroll that starts on a marked hole, a tap on the peg beside one, nor a double tap makes a move", async () => {
  const page = await atLadder(PHONE);
  await tap(page, f6);
  const [from, screen] = [
    await near(page, ids("f5")[0]),
    await page.context().newCDPSession(page),
  ];
  for (const [type, down] of [
    ["touchStart", 0],
    ["touchMove", -30],
    ["touchMove", -60],
  ]) {
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [{ x: from.x, y: from.y + down }],
    });
  }
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
  });
  await hole(page, f6).and(page.locator(".chosen")).waitFor();
  await tap(page, ids("g6")[0], 0.3);
  await hole(page, ids("g6")[0]).and(page.locator(".chosen")).waitFor();
  await tap(page, f6);
  await twice(hole(page, h6));
  await button(page, "Done").waitFor();
  assert.equal((await stateOf(page)).seq, 0);
});

test("a chain that is left for another peg leaves no phantom", async () => {
  const page = await atLadder(PHONE);
  for (const id of ids("f6 h6 k6")) await tap(page, id);
  await page.clock.runFor(6000);
  assert.deepEqual([await pegsDrawn(page), (await stateOf(page)).seq], [20, 0]);
  await tap(page, ids("l6")[0]);
  assert.deepEqual(await played(page), [ids("k6-l6")]);
  await shows(page, (await stateOf(page)).cells);
  assert.equal(await pegsDrawn(page), 20);
});

test("marks stay while the finger waits, and after the phone is turned a tap near an edge takes that hole", async () => {
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    const page = await atLadder(PHONE);
    await page.setViewportSize(viewport);
    await tap(page, f6, 0.42);
    await page.clock.runFor(2000);
    await tap(page, ids("e6")[0], 0.42);
    assert.deepEqual(await played(page), [ids("f6-e6")]);
  }
});

test("a near miss goes to the nearest legal hole, and a tap that cannot work says why", async () => {
  const page = await atLadder(PHONE);
  for (const [names, why] of [
    ["n1", "That isn't your peg"],
    ["i1", "First choose one of your pegs"],
    ["i9 j10", "A peg can't stop in a side camp"],
    ["f6 j1", "Too far"],
  ]) {
    for (const id of ids(names)) await tap(page, id);
    await says(page, "#note", why);
  }
  await tap(page, l7, 0.7);
  assert.deepEqual(await played(page), [[f6, h6, j5, l7]]);
});

test("a chain can be tapped through a side camp but not left there", async () => {
  const page = await atLadder(PHONE);
  for (const id of ids("h8 h10")) await tap(page, id);
  await page.clock.runFor(6000);
  await says(page, "#note", "can't stop in a side camp");
  assert.equal(await button(page, "Done").count(), 0);
  await tap(page, ids("j9")[0]);
  assert.deepEqual(await played(page), [ids("h8-h10-j9")]);
});

test("dragging a peg upwards on a short screen moves it and does not scroll the page", async () => {
  const page = await atLadder({
    ...PHONE,
    viewport: { width: 360, height: 500 },
  });
  const [from, to, screen] = [
    await near(page, f6),
    await near(page, j5),
    await page.context().newCDPSession(page),
  ];
  for (let part = 0; part <= 8; part++) {
    const touchPoints = [
      {
        x: from.x + ((to.x - from.x) * part) / 8,
        y: from.y + ((to.y - from.y) * part) / 8,
      },
    ];
    await screen.send("Input.dispatchTouchEvent", {
      type: part ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await screen.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
  });
  assert.deepEqual(
    [await played(page), await page.evaluate(() => scrollY)],
    [[[f6, h6, j5]], 0],
  );
});

test("a chain touches down in each of its holes, for the mover and a spectator, whatever else arrives", async () => {
  const pages = [
    await site.visitor(DESKTOP, { speed: "normal" }),
    await site.visitor(DESKTOP, { speed: "normal" }),
  ];
  await openGame(pages[0], { seats: ["me", "me"], position: LADDER });
  await pages[1].goto(pages[0].url());
  const freezeFlights = () => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
      window.flight = animate.apply(this, given);
      window.flight.pause();
      return window.flight;
    };
  };
  await Promise.all(pages.map((page) => page.evaluate(freezeFlights)));
  await clickMove(pages[0], [f6, l7]);
  await nextTurn(pages[0], 0);
  for (const page of pages) {
    await page.waitForFunction(() => window.flight);
    for (const [hop, id] of [f6, h6, j5, l7].entries()) {
      await page.evaluate(
        (part) =>
          (window.flight.currentTime =
            window.flight.effect.getTiming().duration * part),
        hop / 3,
      );
      const [{ x, y, width }, wanted] = [
        await page.locator(".flyer").boundingBox(),
        await near(page, id),
      ];
      assert.ok(
        Math.hypot(x + width / 2 - wanted.x, y + width / 2 - wanted.y) < 2,
        NAMES[id],
      );
    }
  }
});

test("settings are remembered, and with each move confirmed nothing is made until Done", async () => {
  const page = await atLadder(PHONE);
  await button(page, "Settings").tap();
  for (const name of ["Dark", "180°"])
    await page.getByRole("radio", { name }).check();
  for (const name of [/Confirm each move/, /Coordinates/])
    await page.getByRole("checkbox", { name }).check();
  await page.reload();
  await page
    .locator("[data-theme=dark] #link[data-link=live]")
    .waitFor({ state: "attached" });
  await hole(page, 60).getByText("i5").waitFor();
  assert.ok((await near(page, 0)).y < (await near(page, 120)).y);

  for (const id of [f6, l7]) await tap(page, id);
  await page.clock.runFor(6000);
  await tap(page, l7);
  assert.equal((await stateOf(page)).seq, 0);
  await button(page, "Done").tap();
  assert.deepEqual(await played(page), [[f6, h6, j5, l7]]);
});

test("the link is shared by the share sheet, and copied where there is no clipboard API", async () => {
  const [phone, desktop] = [await site.visitor(PHONE), await site.visitor()];
  await phone.addInitScript(
    () => (navigator.share = async ({ url }) => (window.shared = url)),
  );
  await desktop.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener(
      "copy",
      () => (window.shared = document.activeElement.value),
    );
  });
  for (const page of [phone, desktop]) {
    await openGame(page, { seats: ["me", "level:1"] });
    await button(page, "Share").click();
    await page
      .getByRole("dialog")
      .getByRole("button", { name: /Share|Copy link/ })
      .click();
    await page.waitForFunction(
      () =>
        window.shared === location.href &&
        document.querySelector("dialog .qr").naturalWidth > 0,
    );
  }
});

test("a double tap on a hole does not pick its peg up again, however soon the computer answers", async () => {
  const page = await site.visitor(PHONE, { speed: "none" });
  await openGame(page, { seats: ["me", "level:1"] });
  await hole(page, 6).tap();
  await twice(hole(page, 14), () => nextTurn(page, 1));
  assert.equal(await page.locator(".chosen").count(), 0);
});

test("a double tap on a dialog's button does not reach the board behind it", async () => {
  const page = await site.visitor(PHONE, { speed: "none" });
  await openGame(page, { seats: ["me", "me"], position: LADDER });
  await tap(page, f6);
  await page.locator("#resign").tap();
  // The button is put right over a hole that the peg could step to.
  await page.locator("#question-no").evaluate(
    (no, { x, y }) => {
      const box = no.getBoundingClientRect();
      no.closest("dialog").style.translate =
        `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    },
    await near(page, ids("f5")[0]),
  );
  await twice(page.locator("#question-no"), () =>
    page.locator("#question").waitFor({ state: "hidden" }),
  );
  assert.equal(await hole(page, f6).and(page.locator(".chosen")).count(), 1);
  await tap(page, ids("f7")[0]);
  assert.deepEqual(await played(page), [ids("f6-f7")]);
});
