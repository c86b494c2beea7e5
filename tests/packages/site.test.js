// What only the static site does. The tests of tests/browser run on it too.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { hostFiles } from "../browser/host.js";
import { MEDIUM, nameOf, run } from "../browser/puzzles.js";
import { SITE, advice, cell, click, newPage, openGame, origin, press, spoken } from "../browser/support.js";
import { assertSameAsCommand, cases } from "./answers.js";

const MOST_GZIPPED_BYTES = 2_400_000;

/** A first visit to a host of the test's own, which lasts until the site is kept. */
async function visit(t, folder) {
  const host = await hostFiles(folder);
  t.after(host.stop);
  const page = await newPage(t);
  await page.goto(`${host.address}/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { host, page };
}

test("the whole download is small", () => {
  const names = readdirSync(SITE, { recursive: true }).filter((path) => !path.includes("reader"));
  const paths = names.map((path) => join(SITE, path));
  const sizes = paths.filter((path) => statSync(path).isFile()).map((path) => gzipSync(readFileSync(path)).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert(total <= MOST_GZIPPED_BYTES, `it is ${total} bytes`);
});

test("after one visit, a game is started, hinted and finished with no network", async (t) => {
  const { host, page } = await visit(t, SITE);
  assert.deepEqual(host.requests.filter((line) => !line.startsWith("GET /some/where/")), []);
  host.stop();
  await page.context().setOffline(true);
  await page.reload();

  await page.getByRole("button", { name: "Easy" }).click();
  await page.waitForSelector("#picture svg");
  for (const name of ["Hint", "Tell me more", "Show me", "Take this step"]) await click(page, name);

  const labels = await page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((it) => it.ariaLabel));
  const puzzle = labels.map((label) => /^[^,]*, (\d)/.exec(label)?.[1] ?? ".").join("");
  const solution = run(["solve", puzzle]);
  for (const { index } of puzzle.matchAll(/\./g)) {
    await cell(page, nameOf(index)).click();
    await press(page, solution[index]);
  }
  assert.match(await advice(page), /Solved in/);
});

test("the reader of pictures is fetched when it is first used, and then kept", async (t) => {
  const { host, page } = await visit(t, SITE);
  const read = async () => {
    await page.setInputFiles("#file", "fixtures/pictures/photo.jpg");
    await page.getByRole("img", { name: "Your picture" }).waitFor();
    assert.equal(await spoken(page, "r1c1"), "r1c1, 7, given");
  };
  assert.deepEqual(host.requests.filter((line) => line.includes("reader_bg.wasm")), []);
  await read();
  host.stop();
  await page.context().setOffline(true);
  await page.reload();
  await page.waitForSelector("#picture svg");
  await read();
});

test("it can be installed", async (t) => {
  const { page } = await visit(t, SITE);
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const widths = await page.evaluate(async (icons) => {
    const images = icons.map(({ src }) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => image.naturalWidth);
  }, JSON.parse(data).icons);
  assert.deepEqual(widths, [192, 512]);
});

test("an update replaces the whole site, and keeps its games", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync(SITE, folder, { recursive: true });
  const edit = (name, ...change) => writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(...change));

  const { host, page } = await visit(t, folder);
  await page.goto(`${host.address}/#puzzle=${MEDIUM}`);
  await cell(page, "r1c2").click();
  await press(page, "4");
  const [game, entered] = [page.url(), await spoken(page, "r1c2")];

  edit("index.html", "<html ", "<html data-updated ");
  edit("service-worker.js", '"id":"', '"id":"updated');
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  assert.equal(await page.evaluate(async () => (await (await fetch("./")).text()).includes("data-updated")), false);

  const context = page.context();
  const takenOver = context.serviceWorkers().at(-1).evaluate(async () => {
    while (globalThis.serviceWorker.state !== "activated") await new Promise((resolve) => setTimeout(resolve, 50));
    return caches.keys();
  });
  await page.close();
  assert.equal((await takenOver).length, 1);

  const again = await context.newPage();
  await again.goto(game);
  await again.waitForSelector("html[data-updated] #picture svg");
  assert.equal(await spoken(again, "r1c2"), entered);
});

test("a game goes on during long work, and after that work is cancelled", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await page.evaluate(async () => {
    const { call } = await import("./scripts/api.js");
    const work = (globalThis.work = new AbortController());
    work.ending = call("generate", { size: 25, grade: "extreme", seed: 1 }, work.signal).catch(({ name }) => name);
  });
  await cell(page, "r1c2").click();
  await press(page, "4");
  assert.equal(await page.evaluate(() => (globalThis.work.abort(), globalThis.work.ending)), "AbortError");
  const entered = await spoken(page, "r1c2");
  await click(page, "Undo");
  assert.notEqual(await spoken(page, "r1c2"), entered);
});

test("it gives the command's answers", async (t) => {
  const page = await newPage(t);
  await page.goto(`${origin}/`);
  for (const each of cases()) {
    const replies = await page.evaluate(async ({ route, puzzles }) => {
      const { call } = await import("./scripts/api.js");
      return JSON.stringify(await Promise.all(puzzles.map((puzzle) => call(route, { puzzle }))));
    }, each);
    assertSameAsCommand(each, JSON.parse(replies));
  }
});
