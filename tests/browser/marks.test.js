// Selecting many cells, the kinds of mark, and highlighting.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MEDIUM, SMALL, played, run, sample } from "./puzzles.js";
import { PHONE, cell, cellsThat, click, drag, openFile, openGame, press, saved, settled, spoken } from "./support.js";

const selected = (page) => cellsThat(page, "[aria-selected=true]");

test("cells are selected by dragging, Shift, Ctrl and the keys", async (t) => {
  const page = await openGame(t, { puzzle: SMALL });
  await drag(page, ["r1c1", "r1c3", "r3c1"]);
  assert.deepEqual(await selected(page), ["r1c1", "r1c2", "r1c3", "r2c2", "r3c1"]);
  await cell(page, "r1c2").click({ modifiers: ["Control"] });
  await cell(page, "r4c4").click({ modifiers: ["Shift"] });
  await press(page, "Shift+ArrowLeft", "Control+ArrowLeft");
  assert.deepEqual(await selected(page), ["r1c1", "r1c3", "r2c2", "r3c1", "r4c2", "r4c3", "r4c4"]);
  await press(page, "Control+i");
  assert.equal((await selected(page)).length, 9);
  await press(page, "Control+a");
  assert.equal((await selected(page)).length, 16);
  await press(page, "Escape");
  assert.deepEqual(await selected(page), []);
  await cell(page, "r2c1").dblclick();
  assert.deepEqual(await selected(page), ["r2c1", "r3c3"]);
});

test("marks and colours go in many cells as one move, and last through a reload and the shell (site too)", async (t) => {
  const page = await openGame(t, { puzzle: SMALL });
  await drag(page, ["r2c1", "r1c1", "r1c2"]);
  await press(page, "Shift+Digit3", "Control+Digit1", "c", "2", "Control+Shift+Digit4", "v", "1");
  const marked = ["r1c2, empty, notes 1 2, corner 3, red, green", "r2c1, 3, given, red, green"];
  const shown = async () => [await spoken(page, "r1c2"), await spoken(page, "r2c1")];
  assert.deepEqual(await shown(), marked);

  await page.reload();
  await page.waitForSelector("#colour[aria-pressed=true]");
  const file = await saved(page, "Save");
  assert.match(run(["repl"], `load ${file}\nundo\nsave ${file}\n`), /12\^3.*Colour 4: r1c1 r1c2 r2c1/s);
  await openFile(page, "Load", file);
  await page.waitForSelector("#digit[aria-pressed=true]");
  await press(page, "Control+y");
  assert.deepEqual(await shown(), marked);

  // A mark goes where it is missing before it goes away, and Erase starts with the mode's own.
  await drag(page, ["r1c2", "r1c3"]);
  await press(page, "Control+Digit1");
  assert.deepEqual(await cellsThat(page, "[aria-label*='notes 1']"), ["r1c1", "r1c2", "r1c3"]);
  await press(page, "Control+Digit1", "x", "Delete");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 2, red, green");
  await press(page, "Delete", "Delete");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty");
});

test("a finger selects by dragging, and by taps with Many", async (t) => {
  const page = await openGame(t, { puzzle: SMALL }, PHONE);
  await drag(page, ["r1c1", "r1c3"], { byTouch: true });
  await page.tap("#many");
  for (const name of ["r4c4", "r1c2"]) await cell(page, name).tap();
  for (const button of ["#corner", "#keypad > :nth-child(2)"]) await page.tap(button);
  await settled(page);
  assert.deepEqual(await cellsThat(page, "[aria-label$='corner 2']"), ["r1c1", "r1c3", "r4c4"]);
});

test("a digit is highlighted with its marks, from a cell or for as long as one likes", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c3+34 r4c2^3 r4c4+4"));
  const lit = async () => [await cellsThat(page, ".twin"), await page.locator("#picture .lit").allTextContents()];
  await cell(page, "r2c1").click();
  assert.deepEqual(await lit(), [["r2c1", "r3c3"], ["3", "3"]]);
  await press(page, "h", "4", "ArrowUp");
  assert.deepEqual(await lit(), [["r2c2"], ["4", "4"]]);
  await press(page, "h");
  assert.deepEqual(await lit(), [[], []]);
});

test("an enlarged board scrolls to what Check and Undo are about", async (t) => {
  const page = await openGame(t, played(MEDIUM, "r9c9=4"), PHONE);
  const isInFrame = async (name) => {
    const [frame, box] = await Promise.all([page.locator("#board").boundingBox(), cell(page, name).boundingBox()]);
    return box.x + box.width <= frame.x + frame.width + 1 && box.y + box.height <= frame.y + frame.height + 1;
  };
  await click(page, "Zoom");
  for (const button of ["Check", "Undo"]) {
    await page.locator("#board").evaluate((board) => board.scrollTo(0, 0));
    assert.ok(!(await isInFrame("r9c9")));
    await click(page, button);
    assert.ok(await isInFrame("r9c9"), button);
  }
});

test("at 375×553 the board has the whole width, and its sums can be read", async (t) => {
  const page = await openGame(t, sample("killer"), { ...PHONE, viewport: { width: 375, height: 553 } });
  assert.ok((await page.locator("#board").boundingBox()).width >= 370);
  const size = await page.locator("#picture text").last().evaluate((sum) => {
    return parseFloat(getComputedStyle(sum).fontSize) * sum.getScreenCTM().a;
  });
  assert.ok(size >= 8.5, `${size} px`);
});
