// The site behind a real nginx: with a bare proxy_pass, and with the settings
// in docs/nginx.conf.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reservePort } from "./ports.js";
import {
  api,
  BINARY,
  briskMove,
  button,
  clickMove,
  DESKTOP,
  gameId,
  live,
  nextTurn,
  openGame,
} from "./site.js";
import { says, siteForTests } from "./site.js";

const site = siteForTests();
const DOCUMENTED = readFileSync(
  new URL("../../docs/nginx.conf", import.meta.url),
  "utf8",
);
const TRUSTING = { ...DESKTOP, ignoreHTTPSErrors: true };

/**
 * Runs a program until the test ends, and returns once it has printed that it
 * is `ready`.
 */
async function start(t, ready, program, ...flags) {
  const child = spawn(program, flags, { cwd: site.folder });
  t.after(() => child.kill("SIGKILL"));
  let said = "";
  await new Promise((resolve, reject) => {
    for (const output of [child.stdout, child.stderr])
      output.on("data", (text) => ready.test((said += text)) && resolve());
    child.on("error", reject).on("exit", () => reject(new Error(said)));
  });
  return child;
}

function nginx(t, settings) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main =
    "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}";
  writeFileSync(
    join(site.folder, "nginx.conf"),
    `${main} http { access_log off; ${folders.join("")} ${settings} }`,
  );
  // It logs its version once it is listening.
  return start(
    t,
    /nginx\/\d/,
    "nginx",
    "-e",
    "stderr",
    "-p",
    site.folder,
    "-c",
    "nginx.conf",
  );
}

function documented(port) {
  const request =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout example.org.key -out example.org.crt";
  execFileSync("openssl", request.split(" "), {
    cwd: site.folder,
    stdio: "ignore",
  });
  return DOCUMENTED.replaceAll("127.0.0.1:8080", new URL(site.url).host)
    .replaceAll("/etc/ssl", site.folder)
    .replace("listen 443", `listen 127.0.0.1:${port}`);
}

async function restart(...flags) {
  await site.kill();
  await site.serve("--trusted-proxy", "127.0.0.1", ...flags);
}

async function play(address) {
  const page = await site.visitor(TRUSTING);
  await page.goto(address);
  await button(page, "Play").click();
  return page;
}

test("behind a bare proxy_pass the page names the missing upgrade, and with the documented settings it works", async (t) => {
  const [bare, port] = [await reservePort(), await reservePort()];
  await restart();
  await nginx(
    t,
    `server { listen 127.0.0.1:${bare}; location / { proxy_pass ${site.url}; } } ${documented(port)}`,
  );
  await says(
    await play(`http://127.0.0.1:${bare}/`),
    "#note",
    "WebSocket upgrade",
  );

  const page = await play(`https://127.0.0.1:${port}/`);
  await clickMove(page, [6, 14]);
  await page.locator("#moves li").nth(1).waitFor();
  assert.equal(await page.locator("#share-link").inputValue(), page.url());
  assert.equal((await page.context().cookies())[0].secure, true);
  assert.equal(
    (await page.request.get(`https://127.0.0.1:${port}/metrics`)).status(),
    403,
  );
});

test("while the server is down, the documented settings log no invitation", async (t) => {
  const port = await reservePort();
  const proxy = await nginx(t, documented(port));
  let log = "";
  proxy.stderr.on("data", (text) => (log += text));
  await site.kill();
  const { request } = await site.visitor(TRUSTING);
  assert.equal(
    (await request.get(`https://127.0.0.1:${port}/join/game/secret`)).status(),
    502,
  );
  await site.serve();
  proxy.kill("SIGTERM");
  await once(proxy, "close");
  assert.ok(log.includes("exit") && !log.includes("secret"), log);
});

