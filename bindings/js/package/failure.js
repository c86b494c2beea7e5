/** @import { Failure } from "./types.js" */

/** Why a call has no reply. */
export class PencilmarkError extends Error {
  /** @param {Failure} failure */
  constructor({ error, status, warnings = [], unread = [], doubtful = [] }) {
    super(error);
    this.name = "PencilmarkError";
    /** What is wrong with the puzzle, or `timeout`. A malformed request has none. */
    this.status = status;
    /** What the input had that was not used. */
    this.warnings = warnings;
    /** What may be a rule and was not understood. */
    this.unread = unread;
    /** The cells of a picture that need a look. */
    this.doubtful = doubtful;
  }
}
