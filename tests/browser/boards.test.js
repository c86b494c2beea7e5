// Boards that are not square, unknowns beyond digits, and rules of one's own.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL } from "./puzzles.js";
import { advice, assertAccessible, cell, cellsThat, click, drag, newPage, openGame, origin, press, spoken, verdict } from "./support.js";

const KAKURO = {
  puzzle: "....",
  rules: "shape=3,3 digits=1,9 no-lines holes:r1c1,r1c2,r1c3,r2c1,r3c1",
  constraints: "run=3:r2c2,r2c3 run=7:r3c2,r3c3 run=4:r2c2,r3c2 run=6:r2c3,r3c3",
};

test("a board with holes is played, and its keys and drags pass over them (site too)", async (t) => {
  const page = await openGame(t, KAKURO);
  assert.deepEqual(await cellsThat(page, ""), ["r2c2", "r2c3", "r3c2", "r3c3"]);
  assert.equal(await page.getAttribute("#keypad > :last-child", "aria-label"), "9");
  await assertAccessible(page);
  await press(page, "1", "ArrowLeft", "2", "ArrowUp", "4", "ArrowRight", "3");
  assert.match(await advice(page), /Solved in/);
});

test("on an oblong board from 0, the key 0 is a digit and each cell lies over its picture", async (t) => {
  const page = await openGame(t, { puzzle: ".12120", rules: "shape=2,3 digits=0,2 latin" });
  await press(page, "Shift+Digit0");
  assert.equal(await spoken(page, "r1c1"), "r1c1, empty, corner 0");
  const [box, digit] = await Promise.all([cell(page, "r2c3"), page.locator("#picture .digit").last()].map((it) => it.boundingBox()));
  assert.ok(digit.x > box.x && digit.x + digit.width < box.x + box.width && Math.abs(digit.y - box.y) < box.height / 2);
  await press(page, "0");
  assert.match(await advice(page), /Solved in/);
});

test("hints find a puzzle's doublers by name, and draw them", async (t) => {
  const constraints = "doubled(sum=2):r1c1 doubled(sum=4):r2c4 doubled(sum=8):r3c3";
  const page = await openGame(t, { puzzle: "..3434....434321", rules: "doublers", constraints });
  const rings = () => page.locator("#picture [stroke-width='2.5'] > :not(.answer)").count();
  assert.equal(await rings(), 0);
  while (!/is a doubler/.test(await advice(page))) {
    assert.doesNotMatch(await advice(page), /Solved in/);
    await press(page, "?");
  }
  await click(page, "Take this step");
  await page.reload();
  await page.waitForSelector("#picture svg");
  assert.ok((await rings()) > 0);

  // The digits alone finish it.
  for (const [name, digit] of Object.entries({ r1c1: "1", r1c2: "2", r3c1: "2", r3c2: "1" })) {
    await cell(page, name).click();
    await press(page, digit);
  }
  assert.match(await advice(page), /Solved in/);
});

test("a rule of one's own is written in the editor, mended, drawn and played (site too)", async (t) => {
  const page = await newPage(t);
  await page.goto(`${origin}/#edit&puzzle=${SMALL}`);
  await page.getByLabel("What to place").selectOption("rule");
  await page.fill("#rule-name", "prime line");
  await page.getByLabel("In words").fill("Neighbours on a red line add up to a prime.");
  await page.selectOption("#rule-on", "each 2 cells in a row");
  await page.getByLabel("Drawn as").fill("red line");
  await drag(page, ["r1c1", "r1c2"]);
  await page.getByLabel("Holds").fill("prime(a + )");
  await click(page, "Add");
  assert.match(await page.textContent("#advice.bad"), /mistake at character 11/);

  await page.getByLabel("Holds").fill("prime(a + b)");
  await press(page, "Enter");
  await verdict(page, "Exactly one solution");
  assert.match(await page.textContent("#parts"), /prime line from r1c1 to r1c2/);
  await click(page, "Play");
  await page.getByRole("button", { name: "Check" }).waitFor();
  assert.match(await page.textContent("#legend"), /add up to a prime/);
  await press(page, "2", "ArrowRight", "4");
  assert.ok((await cellsThat(page, "[aria-invalid=true]")).includes("r1c1"));
});
