// Nothing is lost: not to a newer file, a damaged one, the Back button or the browser's housekeeping.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { MEDIUM, SMALL, played } from "./puzzles.js";
import { SITE, click, fileOf, newPage, openFile, openGame, origin, press, saved, shelvedRows, spoken } from "./support.js";

test("a newer file with the same moves brings its hints and its time", async (t) => {
  const { puzzle } = played(SMALL, "r1c1=1");
  const page = await openGame(t, { puzzle });
  const newer = JSON.stringify({ ...JSON.parse(puzzle), hints: 2, milliseconds: 600_000 });
  await openFile(page, "Load", fileOf(newer));
  await page.locator("#hints", { hasText: "2" }).waitFor();
  assert.match(await page.textContent("#time"), /^10:/);
  await openFile(page, "Load", fileOf(puzzle));
  await page.getByText("that game carries on").waitFor();
  assert.equal(await page.textContent("#hints"), "2");
  assert.equal((await shelvedRows(page)).length, 1);
});

test("a damaged saved game is refused, and does not open as its bare puzzle", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  const { puzzle } = played(SMALL, "r1c1=1");
  for (const [sound, damaged] of [['"r1c1":1', '"r1c1":2'], ["pencilmark-game", "pencilmark-gam"], ['"history"', '"hist"']]) {
    await openFile(page, "Open a file…", fileOf(puzzle.replace(sound, damaged)));
    await page.locator("dialog[open]", { hasText: "saved game is damaged" }).waitFor();
    await click(page, "Close");
  }
});

test("everything is imported and exported, and the browser is asked to keep it (site too)", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.wasAsked = true)));
  await page.goto(origin);
  const imports = async (file, words) => {
    await openFile(page, "Import…", file);
    await page.locator("dialog[open]", { hasText: words }).waitFor();
    await click(page, "Close");
  };
  const frozen = "fixtures/web/backup-v3.json";
  const text = readFileSync(frozen, "utf8");
  await imports(fileOf(text.slice(0, -40)), "damaged");
  await imports(frozen, "4 items");
  await imports(frozen, "0 items");
  assert.ok(await page.evaluate(() => globalThis.wasAsked));
  assert.deepEqual(JSON.parse(readFileSync(await saved(page, "Export everything"), "utf8")), JSON.parse(text));
  await page.getByText("Next: Hidden single").waitFor();

  await page.getByText("Marked").click();
  assert.equal(await spoken(page, "r1c1"), "r1c1, empty, corner 2, green");
  await press(page, "z", "1");
  await shelvedRows(page);
  await imports(frozen, "1 item,");
  assert.equal(await page.locator("#shelved li", { hasText: "Marked" }).count(), 2);
});

test("Back closes a dialog, which then does nothing", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c1=1"));
  await shelvedRows(page);
  await page.click("#shelved a");
  await click(page, "Restart");
  await page.goBack();
  await page.waitForSelector("#welcome:focus");
  assert.equal(await page.locator("dialog[open]").count(), 0);
  await page.goForward();
  await page.waitForSelector("#game:not([hidden])");
  assert.equal(await spoken(page, "r1c1"), "r1c1, 1");
});

test("a slow screen does not open after Back", { skip: SITE && "it has no requests to hold up" }, async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await page.route("**/walkthrough", () => {});
  await click(page, "Walkthrough");
  await page.waitForSelector("dialog[open] progress");
  await Promise.all([page.waitForEvent("requestfailed"), page.goBack()]);
  await page.waitForSelector("[role=gridcell]:focus");
  assert.equal(await page.locator("dialog[open], #walkthrough:not([hidden])").count(), 0);
});
