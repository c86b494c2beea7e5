// Times `rate` in WebAssembly and in the command, on one thread each, and prints the ratio.
// Usage: node bindings/js/benches/rate.js COMMAND FILE, where FILE has a puzzle at the start of each line.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const ROUNDS = 3;

/** @param {() => unknown} job */
async function seconds(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

const [command, file] = process.argv.slice(2);
const puzzles = readFileSync(file, "utf8").match(/^[\d.]{81}/gm) ?? [];
const { rate } = await import(pathToFileURL("dist/package/node.js").href);

let [native, wasm] = [Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  const options = { input: puzzles.join("\n"), maxBuffer: Infinity };
  native = Math.min(native, await seconds(() => execFileSync(command, ["rate", "--threads=1", "--format=json"], options)));
  wasm = Math.min(wasm, await seconds(() => Promise.all(puzzles.map((puzzle) => rate({ puzzle })))));
}
console.log(`command ${native.toFixed(2)} s, wasm ${wasm.toFixed(2)} s: ${(wasm / native).toFixed(2)} times`);
