// What the server posts to a push service, and what it makes of the answers.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createECDH } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE, PushService } from "./push_service.js";
import {
  api,
  BINARY,
  briskMove,
  live,
  siteForTests,
  withResolvers,
} from "./site.js";

const service = new PushService();
const otherService = new PushService();
const site = siteForTests(async (site) => {
  await service.serveFor(site);
  await otherService.serveBeside(service);
});

/** A guest who takes notices in this language. */
async function subscriber(language = "en", at = service) {
  const page = await site.visitor();
  const inbox = await at.newInbox();
  await api(page, "/guests", {});
  await api(page, `/push?lang=${language}`, inbox.subscription);
  return { page, inbox };
}

/** The host has had the notice that the table is full. */
async function table(host, friend, clock = { days: 1 }) {
  const { id, invite } = await api(host.page, "/games", {
    seats: ["me", "open"],
    clock,
  });
  await api(friend.page, `/games/${id}/seats`, { invite });
  assert.equal((await host.inbox.next()).tag, id);
  return id;
}

async function move({ page }, id) {
  const state = await api(page, `/games/${id}`);
  await api(page, `/games/${id}/actions`, {
    type: "move",
    seq: state.seq,
    path: briskMove(state),
  });
}

const sql = (text) =>
  execFileSync("sqlite3", [
    "-cmd",
    ".timeout 5000",
    join(site.folder, "sternhalma.db"),
    text,
  ]);

/** Waits until a query of the database gives 1. */
async function until(query) {
  const signal = AbortSignal.timeout(PATIENCE);
  while (String(sql(query)).trim() !== "1") {
    assert.ok(!signal.aborted, `this never came true: ${query}`);
    await pause(20);
  }
}

const queueIsEmpty = () => until("SELECT count(*) = 0 FROM notices");

/** Picks a subscriber's rows. */
const own = ({ inbox }) => `endpoint = '${inbox.subscription.endpoint}'`;

/**
 * Two notices to others, one after the other, show that the sender has been all
 * the way round.
 */
async function letQueueBeLookedAt() {
  const [one, other] = [await subscriber(), await subscriber()];
  await table(one, other);
  await table(other, one);
}

/**
 * Gives a subscriber so many more browsers, whose notices all come to the one
 * inbox.
 */
function addBrowsers(subscriber, count) {
  sql(`CREATE TEMP TABLE copies AS SELECT value, randomblob(32) AS hash FROM generate_series(1, ${count});
       INSERT INTO tokens (hash, player, created_at)
       SELECT copies.hash, player, created_at FROM copies, tokens JOIN subscriptions ON token = tokens.hash
       WHERE ${own(subscriber)};
       INSERT INTO subscriptions (token, endpoint, p256dh, auth, language, site)
       SELECT hash, endpoint || '?copy=' || value, p256dh, auth, language, site FROM copies, subscriptions
       WHERE ${own(subscriber)}`);
}

const removeAddedBrowsers = () =>
  sql(
    "PRAGMA foreign_keys = ON; DELETE FROM subscriptions WHERE endpoint LIKE '%?copy=%'",
  );

/**
 * Starts the server again, and gives a list that fills with the lines of its
 * log.
 */
async function restartWithLog() {
  const { spawnargs } = site.server;
  await site.kill();
  const env = {
    ...process.env,
    SSL_CERT_FILE: join(site.folder, "trusted.crt"),
    NO_PROXY: "127.0.0.1",
  };
  site.server = spawn(BINARY, spawnargs.slice(1), { cwd: site.folder, env });
  const log = [];
  createInterface(site.server.stderr).on("line", (line) => log.push(line));
  await once(site.server.stdout, "data");
  return log;
}

test("a notice is signed, encrypted and in its player's language, and comes only in a slow game", async () => {
  const [host, friend] = [await subscriber(), await subscriber("zh-Hans")];
  const fast = await table(host, friend, { initial: 600 });
  await move(host, fast);
  const id = await table(host, friend);
  await move(host, id);
  const { title, lang, url, tag } = await friend.inbox.next();
  assert.deepEqual(
    [title, lang, url, tag],
    ["轮到你了", "zh-Hans", `${site.url}/game/${id}`, id],
  );

  // Left alone, the fast game would end amid the slow one's notices.
  await api(host.page, `/games/${fast}/actions`, { type: "resign" });
  assert.equal((await friend.inbox.next()).tag, fast);
  await queueIsEmpty();
  await site.letPass(19);
  assert.match((await friend.inbox.next()).title, /时间快用完了/);
  await queueIsEmpty();
  await site.letPass(6);
  assert.equal((await host.inbox.next()).title, "Game called off");
  await queueIsEmpty();
});

