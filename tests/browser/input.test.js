// Keys, clicks and the focus.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ALL_BUT_ONE, MEDIUM, SMALL, played } from "./puzzles.js";
import { advice, cell, click, newPage, openGame, origin, press, settled, spoken } from "./support.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.cell ?? document.activeElement.id);

/** Sends these keys all at once, so that none has been answered before the last. */
async function burst(page, ...keys) {
  await page.evaluate((keys) => {
    for (const key of keys) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
    }
  }, keys);
  await settled(page);
}

/** A double click whose first half is answered before its second. */
async function slowDoubleClick(page, locator) {
  await locator.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
}

test("a solved game takes no more digits, and a double click leaves it solved", async (t) => {
  const page = await openGame(t, { puzzle: ALL_BUT_ONE });
  await page.getByRole("button", { name: /^1, 1 left/ }).dblclick();
  await settled(page);
  const ending = await advice(page);
  assert.match(ending, /^Solved in/);
  await press(page, "2", "Backspace", "Control+z", "?");
  assert.deepEqual([await spoken(page, "r1c1"), await advice(page)], ["r1c1, 1", ending]);
});

test("nothing is written while the game is paused", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c2=2"));
  await click(page, "Pause");
  assert.equal(await page.locator("#keypad :enabled, #erase:enabled, #undo:enabled, #hint:enabled").count(), 0);
  await press(page, "1", "Control+z", "?");
  assert.equal(await focused(page), "resume");
  await press(page, "Enter");
  assert.equal(await focused(page), "r1c1");
  assert.deepEqual([await spoken(page, "r1c1"), await spoken(page, "r1c2")], ["r1c1, empty", "r1c2, 2"]);
});

test("neither a double click nor quick keys skip a hint's picture", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await click(page, "Hint");
  await click(page, "Tell me more");
  await slowDoubleClick(page, page.locator("#hint"));
  assert.equal(await page.textContent("#hint"), "Take this step");

  await burst(page, { key: "?" }, { key: "?" });
  assert.equal(await page.textContent("#hint"), "Hint");
  await burst(page, ...Array(4).fill({ key: "?" }));
  assert.deepEqual([await page.textContent("#hint"), await page.textContent("#hints")], ["Take this step", "6"]);
});

test("a double click starts one game", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await page.getByRole("button", { name: "Easy" }).dblclick();
  await page.waitForSelector("#picture svg");
  await press(page, "?");
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});

test("Space goes on to the next kind of mark after a click on any button", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await click(page, "Hint");
  await press(page, "Space");
  assert.deepEqual([await page.getAttribute("#corner", "aria-pressed"), await page.textContent("#hints")], ["true", "1"]);
  await click(page, "Help");
  await click(page, "Close");
  await press(page, "Space");
  assert.equal(await page.getAttribute("#centre", "aria-pressed"), "true");
});

test("Shift with the numpad writes a corner mark, and AZERTY's Shift a digit", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  const onWindows = { key: "ArrowLeft", code: "Numpad4", modifierNumLock: true };
  const onLinux = { key: "Home", code: "Numpad7", shiftKey: true, modifierNumLock: true };
  const onAzerty = { key: "_", code: "Digit8" };
  await burst(page, onWindows, onLinux, onAzerty);
  assert.equal(await spoken(page, "r1c2"), "r1c2, empty, corner 4 7 8");

  const withoutNumLock = { key: "ArrowRight", code: "Numpad6" };
  await burst(page, withoutNumLock, { key: "9", code: "Digit9", shiftKey: true });
  assert.equal(await spoken(page, "r1c3"), "r1c3, 9");
});

test("keys that come before a reply all count (site too)", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  const [undo, redo] = ["z", "y"].map((key) => ({ key, ctrlKey: true }));
  await burst(page, { key: "4" }, undo, redo, { key: "ArrowRight" }, { key: "7" }, { key: "Backspace" });
  assert.deepEqual([await spoken(page, "r1c2"), await spoken(page, "r1c3")], ["r1c2, 4", "r1c3, empty"]);
});

test("the focus is never lost with a button or a screen", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c2=2"));
  await page.focus("#undo");
  await press(page, "Enter");
  assert.equal(await focused(page), "r1c1");

  await page.focus("#walk");
  await page.keyboard.press("Enter");
  await page.waitForSelector("[data-move=next]:focus");
  await page.goBack();
  await page.waitForSelector("[role=gridcell]:focus");
  await page.getByRole("link", { name: "New game" }).press("Enter");
  await page.waitForSelector("#welcome:focus");
});

test("Restart and Show solution ask first", async (t) => {
  const page = await openGame(t, played(SMALL, "r1c2=2"));
  await click(page, "Restart");
  await click(page, "Keep playing");
  assert.equal(await spoken(page, "r1c2"), "r1c2, 2");
  await click(page, "Restart");
  await click(page, "Clear the board");
  await page.waitForSelector("[aria-label='r1c2, empty']");

  await click(page, "Show solution");
  await click(page, "Show it");
  await page.getByText("This game no longer scores.").waitFor();
  assert.equal(await cell(page, "r4c4").getAttribute("aria-label"), "r4c4, 4");
});
