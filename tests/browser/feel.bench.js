// Measures how the board feels on a slow phone: node tests/browser/feel.bench.js [RUNS]

import { NAMES } from "../../static/js/board/geometry.js";
import { hole, nextTurn, openGame, PHONE, position, Site } from "./site.js";

const RUNS = Number(process.argv[2] ?? 20);
const ids = (names) => names.split(" ").map((name) => NAMES.indexOf(name));
/** The peg on b1 has a chain of six hops to n2. */
const LADDER = position(ids("b1 c2 e7 g6 i5 k6 m7 a1 e5 e9"), ids("o1 o2 o3 p1 p2 q1 n1 n4 m5 m9"));

/** Runs in the page: times the first press, and each frame while a peg flies. */
function watch() {
  Object.assign(window, { taps: [], gaps: [] });
  // The browser's own measure, from the input to the frame that shows it. It comes in steps of 8 ms.
  new PerformanceObserver((list) => window.taps.push(list.getEntries()[0].duration)).observe({ type: "first-input" });
  let last = null;
  requestAnimationFrame(function frame(now) {
    const isFlying = document.querySelector(".flyer") !== null;
    if (isFlying && last) window.gaps.push(now - last);
    last = isFlying ? now : null;
    requestAnimationFrame(frame);
  });
}

const site = new Site();
await site.start();
const [taps, gaps] = [[], []];
const page = await site.visitor(PHONE, { speed: "normal" });
const devtools = await page.context().newCDPSession(page);
for (let run = 0; run < RUNS; run++) {
  await openGame(page, { seats: ["me", "me"], position: LADDER });
  const chain = (await nextTurn(page)).legal.reduce((longest, path) => (path.length > longest.length ? path : longest));
  const ends = await Promise.all([chain[0], chain.at(-1)].map((id) => hole(page, id).boundingBox()));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(watch);
  for (const { x, y, width, height } of ends) {
    // As a person would, look at the board first, and rest the finger on it for a moment.
    await page.waitForTimeout(600);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(80);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.waitForFunction(() => window.gaps.length > 0 && !document.querySelector(".flyer"), null, { polling: 500 });
  taps.push(await page.evaluate(() => window.taps[0]));
  gaps.push(...(await page.evaluate(() => window.gaps)));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  if (run === 0) console.log(`a chain of ${chain.length - 1} hops, ${RUNS} times, at 4× CPU throttling`);
}
await site.stop();

taps.sort((a, b) => a - b);
const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / (1000 / 60)) - 1), 0);
console.log(`tap to marks: median ${taps[RUNS >> 1].toFixed(0)} ms, slowest ${taps.at(-1).toFixed(0)} ms`);
console.log(`frames: ${gaps.length} drawn, ${dropped} dropped`);
