// Generated from crates/jobs by `UPDATE_TYPES=1 cargo test --lib packages`. Do not edit.

/**
 * Gives a hint. A puzzle with several solutions still gets the steps that hold in all of them.
 * @typedef {object} Advise
 * @property {HintLevel} [level] How much to give away.
 */

/**
 * @typedef {object} BreakIn
 * @property {string} strategy
 * @property {string} text
 */

/**
 * A digit in a cell such as `r4c5`.
 * @typedef {object} Candidate
 * @property {string} cell
 * @property {number} digit
 */

/**
 * @typedef {object} Cell
 * @property {string} cell
 * @property {number | null} digit
 * @property {boolean} given
 * @property {number[]} notes
 * @property {number[]} [corners] The player's corner marks.
 * @property {number[]} [colours] The player's colours, by their numbers.
 * @property {boolean} fault Whether it is in a conflict, or has been found wrong.
 * @property {boolean} [fog] Whether fog covers it. It then has only what the player wrote.
 * @property {number} [cage]
 * @property {string[]} [constraints] For screen readers, which can't see the lines and dots.
 */

/**
 * @typedef {object} Check
 * @property {boolean} clean
 * @property {Candidate[]} wrong_entries
 * @property {Candidate[]} wrong_eliminations
 * @property {number} empty_cells
 * @property {number} unchecked How many entries had no solution to be compared with.
 */

/**
 * What does not apply, or takes more than a few seconds' work, is null.
 * @typedef {object} Checkup
 * @property {boolean} valid Whether it has exactly one solution.
 * @property {number} clues The number of givens.
 * @property {boolean | null} minimal Whether it needs every given and constraint.
 * @property {string[] | null} redundant Each given or constraint that could go, alone.
 * @property {string[]} symmetry The symmetries that the givens, regions and constraints share.
 * @property {Repair[] | null} repairs Each change to one cell that gives it exactly one solution.
 * @property {string[] | null} backdoors The digits after any one of which singles finish it.
 * @property {number | null} automorphisms How many rearrangements leave it as it is.
 * @property {Refutation | null} conflict Why it has no solution.
 * @property {string[] | null} suggestions Givens that together would make the solution unique.
 * @property {Mistake[]} [mistakes] A player's wrong digits and wrongly erased candidates.
 * @property {Reading[]} [reading] What each group of a link's drawings was taken for.
 */

/**
 * A meaning that a group could have.
 * @typedef {object} Choice
 * @property {string} id The id of a kind, `decoration` or `unread`.
 * @property {string} name The same in words.
 */

/**
 * @typedef {object} Chosen
 * @property {string} [strategies] Ids or presets, separated by commas, to try in that order.
 */

/**
 * @typedef {object} Contents
 * @property {Found[]} puzzles
 */

/**
 * @typedef {object} Converted
 * @property {string} text
 * @property {number[][]} rows The givens, with 0 for a blank.
 * @property {Source} source The puzzle, as any route takes it.
 */

/**
 * @typedef {object} Correction
 * @property {number} group Its index in `reading`.
 * @property {string} meaning The id of one of its choices, with any number that it needs, as in `whisper=4`.
 */

/**
 * Counts solutions.
 * @typedef {object} Count
 * @property {number} [limit] Where to stop counting.
 */

/**
 * @typedef {object} Counted
 * @property {number} count Clashing givens count 0.
 * @property {boolean} limit_reached Whether there may be more.
 */

/**
 * @typedef {object} Digit
 * @property {number} digit
 * @property {string} symbol
 * @property {number | null} left How many more the grid needs. It is null on a board that does not need each digit equally often.
 */

/**
 * @typedef {object} Draft
 * @property {Source} source
 * @property {Digit[]} digits
 * @property {Cell[]} cells
 * @property {string} svg
 * @property {string} kind The names of the rules beyond the usual ones.
 * @property {string | null} setter Who set it.
 * @property {Sample[]} legend The rules, in the setter's own words if it came with them.
 * @property {PartView[]} parts Each rule and constraint.
 * @property {string[]} warnings
 * @property {string[]} unread What may be a rule and was not understood.
 */

/**
 * @typedef {object} Drawing
 * @property {string} svg A picture of it.
 */

/**
 * @typedef {object} Drawn
 * @property {number} [draw] The place of a step to draw, from 0.
 */

