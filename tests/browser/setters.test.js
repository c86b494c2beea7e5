// Setters' puzzles: fog, and rules that were not read.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { nameOf } from "./puzzles.js";
import { PHONE, advice, assertAccessible, cell, click, openGame, press, settled, spoken } from "./support.js";

const SOLUTION = "1243342141322314";

function source(name) {
  return { puzzle: readFileSync(`fixtures/web/${name}.json`, "utf8") };
}

function fogged(page) {
  return page.locator('[role=gridcell][aria-label*="in fog"]').count();
}

async function enter(page, name, digit) {
  await cell(page, name).click();
  await press(page, digit);
}

test("fog hides clues from the eye and the ear until a right digit lifts it", async (t) => {
  const page = await openGame(t, source("fog"));
  await click(page, "Auto notes");
  assert.equal(await fogged(page), 12);
  assert.equal(await spoken(page, "r4c1"), "r4c1, empty, in fog, notes 1 2 3 4");
  assert.equal(await spoken(page, "r4c3"), "r4c3, empty, in fog, notes 1 2 3 4");
  assert.equal(await page.locator("#picture .digit, #picture .cage").count(), 0);
  await assertAccessible(page);

  // It repeats a hidden given, which must not show as a conflict.
  await enter(page, "r4c2", "2");
  assert.equal(await fogged(page), 12);
  assert.equal(await cell(page, "r4c2").getAttribute("aria-invalid"), "false");

  await enter(page, "r4c2", "3");
  assert.equal(await spoken(page, "r4c1"), "r4c1, 2, given");
  assert.equal(await page.locator("#picture .cage").count(), 1);
  await page.reload();
  await page.waitForSelector("#picture svg");
  assert.equal(await fogged(page), 6);
  await click(page, "Undo");
  assert.equal(await fogged(page), 12);
});

test("a fog puzzle is played by hints to the end, and its walkthrough lifts the fog", async (t) => {
  const page = await openGame(t, source("fog"), PHONE);
  for (let presses = 0; !/Solved in/.test(await advice(page)); presses += 1) {
    assert.ok(presses < 200, await advice(page));
    await page.click("#hint");
    await settled(page);
  }
  assert.equal(await page.locator("#picture .fog").count(), 0);

  await page.getByRole("button", { name: "Walkthrough" }).click();
  await page.waitForSelector("li[aria-current]");
  const fog = page.locator("figure svg > :not(.off) .fog");
  assert.ok((await fog.count()) > 0);
  await page.keyboard.press("End");
  assert.equal(await fog.count(), 0);
});

test("a puzzle with an unread rule shows its setter's words and shapes, and is checked by the solution", async (t) => {
  const page = await openGame(t, source("drawn"), { colorScheme: "dark" });
  assert.equal(await page.textContent("#label"), "Own Rules");
  assert.equal(await page.textContent("#credit"), "Own Rules by <i>Pencilmark</i>");
  assert.match(await page.textContent("#legend"), /along the <b>blue<\/b> line.*two nearest digits\./);
  assert.deepEqual(await page.locator("#picture .drawn").allTextContents(), ["4", "<script>&"]);
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, drawn: blue line");
  await assertAccessible(page);

  await enter(page, "r1c1", "2");
  await click(page, "Hint");
  assert.match(await advice(page), /^Hints are off, since a rule may be missing: 1 blue line/);
  assert.equal(await page.textContent("#hints"), "0");
  await click(page, "Check");
  assert.match(await advice(page), /1 wrong digit: r1c1/);

  for (const [index, digit] of [...SOLUTION].entries()) await enter(page, nameOf(index, 4), digit);
  assert.match(await advice(page), /Solved in/);
});

test("a tap names the rule of a group, which turns hints on and keeps the player's digits", async (t) => {
  const page = await openGame(t, source("drawn"), PHONE);
  const correct = async (group, meaning) => {
    await page.getByRole("button", { name: group }).tap();
    await page.getByLabel("Meaning").selectOption(meaning);
    await page.getByRole("button", { name: "Read them so" }).tap();
    await page.getByRole("button", { name: group }).waitFor({ state: "detached" });
  };
  await enter(page, "r4c4", "4");
  await correct("1 blue line: not read", "thermo");
  await correct("1 number outside: not read", "decoration");
  await page.reload();
  await page.getByRole("button", { name: "1 blue line: thermo" }).waitFor();
  assert.equal(await spoken(page, "r4c4"), "r4c4, 4");
  assert.match(await spoken(page, "r1c2"), /the thermo from r1c1 to r1c3/);
  await click(page, "Hint");
  assert.match(await advice(page), /^Hint 1 of 3/);
});

test("with no solution from the setter, a check claims no more than it knows", async (t) => {
  const { puzzle } = source("drawn");
  const page = await openGame(t, { puzzle: puzzle.replace(`"solution":"${SOLUTION}",`, "") });
  await enter(page, "r1c1", "2");
  await click(page, "Check");
  assert.match(await advice(page), /^No conflicts\. There is no solution to compare 1 digit with/);
});
