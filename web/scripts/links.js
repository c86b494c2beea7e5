// The page's addresses. A query does as well as a fragment.
//
//   #game=ID                   a game that this browser keeps
//   #game=ID&walkthrough       its walkthrough; with =here, from the player's board
//   #puzzle=…                  a puzzle, by the keys of a source; with &edit, in the editor
//   #practice=ID               practice of one technique

/** @import { Source } from "./types.js" */

/** What other sites add to a link. The engine refuses any other key that it does not know. */
const TRACKER = /^utm_|clid$/;

/** @param {string} id */
export function gameLink(id) {
  return `#game=${id}`;
}

/**
 * @param {string} id
 * @param {boolean} isFromHere
 */
export function lessonLink(id, isFromHere) {
  return `${gameLink(id)}&walkthrough${isFromHere ? "=here" : ""}`;
}

/** @param {string} technique */
export function practiceLink(technique) {
  return `#practice=${technique}`;
}

/** @param {Source} source */
export function editorLink(source) {
  return `#edit&${spell(source)}`;
}

/** @param {Source} source */
export function puzzleLink(source) {
  return `${location.origin}${location.pathname}#${spell(source)}`;
}

/**
 * Chat programs take a dot, a dash or a star in a link for punctuation or markup, and cut it there.
 * @param {Source} source
 */
function spell(source) {
  const puzzle = source.symbols ? source.puzzle : source.puzzle.replaceAll(".", "0");
  const escape = (/** @type {string} */ mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  const keys = Object.entries({ ...source, puzzle }).map(([name, value]) => [name, String(value)]);
  const query = new URLSearchParams(keys).toString();
  return query.replaceAll("+", "%20").replace(/[.*_-]/g, escape);
}

/**
 * What an address asks for.
 * @param {{ hash: string, search: string }} address
 */
export function readLink({ hash, search }) {
  const parameters = [...new URLSearchParams(hash.slice(1) || search)].filter(([name]) => !TRACKER.test(name));
  const { edit, game, practice, walkthrough, ...keys } = Object.fromEntries(parameters);
  return {
    source: keys.puzzle ? { ...keys, puzzle: keys.puzzle } : undefined,
    wantsEditor: edit !== undefined,
    game,
    practice,
    walkthrough,
  };
}

/**
 * Changes the address without following it.
 * @param {string} link
 * @param {"pushState" | "replaceState"} how
 */
export function record(link, how = "replaceState") {
  history[how](null, "", location.pathname + link);
}

/**
 * What the player pasted. The engine reads any text, other programs' links included.
 * @param {string} text
 * @returns {Source}
 */
export function sourceOf(text) {
  return (URL.canParse(text) && readLink(new URL(text)).source) || { puzzle: text };
}
