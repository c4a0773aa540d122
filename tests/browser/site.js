// Starts the real server and Chromium, and plays as a person would.

import axe from "axe-core";
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import {
  HOLES,
  home,
  steps,
  targetTip,
} from "../../static/js/board/geometry.js";
import { reservePort } from "./ports.js";
import { meanEveryPress } from "./presses.js";

export const BINARY =
  process.env.STERNHALMA_BINARY ??
  join(import.meta.dirname, "../../target/debug/sternhalma");
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

export function findProgram(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find(existsSync);
}

export class Site {
  folder = mkdtempSync(join(tmpdir(), "sternhalma-"));
  /** Script errors and policy violations from every page. */
  faults = [];
  /**
   * No notice goes anywhere, unless a test has a stand-in for it: no browser
   * subscribes at this host.
   */
  flags = ["--push-services", "push.invalid"];

  seed = ["--seed", "1"];
  /** All that the server has logged, over every start. */
  log = "";

  get isServing() {
    return this.server?.exitCode === null && this.server.signalCode === null;
  }

  async serve(...flags) {
    const listen = this.url
      ? new URL(this.url).host
      : `127.0.0.1:${await reservePort()}`;
    this.server = spawn(
      BINARY,
      [
        "--listen",
        listen,
        "--rate-limits",
        "off",
        ...this.seed,
        ...this.flags,
        ...flags,
      ],
      {
        cwd: this.folder,
        env: {
          ...process.env,
          SSL_CERT_FILE: join(this.folder, "trusted.crt"),
          NO_PROXY: "127.0.0.1",
        },
        stdio: ["ignore", "pipe", "pipe"],
      },
    );
    this.server.stderr.on("data", (chunk) => {
      this.log += chunk;
      process.stderr.write(chunk);
    });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.url = line.replace("listening on ", "");
  }

  async kill() {
    if (!this.isServing) return;
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  sql(statement) {
    const file = join(this.folder, "sternhalma.db");
    const given = ["-cmd", ".timeout 10000", file, statement];
    return String(execFileSync("sqlite3", given)).trim();
  }

  /** Starts the server again as if it had been up for so many hours more. */
  async letPass(hours) {
    await this.kill();
    this.sql(`UPDATE uptimes SET ended_at = ended_at + ${hours * 3_600_000}`);
    await this.serve();
  }

  /** Has the history show every game as begun so many days earlier. */
  async backdateGames(days) {
    await this.kill();
    this.sql(`UPDATE games SET created_at = created_at - ${days * 86_400_000}`);
    await this.serve();
  }

  async start() {
    await this.serve();
    // A site's first guest is named by chance, and the length of a name moves
    // things on a page.
    this.sql("UPDATE guest_count SET guests = 0");
    const executablePath =
      process.env.CHROMIUM ?? findProgram("chromium-headless-shell");
    this.browser = await chromium.launch({ executablePath, args: QUIET });
  }

  async stop() {
    await this.browser?.close();
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * A new visitor, with a browser of their own. Animation is off, notices are
   * declined and nothing is fetched for playing offline, unless `settings` say otherwise.
   */
  async visitor(
    device = DESKTOP,
    settings = { speed: "none", notices: false },
  ) {
    const context = await this.browser.newContext({
      baseURL: this.url,
      serviceWorkers: "block",
      ...device,
    });
    await context.addInitScript(
      (json) => {
        if (location.host && !localStorage.getItem("settings"))
          localStorage.setItem("settings", json);
      },
      JSON.stringify({ offline: false, ...settings }),
    );
    await context.addInitScript(meanEveryPress);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on(
      "console",
      (line) =>
        line.text().includes("Content Security Policy") &&
        this.faults.push(line.text()),
    );
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    return context.newPage();
  }
}

/**
 * One site for a file of tests. A script error on any page fails the test that
 * it came in.
 */
export function siteForTests(prepare) {
  const site = new Site();
  before(async () => {
    await prepare?.(site);
    await site.start();
  });
  afterEach(async () => {
    await Promise.all(
      site.browser.contexts().map((context) => context.close()),
    );
    if (site.faults.length) throw new Error(site.faults.splice(0).join("\n"));
  });
  after(() => site.stop());
  return site;
}

/** Fails on any axe violation, or if the page scrolls sideways. */
export async function assertAccessible(page, what) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  assert.deepEqual(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
    ),
    [],
    what,
  );
  assert.ok(
    await page.evaluate(
      () => document.documentElement.scrollWidth <= innerWidth,
    ),
    `${what} scrolls sideways`,
  );
}

