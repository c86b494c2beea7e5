// Builds dist/site: the page of web/, with the engine of dist/package in place of a server.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { Resvg, initWasm } from "@resvg/resvg-wasm";

const FOLDER = "dist/site";
const SHARED_WITH_WALKTHROUGHS = ["theme.css", "walkthrough.css", "walkthrough.js"];
const ENGINE = ["direct.js", "engine.js", "engine_bg.wasm", "failure.js", "pictures.js", "pool.js", "reader.js", "worker.js"];
/** These are fetched only when a picture is first read. */
const READER = ["reader_bg.wasm"];
const ICON_SIDES = [192, 512];

function copyFiles() {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync("web", FOLDER, { recursive: true });
  // It is only comments, which no script imports.
  rmSync(`${FOLDER}/scripts/types.js`);
  cpSync("LICENSE", `${FOLDER}/LICENSE.txt`);
  for (const name of SHARED_WITH_WALKTHROUGHS) cpSync(`crates/draw/src/render/assets/${name}`, `${FOLDER}/${name}`);
  for (const name of [...ENGINE, ...READER]) cpSync(`dist/package/${name}`, `${FOLDER}/engine/${name}`);
  for (const name of ["manifest.webmanifest", "offline.js"]) cpSync(`site/${name}`, `${FOLDER}/${name}`);
  writeFileSync(`${FOLDER}/scripts/transport.js`, 'export { call } from "../engine/pool.js";\n');
}

/** The content policy must come before anything that it governs. */
function extendHead() {
  const [page, extra] = ["web/index.html", "site/head.html"].map((path) => readFileSync(path, "utf8"));
  writeFileSync(`${FOLDER}/index.html`, page.replace("</title>\n", () => `</title>\n${extra}`));
}

/** Phones want their home screen's icon as a PNG. */
async function drawIcons() {
  await initWasm(readFileSync(fileURLToPath(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
  for (const side of ICON_SIDES) {
    const icon = new Resvg(readFileSync("web/icon.svg"), { fitTo: { mode: "width", value: side } });
    writeFileSync(`${FOLDER}/icon-${side}.png`, icon.render().asPng());
  }
}

function listFiles() {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(`${FOLDER}/${path}`).isFile());
  return files.map((path) => path.replaceAll("\\", "/")).sort();
}

/** @param {string} file */
function isReader(file) {
  return READER.some((name) => file === `engine/${name}`);
}

/** @param {string[]} files */
function weigh(files) {
  const sizes = files.map((file) => gzipSync(readFileSync(`${FOLDER}/${file}`)).length);
  return `${files.length} files, ${sizes.reduce((sum, size) => sum + size)} bytes gzipped`;
}

/** A browser fetches an update when the service worker's text changes, so that text sums up every file. */
function writeServiceWorker() {
  const [files, hash] = [listFiles(), createHash("sha256")];
  for (const file of files) hash.update(file).update(readFileSync(`${FOLDER}/${file}`));
  const id = hash.digest("hex").slice(0, 16);
  const build = JSON.stringify({ id, files: files.filter((file) => !isReader(file)), reader: files.filter(isReader) });
  const script = readFileSync("site/service-worker/main.js", "utf8");
  writeFileSync(`${FOLDER}/service-worker.js`, `const BUILD = ${build};\n\n${script}`);
}

copyFiles();
extendHead();
await drawIcons();
writeServiceWorker();

console.log(`${FOLDER}: ${weigh(listFiles().filter((file) => !isReader(file)))}`);
console.log(`and the reader of pictures: ${weigh(listFiles().filter(isReader))}`);
