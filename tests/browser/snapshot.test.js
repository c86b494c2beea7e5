// Photos and screenshots.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { advice, assertAccessible, cell, click, newPage, origin, press, spoken } from "./support.js";

async function menu(t) {
  const page = await newPage(t);
  await page.goto(origin);
  await page.getByRole("button", { name: "Take a photo" }).waitFor();
  return page;
}

/** Hands the page a picture, as pasting or dropping does. */
function send(page, kind, name, type) {
  const bytes = [...readFileSync(`fixtures/pictures/${name}`)];
  return page.evaluate(([kind, type, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "picture", { type }));
    const init = { clipboardData: data, dataTransfer: data, bubbles: true };
    document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, init) : new DragEvent(kind, init));
  }, [kind, type, bytes]);
}

test("a photo opens as a game beside its picture, and its givens can be corrected (site too)", async (t) => {
  const page = await menu(t);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Take a photo")]);
  await chooser.setFiles("fixtures/pictures/photo.jpg");
  await page.getByRole("img", { name: "Your picture" }).waitFor();
  assert.equal(await spoken(page, "r1c1"), "r1c1, 7, given");
  assert.equal(await spoken(page, "r1c2"), "r1c2, 5");
  await assertAccessible(page);

  await click(page, "Correct the givens");
  await page.getByText("Exactly one solution").waitFor();
  await click(page, "Play");
  await page.getByRole("button", { name: "Hint" }).waitFor();
  assert.equal(await spoken(page, "r1c2"), "r1c2, 5");
});

test("a pasted screenshot brings its notes (site too)", async (t) => {
  const page = await menu(t);
  await send(page, "paste", "dark.webp", "image/webp");
  await page.getByRole("img", { name: "Your picture" }).waitFor();
  assert.match(await spoken(page, "r1c4"), /notes/);
});

test("a doubtful cell must be looked at before play", async (t) => {
  const page = await menu(t);
  await send(page, "drop", "blot.png", "image/png");
  await page.getByText("Not sure of the marked cells").waitFor();
  assert.match(await advice(page), /r1c1/);
  assert(await page.getByRole("button", { name: "Play", exact: true }).isDisabled());
  const hidden = { r1c1: "7", r1c3: "8", r2c1: "1", r2c3: "6", r3c1: "3" };
  for (const [name, digit] of Object.entries(hidden)) {
    await cell(page, name).click();
    await press(page, digit);
  }
  await page.getByText("Exactly one solution").waitFor();
});