/**
 * A part is a given, as in `r1c1=5`, or a rule, as in `thermo:r1c1,r1c2`.
 * @typedef {object} Edit
 * @property {string} [add]
 * @property {string} [remove]
 */

/**
 * Solves a position as a person would. If the chain or the time gives out, the steps so far are the answer.
 * @typedef {object} Explain
 * @property {boolean} [brief] Keep only the eliminations that a later placement depends on.
 * @property {boolean} [full] Give every step of a variant, and not only those that it needs.
 * @property {boolean} [shortest] Search for the path with the least to read, within the grade.
 * @property {string} [cell] Keep only the steps that it takes to fill this cell, as in r4c5.
 * @property {boolean} [candidates] In JSON, give each step the grid and the candidates before it.
 */

/**
 * Why a call has no reply. In JSON it is `error`, with any `status`, `warnings`, `unread` and `doubtful`.
 * @typedef {object} Failure
 * @property {string} error
 * @property {Status} [status]
 * @property {string[]} [warnings]
 * @property {string[]} [unread]
 * @property {string[]} [doubtful]
 */

/**
 * @typedef {object} Found
 * @property {string} puzzle The puzzle with its rules and progress, as text for the `puzzle` of any route.
 * @property {string[]} doubtful The cells of a picture that need a look.
 * @property {string[]} warnings
 */

/**
 * @typedef {"playing" | "paused" | "solved" | "revealed"} GameStatus
 */

/**
 * @typedef {object} GameState
 * @property {string} game The saved game, as the shell writes it.
 * @property {Source} source
 * @property {GameStatus} status
 * @property {Grade | null} grade
 * @property {number} milliseconds
 * @property {number} score
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} automatic_notes
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Digit[]} digits
 * @property {Cell[]} cells
 * @property {string[]} conflicts
 * @property {string} svg
 * @property {string | null} refusal
 * @property {Hint | null} hint
 * @property {Check | null} check
 * @property {Hint | null} hinted What is left of a full hint that the player is carrying out.
 * @property {Candidate[]} marked
 * @property {number | null} moves_since_mistake How many moves `undo-mistakes` would take back, once a mistake has been pointed out.
 */

/**
 * @typedef {"easy" | "medium" | "hard" | "expert" | "extreme" | "search"} Grade
 */

/**
 * What every record has.
 * @typedef {object} Answer
 * @property {string} puzzle The puzzle on one line, or the start of the text that failed to be one.
 * @property {Status} status How the job went.
 * @property {string} [label] The puzzle's name or id.
 * @property {string} [error] The cause, unless the status is `ok`.
 * @property {string[]} [warnings] What the input had that was not used.
 * @property {string[]} [unread] What may be a rule and was not understood.
 * @property {string[]} [doubtful] The cells of a picture that need a look.
 * @property {number[]} [boxes] The rows and columns of a box, unless they are 3 and 3.
 * @property {unknown[]} [rules]
 * @property {string} [regions]
 * @property {unknown[]} [cages]
 * @property {unknown[]} [constraints]
 * @property {string} [symbols] The characters that stand for the digits.
 * @property {Record<string, unknown>} [came_with] The setter's words, drawings and solution.
 */

/**
 * @typedef {"nudge" | "technique" | "full"} HintLevel
 */

/**
 * @typedef {object} Hint
 * @property {HintLevel} level
 * @property {string} text
 * @property {Technique | null} technique From the second degree on.
 * @property {Step | null} step At the last degree.
 * @property {Sample[]} key What the marks in its picture mean.
 * @property {boolean} mistake
 */

/**
 * @typedef {object} Hinted
 * @property {Hint} hint
 * @property {string} svg The position, with the hint drawn on it.
 */

/**
 * @typedef {object} Info
 * @property {string} version
 * @property {Grade[]} grades
 * @property {Named[]} genres What `generate` takes in `with`.
 * @property {Limits} limits
 * @property {string[]} routes
 */

/**
 * @typedef {object} Limits
 * @property {number} bytes
 */

/**
 * @typedef {object} Listed
 * @property {string} id
 * @property {string} name
 * @property {Grade} grade
 */

/**
 * @typedef {object} Look
 * @property {boolean} [candidates] Whether to draw the true candidates.
 */

