// Finds the browsers, wherever they are installed.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser");
}
