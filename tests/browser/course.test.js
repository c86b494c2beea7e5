// The course: worked examples, practice, and what the page remembers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { BRANCH, PATH } from "../../web/scripts/course/syllabus.js";
import { ALL_BUT_ONE, run } from "./puzzles.js";
import { advice, board, cell, click, newPage, openGame, origin, press } from "./support.js";

const follow = (page, name) => page.getByRole("link", { name }).click();
const struck = (page) => page.locator("#picture .strike").count();

/** The step that `technique` takes on the board, which shows every candidate. */
async function stepOn(page, technique) {
  const marks = (await board(page)).map((label) => {
    const digits = label.split(/notes|, given/)[Number(label.includes("notes"))].replace(/r\dc\d/, "");
    return [..."123456789"].map((digit) => (digits.includes(digit) ? digit : ".")).join("");
  });
  return JSON.parse(run(["hint", "--format", "json", "--strategies", technique, marks.join("")])).steps[0];
}

async function tryOut(page, { cell: name, digit }) {
  await cell(page, name).click();
  await press(page, String(digit));
}

test("the course names only techniques that there are, easiest first", () => {
  const ids = run(["strategies", "--format", "json"]).match(/(?<="id": ?")[^"]+/g);
  const [path, branch] = [PATH, BRANCH].map((stages) => stages.flatMap((it) => it.lessons).filter((it) => !it.order));
  assert.deepEqual([...path, ...branch].filter((id) => !ids.includes(id)), []);
  assert.deepEqual([path[0], path.at(-1)], ["full-house", "aic"]);
});

test("a beginner goes from the rules through a game to a worked example, in words that are explained", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await follow(page, "Start with the rules");
  await follow(page, "Play a 4×4");
  await page.waitForSelector("#picture svg");
  const puzzle = (await board(page)).map((label) => /, (\d)/.exec(label)?.[1] ?? ".").join("");
  for (const [at, digit] of [...run(["solve", puzzle])].entries()) {
    if (puzzle[at] === ".") await tryOut(page, { cell: `r${Math.floor(at / 4) + 1}c${(at % 4) + 1}`, digit });
  }
  await follow(page, "Next: Full house");
  await page.getByText("A worked example.").waitFor();
  assert.equal(await page.locator("#picture .note").count(), 0);
  assert.match(await page.textContent("#words"), /r2c3 is the cell.*A box is/);
  await click(page, "Now you try");
  await page.getByText("Find it.").waitFor();

  await follow(page, "Course");
  await page.getByRole("link", { name: "Play a 4×4 done" }).waitFor();
  assert.match(await page.textContent("#results"), /Sudoku 4×4 easy/);
});

test("a wrong try gets a reason that is drawn, and a right one is remembered (site too)", async (t) => {
  const page = await newPage(t);
  await page.goto(`${origin}/#practice=x-wing`);
  await page.getByText("Find it.").waitFor();
  const { eliminations, pattern } = await stepOn(page, "x-wing");

  const [[corner]] = pattern.candidates;
  await tryOut(page, corner);
  assert.match(await advice(page), new RegExp(`${corner.cell} is a corner of the X-Wing`));
  assert.ok((await page.locator("#picture .house").count()) >= 4);
  assert.match(await page.textContent("#advice .samples"), /^(?!.*ruled out).*the pattern/);
  assert.equal(await struck(page), 0);

  await tryOut(page, eliminations[0]);
  assert.match(await advice(page), /^That is right.*Next: Swordfish/);
  assert.ok((await struck(page)) > 0);
  await follow(page, "Menu");
  await page.locator("#learn").getByText("Next: Swordfish").waitFor();
});

test("Another gives another position of a variant's technique, and Answer earns no tick", async (t) => {
  const page = await newPage(t);
  await page.goto(`${origin}/#practice=thermo-bounds`);
  await click(page, "Answer");
  assert.match(await advice(page), /^Thermo bounds/);
  const first = await board(page);
  await click(page, "Another");
  await page.getByText("Find it.").waitFor();
  assert.notDeepEqual(await board(page), first);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test("a solved game says what its puzzle needed, and offers another", async (t) => {
  const page = await openGame(t, { puzzle: ALL_BUT_ONE });
  await press(page, "1");
  await page.getByText("The puzzle needed: Full house.").waitFor();
  await follow(page, "A new easy Sudoku");
  await page.waitForSelector("[data-cell=r9c9]");
});
