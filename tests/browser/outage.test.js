// The server stops answering for a while.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MEDIUM } from "./puzzles.js";
import { SITE, advice, click, openGame, press, spoken } from "./support.js";

const skip = SITE && "the static site has no server";

test("a move that can't reach the server is reported, and is played before the next", { skip }, async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await press(page, "4");
  await page.context().setOffline(true);
  await press(page, "8");
  assert.match(await advice(page), /The server is not answering/);
  await page.context().setOffline(false);
  await press(page, "ArrowRight", "7");
  assert.deepEqual([await spoken(page, "r1c2"), await spoken(page, "r1c3")], ["r1c2, 8", "r1c3, 7"]);
});

test("a request that hangs is reported, and can be sent again", { skip }, async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await page.clock.install();
  await page.route("**/game/play", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/game/play"), page.keyboard.press("4")]);
  await page.clock.fastForward(4000);
  assert.match(await advice(page), /No answer yet.*1 move waiting/);
  await click(page, "Try again");
  assert.equal(await spoken(page, "r1c2"), "r1c2, 4");
});

test("a row of Continue that failed to open works once the server is back", { skip }, async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await page.getByRole("link", { name: "New game" }).click();
  await page.context().setOffline(true);
  await page.click("#shelved a");
  await page.getByText("The server is not answering").waitFor();
  await click(page, "Close");
  await page.context().setOffline(false);
  await page.click("#shelved a");
  await page.waitForSelector("#picture svg");
});
