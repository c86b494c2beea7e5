// The packed file, installed in an empty project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";
import * as vite from "vite";

import { findChromium } from "../browser/programs.js";
import { assertSameAsCommand, cases } from "./answers.js";

const SMALL = "....34....32....";

const project = mkdtempSync(join(tmpdir(), "pencilmark-"));
const inProject = { cwd: project, encoding: "utf8" };
let pencilmark;

function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

before(async () => {
  write("package.json", '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--no-audit", resolve("dist/pencilmark.tgz")], inProject);
  pencilmark = await import(pathToFileURL(write("everything.js", 'export * from "pencilmark";')));
});

after(() => rmSync(project, { recursive: true }));

test("the examples in the READMEs run", () => {
  for (const readme of ["README.md", join(project, "node_modules/pencilmark/README.md")]) {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(readme, "utf8"));
    assert.match(execFileSync("node", [write("example.js", example)], inProject), /\b[1-9]{81}\b/);
  }
});

test("every route is a function, and has its keys typed", async () => {
  const { routes } = await pencilmark.info();
  const functions = Object.values(pencilmark).filter((value) => typeof value === "function");
  assert.equal(functions.length, routes.length + ["call", "load", "locateReader", "PencilmarkError"].length);

  write("typed.ts", `
    import { gameOpen, generate, solve, type Routes, type Step } from "pencilmark";
    import { explain } from "pencilmark/background";

    export const typed: (keyof Routes)[] = ${JSON.stringify(routes)};
    export const solution: string = (await solve(await generate())).solution;
    export const steps: Step[] = (await explain({ puzzle: "" }, { timeout: 1 })).steps;
    export const game: string = (await gameOpen({ puzzle: "" })).game;
    // @ts-expect-error
    await solve({ puzle: "" });
    // @ts-expect-error
    (await solve({ puzzle: "" })).grade;
  `);
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"];
  const { status, stdout } = spawnSync(resolve("node_modules/.bin/tsc"), flags, inProject);
  assert.deepEqual([status, stdout], [0, ""]);
});

test("it works under Vite with no configuration, in development and once built", async (test) => {
  write("index.html", '<script type="module" src="./main.js"></script>');
  write("main.js", `
    import * as direct from "pencilmark";
    import * as background from "pencilmark/background";

    const replies = [direct, background].map(({ solve }) => solve({ puzzle: "${SMALL}" }));
    Promise.all(replies).then((all) => all.map((reply) => reply.solution), String).then((text) => (document.title = text));
  `);
  const options = { root: project, logLevel: "error" };
  const browser = await chromium.launch({ executablePath: findChromium() });
  test.after(() => browser.close());
  const servers = {
    development: async () => (await vite.createServer(options)).listen(),
    production: () => vite.build(options).then(() => vite.preview(options)),
  };
  for (const [mode, start] of Object.entries(servers)) {
    // Vite sets this once for a process.
    process.env.NODE_ENV = mode;
    const server = await start();
    test.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction("document.title");
    assert.equal(await page.title(), "1243342141322314,1243342141322314");
  }
});

test("a failure names its cause, and the engine goes on", async () => {
  const { PencilmarkError, call, generate, solve } = pencilmark;
  await assert.rejects(solve({ puzzle: "11.............." }), { status: "invalid", message: /r1c1/ });
  await assert.rejects(solve({ puzzle: ".".repeat(16) }), { status: "multiple-solutions" });
  await assert.rejects(solve({}), { status: undefined, message: /`puzzle`/ });
  await assert.rejects(call("guess"), PencilmarkError);
  await assert.rejects(generate({ size: 25, grade: "extreme" }, { timeout: 0.1 }), { status: "timeout" });
  await assert.rejects(solve({ puzzle: SMALL }, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.equal((await solve({ puzzle: SMALL })).solution, "1243342141322314");
});

test("a picture is read, and a doubtful one gets no answer", async () => {
  const picture = (name) => ({ puzzle: "", bytes: readFileSync(`fixtures/pictures/${name}`, "base64") });
  assert.match((await pencilmark.solve(picture("photo.jpg"))).solution, /^758/);
  await assert.rejects(pencilmark.solve(picture("blot.png")), (error) => error.status === "unsure" && error.doubtful[0] === "r1c1");
  await assert.rejects(pencilmark.solve({ puzzle: "", bytes: "/9j/4AAA" }), { status: "invalid", message: /damaged/ });
});

test("puzzles differ from call to call, unless they have a seed", async () => {
  const [first, second] = [await pencilmark.generate(), await pencilmark.generate()];
  assert.notEqual(first.puzzle, second.puzzle);
  assert.deepEqual(await pencilmark.generate({ seed: first.seed }), first);
});

test("it gives the command's answers", async () => {
  for (const each of cases()) {
    const replies = [];
    for (const puzzle of each.puzzles) replies.push(await pencilmark[each.route]({ puzzle }));
    assertSameAsCommand(each, replies);
  }
});
