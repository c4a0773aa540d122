// Becoming a new site's owner, as its host would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAccessible,
  BINARY,
  button,
  PHONE,
  says,
  siteForTests,
} from "./site.js";

const site = siteForTests();

async function look(page, name) {
  await assertAccessible(page, name);
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

test("the link leads through a new account to a site with a name, by invitation, and its backup", async () => {
  const page = await site.visitor();
  await page.goto(
    new URL(execFileSync(BINARY, ["owner"], { cwd: site.folder })).pathname,
  );
  await page.getByRole("link", { name: "First sign in" }).click();
  await page.locator("[action$=sign-up] [name=name]").fill("Ada");
  await page.locator("[action$=sign-up] [name=password]").fill("correct horse");
  await button(page, "Create account").click();
  await page.getByRole("link", { name: "Carry on" }).click();
  await button(page, "Make Ada the owner").dblclick();

  await page.getByLabel("Its name").fill("The Hall family's games room");
  await page.getByLabel("How to reach you").fill("ada@example.org");
  await page.getByLabel("By invitation only").check();
  await button(page, "Save").click();
  const link = await page.getByLabel("Invitation link").inputValue();
  await look(page, "owner");

  const friend = await site.visitor(PHONE);
  await friend.goto("/");
  await says(friend, "main", "This site is by invitation");
  await look(friend, "outsider");
  await friend.goto(link);
  await button(friend, "Play").tap();
  await friend.waitForFunction(() => document.title.startsWith("●"));
  assert.match(await friend.title(), /· The Hall family's games room$/);

  await page.getByLabel("Your password").fill("correct horse");
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  assert.match(
    readFileSync(await (await download).path(), "latin1"),
    /^SQLite format 3/,
  );
  await page.setViewportSize({ width: 740, height: 800 });
  await look(page, "owner-narrow");
  await button(page, "Find").click();
  await page.locator(".lines a").first().click();
  await button(page, "Suspend").waitFor();
  assert.equal(await button(page, "Close the reports").count(), 0);
  await look(page, "owner-player");
});
