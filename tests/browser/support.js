// Starts a host for the page, and a headless Chromium for one file of tests.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, before } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { hostFiles } from "./host.js";
import { findChromium } from "./programs.js";
import { COMMAND } from "./puzzles.js";

/** The folder of the static site, to test that in place of `pencilmark serve`. */
export const SITE = process.env.PENCILMARK_SITE;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let host;
let browser;
/** The page's address, without its last slash. */
export let origin;


async function serve() {
  const server = spawn(COMMAND, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  await once(server, "spawn");
  const [greeting] = await once(server.stdout, "data");
  return { address: /http:\/\/[^/]+/.exec(greeting)[0], stop: () => server.kill() };
}

before(async () => {
  host = await (SITE ? hostFiles(SITE) : serve());
  origin = host.address;
});

after(async () => {
  host?.stop();
  await browser?.close();
});

/** A page with storage of its own. The test fails if a script throws or breaks the content policy. */
export async function newPage(test, options = {}) {
  browser ??= await chromium.launch({ executablePath: findChromium() });
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Security Policy/.test(message.text()) && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Follows a link that carries a puzzle. */
export async function openGame(test, source, options) {
  const page = await newPage(test, options);
  await page.goto(`${origin}/#${new URLSearchParams(source)}`);
  await page.waitForSelector("#picture svg");
  return page;
}

/** Pastes `text` into the menu, and presses Play. */
export async function paste(test, text) {
  const page = await newPage(test);
  await page.goto(origin);
  await page.fill("#pasted", text);
  await page.getByRole("button", { name: "Play" }).click();
  return page;
}

export function advice(page) {
  return page.textContent("#advice");
}

/** Waits until the editor has judged its draft in these words. */
export function verdict(page, words) {
  return page.locator("#advice[aria-busy=false]", { hasText: words }).waitFor();
}

export function cell(page, name) {
  return page.locator(`[data-cell=${name}]`);
}

/** What a screen reader says of the cell. */
export function spoken(page, name) {
  return cell(page, name).getAttribute("aria-label");
}

/** Waits until every move has been answered. */
export async function settled(page) {
  await page.waitForSelector("#game:not([aria-busy=true])", { state: "attached" });
}

export async function click(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await settled(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

/** What a screen reader says of every cell. */
export function board(page) {
  return page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
}

/** The names of the cells that match `selector`. */
export function cellsThat(page, selector) {
  return page.locator(`[data-cell]${selector}`).evaluateAll((cells) => cells.map((it) => it.dataset.cell));
}

/** Drags the mouse, or else a finger, from the middle of one cell to that of the next. */
export async function drag(page, names, { byTouch = false } = {}) {
  const boxes = await Promise.all(names.map((name) => cell(page, name).boundingBox()));
  const [first, ...rest] = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  if (byTouch) {
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    return touch("touchEnd");
  }
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  return page.mouse.up();
}

export async function openFile(page, button, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles(file);
}

/** A file with this text, for `openFile`. */
export function fileOf(text) {
  return { name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
}

/** The path of the file that a button downloads. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return download.path();
}

export async function shelvedRows(page) {
  await page.getByRole("link", { name: "Pencilmark" }).click();
  await page.waitForSelector("#shelved li");
  return page.locator("#shelved li").allTextContents();
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`), []);
}