test("a shared device takes the notices of each of its guests, whoever has it", async () => {
  const [mia, friend] = [await subscriber(), await subscriber()];
  const id = await table(friend, mia);
  await mia.page.request.post(`${site.url}/who/new`, {
    form: { nickname: "Leo" },
  });
  assert.equal((await api(mia.page, "/device/player")).nickname, "Leo");
  await api(mia.page, "/push", mia.inbox.subscription);
  await move(friend, id);
  const notice = await mia.inbox.next();
  assert.deepEqual([notice.tag, notice.title], [id, "Your turn"]);
});

test("nothing goes to someone who is looking at the game, until their page is hidden", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  await friend.page.goto(`/game/${id}`);
  await live(friend.page);
  await move(host, id);
  await queueIsEmpty();
  assert.deepEqual(friend.inbox.unread, []);

  await move(friend, id);
  const saysSo = friend.page.waitForEvent("websocket").then(async (socket) => {
    assert.match(socket.url(), /hidden=true/);
    await socket.waitForEvent("framereceived", ({ payload }) =>
      payload.includes('"type":"state"'),
    );
  });
  await friend.page.addInitScript(() =>
    Object.defineProperty(document, "hidden", { value: true }),
  );
  await Promise.all([saysSo, friend.page.reload()]);
  await move(host, id);
  assert.equal((await friend.inbox.next()).title, "Your turn");
});

test("a service that hangs holds up no move, and one that asks for time gets it and then one notice, across a restart", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  let answer;
  friend.inbox.answers.push(new Promise((resolve) => (answer = resolve)));
  await move(host, id);
  await friend.inbox.next();
  for (const mover of [friend, host, friend, host]) await move(mover, id);
  answer([429, { "retry-after": "7200" }]);
  await until("SELECT count(*) FROM subscriptions WHERE failures = 1");

  await site.letPass(1);
  // The host's notice shows that the queue has been looked at.
  await table(host, await subscriber());
  assert.deepEqual(friend.inbox.unread, []);
  await site.letPass(1.1);
  await queueIsEmpty();
  assert.equal(friend.inbox.unread.length, 1);
});

test("a redirect is not followed, a failure is tried again, and a dead subscription is dropped", async () => {
  const [host, friend, elsewhere] = [
    await subscriber(),
    await subscriber(),
    await service.newInbox(),
  ];
  const id = await table(host, friend);
  friend.inbox.answers.push(
    [307, { location: elsewhere.subscription.endpoint }],
    [503, { "retry-after": "1" }],
    [410],
  );
  await move(host, id);
  await queueIsEmpty();
  for (const mover of [friend, host]) await move(mover, id);
  await until(
    `SELECT count(*) = 0 FROM subscriptions WHERE endpoint = '${friend.inbox.subscription.endpoint}'`,
  );
  assert.deepEqual(
    [friend.inbox.unread.length, elsewhere.unread.length],
    [3, 0],
  );
});

test("a notice that has gone out is not sent again while the database refuses to forget it", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  await queueIsEmpty();
  sql(
    "CREATE TRIGGER refuse BEFORE DELETE ON notices BEGIN SELECT raise(FAIL, 'no'); END",
  );
  await move(host, id);
  await friend.inbox.next();
  await letQueueBeLookedAt();
  sql("DROP TRIGGER refuse");
  await queueIsEmpty();
  assert.deepEqual(friend.inbox.unread, []);
});