/** Calls the API as the page's visitor. */
export async function api(page, path, data) {
  // A connection that was kept could be used again just as the server closes
  // it.
  const headers = { connection: "close" };
  const response = await page.request.fetch(`/api/v1${path}`, {
    method: data ? "POST" : "GET",
    headers,
    data,
  });
  if (!response.ok()) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

export const gameId = (page) => new URL(page.url()).pathname.split("/").at(-1);
export const stateOf = (page) => api(page, `/games/${gameId(page)}`);
export const hole = (page, id) => page.locator(`[data-hole="${id}"]`);
export const button = (page, name) =>
  page.getByRole("button", { name, exact: true }).filter({ visible: true });
export const live = (page) =>
  page.locator("#link[data-link=live]").waitFor({ state: "attached" });
export const says = (page, selector, text) =>
  page
    .locator(selector)
    .filter({ hasText: text })
    .first()
    .waitFor({ state: "attached" });

/** Opens a new game with these settings. */
export async function openGame(page, settings) {
  await api(page, "/guests", {});
  const { id } = await api(page, "/games", settings);
  await page.goto(`/game/${id}`);
  await live(page);
}

/** A position for two, from each seat's holes. */
export function position(first, second, turn = 0) {
  const cell = (_, id) =>
    first.includes(id) ? "0" : second.includes(id) ? "1" : ".";
  return { cells: Array.from({ length: 121 }, cell).join(""), turn };
}

/** Waits until the page's board shows these cells. */
export function shows(page, cells) {
  return page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll("[data-hole]")]
        .map((hole) => hole.dataset.seat ?? ".")
        .join("") === wanted,
    cells,
  );
}

/**
 * The longest move forward, from the back, and towards the deepest free hole so
 * that it never stalls in front.
 */
export function briskMove({ legal, seats, turn, cells }) {
  const tip = targetTip(home(seats.length, turn));
  const free = HOLES.filter((id) => cells[id] === ".").sort(
    (a, b) => steps(a, tip) - steps(b, tip),
  )[0];
  const cost = (id) =>
    steps(id, tip) ** 2 +
    (steps(id, tip) >= steps(free, tip) ? steps(id, free) : 0);
  const worth = (path) => cost(path[0]) - cost(path.at(-1));
  return legal.reduce((best, path) =>
    worth(path) > worth(best) ? path : best,
  );
}

/**
 * Makes a move by its two ends, and presses Done if the board waits for more
 * hops.
 */
export async function clickMove(page, path, press = "click") {
  await hole(page, path[0]).and(page.locator(".movable"))[press]();
  await hole(page, path.at(-1))[press]();
  // In one step, as the board may stop waiting at any moment.
  await page
    .locator("#prompts [name=done]")
    .evaluateAll((buttons) => buttons.forEach((done) => done.click()));
}

/** Waits for the visitor's turn or the end, and gives the state. */
export async function nextTurn(page, seq = -1) {
  for (;;) {
    await page
      .locator(".movable, [data-status=over]")
      .first()
      .waitFor({ state: "attached" });
    const state = await stateOf(page);
    if (state.seq > seq && (state.legal || state.status === "over"))
      return state;
  }
}

/** Plays the visitor's side to the end of the game. */
export async function playOut(page, move) {
  let state = await nextTurn(page);
  while (state.status !== "over") {
    await shows(page, state.cells);
    await move(briskMove(state), state);
    state = await nextTurn(page, state.seq);
  }
  return state;
}

/**
 * Stands between a page and its socket. `fromServer` and `fromPage` may change
 * a message, or drop it by returning nothing.
 */
export async function tamper(page) {
  const line = {
    fromServer: (message) => message,
    fromPage: (message) => message,
  };
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    const pass = (to, message) => message && to.send(JSON.stringify(message));
    socket.onMessage((text) => pass(server, line.fromPage(JSON.parse(text))));
    server.onMessage((text) => pass(socket, line.fromServer(JSON.parse(text))));
    line.toServer = (message) => pass(server, message);
    line.cut = () => socket.close();
  });
  return line;
}

export function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

/** Unfolds the choices beside Play on the home page. */
export async function openChooser(page) {
  await page.locator(".chooser > summary").click();
}
