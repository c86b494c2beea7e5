// Whole games.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { COMMAND, MEDIUM, nameOf, run } from "./puzzles.js";
import { advice, cell, click, newPage, openGame, origin, press, settled, spoken } from "./support.js";

test("a whole game, from the menu to the walkthrough (site too)", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await page.getByRole("button", { name: "Easy" }).click();
  await page.waitForSelector("#picture svg");
  const labels = await page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  const puzzle = labels.map((label) => /, (\d), given/.exec(label)?.[1] ?? ".").join("");
  const solution = run(["solve", puzzle]);
  assert.ok(puzzle.replaceAll(".", "").length >= 34);
  assert.equal(await page.textContent("#grade"), "easy");

  // A given is locked.
  const given = nameOf(puzzle.search(/\d/));
  await cell(page, given).click();
  await press(page, "Backspace");
  assert.equal(await advice(page), `${given} is a given, and can't be changed.`);

  // A mistake shows, and a hint points at it before anything else.
  const blank = puzzle.indexOf(".");
  await cell(page, nameOf(blank)).click();
  await press(page, String((solution[blank] % 9) + 1));
  await click(page, "Check");
  assert.match(await advice(page), new RegExp(`1 wrong digit: ${nameOf(blank)}`));
  assert.equal(await cell(page, nameOf(blank)).getAttribute("aria-invalid"), "true");
  await click(page, "Hint");
  assert.match(await advice(page), /There is a mistake in row/);
  await click(page, "Undo");

  // A hint by degrees, which a reload does not lose.
  await click(page, "Hint");
  assert.match(await advice(page), /Look at/);
  assert.equal(await page.locator("#picture .answer").count(), 0);
  await click(page, "Tell me more");
  await click(page, "Show me");
  const hint = await advice(page);
  await page.reload();
  await page.waitForSelector("#picture .answer");
  assert.equal(await advice(page), hint);
  await click(page, "Take this step");
  assert.equal(await page.textContent("#hints"), "4");

  // The rest, typed faster than the engine answers.
  await cell(page, "r1c1").click();
  const keys = [...solution].flatMap((digit, index) => [
    ...(puzzle[index] === "." ? [digit] : []),
    "ArrowRight",
    ...(index % 9 === 8 ? ["ArrowDown"] : []),
  ]);
  await press(page, ...keys.slice(0, keys.findLastIndex((key) => /\d/.test(key)) + 1));
  assert.match(await advice(page), /Solved in .* with 1 mistake and 4 hints/);
  assert.ok(Number(await page.textContent("#score")) > 0);

  await page.getByRole("button", { name: "Walkthrough" }).click();
  await page.waitForSelector("li[aria-current]");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("output"), /^2 of \d+$/);
  await page.keyboard.press("End");
  const drawn = await page.locator("figure svg > :not(.off) .digit").evaluateAll((digits) => {
    const place = (digit) => 1000 * digit.getAttribute("y") + Number(digit.getAttribute("x"));
    return digits.toSorted((one, other) => place(one) - place(other)).map((digit) => digit.textContent);
  });
  assert.equal(drawn.join(""), solution);
  await page.getByRole("link", { name: "Back to game" }).click();
  await settled(page);
  assert.match(await advice(page), /Solved in/);
});

test("notes, conflicts and undo from the keyboard survive a reload", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await press(page, "q", "Control+Digit4", "c", "7", "z", "ArrowRight", "3");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 4 7");
  assert.match(await advice(page), /Conflict/);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 2);

  await page.reload();
  await page.waitForSelector("[data-cell=r1c3]:focus");
  assert.equal(await spoken(page, "r1c3"), "r1c3, 3");
  await press(page, "Control+z", "Control+z");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 4");
  await click(page, "Auto notes");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 4 7 8 9");
});

test("the clock runs, survives a reload, and stops with the board hidden", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(`${origin}/?puzzle=${MEDIUM}`);
  await page.waitForSelector("#picture svg");
  await page.clock.fastForward("10:00");
  await page.reload();
  await click(page, "Pause");
  assert.ok(await cell(page, "r1c1").isHidden());
  await page.clock.fastForward("10:00");
  await click(page, "Resume");
  assert.match(await page.textContent("#time"), /^10:\d\d$/);
});

test("the menu offers every kind that can be generated, and a killer starts (site too)", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  const offered = await page.locator("#kind option[value^=with]").evaluateAll((all) => all.map((it) => it.value));
  const { stderr } = spawnSync(COMMAND, ["generate", "--with", "nothing"], { encoding: "utf8" });
  const kinds = /choose from (.*)/.exec(stderr)[1].split(", ");
  assert.deepEqual(kinds.filter((kind) => !offered.includes(`with=${kind}`)), []);

  await page.selectOption("#kind", "with=killer");
  await page.getByRole("button", { name: "Medium" }).click();
  assert.match(await spoken(page, "r1c1"), /cage of \d+$/);
  assert.match(await page.textContent("#legend"), /cage/);
});

test("a Futoshiki starts in its usual size, and is not offered at a grade that it lacks", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await page.selectOption("#kind", "with=futoshiki");
  assert.ok(await page.getByRole("button", { name: "Extreme" }).isDisabled());
  await page.getByRole("button", { name: "Easy" }).click();
  await cell(page, "r5c5").waitFor();
  assert.equal(await cell(page, "r6c6").count(), 0);
});
