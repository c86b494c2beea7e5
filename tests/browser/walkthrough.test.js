import assert from "node:assert/strict";
import { test } from "node:test";

import { MEDIUM, run } from "./puzzles.js";
import { newPage } from "./support.js";

const explain = (format) => run(["explain", "--format", format, MEDIUM]);
const { steps } = JSON.parse(explain("json"));
const isHarder = ({ strategy }) => !/single|full-house/.test(strategy);

async function openOffline(t) {
  const page = await newPage(t, { offline: true });
  await page.setContent(explain("html"));
  await page.waitForSelector("li[aria-current]");
  return page;
}

test("offline, the arrow keys show each step on the position before it", async (t) => {
  const page = await openOffline(t);
  let digits = MEDIUM.replaceAll(".", "").length;
  for (const { text, placements, eliminations } of steps) {
    const shown = await page.evaluate(() => ({
      text: document.querySelector("li[aria-current] p").textContent,
      digits: document.querySelectorAll("figure svg > :not(.off) .digit").length,
      answers: document.querySelectorAll("figure svg > :not(.off) .answer").length,
      strikes: document.querySelectorAll("figure svg > :not(.off) .strike").length,
      key: document.querySelector("li[aria-current] .key").innerText.match(/placed|ruled out/g).join(),
    }));
    const key = placements.length > 0 ? "placed" : "ruled out";
    assert.deepEqual(shown, { text, digits, key, answers: placements.length, strikes: eliminations.length });
    digits += placements.length;
    await page.keyboard.press("ArrowRight");
  }
  assert.equal(await page.locator("figure svg > :not(.off) .note").count(), 0);
});

test("the plot, the list and Skip easy move through the steps", async (t) => {
  const page = await openOffline(t);
  const current = async () => Number(await page.getByRole("slider").getAttribute("aria-valuenow"));
  await page.getByRole("button", { name: "Skip easy" }).click();
  assert.equal(await current(), steps.findIndex(isHarder) + 1);
  await page.locator("li").nth(4).click();
  assert.equal(await current(), 5);

  const { width } = await page.getByRole("slider").boundingBox();
  await page.getByRole("slider").click({ position: { x: (width * 30.5) / (steps.length + 1), y: 20 } });
  assert.equal(await current(), 31);
});

test("print has a clean grid, then a picture of the start, each harder step and the end", async (t) => {
  const page = await openOffline(t);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const clean = page.locator("header > svg");
  assert.equal((await clean.locator(".digit").allTextContents()).join(""), MEDIUM.replaceAll(".", ""));
  assert.equal(await clean.locator(".note, .answer, .house").count(), 0);
  assert.equal(await page.locator("li > svg").count(), steps.filter(isHarder).length + 2);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator(":is(header, li) > svg").count(), 0);
});

test("a button swaps the usual path for the shortest, and back", async (t) => {
  const puzzle = "5...234....9.7..2.2..81.75.1...4..3.39.15..84.2.36...7.8..91..2....8.9..9.243.8.1";
  const page = await newPage(t, { offline: true });
  await page.setContent(run(["explain", "--format", "html", puzzle]));
  const harder = () => page.locator("li:has(.badge:not(.easy)) b").allTextContents();
  const usual = await harder();
  assert.ok(usual.length > 1);

  await page.getByRole("button", { name: "Take the shortest path" }).click();
  assert.deepEqual(await harder(), ["Two-string kite"]);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator("output").textContent(), /^2 of /);

  await page.getByRole("button", { name: "Take the usual path" }).click();
  assert.deepEqual(await harder(), usual);
});
