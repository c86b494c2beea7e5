// The main flows in Firefox, which is driven through WebDriver BiDi.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import puppeteer from "puppeteer-core";

import { SMALL, STALLED, SYMMETRIC, nextStep } from "./puzzles.js";
import { findProgram } from "./programs.js";
import { origin } from "./support.js";

let browser;

before(async () => {
  const executablePath = process.env.FIREFOX ?? findProgram("firefox-esr", "firefox");
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
});

after(() => browser?.close());

/** A page at this address, with short words for what a player does there. */
async function visit(t, hash, viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport(viewport);
  await page.goto(`${origin}/${hash}`);

  const sees = (selector) => page.waitForSelector(selector, { visible: true });
  const reads = (words) =>
    page.waitForFunction((words) => document.getElementById("advice").textContent.includes(words), {}, words);
  const click = async (selector) => (await sees(selector)).click();
  return { page, sees, reads, click };
}

test("a game is started, typed into, hinted, reloaded, solved and walked through (site too)", async (t) => {
  const { page, sees, reads, click } = await visit(t, "");
  await click("#grades .easy");
  await sees("#grade.easy");

  await page.goto(`${origin}/#puzzle=${SMALL}`);
  await sees("[aria-label='r2c1, 3, given']");
  await page.keyboard.type("c12z2");
  await click("#check");
  await reads("1 wrong digit: r1c1");
  await click("#advice button");
  await sees("[aria-label='r1c1, empty, notes 1 2']");
  await page.reload();
  await sees("[aria-label='r1c1, empty, notes 1 2']");
  await (await sees("[data-cell=r4c1]")).hover();
  await page.mouse.down();
  await (await sees("[data-cell=r4c3]")).hover();
  await page.mouse.up();
  await page.keyboard.type("x4z");
  await sees("[aria-label='r4c2, empty, corner 4']");

  for (const [index, digit] of [..."1243342141322314"].entries()) {
    if (SMALL[index] !== ".") continue;
    await click(`[data-cell=r${Math.floor(index / 4) + 1}c${(index % 4) + 1}]`);
    await page.keyboard.type(digit);
  }
  await reads("Solved in");
  await click("#walk");
  await click("[data-move=next]");
  assert.equal(await page.$eval("output", (output) => output.textContent), "2 of 12");
});

test("at a phone's size, a hint is drawn and carried out", async (t) => {
  const { page, sees, reads, click } = await visit(t, `#puzzle=${STALLED}`, { width: 390, height: 720 });
  await sees("#picture svg");
  await page.keyboard.type("???");
  await reads("ruled out");
  assert.equal((await page.$$("#picture .strike")).length, nextStep(STALLED).eliminations.length);
  await click("#hint");
  await reads("Pick a cell");
  assert.ok(await page.$eval("#advice", (advice) => advice.getBoundingClientRect().bottom <= innerHeight));
});

test("a mistyped puzzle is mended in the editor, and a technique is practised", async (t) => {
  const { page, sees, reads, click } = await visit(t, "");
  await click("#pasted");
  await page.keyboard.type(`74${SYMMETRIC.slice(2)}`);
  await click("#paste .primary");
  await sees("[data-cell=r1c2][aria-invalid=true]");
  await click("#advice button");
  await reads("Exactly one solution");
  await click("#play");
  await sees("#check");

  await page.goto(`${origin}/#practice=pointing`);
  await reads("Find it");
  await click("#answer");
  await reads("Pointing");
});
