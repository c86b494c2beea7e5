// Small helpers for the document. Text always goes in as text, never as markup.

/** @typedef {"menu" | "game" | "practice" | "editor" | "walkthrough" | "course"} Screen */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * An input, a list or a text area.
 * @param {string} id
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", action);
}

/** @param {Record<string, boolean>} states Whether the button with each id can be pressed. */
export function enable(states) {
  for (const [id, isEnabled] of Object.entries(states)) byId(id).toggleAttribute("disabled", !isEnabled);
}

/**
 * Shows the parts whose `data-screen` lists `name`, and hides the others.
 * @param {Screen} name
 * @param {string} [title]
 */
export function showScreen(name, title) {
  for (const part of document.querySelectorAll("[data-screen]")) {
    part.toggleAttribute("hidden", !part.matches(`[data-screen~=${name}]`));
  }
  document.body.dataset.showing = name;
  document.title = title ? `${title} · Pencilmark` : "Pencilmark";
  scrollTo(0, 0);
}

/**
 * One element out of markup that the engine drew. Parsing runs no script.
 * @param {string} markup
 * @param {string} selector
 */
export function extract(markup, selector) {
  const found = new DOMParser().parseFromString(markup, "text/html").querySelector(selector);
  if (!found) throw new Error(`The engine sent no ${selector}`);
  return document.importNode(found, true);
}

/** @param {import("./types.js").Sample[]} samples */
export function sampleList(samples) {
  const items = samples.map(({ text, svg }) => {
    const picture = create("span", { className: "sample", ariaHidden: "true" }, svg ? extract(svg, "svg") : "");
    return create("li", {}, picture, create("span", {}, text));
  });
  return create("ul", { className: "samples" }, ...items);
}

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
