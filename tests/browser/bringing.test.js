// Files, links and the games that the browser keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { MEDIUM, SMALL, run, sample } from "./puzzles.js";
import { cell, click, fileOf, newPage, openFile, openGame, origin, paste, press, shelvedRows, spoken } from "./support.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function copiedLink(page) {
  await click(page, "Copy link");
  await page.getByText("Link copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a pasted grid is played, and nonsense is explained (site too)", async (t) => {
  const page = await paste(t, "three blind mice");
  await page.getByText("There is no puzzle to play").waitFor();
  await page.keyboard.press("Escape");
  await page.fill("#pasted", MEDIUM.replace(/.{9}/g, "$&\n"));
  await click(page, "Play");
  assert.equal(await spoken(page, "r1c1"), "r1c1, 3, given");
});

test("a grid that is copied from a web page's table keeps its empty cells", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  const rows = MEDIUM.match(/.{9}/g).map((row) => [...row].map((it) => `<td>${it === "." ? "&nbsp;" : it}</td>`).join(""));
  await page.locator("#pasted").evaluate((area, [html, text]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", html);
    clipboardData.setData("text/plain", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, [`<table><tr>${rows.join("<tr>")}</table>`, MEDIUM.replaceAll(".", "")]);
  await click(page, "Play");
  assert.equal(await spoken(page, "r9c8"), "r9c8, 2, given");
});

test("our own link opens with a full stop or words around it", async (t) => {
  const page = await newPage(t);
  const [dotted, plain] = [SMALL, SMALL.replaceAll(".", "0")].map((puzzle) => `${origin}/#puzzle=${puzzle}`);
  const opens = () => page.waitForSelector("#game:not([hidden]) #check:not([hidden])");
  for (const text of [`${plain}.`, `Try ${dotted} today`, `(see ${plain}&label=A).`, `${dotted}.`]) {
    await page.goto(`${origin}/#`);
    await page.fill("#pasted", text);
    await click(page, "Play");
    await opens();
  }
  await page.goto(`${origin}/#`);
  await page.goto(`${plain}.`);
  await opens();
});

test("a file of several puzzles offers a choice (site too)", async (t) => {
  const page = await newPage(t);
  await page.goto(origin);
  await openFile(page, "Open a file…", fileOf(`${MEDIUM} Monday\n${SMALL} Tuesday\n`));
  await page.getByLabel("Puzzle", { exact: true }).selectOption("2. Tuesday");
  await click(page, "Open it");
  await page.getByRole("heading", { name: "Tuesday" }).waitFor();
  assert.equal(await spoken(page, "r2c1"), "r2c1, 3, given");
});

test("a file opens in the encodings that the command reads", async (t) => {
  const page = await newPage(t);
  for (const [puzzle, encoding, mark] of [[MEDIUM, "latin1", ""], [SMALL, "utf16le", "\ufeff"]]) {
    await page.goto(origin);
    const buffer = Buffer.from(`${mark}${puzzle} Grille de février à Noël\r\n`, encoding);
    await openFile(page, "Open a file…", { name: "grille.txt", mimeType: "text/plain", buffer });
    await page.getByRole("heading", { name: "Grille de février à Noël" }).waitFor();
  }
});

test("a saved game goes through the shell and back, with its name", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM, label: "Monday" });
  await press(page, "4", "ArrowRight", "7");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  assert.equal(download.suggestedFilename(), "Monday.json");
  const file = await download.path();
  run(["repl"], `load ${file}\nundo\nsave ${file}\n`);

  await openFile(page, "Load", file);
  await page.waitForSelector("[aria-label='r1c3, empty']");
  assert.deepEqual([await spoken(page, "r1c2"), await page.textContent("#label")], ["r1c2, 4", "Monday"]);
  assert.equal((await shelvedRows(page)).length, 2);
});