/**
 * A puzzle. Its rules are spelt as for the command's options of those names.
 * @typedef {object} Made
 * @property {string} puzzle Text in any format that the command reads, or a setter's link.
 * @property {string} [bytes] A file in base64, to be read in place of `puzzle`.
 * @property {string} [from] The format that it is in, as `--from` takes it. Without it, the format is detected.
 * @property {string} [label] A name for the puzzle.
 * @property {boolean} [ignore_unread] Whether to answer for the puzzle as it was read, even if a rule may be missing.
 * @property {string[]} [unread] What came with it that may be a rule and was not understood.
 * @property {string} [boxes]
 * @property {string} [rules]
 * @property {string} [regions]
 * @property {string} [cages]
 * @property {string} [symbols]
 * @property {string} [constraints]
 * @property {string} [came_with]
 * @property {string} solution
 * @property {number} seed
 */

/**
 * A digit in a cell such as `r4c5`.
 * @typedef {object} Mistake
 * @property {string} mistake `wrong-digit` or `erased-candidate`.
 * @property {string} cell
 * @property {number} digit
 */

/**
 * What a player does next. Its other keys depend on the action.
 * @typedef {{ action: string } & Record<string, unknown>} Move
 */

/**
 * @typedef {object} Named
 * @property {string} id
 * @property {string} name
 */

/**
 * @typedef {object} Names
 * @property {Record<string, string>} names The name of each strategy that was used, by its id.
 */

/**
 * A view, and what stays the same all through the game.
 * @typedef {object} Opened
 * @property {string | null} label
 * @property {string[]} notices
 * @property {number[][]} peers For each cell, the places in `cells` of those that may not repeat its digit.
 * @property {string} game The saved game, as the shell writes it.
 * @property {Source} source
 * @property {GameStatus} status
 * @property {Grade | null} grade
 * @property {number} milliseconds
 * @property {number} score
 * @property {number} mistakes
 * @property {number} hints
 * @property {boolean} automatic_notes
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {Digit[]} digits
 * @property {Cell[]} cells
 * @property {string[]} conflicts
 * @property {string} svg
 * @property {string | null} refusal
 * @property {Hint | null} hint
 * @property {Check | null} check
 * @property {Hint | null} hinted What is left of a full hint that the player is carrying out.
 * @property {Candidate[]} marked
 * @property {number | null} moves_since_mistake How many moves `undo-mistakes` would take back, once a mistake has been pointed out.
 * @property {string} kind The names of the rules beyond the usual ones.
 * @property {string | null} setter Who set it.
 * @property {Sample[]} legend The rules, in the setter's own words if it came with them.
 * @property {Reading[]} reading What each group of the setter's drawings was taken for.
 * @property {boolean} unique
 * @property {string[]} warnings
 * @property {string[]} unread What may be a rule and was not understood.
 */

/**
 * @typedef {object} Wish
 * @property {Grade} [grade] A game must have one.
 * @property {number} [size] The side of the grid.
 * @property {string} [with] Kinds of clue to make too, such as `killer` or `thermo,kropki`.
 * @property {number} [seed] The same seed makes the same puzzle.
 */

/**
 * @typedef {object} PartView
 * @property {string} part As `remove` takes it.
 * @property {string} name
 */

/**
 * Digits and candidates under some rules, as a trace or a saved game stores them.
 * @typedef {Record<string, unknown>} Position
 */

/**
 * @typedef {object} Possible
 * @property {string[]} candidates For each cell in reading order, the symbols that some solution puts there.
 * @property {boolean} unique Whether there is just one solution.
 */

/**
 * @typedef {object} PracticeRequest
 * @property {string} strategy
 * @property {number} [seed]
 * @property {boolean} [example] Whether to set up the technique's worked example, in place of a new position.
 * @property {Position} [position] From an earlier reply. Without it, there is a new one.
 * @property {Candidate} [attempt] The candidate that the player would place or rule out.
 * @property {HintLevel} [hint]
 */

/**
 * @typedef {object} Exercise
 * @property {Technique} technique
 * @property {Position} position
 * @property {boolean} places Whether the player is to place a digit, rather than rule one out.
 * @property {Digit[]} digits
 * @property {Cell[]} cells
 * @property {string} kind The names of the rules beyond the usual ones.
 * @property {string | null} setter Who set it.
 * @property {Sample[]} legend The rules, in the setter's own words if it came with them.
 * @property {string} svg
 * @property {VerdictView | null} verdict
 * @property {Hint | null} hint
 */

