// Debian's pebble, a real ACME authority, and its name server, both on loopback.

import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { reservePort } from "./ports.js";

/** Asks again and again until there is an answer. */
export async function eventually(ask) {
  const signal = AbortSignal.timeout(Number(process.env.PATIENCE ?? 120_000));
  for (;;) {
    const answer = await Promise.resolve()
      .then(ask)
      .catch(() => {});
    if (answer) return answer;
    await pause(50, null, { signal });
  }
}

export class Authority {
  children = [];
  log = "";

  /**
   * A name with a record leads to loopback, where it checks `tlsPort`. It writes
   * `trusted.crt` in `folder`, for the server to trust it by.
   */
  async start(folder, { tlsPort, seconds = 3600, hasRecord }) {
    const [port, management, dns, unused] = await Promise.all(
      [0, 1, 2, 3].map(reservePort),
    );
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout pebble.key -out trusted.crt " +
      "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    execFileSync("openssl", request.split(" "), {
      cwd: folder,
      stdio: "ignore",
    });
    const pebble = {
      listenAddress: `127.0.0.1:${port}`,
      managementListenAddress: `127.0.0.1:${management}`,
      certificate: "trusted.crt",
      privateKey: "pebble.key",
      tlsPort,
      certificateValidityPeriod: seconds,
    };
    writeFileSync(join(folder, "pebble.json"), JSON.stringify({ pebble }));
    const off = ["http01", "https01", "tlsalpn01", "defaultIPv6"].map(
      (flag) => `-${flag}=`,
    );
    if (!hasRecord) off.push("-defaultIPv4=");
    this.run(folder, "pebble-challtestsrv", [
      `-dns01=127.0.0.1:${dns}`,
      `-management=127.0.0.1:${unused}`,
      ...off,
    ]);
    await eventually(() => fetch(`http://127.0.0.1:${unused}/`));
    this.run(folder, "pebble", [
      "-config=pebble.json",
      `-dnsserver=127.0.0.1:${dns}`,
    ]);
    const ca = readFileSync(join(folder, "trusted.crt"));
    const read = (url) =>
      new Promise((resolve, reject) =>
        get(url, { ca }, resolve).on("error", reject),
      ).then(text);
    this.directory = `https://127.0.0.1:${port}/dir`;
    await eventually(() => read(this.directory));
    this.root = await eventually(() =>
      read(`https://127.0.0.1:${management}/roots/0`),
    );
  }

  run(cwd, program, flags) {
    const env = {
      ...process.env,
      PEBBLE_VA_NOSLEEP: "1",
      PEBBLE_WFE_NONCEREJECT: "0",
    };
    const child = spawn(program, flags, {
      cwd,
      env,
      stdio: ["ignore", "pipe", "ignore"],
    });
    child.stdout.on("data", (chunk) => (this.log += chunk));
    this.children.push(child);
  }

  get orders() {
    return this.log.split("Added order").length - 1;
  }

  stop() {
    this.children.forEach((child) => child.kill("SIGKILL"));
  }
}
