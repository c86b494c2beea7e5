// All that this browser keeps. Each item has a key of its own, so one tab never overwrites another's.

/** @import { Shelved } from "./game/shelf.js" */
/** @import { Order, Source } from "./types.js" */

/**
 * @typedef {{ touched: number }} Item Its time is that of its last change.
 * @typedef {Item & { source: Source, kind: string }} KeptDraft
 * @typedef {Item & { title: string, grade: string | null, milliseconds: number, score: number, order?: Order }} Result
 */

/** A key has the version in it, so an older page lists only what it can open. The newest is first. */
const VERSIONS = [3, 2, 1];
export const BACKUP_FORMAT = "pencilmark-backup";

let hasAskedToLast = false;

/** @template {Item} Kept */
class Drawer {
  #kind;
  #required;
  /** Stands in where the browser's storage is full or forbidden. @type {Map<string, Kept>} */
  #unstored = new Map();

  /**
   * @param {string} kind
   * @param {string[]} required An item that lacks one of these keys is damaged.
   */
  constructor(kind, ...required) {
    this.#kind = kind;
    this.#required = ["touched", ...required];
  }

  get #prefixes() {
    return VERSIONS.map((version) => `pencilmark.v${version}.${this.#kind}.`);
  }

  /** @param {Record<string, unknown> | null} item */
  accepts(item) {
    return this.#required.every((key) => item?.[key]);
  }

  /**
   * @param {string} id
   * @returns {Kept | undefined}
   */
  read(id) {
    const stored = () => JSON.parse(this.#prefixes.map((start) => localStorage.getItem(start + id)).find(Boolean) ?? "");
    const item = this.#unstored.get(id) ?? unlessItFails(stored);
    return this.accepts(item) ? item : undefined;
  }

  /**
   * @param {string} id
   * @param {Kept} item
   */
  write(id, item) {
    const [newest, ...older] = this.#prefixes;
    try {
      localStorage.setItem(newest + id, JSON.stringify(item));
      for (const start of older) localStorage.removeItem(start + id);
      this.#unstored.delete(id);
      askToLast();
    } catch {
      this.#unstored.set(id, item);
    }
  }

  /** @param {string} id */
  survivesReload(id) {
    return !this.#unstored.has(id);
  }

  /** @param {string} id */
  discard(id) {
    this.#unstored.delete(id);
    unlessItFails(() => this.#prefixes.forEach((start) => localStorage.removeItem(start + id)));
  }

  /** The last changed comes first. */
  list() {
    const keys = unlessItFails(() => Object.keys(localStorage)) ?? [];
    const idsUnder = (/** @type {string} */ start) =>
      keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    const ids = new Set([...this.#prefixes.flatMap(idsUnder), ...this.#unstored.keys()]);
    const items = [...ids].flatMap((id) => {
      const item = this.read(id);
      return item ? [{ ...item, id }] : [];
    });
    return items.sort((one, other) => other.touched - one.touched);
  }
}

/** @type {Drawer<Shelved>} */
export const games = new Drawer("game", "game", "summary");
/** @type {Drawer<KeptDraft>} */
export const drafts = new Drawer("draft", "source");
/** The games that were solved. @type {Drawer<Result>} */
export const results = new Drawer("result", "title");
/** By the id of the technique. @type {Drawer<Item>} */
export const learnt = new Drawer("learnt");

/** @type {Record<string, Drawer<any>>} */
const DRAWERS = { games, drafts, results, learnt };

export function newId() {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(16);
}

/** Everything, as the text of one file. */
export function backup() {
  const lists = Object.entries(DRAWERS).map(([name, drawer]) => [name, drawer.list()]);
  return JSON.stringify({ format: BACKUP_FORMAT, version: VERSIONS[0], ...Object.fromEntries(lists) });
}

/**
 * Adds what a backup has, and overwrites nothing. A game or a draft that went two ways is kept twice.
 * @param {string} text
 * @returns {number} How many items were new.
 */
export function restore(text) {
  const file = unlessItFails(() => JSON.parse(text));
  if (file?.version > VERSIONS[0]) throw new Error("a later Pencilmark wrote this backup: upgrade to open it");
  const isSound = (/** @type {string} */ name) =>
    Array.isArray(file?.[name]) && file[name].every((/** @type {any} */ it) => it?.id && DRAWERS[name].accepts(it));
  if (!Object.keys(DRAWERS).every(isSound)) throw new Error("the backup is damaged");

  const workIn = (/** @type {any} */ item) => JSON.stringify(item.game ?? item.source);
  let added = 0;
  for (const [name, drawer] of Object.entries(DRAWERS)) {
    for (const { id, ...item } of file[name]) {
      const places = [id, `${id}-${item.touched}`];
      if (places.some((place) => drawer.read(place) && workIn(drawer.read(place)) === workIn(item))) continue;
      const place = places.find((place) => !drawer.read(place)) ?? newId();
      drawer.write(place, item);
      if (!drawer.survivesReload(place)) throw new Error("this browser has no room to store all of the backup");
      added += 1;
    }
  }
  return added;
}

/** Safari erases a site's storage after a week without a visit, unless it agrees to this. */
function askToLast() {
  // Firefox puts the question to the player, so it waits until they have done something.
  if (hasAskedToLast || !navigator.userActivation?.hasBeenActive) return;
  hasAskedToLast = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * @template T
 * @param {() => T} work
 */
function unlessItFails(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
