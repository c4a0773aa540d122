// Watching many games at once, and one player from game to game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, gameId, live, openGame, says, siteForTests } from "./site.js";

const site = siteForTests();

test("a spectator follows a player to their next listed game, and past an unlisted one", async () => {
  const [player, friend] = [await site.visitor(), await site.visitor()];
  await openGame(player, { seats: ["me", "level:1"] });
  await friend.goto(player.url());
  await friend.getByRole("link", { name: /^Follow/ }).click();
  await says(friend, "#note", "You are following");
  await api(player, `/games/${gameId(player)}/actions`, { type: "resign" });
  await says(friend, "#result", "Their next game will open here");

  const { id } = await api(player, "/games", { seats: ["me", "level:2"] });
  await api(player, "/games", { seats: ["me", "level:3"], listed: false });
  await friend.waitForURL(new RegExp(`${id}\\?follow=`));
  await live(friend);
  assert.match(await friend.title(), /Duckling/);
  await api(player, `/games/${id}/actions`, { type: "resign" });
});
