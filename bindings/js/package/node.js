// Node.js can't fetch a file, so the engine is read from the disk.

import { readFileSync } from "node:fs";

import { initSync } from "./engine.js";
import { locateReader } from "./pictures.js";

initSync({ module: readFileSync(new URL("./engine_bg.wasm", import.meta.url)) });
locateReader(() => readFileSync(new URL("./reader_bg.wasm", import.meta.url)));

export * from "./index.js";
