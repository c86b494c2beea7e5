// What fits on which screen, and what axe finds.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ALL_BUT_ONE, MEDIUM, SYMMETRIC, played, sample } from "./puzzles.js";
import { PHONE, assertAccessible, cell, click, newPage, openGame, origin, press, settled } from "./support.js";

const screen = (width, height) => ({ viewport: { width, height } });

/** Whether all of it is on the screen, with nothing over it and nothing scrolled away inside it. */
function isInSight(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [[left + 6, top + 6], [right - 6, bottom - 6]];
    const isUncovered = corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    return isUncovered && element.scrollHeight <= element.clientHeight;
  });
}

for (const [width, height] of [[390, 720], [375, 553], [320, 568], [568, 320]]) {
  test(`at ${width}×${height}, the board, the pad and the message show at once`, async (t) => {
    const { puzzle } = played(ALL_BUT_ONE);
    const late = puzzle.replace('"milliseconds":0', '"milliseconds":5139000');
    const page = await openGame(t, { puzzle: late }, { ...PHONE, ...screen(width, height) });
    for (const key of ["?", "?", "2", "1"]) {
      await press(page, key);
      for (const part of ["#board", "#keypad", "#advice > :first-child"]) assert.ok(await isInSight(page, part), `${part}, ${key}`);
    }
    const [time, score] = await Promise.all(["#time", "#score"].map((id) => page.locator(id).boundingBox()));
    assert.ok(score.x - (time.x + time.width) >= 8 && (await isInSight(page, "#tally")));
  });
}

test("on a phone, a 16×16's notes can be read, and the enlarged board keeps its numbers", async (t) => {
  const page = await openGame(t, sample("16x16"), { ...PHONE, ...screen(390, 720) });
  await click(page, "Auto notes");
  const size = await page.locator("#picture .note").first().evaluate((note) => {
    return parseFloat(getComputedStyle(note).fontSize) * note.getScreenCTM().a;
  });
  assert.ok(size >= 9, `${size} px`);

  await press(page, "End", "ArrowUp");
  const board = await page.locator("#board").boundingBox();
  for (const axis of ["#rows", "#columns"]) {
    const { x, y } = await page.locator(axis).getByText("16").boundingBox();
    assert.ok(x >= board.x && y >= board.y && x < board.x + board.width && y < board.y + board.height, axis);
  }
});

test("at 1366×650, a chain's hint shows whole", async (t) => {
  const page = await newPage(t, screen(1366, 650));
  await page.goto(`${origin}/#practice=aic`);
  await click(page, "Answer");
  assert.ok(await isInSight(page, "#advice"));

  const game = await openGame(t, played(MEDIUM, "strategies use aic"), screen(1366, 650));
  await press(game, "?", "?", "?");
  assert.match(await game.textContent("#advice"), /if not this, then that/);
  assert.ok(await isInSight(game, "#advice"));
});

test("the walkthrough's board, words and Next are never covered", async (t) => {
  const page = await openGame(t, sample("diagonal"), screen(960, 470));
  await click(page, "Walkthrough");
  for (const [width, height] of [[960, 470], [568, 320], [375, 553], [320, 568], [1366, 650]]) {
    await page.setViewportSize({ width, height });
    for (const part of ["[data-move=next]", "#walkthrough figure", "li[aria-current] p >> nth=0"]) {
      assert.ok(await isInSight(page, part), `${part} at ${width}×${height}`);
    }
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`at 320 px, in ${colorScheme}, every screen fits, takes taps and passes axe`, async (t) => {
    const page = await openGame(t, sample("killer"), { ...PHONE, ...screen(320, 568), colorScheme });
    const tap = async (name) => {
      await page.getByRole("button", { name }).first().tap();
      await settled(page);
    };
    const inspect = async (selector) => {
      await page.waitForSelector(selector);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      await assertAccessible(page);
    };
    await cell(page, "r1c1").tap();
    await tap(/^5, \d left/);
    await tap("Colour");
    await press(page, "?", "?", "?");
    await inspect("[aria-label^='r1c1, 5']");
    await tap("Help");
    await inspect("dialog[open]");

    await page.goto(`${origin}/#edit&puzzle=74${SYMMETRIC.slice(2)}`);
    await inspect("#advice .offers");
    await page.goto(`${origin}/#course`);
    await inspect("#path li");
    await page.getByRole("link", { name: "Pointing" }).tap();
    await inspect("#picture .strike");
    await page.goto(`${origin}/#puzzle=${ALL_BUT_ONE}`);
    await tap("Walkthrough");
    await inspect("li[aria-current]");
    await page.getByRole("link", { name: "Pencilmark" }).tap();
    await inspect("#next-lesson");
  });
}