/**
 * @typedef {Source & Chosen} Question
 */

/**
 * A scale that was not asked for has no keys. One that does not apply, or was not found, has nulls.
 * @typedef {object} Rated
 * @property {Grade | null} grade It is null if the chain can't finish the puzzle.
 * @property {string | null} hardest The id of the hardest strategy needed.
 * @property {Record<string, number>} strategies How often each strategy was used.
 * @property {number | null} er The Sudoku Explainer rating, for a classic puzzle.
 * @property {number | null} ep The same, up to the first placement.
 * @property {number | null} ed The same, of the first step.
 * @property {number | null} minutes The time that a person is expected to take.
 * @property {number | null} [depth] The trial-and-error depth, if `scale` names it.
 * @property {BreakIn | null} [break_in] The step that opens a variant.
 */

/**
 * One group of drawings, or a sentence, and what it was taken for.
 * @typedef {object} Reading
 * @property {string} look What a person sees, such as "5 green lines".
 * @property {string} meaning The id of a kind, `decoration` or `unread`.
 * @property {string} name The meaning in words.
 * @property {boolean} guessed Whether neither the link nor a person has stated the meaning.
 * @property {Choice[]} choices The meanings that it could be given.
 */

/**
 * A few givens and constraints that can't all hold, and a trace that shows it.
 * @typedef {object} Refutation
 * @property {string[]} clues Those givens and constraints.
 * @property {string} ending The contradiction, in words.
 * @property {string} puzzle
 * @property {number} version
 * @property {Position} start
 * @property {boolean} [brief] Whether steps were left out because no placement needs them.
 * @property {Step[]} steps
 */

/**
 * A change to one cell. Null is a blank.
 * @typedef {object} Repair
 * @property {string} cell
 * @property {number | null} from
 * @property {number | null} to
 */

/**
 * @typedef {object} RepairView
 * @property {string} text
 * @property {boolean} likely
 * @property {Edit} edit
 */

/**
 * @typedef {object} Review
 * @property {Status} status
 * @property {string | null} cause
 * @property {RepairView[]} repairs
 * @property {Digit[]} digits
 * @property {Cell[]} cells
 * @property {string} svg
 */

/**
 * @typedef {object} Sample
 * @property {string} text
 * @property {string | null} svg A sample of what is drawn for it.
 */

/**
 * @typedef {object} Saved
 * @property {string} game From the last reply.
 */

/**
 * @typedef {object} Scales
 * @property {string} [scale] Any of `grade`, `se`, `time` and `depth`, separated by commas.
 * @property {boolean} [patient] Whether each scale gets all the work that it needs, as it does by default if `scale` names it.
 */

/**
 * @typedef {object} Solved
 * @property {string} solution On one line.
 */

/**
 * A puzzle. Its rules are spelt as for the command's options of those names.
 * @typedef {object} Source
 * @property {string} puzzle Text in any format that the command reads, or a setter's link.
 * @property {string} [bytes] A file in base64, to be read in place of `puzzle`.
 * @property {string} [from] The format that it is in, as `--from` takes it. Without it, the format is detected.
 * @property {string} [label] A name for the puzzle.
 * @property {boolean} [ignore_unread] Whether to answer for the puzzle as it was read, even if a rule may be missing.
 * @property {string[]} [unread] What came with it that may be a rule and was not understood.
 * @property {string} [boxes]
 * @property {string} [rules]
 * @property {string} [regions]
 * @property {string} [cages]
 * @property {string} [symbols]
 * @property {string} [constraints]
 * @property {string} [came_with]
 */

/**
 * Rules and symbols, spelt as for the command's options of those names.
 * @typedef {object} Spelling
 * @property {string} [boxes]
 * @property {string} [rules]
 * @property {string} [regions]
 * @property {string} [cages]
 * @property {string} [symbols]
 * @property {string} [constraints]
 * @property {string} [came_with]
 */

/**
 * @typedef {"ok" | "invalid" | "no-solution" | "multiple-solutions" | "stuck" | "timeout" | "unread-rule" | "unsure"} Status
 */