for (const count of [64, 3000]) {
  test(`behind ${count} notices for a service that hangs, another service's arrives`, async (t) => {
    const [host, friend] = [await subscriber(), await subscriber()];
    const [otherHost, otherFriend] = [
      await subscriber("en", otherService),
      await subscriber("en", otherService),
    ];
    const id = await table(host, friend);
    const otherId = await table(otherHost, otherFriend);
    const hanging = withResolvers();
    friend.inbox.answers = Array(count).fill(hanging.promise);
    addBrowsers(friend, count - 1);
    t.after(async () => {
      removeAddedBrowsers();
      hanging.resolve([201]);
      await queueIsEmpty();
    });
    await move(host, id);
    await friend.inbox.next();

    await move(otherHost, otherId);
    assert.equal((await otherFriend.inbox.next()).tag, otherId);
    assert.equal(friend.inbox.abandoned, 0);
  });
}

test("one notice that hangs holds up no other browser's at the same service", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  const hanging = withResolvers();
  friend.inbox.answers.push(hanging.promise);
  await move(host, id);
  await friend.inbox.next();
  await move(friend, id);
  await host.inbox.next();
  assert.equal(friend.inbox.abandoned, 0);
  hanging.resolve([201]);
});

test("the outcomes of many notices share a transaction", async (t) => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  await queueIsEmpty();
  addBrowsers(friend, 7);
  t.after(removeAddedBrowsers);
  const countLeft = `SELECT count(*) FROM notices WHERE game = '${id}'`;
  const refuse = (when) =>
    sql(`BEGIN IMMEDIATE; DROP TRIGGER IF EXISTS refuse;
         CREATE TRIGGER refuse BEFORE DELETE ON notices WHEN ${when} BEGIN SELECT raise(FAIL, 'no'); END; COMMIT`);
  refuse("true");
  await move(host, id);
  for (let count = 0; count < 8; count++) await friend.inbox.next();
  await letQueueBeLookedAt();

  // Only the last is refused now, which keeps all that share its transaction.
  refuse(`(${countLeft}) = 1`);
  await letQueueBeLookedAt();
  const left = Number(sql(`${countLeft}; DROP TRIGGER refuse`));
  await queueIsEmpty();
  assert.ok(left > 1);
});

test("a turn's notice waits while its player looks at the game, holds up no other, and comes when they leave", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  const otherId = await table(host, friend);
  // The first move's notice is held in the queue until the friend is looking.
  sql(`UPDATE subscriptions SET not_before = 1e15 WHERE ${own(friend)}`);
  await move(host, id);
  await friend.page.goto(`/game/${id}`);
  await live(friend.page);
  const queuedAt = Number(
    sql(`SELECT queued_at FROM notices WHERE ${own(friend)}`),
  );
  sql(`UPDATE subscriptions SET not_before = 0 WHERE ${own(friend)}`);
  await until(
    `SELECT queued_at > ${queuedAt} FROM notices WHERE ${own(friend)}`,
  );

  await move(host, otherId);
  assert.equal((await friend.inbox.next()).tag, otherId);
  await friend.page.goto("/rules");
  assert.equal((await friend.inbox.next()).tag, id);
});

test("news that its player is looking at is dropped", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const { id, invite } = await api(host.page, "/games", {
    seats: ["me", "open"],
    clock: { days: 1 },
  });
  sql(`UPDATE subscriptions SET not_before = 1e15 WHERE ${own(host)}`);
  await api(friend.page, `/games/${id}/seats`, { invite });
  await host.page.goto(`/game/${id}`);
  await live(host.page);
  sql(`UPDATE subscriptions SET not_before = 0 WHERE ${own(host)}`);
  await queueIsEmpty();
  assert.deepEqual(host.inbox.unread, []);
});

test("a turn is urgent, and a result is not", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  await move(host, id);
  assert.equal((await friend.inbox.next()).headers.urgency, "high");
  await move(friend, id);
  await host.inbox.next();
  await api(host.page, `/games/${id}/actions`, { type: "resign" });
  assert.equal((await friend.inbox.next()).headers.urgency, "normal");
  await queueIsEmpty();
});

test("a notice that Windows throttles is tried again", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  friend.inbox.answers.push([406]);
  await move(host, id);
  await friend.inbox.next();
  await until(`SELECT failures FROM subscriptions WHERE ${own(friend)}`);
  await site.letPass(0.1);
  assert.equal((await friend.inbox.next()).tag, id);
});

