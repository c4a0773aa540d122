// `--domain`, against an authority on loopback. No real one is ever asked.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { connect } from "node:tls";
import { Authority, eventually } from "./authority.js";
import { reservePort } from "./ports.js";
import {
  BINARY,
  briskMove,
  clickMove,
  DESKTOP,
  live,
  says,
  Site,
} from "./site.js";

/** Browsers find any name under `localhost` on loopback by themselves. */
const DOMAIN = "games.localhost";

async function hosted(
  context,
  { isPortClosed = false, seconds, hasRecord = true } = {},
) {
  const [site, authority] = [new Site(), new Authority()];
  const [port, plainPort, closedPort] = await Promise.all(
    [0, 1, 2].map(reservePort),
  );
  context.after(() => Promise.all([authority.stop(), site.stop()]));
  await authority.start(site.folder, {
    tlsPort: isPortClosed ? closedPort : port,
    seconds,
    hasRecord,
  });
  site.url = `https://127.0.0.1:${port}`;
  site.flags.push("--domain", DOMAIN, "--acme-directory", authority.directory);
  site.flags.push("--redirect-from", `127.0.0.1:${plainPort}`);
  await site.start();

  /** It fails unless the authority's root vouches for the name. */
  async function serialNumber() {
    const socket = connect({
      host: "127.0.0.1",
      port,
      servername: DOMAIN,
      ca: authority.root,
    });
    await once(socket, "secureConnect");
    const { serialNumber } = socket.getPeerCertificate();
    socket.destroy();
    return serialNumber;
  }
  return { site, authority, port, plainPort, serialNumber };
}

test("a game goes on over one wss socket while its certificate is renewed", async (context) => {
  const { site, port, plainPort, serialNumber } = await hosted(context, {
    seconds: 30,
  });
  await eventually(serialNumber);
  const origin = `https://${DOMAIN}:${port}`;
  const redirect = await fetch(`http://127.0.0.1:${plainPort}/rules?lang=sv`, {
    redirect: "manual",
  });
  assert.equal(redirect.headers.get("location"), `${origin}/rules?lang=sv`);

  const page = await site.visitor({
    ...DESKTOP,
    baseURL: origin,
    ignoreHTTPSErrors: true,
  });
  const sockets = [];
  page.on(
    "websocket",
    (socket) => socket.url().includes("/games/") && sockets.push(socket),
  );
  await page.goto("/");
  await page.locator("#play .huge").click();
  await live(page);
  assert.ok(
    (await page.context().cookies()).find(({ name }) => name === "sternhalma")
      .secure,
  );
  const move = async (number) => {
    const state = await page.evaluate(async () =>
      (
        await fetch(location.pathname.replace("/game/", "/api/v1/games/"))
      ).json(),
    );
    await clickMove(page, briskMove(state));
    await page
      .locator("#moves li")
      .nth(2 * number - 1)
      .waitFor();
  };
  await move(1);
  const first = await eventually(serialNumber);
  await eventually(async () => (await serialNumber()) !== first);
  await move(2);
  assert.deepEqual(
    sockets.map((socket) => [
      socket.url().startsWith(`wss://${DOMAIN}`),
      socket.isClosed(),
    ]),
    [[true, false]],
  );
  await page.goto("/table");
  await page.locator(".table-form .huge").click();
  await says(page, "#waiting", "Invite");
  assert.ok(
    (await page.locator("#waiting input").inputValue()).startsWith(
      `${origin}/join/`,
    ),
  );
  assert.deepEqual(site.faults, []);
});

test("a restart serves the same certificate at once, and asks for none", async (context) => {
  const { site, authority, serialNumber } = await hosted(context);
  await eventually(() => site.log.includes("got a certificate"));
  const before = await serialNumber();
  await site.kill();
  await site.serve();
  assert.equal(await serialNumber(), before);
  assert.equal(authority.orders, 1);
});

test("a closed port is explained, and restarts place only four orders an hour", async (context) => {
  const { site, authority } = await hosted(context, { isPortClosed: true });
  for (let start = 1; start <= 4; start++) {
    await eventually(() => site.log.split("port 443 is open").length > start);
    await site.kill();
    await site.serve();
  }
  await eventually(() => site.log.includes("allows no more yet"));
  assert.equal(authority.orders, 4);
});

test("a wrong name is explained", async (context) => {
  const { site } = await hosted(context, { hasRecord: false });
  await eventually(() => site.log.includes("can't use this name"));
  for (const domain of [
    "https://games.example.org",
    "192.168.1.20",
    "*.example.org",
  ]) {
    const { stderr } = spawnSync(BINARY, ["--domain", domain], {
      cwd: site.folder,
    });
    assert.match(String(stderr), /it should look like games\.example\.org/);
  }
});