test("under TLS, an unusual port and the path /cc/, everything uses the public address", async (t) => {
  const port = await reservePort();
  const address = `https://127.0.0.1:${port}/cc/`;
  await restart("--public-url", address);
  await nginx(t, documented(port).replace("location / {", "location /cc/ {"));
  const page = await site.visitor(TRUSTING);
  const strays = [];
  page.on(
    "response",
    (response) =>
      (!response.url().startsWith(address) || response.status() >= 400) &&
      strays.push(response.url()),
  );

  for (const path of [
    "learn",
    "puzzle",
    "analysis",
    "watch",
    "table",
    "import",
    "",
  ]) {
    await page.goto(address + path);
    const links = await page
      .locator("a[href], form[action]")
      .evaluateAll((all) => all.map((one) => one.href ?? one.action));
    strays.push(...links.filter((link) => !link.startsWith(address)));
  }
  await page.locator("#play .huge").click();
  await clickMove(page, [6, 14]);
  await page.locator("#moves li").nth(1).waitFor();
  assert.equal(await page.locator("#share-link").inputValue(), page.url());
  assert.ok(
    (
      await page.locator("[property='og:image']").getAttribute("content")
    ).startsWith(address),
  );
  assert.deepEqual(strays, []);
});

/** A server and a relay, behind the documented settings. */
async function withRelay(t) {
  const [port, brokerPort, relayPort] = [
    await reservePort(),
    await reservePort(),
    await reservePort(),
  ];
  const broker = ["--redis", `redis://127.0.0.1:${brokerPort}`];
  await start(
    t,
    /Ready to accept/,
    "redis-server",
    "--bind",
    "127.0.0.1",
    "--port",
    brokerPort,
    "--save",
    "",
  );
  await restart(...broker);
  const relay = await start(
    t,
    /connected/,
    BINARY,
    "relay",
    "--listen",
    `127.0.0.1:${relayPort}`,
    ...broker,
  );
  const spectators =
    /(?<=upstream sternhalma_spectators \{\s*)(server [\d.:]+);/;
  await nginx(
    t,
    documented(port).replace(
      spectators,
      `server 127.0.0.1:${relayPort}; $1 backup;`,
    ),
  );
  return { port, relayPort, relay };
}

test("the documented settings send spectators to a relay, and to the server when the relay has gone", async (t) => {
  const { port, relayPort, relay } = await withRelay(t);
  const [player, spectator] = [
    await play(`https://127.0.0.1:${port}/`),
    await site.visitor(TRUSTING),
  ];
  await live(player);
  await spectator.goto(player.url());
  await says(player, "#watching", "1 watching");
  assert.match(
    await (await fetch(`http://127.0.0.1:${relayPort}/metrics`)).text(),
    /^sternhalma_sockets 1$/m,
  );
  await clickMove(player, [6, 14]);
  await spectator.locator("#moves li").nth(1).waitFor();

  relay.kill("SIGKILL");
  await clickMove(player, [9, 18]);
  await spectator.locator("#moves li").nth(3).waitFor();
});

test("two players, and a spectator on a relay, each read one game in their own language", async (t) => {
  const { port, relayPort } = await withRelay(t);
  const readers = [];
  for (const locale of ["de", "ja", "ru"]) {
    readers.push(
      await site.visitor({
        ...TRUSTING,
        locale,
        baseURL: `https://127.0.0.1:${port}`,
      }),
    );
  }
  const [host, friend, spectator] = readers;
  await openGame(host, { seats: ["me", "open"] });
  await spectator.goto(host.url());
  await live(spectator);
  assert.match(
    await (await fetch(`http://127.0.0.1:${relayPort}/metrics`)).text(),
    /^sternhalma_sockets 1$/m,
  );
  await friend.goto(await host.locator("#waiting input").inputValue());
  await friend.locator(".huge").click();
  for (const player of [host, friend])
    await clickMove(player, briskMove(await nextTurn(player)));
  await api(host, `/games/${gameId(host)}/actions`, { type: "resign" });

  const details = new Set();
  for (const [reader, language] of [
    [host, "de"],
    [friend, "ja"],
    [spectator, "ru"],
  ]) {
    const { result, seats } = await api(
      reader,
      `/games/${gameId(host)}?lang=${language}`,
    );
    await says(reader, "#result-detail", result.detail);
    await says(reader, ".seats", seats[1].label);
    details.add(result.detail).add(seats[1].label);
  }
  assert.equal(details.size, 6);
});
