// Builds the npm package: dist/package, and the same packed as dist/pencilmark.tgz.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "dist/package";
const PROFILE = process.env.PENCILMARK_PROFILE ?? "wasm";

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", words, { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });
}

/**
 * Each is built alone, or the engine would get the reader's features.
 * @param {string} crate
 * @param {string} name
 */
function compile(crate, name) {
  const build = ["build", "--locked", "--package", crate, "--target", TARGET, "--profile", PROFILE];
  const messages = cargo(...build, "--message-format", "json-render-diagnostics").trim().split("\n");
  const files = messages.flatMap((message) => JSON.parse(message).filenames ?? []);
  const wasm = files.find((file) => file.endsWith(".wasm"));
  cargo("run", "--locked", "--package", "pencilmark-glue", "--", wasm, FOLDER, name);
}

/** @returns {Promise<{ version: string, routes: string[] }>} */
async function askEngine() {
  const { call, load } = await import(pathToFileURL(`${FOLDER}/direct.js`).href);
  await load(readFileSync(`${FOLDER}/engine_bg.wasm`));
  return call("info");
}

/**
 * A module with a function for each route, so that a new route needs no code here.
 * @param {string[]} routes
 * @param {string} transport The module that makes the calls.
 */
function entryPoint(routes, transport) {
  const functions = routes.map((route) => {
    const name = route.replace(/[/-](.)/g, (_, letter) => letter.toUpperCase());
    return `
/** @type {import("./calls.js").Caller<"${route}">} */
export const ${name} = (request, options) => call("${route}", request, options);`;
  });
  return `import { call } from "./${transport}";

export * from "./${transport}";
export * from "./calls.js";
export * from "./failure.js";
export * from "./types.js";
${functions.join("\n")}
`;
}

rmSync(FOLDER, { recursive: true, force: true });
cpSync("bindings/js/package", FOLDER, { recursive: true });
cpSync("web/scripts/types.js", `${FOLDER}/types.js`);
cpSync("LICENSE", `${FOLDER}/LICENSE`);
compile("pencilmark-wasm", "engine");
compile("pencilmark-reader-wasm", "reader");

const { version, routes } = await askEngine();
for (const [name, transport] of [["index", "direct.js"], ["background", "pool.js"]]) {
  writeFileSync(`${FOLDER}/${name}.js`, entryPoint(routes, transport));
  // Vite's development server would move a `.js` entry away from the engine and the worker beside it.
  writeFileSync(`${FOLDER}/${name}.jsx`, `export * from "./${name}.js";\n`);
}
const manifest = JSON.parse(readFileSync(`${FOLDER}/package.json`, "utf8"));
writeFileSync(`${FOLDER}/package.json`, `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);

// This checks the package's types, and writes its declarations from them.
execSync("npx tsc --project bindings/js", { stdio: "inherit" });
execSync(`npm pack ./${FOLDER} --silent --pack-destination dist`, { stdio: "inherit" });
renameSync(`dist/pencilmark-${version}.tgz`, "dist/pencilmark.tgz");
