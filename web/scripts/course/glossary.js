// The words of the trade. A lesson explains each one that it uses.

/** @type {[RegExp, string][]} */
const WORDS = [
  [/\br\d+c\d/, "r2c3 is the cell in row 2 and column 3. The numbers run along the edges."],
  [/\bbox/i, "A box is a block with a thick border. Box 1 is at the top left, and they count on as you read."],
  [/\bhouse/i, "A house is a row, a column or a box. It has each digit once."],
  [/\bcandidate/i, "A candidate is a digit that could still go in a cell. They are the small digits."],
  [/\bplaces\b/i, "A digit's places are the cells where it could still go."],
  [/\b(sees?|sight)\b/i, "Two cells see each other if they share a row, a column or a box, so that their digits differ."],
  [/\bgivens?\b/i, "A given is a digit that was there at the start."],
  [/\bpivot|\bpincer/i, "The pivot is the cell that a wing turns on. The pincers are the two cells at its tips."],
  [/\bfin(s|ned)?\b/i, "A fin is an extra place for the digit, without which the pattern would be exact."],
  [/\bchain/i, "A chain is a run of steps, each of which follows from the one before. Arrows show it."],
  [/\bconsecutive/i, "Consecutive digits differ by 1, as 4 and 5 do."],
  [/\bshaft/i, "An arrow's shaft is its cells outside the circle."],
  [/\balmost locked/i, "An almost locked set is some cells of one house that have one more candidate than cells."],
];

/**
 * What the words in `text` mean.
 * @param {string} text
 */
export function meaningsIn(text) {
  return WORDS.filter(([word]) => word.test(text)).map(([, meaning]) => meaning);
}
