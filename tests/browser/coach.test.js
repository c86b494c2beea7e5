// Hints and checks start from the player's own board.

import assert from "node:assert/strict";
import { test } from "node:test";

import { MEDIUM, SMALL, STALLED, fullNotes, nameOf, nextStep, played, run, sample } from "./puzzles.js";
import { advice, board, cell, click, openGame, press, settled, spoken } from "./support.js";

const { eliminations, text: firstHint } = nextStep(STALLED);
const struck = (page) => page.locator("#picture .strike").count();
const notesDrawn = (page) => page.locator("#picture .note").count();

async function fullHint(page) {
  for (const button of ["Hint", "Tell me more", "Show me"]) await click(page, button);
}

async function switchNote(page, { cell: name, digit }) {
  await cell(page, name).click();
  await press(page, `Control+Digit${digit}`);
}

test("a hint skips what was rubbed out of full notes, and does not draw it back", async (t) => {
  const page = await openGame(t, played(STALLED, fullNotes(STALLED)));
  for (const gone of eliminations) await switchNote(page, gone);
  const noted = await notesDrawn(page);
  await fullHint(page);
  assert.ok(!(await advice(page)).includes(firstHint));
  assert.equal(await notesDrawn(page), noted);
});

test("Check names only the cell that lost its digit, a hint the digit, and mending gives nothing away", async (t) => {
  const page = await openGame(t, played(STALLED, fullNotes(STALLED)));
  const blank = STALLED.indexOf(".");
  const lost = { cell: nameOf(blank), digit: run(["solve", STALLED])[blank] };
  await switchNote(page, lost);
  await click(page, "Check");
  assert.match(await advice(page), new RegExp(`^The right digit is missing from the centre marks of ${lost.cell}\\.Mend`));
  await fullHint(page);
  assert.match(await advice(page), new RegExp(`${lost.digit} should not have been erased from ${lost.cell}`));
  await click(page, "Mend just that");
  assert.match(await spoken(page, lost.cell), new RegExp(`notes .*${lost.digit}`));
  assert.match(await advice(page), /No mistakes so far/);
});

test("a step that is taken writes back no note that was left out", async (t) => {
  const [{ cell: name, digit }] = eliminations;
  const right = run(["solve", STALLED])[9 * (name[1] - 1) + (name[3] - 1)];
  const page = await openGame(t, played(STALLED, `${name}+${right}${digit}`));
  while ((await spoken(page, name)).includes(`notes ${[right, digit].toSorted().join(" ")}`)) await press(page, "?");
  assert.match(await spoken(page, name), new RegExp(`^${name}, (empty, notes )?${right}$`));
});

test("on a killer with no notes, every step that is taken shows", async (t) => {
  const page = await openGame(t, sample("killer"));
  // The first steps may all place digits, so this goes on to one that only rules some out.
  for (let step = 0; step < 12 && (await notesDrawn(page)) === 0; step += 1) {
    const before = await board(page);
    await fullHint(page);
    await click(page, "Take this step");
    assert.notDeepEqual(await board(page), before);
  }
  assert.ok((await notesDrawn(page)) > 0);
});

test("a pasted grid of pencil marks shows them", async (t) => {
  const marks = run(["repl"], `${STALLED}\nstep\nexport marks`).split("\n").slice(-13).join("\n");
  const page = await openGame(t, { puzzle: marks });
  const [{ cell: name, digit }] = eliminations;
  assert.match(await spoken(page, name), new RegExp(`notes [^${digit}]+$`));
});

test("the picture has a key, and stays at no cost while the step is carried out", async (t) => {
  const page = await openGame(t, { puzzle: STALLED });
  await fullHint(page);
  assert.ok((await page.locator("#advice li").allInnerTexts()).includes("ruled out"));

  for (const [done, gone] of eliminations.entries()) {
    assert.equal(await struck(page), eliminations.length - done);
    if (done === 1) await page.reload();
    await switchNote(page, gone);
    assert.match(await spoken(page, gone.cell), new RegExp(`notes [^${gone.digit}]+$`));
  }
  assert.equal(await struck(page), 0);
  assert.deepEqual([await page.textContent("#hint"), await page.textContent("#hints")], ["Hint", "3"]);
});

test("Check's marks outlast a move, and the mistake is mended alone or undone with all that came after", async (t) => {
  const page = await openGame(t, { puzzle: SMALL });
  await press(page, "2");
  await click(page, "Check");
  await cell(page, "r2c4").click();
  await press(page, "1");
  assert.equal(await cell(page, "r1c1").getAttribute("aria-invalid"), "true");
  await click(page, "Mend just that");
  assert.deepEqual([await spoken(page, "r1c1"), await spoken(page, "r2c4")], ["r1c1, empty", "r2c4, 1"]);
  await click(page, "Undo");
  await click(page, "Check");
  await click(page, "Undo 2 moves");
  assert.deepEqual([await spoken(page, "r1c1"), await spoken(page, "r2c4")], ["r1c1, empty", "r2c4, empty"]);
  assert.match(await advice(page), /No mistakes so far/);
});

test("nothing on the screen tells a wrong digit from a right one", async (t) => {
  const page = await openGame(t, { puzzle: SMALL });
  const shown = async () => [await page.textContent("#score"), await advice(page)];
  await press(page, "1");
  const afterRight = await shown();
  await press(page, "2");
  assert.deepEqual(await shown(), afterRight);
});

test("erasing a wrong digit brings back the notes that it rubbed out", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c2+12"));
  await press(page, "2");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 1");
  await press(page, "Backspace");
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, notes 1 2");
});

test("Rate's counts are those of the walkthrough (site too)", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await click(page, "Rate");
  await page.getByText("Sudoku Explainer rating").waitFor();
  assert.match(await page.textContent("dialog"), /Grademedium.*Claiming/);
  const counts = await page.locator("dialog dl:last-child > *").allTextContents();
  await click(page, "Close");
  await click(page, "Walkthrough");
  await page.waitForSelector("li[aria-current]");
  const steps = (await page.locator("#walkthrough li b").allTextContents()).slice(0, -1);
  const told = [...new Set(steps)].map((name) => `${name}× ${steps.filter((it) => it === name).length}`);
  assert.deepEqual(counts.join("").match(/\D+\d+/g).toSorted(), told.toSorted());
});

test("the walkthrough can start from the player's board", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c1=1 r1c2=2"));
  await click(page, "Walkthrough");
  await page.getByRole("button", { name: "From my board" }).click();
  await page.getByText("1 of 10").waitFor();
  await page.getByRole("link", { name: "Back to game" }).click();
  await settled(page);
  await click(page, "Walkthrough");
  await page.getByRole("button", { name: "From the start" }).click();
  await page.getByText("1 of 12").waitFor();
});

test("Help says what the rules are", async (t) => {
  const page = await openGame(t, sample("anti-knight"));
  assert.match(await page.textContent("#legend"), /knight's move/);
  await click(page, "Help");
  assert.match(await page.textContent("dialog"), /row, column and box.*knight's move/);
});