/**
 * One deduction.
 * @typedef {object} Step
 * @property {string} strategy
 * @property {string} text
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {Record<string, unknown>} proof
 * @property {Record<string, unknown>} [pattern]
 * @property {string} [about] The clue that it is about.
 * @property {string} [notation] A chain, in Eureka notation.
 * @property {number} [rating] Its Sudoku Explainer rating, in the `se` chain.
 * @property {Record<string, unknown>} [search] The guesses and retreats of backtracking.
 * @property {string} [grid] With `candidates`: the grid before the step, on one line.
 * @property {string[]} [candidates] With `candidates`: for each cell, the symbols that it may hold before the step.
 */

/**
 * In JSON it is a trace that `verify` reads.
 * @typedef {object} Trace
 * @property {Grade | null} grade
 * @property {string | null} solution
 * @property {number} version
 * @property {Position} start
 * @property {boolean} [brief] Whether steps were left out because no placement needs them.
 * @property {Step[]} steps
 */

/**
 * @typedef {object} Symmetric
 * @property {string} [symmetry] How the givens lie, such as `rotational`.
 */

/**
 * @typedef {object} Target
 * @property {string} [format] `svg`, or one of the command's text formats; `line` by default.
 * @property {boolean} [drop_rules] Whether to write the digits alone, where the format would refuse the puzzle for its rules.
 */

/**
 * @typedef {object} Technique
 * @property {string} id
 * @property {string} name
 * @property {string} summary
 */

/**
 * @typedef {object} Techniques
 * @property {Listed[]} techniques
 */

/**
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} name
 * @property {string} form
 * @property {number} least_values
 * @property {number} most_values
 * @property {boolean} line Whether it is drawn as a line through its cells.
 */

/**
 * @typedef {object} Tools
 * @property {Tool[]} tools
 */

/**
 * @typedef {object} Turn
 * @property {number} [milliseconds] The time played since the reply that `game` came in.
 * @property {Move} [move]
 */

/**
 * @typedef {object} Unchecked
 * @property {unknown} trace What `explain` gave, as it is or as text.
 */

/**
 * @typedef {object} VerdictView
 * @property {boolean} right
 * @property {string} text
 * @property {Sample[]} key What the marks in the picture mean.
 */

/**
 * @typedef {object} Verified
 * @property {boolean} verified Whether every step follows.
 * @property {number} [steps] How many steps follow, if all do.
 * @property {number} [assuming_one_solution]
 * @property {boolean} [from_givens]
 * @property {boolean} [fills_grid]
 * @property {number} [failed_step] The first step that does not follow, from 1.
 */

/**
 * @typedef {object} WalkthroughPage
 * @property {string} html A whole document.
 */

/**
 * @typedef {GameState & Partial<Pick<Opened, "notices">>} View
 * @typedef {Pick<View, "digits" | "cells" | "svg">} Grid
 * @typedef {Omit<Opened, keyof View>} About
 * @typedef {Wish & Spelling & Symmetric} Order
 * @typedef {Rated & Names} Rating
 * @typedef {Question & Explain} Path
 */

/**
 * Each route's request and reply.
 * @typedef {{
 *   "info": [{}, Info],
 *   "read": [Source, Contents],
 *   "solve": [Question, Answer & Solved],
 *   "count": [Question & Count, Answer & Counted],
 *   "convert": [Question & Target, Answer & Converted],
 *   "hint": [Question & Advise, Answer & Hinted],
 *   "rate": [Question & Scales, Answer & Rated & Names],
 *   "explain": [Question & Explain & Drawn, Answer & Trace & Partial<Drawing>],
 *   "walkthrough": [Question & Explain & Drawn, Answer & WalkthroughPage],
 *   "check": [Question, Answer & Checkup],
 *   "candidates": [Question, Answer & Possible & Drawing],
 *   "verify": [Unchecked, Answer & Verified],
 *   "generate": [Wish & Spelling & Symmetric, Made],
 *   "game/new": [Wish & Spelling, Opened],
 *   "game/open": [Source, Opened],
 *   "game/play": [Saved & Turn, GameState],
 *   "game/correct": [Saved & Correction, Opened],
 *   "game/walkthrough": [Saved, Answer & WalkthroughPage],
 *   "techniques": [{}, Techniques],
 *   "practice": [PracticeRequest, Exercise],
 *   "editor/tools": [{}, Tools],
 *   "editor/change": [Source & Edit, Draft],
 *   "editor/review": [Source & Look, Review],
 * }} Routes
 */

export {};
