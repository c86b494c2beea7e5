// Turns the engine's clauses, counts and times into what a player reads.

/**
 * One of the engine's clauses as a sentence. A cell's name keeps its small letter.
 * @param {string} clause
 */
export function sentence(clause) {
  const text = capital(clause);
  return text.endsWith(".") ? text : `${text}.`;
}

/** @param {string} words */
export function capital(words) {
  return words.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
}

/** @param {unknown} error */
export function causeOf(error) {
  return sentence(/** @type {Error} */ (error).message);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} time */
export function formatDate(time) {
  return new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
}

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