test("a copied link has nothing for a chat program to cut, and opens the same puzzle", async (t) => {
  const page = await newPage(t, CLIPBOARD);
  const marks = [...SMALL].map((given) => (given === "." ? "1234" : "1234".replace(RegExp(`[^${given}]`, "g"), ".")));
  const sources = [
    { puzzle: MEDIUM, label: "No. 5 (*hard*)_." },
    { puzzle: "....CD....CB....", symbols: "ABCD" },
    { puzzle: `12..${marks.slice(1).join("")}` },
    { puzzle: SMALL, constraints: "white-dot:r1c1,r1c2" },
  ];
  const board = async (link) => {
    await page.evaluate(() => localStorage.clear()).catch(() => {});
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("#picture svg");
    return [await page.textContent("#heading"), await page.locator("[role=grid]").ariaSnapshot(), await page.textContent("#picture")];
  };
  for (const source of sources) {
    // As release 1.0 wrote it.
    const shown = await board(`${origin}/#${new URLSearchParams(source)}`);
    const link = await copiedLink(page);
    assert.match(new URL(link).hash, /^#[A-Za-z0-9%=&]+$/);
    assert.deepEqual(await board(link), shown);
  }
});

test("a link carries the rules and the label, which stays text", async (t) => {
  const label = "<script>alert(1)</script><img src=x>=1+1";
  const page = await openGame(t, { puzzle: SMALL, cages: "3:r1c1,r1c2", label }, CLIPBOARD);
  const other = await paste(t, await copiedLink(page));
  assert.equal(await spoken(other, "r1c1"), "r1c1, empty, cage of 3");
  assert.equal(await other.textContent("#label"), label);
  await other.getByRole("button", { name: "Walkthrough" }).click();
  assert.equal(await other.textContent("#walkthrough h1"), label);
  await other.getByRole("link", { name: "Pencilmark" }).click();
  assert.equal(await other.textContent("#shelved b"), label);
  assert.equal(await other.locator("main :is(script, img)").count(), 0);
});

test("a setter's link opens with its rules drawn and told, and with what was not understood (site too)", async (t) => {
  const link = run(["convert", "--format", "fpuzzles", "--constraint", "thermo:r1c1,r1c2", SMALL]);
  const page = await paste(t, link);
  await page.locator("#legend").getByText(/thermo/).waitFor();
  assert.ok((await page.locator("#picture path[d*=C]").count()) > 0);
  assert.match(await spoken(page, "r1c2"), /the thermo from r1c1 to r1c2$/);

  // A drawn line may be the rule that makes it unique, so it is played, not mended.
  const grid = Array(4).fill(Array(4).fill({}));
  const other = await paste(t, JSON.stringify({ size: 4, grid, line: [{ lines: [["R1C1", "R1C2"]] }] }));
  await other.getByText("1 white line: not read").waitFor();
  await other.getByText(/a rule may be missing/).waitFor();
  assert.ok(await other.isVisible("#check"));
  await other.reload();
  await other.getByText("1 white line: not read").waitFor();
});

test("Continue tells games apart, and has one row for a link that was opened twice", async (t) => {
  const page = await openGame(t, { puzzle: MEDIUM });
  await press(page, "4");
  await page.goto(`${origin}/#${new URLSearchParams(sample("diagonal"))}`);
  await page.locator("#rules").getByText("diagonal").waitFor();
  await page.goto(`${origin}/#puzzle=${MEDIUM}`);
  await page.waitForSelector("[aria-label='r1c2, 4']");

  const rows = await shelvedRows(page);
  assert.equal(rows.length, 2);
  assert.match(rows[0], /medium54 to go · \d+:\d\d · \w+ \d+, 20\d\d/);
  assert.match(rows[1], /diagonal · \d+ to go/);
});

for (const [version, label, entry, notes] of [
  [1, "Tuesday", "r1c3, 9", "r1c2, empty, corner 4 7"],
  [2, "Saturday", "r1c1, 1", "r1c2, empty, corner 2 3"],
  [3, "Sunday", "r1c1, 1, drawn: grey line", "r1c2, empty, notes 2 4, drawn: grey line"],
]) {
  test(`a game that version ${version} left in the browser opens whole, and is kept once (site too)`, async (t) => {
    const stored = JSON.parse(readFileSync(`fixtures/web/storage-v${version}.json`, "utf8"));
    const page = await newPage(t);
    await page.addInitScript((items) => Object.assign(localStorage, items), stored);
    await page.goto(origin);
    await page.locator("#shelved li").getByText(label).click();
    await page.waitForSelector(`[aria-label='${entry}']`);
    assert.equal(await spoken(page, "r1c2"), notes);

    await click(page, "Undo");
    assert.match(await spoken(page, entry.slice(0, 4)), /empty/);
    const keys = Object.keys(stored).map((key) => key.replace(/\.v\d\./, ".v3."));
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), keys);
  });
}

test("a second tab carries on the same game", async (t) => {
  const first = await openGame(t, { puzzle: MEDIUM });
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.waitForSelector("#picture svg");
  await press(second, "ArrowRight", "7");
  await cell(first, "r1c2").click();
  await press(first, "4");
  await first.waitForSelector("[aria-label='r1c2, 4']");
  assert.equal(await spoken(first, "r1c3"), "r1c3, 7");
});
