// The games that this browser keeps. Each has a key of its own, so a new game never overwrites one.

/**
 * @typedef {object} Shelved
 * @property {string} game The saved game, as the shell writes it.
 * @property {string | null} label
 * @property {number} unreported Milliseconds played since `game` was saved.
 * @property {number} selected
 * @property {boolean} noting
 * @property {number} touched When it was last played.
 * @property {Summary} summary
 * @property {string[]} [warnings] Up to version 2, what was not understood when the puzzle was read.
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string | null} grade
 * @property {number} milliseconds
 * @property {boolean} finished
 * @property {string} [kind] Its rules, by name.
 * @property {number} [left] How many cells are empty.
 */

/** A key has the version of the saved game in it, so an older page lists only what it can open. */
const VERSIONS = [1, 2, 3];

/** Stands in where the browser's storage is full or forbidden. @type {Map<string, Shelved>} */
const unstored = new Map();

/** @param {number} version */
function prefix(version) {
  return `pencilmark.v${version}.game.`;
}

/**
 * @param {string} id
 * @returns {Shelved | undefined}
 */
export function read(id) {
  try {
    const stored = VERSIONS.map((version) => localStorage.getItem(prefix(version) + id)).find(Boolean);
    const shelved = unstored.get(id) ?? JSON.parse(stored ?? "null");
    return shelved?.summary ? shelved : undefined;
  } catch {
    return unstored.get(id);
  }
}

/**
 * @param {string} id
 * @param {Shelved} shelved
 */
export function write(id, shelved) {
  try {
    const { version } = JSON.parse(shelved.game);
    localStorage.setItem(prefix(version) + id, JSON.stringify(shelved));
    for (const older of VERSIONS.filter((own) => own < version)) localStorage.removeItem(prefix(older) + id);
    unstored.delete(id);
  } catch {
    unstored.set(id, shelved);
  }
}

/** @param {string} id */
export function survivesReload(id) {
  return !unstored.has(id);
}

/** @param {string} id */
export function discard(id) {
  if (unstored.delete(id)) return;
  for (const version of VERSIONS) localStorage.removeItem(prefix(version) + id);
}

/** Every game, the last played first. */
export function list() {
  const ids = new Set([...storedIds(), ...unstored.keys()]);
  const games = [...ids].flatMap((id) => {
    const shelved = read(id);
    return shelved ? [{ id, ...shelved }] : [];
  });
  return games.sort((one, other) => other.touched - one.touched);
}

/**
 * The id of an unfinished game on the same puzzle. If `game` has moves, it must have the same ones.
 * @param {string} game
 */
export function twinOf(game) {
  const own = outline(game);
  const isTwin = (/** @type {Shelved} */ shelved) => {
    const other = outline(shelved.game);
    return !shelved.summary.finished && other?.start === own?.start && (own?.isFresh || other?.moves === own?.moves);
  };
  return list().find(isTwin)?.id;
}

/** @param {string} game */
function outline(game) {
  try {
    /** @type {{ start: object, history: { action: string }[], undone: number }} */
    const { start, history, undone } = JSON.parse(game);
    const isFresh = history.every(({ action }) => action === "automatic-notes");
    return { start: JSON.stringify(start), moves: JSON.stringify([history, undone]), isFresh };
  } catch {
    return undefined;
  }
}

function storedIds() {
  try {
    const idsUnder = (/** @type {string} */ start) =>
      Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
    return VERSIONS.map(prefix).flatMap(idsUnder);
  } catch {
    return [];
  }
}