test("a notice whose topic Apple refuses is sent without one", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  const id = await table(host, friend);
  friend.inbox.answers.push([400, {}, '{"reason":"BadWebPushTopic"}']);
  await move(host, id);
  assert.ok((await friend.inbox.next()).headers.topic);
  assert.equal((await friend.inbox.next()).headers.topic, undefined);
});

test("a service's reason for a refusal is logged, and the endpoint's secret is not", async () => {
  await queueIsEmpty();
  const log = await restartWithLog();
  const [host, friend] = [await subscriber(), await subscriber()];
  const { endpoint } = host.inbox.subscription;
  host.inbox.answers.push([
    403,
    {},
    `{"reason":"BadJwtToken","for":"${endpoint}"}`,
  ]);
  host.inbox.answers.push([400, { "x-wns-error-description": "Bad channel" }]);
  await table(host, friend);
  await table(host, friend);
  await queueIsEmpty();
  assert.match(log.join(), /BadJwtToken.*Bad channel/);
  assert.ok(!log.join().includes(endpoint));
});

test("a topic is the same for one game in one browser, and for nothing else", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  async function topicAfter(mover, id, { inbox }) {
    await move(mover, id);
    return (await inbox.next()).headers.topic;
  }
  const id = await table(host, friend);
  const first = await topicAfter(host, id, friend);
  const hosts = await topicAfter(friend, id, host);
  assert.equal(await topicAfter(host, id, friend), first);
  const ofOtherGame = await topicAfter(host, await table(host, friend), friend);
  assert.equal(new Set([first, hosts, ofOtherGame]).size, 3);
});

test("the contact that a notice is signed with is one that Apple takes, whatever the site is called", async () => {
  const [host, friend] = [await subscriber(), await subscriber()];
  for (const address of [
    "http://localhost:8080",
    "https://pi.local",
    "https://games.example.org/cc",
  ]) {
    sql(`UPDATE subscriptions SET site = '${address}' WHERE ${own(host)}`);
    await table(host, friend);
  }
  assert.ok(
    [...service.tokens.values()].some(
      ({ sub }) => sub === "https://games.example.org",
    ),
  );
});

test("the site's key is stored as its bare number, as in every database so far", async () => {
  const keys = createECDH("prime256v1");
  keys.setPrivateKey(
    String(sql("SELECT hex(secret) FROM push_key")).trim(),
    "hex",
  );
  assert.equal(
    (await api(await site.visitor(), "/push")).key,
    keys.getPublicKey("base64url"),
  );
});

test("only a listed service over HTTPS, with real keys, can be subscribed to", async () => {
  const { page, inbox } = await subscriber();
  const { endpoint, keys } = inbox.subscription;
  for (const [subscription, cause] of [
    [
      { endpoint: endpoint.replace("https", "http"), keys },
      /unknown_push_service/,
    ],
    [
      { endpoint: site.url.replace("http", "https"), keys },
      /unknown_push_service/,
    ],
    [{ endpoint, keys: { ...keys, p256dh: keys.auth } }, /bad_push_keys/],
  ]) {
    await assert.rejects(api(page, "/push", subscription), cause);
  }
});

test("both players of a round of days are told of their game, and a member of an invitation", async () => {
  const members = [await subscriber(), await subscriber()];
  const [{ page: organiser }, friend] = members;
  const { id, invite } = await api(organiser, "/clubs", { name: "Family" });
  const places = [];
  for (const [index, { page }] of members.entries()) {
    const name = ["Ada", "Ben"][index];
    places.push(await api(page, `/clubs/${id}/members`, { invite, name }));
  }
  const tournament = await api(organiser, `/clubs/${id}/tournaments`, {
    clock: { days: 3 },
  });
  const { rounds } = await api(
    organiser,
    `/tournaments/${tournament.id}/rounds`,
    { number: 1 },
  );
  for (const { inbox } of members) {
    const { title, tag } = await inbox.next();
    assert.deepEqual(
      [title, tag],
      ["The next round has begun", rounds[0].pairings[0].game],
    );
  }
  await api(organiser, `/clubs/${id}/members/${places[1].id}/invitation`, {});
  assert.equal((await friend.inbox.next()).title, "Ada invites you");
});
