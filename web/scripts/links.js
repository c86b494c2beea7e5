// The page's addresses. A query does as well as a fragment.
//
//   #game=ID                   a game that this browser keeps
//   #game=ID&walkthrough       its walkthrough; with =here, from the player's board
//   #puzzle=…                  a puzzle, by the keys of a source
//   #edit=ID&puzzle=…          the editor, on the draft with that id if this browser keeps it
//   #new&grade=easy            a new game, by the keys of an order
//   #course                    the course
//   #learn=ID, #practice=ID    the worked example of one technique, and practice of it

/** @import { Order, Source } from "./types.js" */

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
export function walkthroughLink(id, isFromHere) {
  return `${gameLink(id)}&walkthrough${isFromHere ? "=here" : ""}`;
}

/** @param {string} technique */
export function practiceLink(technique) {
  return `#practice=${technique}`;
}

/** @param {string} technique */
export function exampleLink(technique) {
  return `#learn=${technique}`;
}

/** @param {Order} order */
export function orderLink(order) {
  return `#new&${new URLSearchParams(Object.entries(order).map(([key, value]) => [key, String(value)]))}`;
}

/**
 * @param {Record<string, string>} keys
 * @returns {Order}
 */
export function orderOf({ size, ...keys }) {
  return size ? { ...keys, size: Number(size) } : keys;
}

/**
 * @param {Source} source
 * @param {string} [draft]
 */
export function editorLink(source, draft) {
  return `#edit${draft ? `=${draft}` : ""}&${spell(source)}`;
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
  const query = withoutFullStop(hash.slice(1) || search);
  const parameters = [...new URLSearchParams(query)].filter(([name]) => !TRACKER.test(name));
  const { edit, game, course, learn, practice, walkthrough, new: deal, ...keys } = Object.fromEntries(parameters);
  return {
    source: keys.puzzle ? { ...keys, puzzle: keys.puzzle } : undefined,
    order: deal === undefined ? undefined : orderOf(keys),
    wantsCourse: course !== undefined,
    draft: edit,
    game,
    learn,
    practice,
    walkthrough,
  };
}

/**
 * A link may end a sentence. But in a puzzle that is written with dots, the last may be a cell.
 * @param {string} query
 */
function withoutFullStop(query) {
  const [, cells] = /(?:^|[?&])puzzle=([^&]*)\.$/.exec(query) ?? [];
  const isSquare = (/** @type {number} */ count) => Number.isInteger(Math.sqrt(count));
  const endsInCell = cells && (isSquare(cells.length + 1) || (cells.includes(".") && !isSquare(cells.length)));
  return endsInCell ? query : query.replace(/\.$/, "");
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
 * One of the page's own links may stand among other words.
 * @param {string} text
 * @returns {Source}
 */
export function sourceOf(text) {
  const [link = ""] = /https?:\/\/[^\s<>"]*[#?&]puzzle=[^\s<>"]*/.exec(text) ?? [];
  const bare = link.replace(link.includes("(") ? /[,;:!?]+$/ : /[,;:!?)\]'’”]+\.?$/, "");
  return (URL.canParse(bare) && readLink(new URL(bare)).source) || { puzzle: text };
}
