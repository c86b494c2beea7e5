// The editor: mending a mistyped puzzle, and setting one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { SMALL, SYMMETRIC } from "./puzzles.js";
import {
  PHONE, cell, cellsThat, click, newPage, origin, paste, press, saved, settled, shelvedRows, spoken, verdict,
} from "./support.js";

const marked = (page) => cellsThat(page, "[aria-invalid=true]");

async function openEditor(t, puzzle, options) {
  const page = await newPage(t, options);
  await page.goto(`${origin}/#edit&puzzle=${puzzle}`);
  await page.waitForSelector("#advice[aria-busy=false]");
  return page;
}

test("a mistyped puzzle opens in the editor with the slip marked, and one press mends it (site too)", async (t) => {
  const page = await paste(t, `74${SYMMETRIC.slice(2)}`);
  await verdict(page, "No solution");
  assert.deepEqual(await marked(page), ["r1c2"]);
  await click(page, "Clear r1c2");
  await verdict(page, "Exactly one solution");
  await click(page, "Play");
  await page.getByRole("button", { name: "Check" }).waitFor();
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty");
});

test("a dropped clue starts no game, and the editor says where it may belong", async (t) => {
  const page = await paste(t, SYMMETRIC.replace("59", "5."));
  await verdict(page, "More than one solution");
  assert.deepEqual(await marked(page), ["r2c7"]);
  await page.getByRole("button", { name: "Add 9 in r2c7" }).waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);

  await click(page, "Play anyway");
  await page.getByText("The puzzle has more than one solution").waitFor();
});

test("a grid is typed straight through, judged as it goes, and kept over a reload", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await click(page, "Open the editor");
  await page.getByLabel("New empty grid").selectOption("4");
  await settled(page);
  await cell(page, "r1c1").click();
  await press(page, ..."00.033");
  await verdict(page, "No solution");
  await press(page, "Backspace", "4");
  await verdict(page, "More than one solution");
  await press(page, "Space", ..."00032");
  await verdict(page, "Exactly one solution");

  await page.reload();
  await verdict(page, "Exactly one solution");
  assert.equal(await spoken(page, "r3c4"), "r3c4, 2, given");
});

test("cages, lines and dots are placed by touch, narrow the true candidates, and come off again", async (t) => {
  const page = await openEditor(t, "0".repeat(16), PHONE);
  const place = async (tool, ...cells) => {
    await page.getByLabel("What to place").selectOption(tool);
    for (const name of cells) await cell(page, name).tap();
  };
  const shows = (label) => page.waitForSelector(`[aria-label^='${label}']`);
  await page.getByRole("button", { name: "True candidates" }).tap();
  await shows("r1c1, empty, notes 1 2 3 4");

  await place("cage", "r1c1", "r1c2");
  await page.getByLabel("Its number").fill("3");
  await page.getByRole("button", { name: "Add" }).tap();
  await shows("r1c1, empty, notes 1 2, cage");
  await place("thermo", "r4c1", "r4c2", "r4c3", "r4c4");
  await page.getByRole("button", { name: "Add" }).tap();
  await shows("r1c1, empty, notes 2,");
  await place("black-dot", "r2c1", "r3c1");
  await verdict(page, "No solution");

  await page.getByRole("button", { name: /^Remove the black dot/ }).tap();
  await verdict(page, "More than one solution");
  await page.getByRole("button", { name: "Undo" }).tap();
  await verdict(page, "No solution");
});

test("a line is placed from the keyboard, and a cage that can't be is refused with the cause", async (t) => {
  const page = await openEditor(t, SMALL);
  await page.getByLabel("What to place").selectOption("thermo");
  await press(page, "Space", "ArrowRight", "Space", "Enter");
  assert.match(await page.textContent("#parts"), /The thermo from r1c1 to r1c2/);

  await page.getByLabel("What to place").selectOption("cage");
  await press(page, "Space", "ArrowRight", "Space", "2", "0", "Enter");
  await verdict(page, /cage=20.*impossible sum/);
});

test("a line takes in the cells that a tap skipped, and Add outlives a change of size", async (t) => {
  const page = await openEditor(t, "0".repeat(81));
  await page.getByLabel("What to place").selectOption("thermo");
  for (const name of ["r9c9", "r9c7"]) await cell(page, name).click();
  await page.getByLabel("New empty grid").selectOption("4");
  await page.waitForSelector("[data-cell=r9c9]", { state: "detached" });
  for (const name of ["r1c1", "r3c3"]) await cell(page, name).click();
  await click(page, "Add");
  assert.deepEqual(await cellsThat(page, "[aria-label*=thermo]"), ["r1c1", "r2c2", "r3c3"]);
});

test("drafts are kept under Continue by their names, and saved to a file", async (t) => {
  const page = await openEditor(t, SMALL);
  await press(page, "1");
  await page.fill("#name", "First try");
  const file = JSON.parse(readFileSync(await saved(page, "Save"), "utf8"));
  assert.deepEqual([file.label, file.puzzle], ["First try", `1${SMALL.slice(1)}`]);
  await page.getByLabel("New empty grid").selectOption("6");
  await page.waitForSelector("[data-cell=r6c6]");
  await press(page, "6");

  assert.match((await shelvedRows(page)).join(), /^Untitleddraft.*,First trydraft/);
  await page.getByText("First try").click();
  await page.waitForSelector("[aria-label='r1c1, 1, given']");
  await press(page, "2");
  assert.equal((await shelvedRows(page)).length, 2);
});

test("rules are in sight, and do not stick to the next puzzle", async (t) => {
  const page = await openEditor(t, SMALL);
  await page.getByLabel("What to place").selectOption("diagonal");
  await click(page, "Add");
  assert.equal(await page.textContent("#rules"), "diagonal");
  await page.getByLabel("Paste a puzzle").fill(SYMMETRIC);
  await settled(page);
  await verdict(page, "Exactly one solution");
  assert.equal(await page.textContent("#rules"), "");
});
