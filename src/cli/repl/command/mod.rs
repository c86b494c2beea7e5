//! The shell's grammar. Parsing, help and completion all read it from [`Command`].
//!
//! A command's comment is its help. The name of a value lists what may stand there, between bars:
//! a word in small letters stands for itself, and one in capitals for a [`vocabulary`].
//! A command with a single value takes the rest of the line for it, so a path needs no quotes.

mod line;
mod misuse;
mod moves;
#[cfg(test)]
mod tests;
mod values;

use std::sync::LazyLock;

use clap::{CommandFactory, Parser, Subcommand};
use pencilmark_core::{Cell, Clue, Rules};
use pencilmark_engine::game::Action;

pub(crate) use line::{is_link, parse};
pub(crate) use misuse::Misuse;
pub(crate) use values::{Back, Exercise, Ids, Look, Order, vocabulary};
use values::{how_many, number};

pub(crate) static GRAMMAR: LazyLock<clap::Command> = LazyLock::new(|| {
    let mut grammar = Line::command();
    grammar.build();
    grammar
});

/// The words that `command` knows as its own commands.
pub(crate) fn names(command: &clap::Command) -> impl Iterator<Item = &str> {
    let commands = command.get_subcommands();
    commands.flat_map(clap::Command::get_name_and_visible_aliases)
}

#[derive(Parser)]
#[command(
    multicall = true,
    disable_help_flag = true,
    disable_help_subcommand = true
)]
enum Line {
    #[command(flatten)]
    Command(Command),
    #[command(flatten)]
    Move(moves::Named),
}

#[derive(Clone, Debug, PartialEq, Subcommand)]
pub(crate) enum Command {
    #[command(skip)]
    Nothing,
    /// The first lines of a grid, or all of them.
    #[command(skip)]
    Paste(String),
    /// Moves that stand or fall together.
    #[command(skip)]
    Play(Vec<Action>),

    /// Changes the puzzle itself, and starts it again. A part is a given (`r1c1=5`), a rule
    /// (`anti-knight`) or a clue (`thermo:r1c1-r1c4`, `cage=15:r4c4,r4c5`, `rule(a > 2 * b):r1c1,r1c2`).
    /// `undo` takes the change back.
    Add { part: String },
    /// Takes step N of the list that `steps` last showed. The number alone does too.
    Apply {
        #[arg(value_name = "N", value_parser = number("apply 2"))]
        place: usize,
    },
    /// Compares orders of strategies on the puzzles of FILE, or on the loaded puzzle. An order is a
    /// preset or ids with commas between. With none, your chain meets the presets.
    /// `pencilmark bench` can also ablate and optimise.
    Bench {
        #[arg(num_args = 0.., value_names = ["FILE", "ORDER"])]
        words: Vec<String>,
    },
    /// Starts an empty board to set a puzzle on with `add`, as in `blank`, `blank 6x8`,
    /// `blank samurai` or `blank 6x6 latin digits=0,5`.
    Blank {
        #[arg(value_name = "SIZE|RULE ...", default_value = "", value_parser = values::board)]
        rules: Rules,
    },
    /// Draws the true candidates: the digits that each cell has in some solution. With only one
    /// solution they give it away, so the score becomes 0.
    Candidates,
    /// Tests every row, column, box and extra rule, and names the cells whose entries or notes
    /// differ from the solution. For a puzzle that you study or set, and have made no move in, it
    /// says what `pencilmark check` does: whether it is valid and minimal, or how to repair it.
    Check,
    /// Counts the puzzle's solutions, up to a million or to LIMIT.
    Count {
        #[arg(default_value = "1000000", value_parser = number("count 500"))]
        limit: usize,
    },
    /// Deletes the Nth of the unfinished games that `games` lists.
    Discard {
        #[arg(value_name = "N", value_parser = number("discard 2"))]
        place: usize,
    },
    /// Tells every step from your board to the end, or only those that it takes to fill CELL. It
    /// leaves the board and the score alone.
    Explain { cell: Option<Cell> },
    /// Prints the grid as it stands, or writes it to a new file. The format is `line` unless you
    /// name another or the file's ending does. One that can't hold the rules needs `--drop-rules`
    /// at the end. `svg` is a picture, and `html` a walkthrough from here to the end.
    Export {
        #[arg(num_args = 0..=3, value_names = ["FORMAT", "FILE"], action = clap::ArgAction::Set)]
        words: Vec<String>,
    },
    /// Lists your unfinished games, newest first, for `resume N` and `discard N`. A game is kept
    /// after every move, until you finish it.
    Games,
    /// Lists the commands, or explains one command or one strategy.
    #[command(alias = "?")]
    Help {
        #[arg(value_name = "COMMAND|STRATEGY")]
        topic: Option<String>,
    },
    /// Says where to look. Ask again for the technique, and a third time for the whole step. Each
    /// degree costs 10 points. A mistake is pointed out before any step. Hints go by your notes,
    /// and the step stays on the board while you carry it out.
    Hint,
    /// Opens a saved game, the first or Nth puzzle of a file, or a puzzle typed on one line, with
    /// . or 0 for blanks. Alone, it reads a grid from the lines that follow. You can also paste a
    /// puzzle straight at the prompt.
    Load {
        #[arg(value_name = "FILE [N]|LINE", default_value = "")]
        input: String,
    },
    /// Puts your mistakes right, and keeps all your other moves. It erases each wrong entry, and gives
    /// all its candidates back to each cell that has lost its digit.
    Mend,
    /// Starts a game, as in `new hard killer` or `new medium 6x6 diagonal seed 7`. The grade is
    /// easy, medium, hard, expert or extreme. A kind is killer, jigsaw, thermo, arrow, kropki, xv,
    /// whisper, renban or sandwich. The same seed gives the same puzzle.
    New {
        #[arg(value_name = "GRADE|SIZE|RULE|KIND|seed N ...", default_value = "")]
        order: Order,
    },
    /// Stops the clock. `resume`, a move or a hint starts it again.
    Pause,
    /// Sets up a position that needs the technique, or lists the techniques. Type the elimination
    /// or the digit that you find, as `r4c5-7` or `r4c5=7`, to hear if it is right. `hint` says
    /// where to look, and `solution` shows the answer.
    #[command(alias = "practise")]
    Practice {
        #[arg(value_name = "STRATEGY [seed N]", default_value = "")]
        exercise: Exercise,
    },
    /// Leaves the shell, as does Ctrl-D, or Ctrl-Z on Windows. An unfinished game is offered next time.
    #[command(aliases = ["exit", "q"])]
    Quit,
    /// Gives the puzzle's grade, its hardest strategy, its Sudoku Explainer rating and the minutes
    /// that a person may need.
    Rate,
    /// Plays again the moves and steps that `undo` took back.
    Redo {
        #[arg(value_name = "N|all", default_value = "1", value_parser = how_many("redo 3"))]
        count: usize,
    },
    /// Takes from the puzzle a part such as `add` gives it, or the Nth that `rules` lists.
    Remove {
        #[arg(value_name = "PART|N")]
        part: String,
    },
    /// Goes back to the Nth game that `games` lists. Alone, it starts the clock again or, with no
    /// game paused, goes back to your last unfinished one.
    Resume {
        #[arg(value_name = "N", value_parser = number("resume 2"))]
        place: Option<usize>,
    },
    /// Shows the puzzle's rules, or starts it again under others: diagonal, windoku, anti-knight,
    /// anti-king, disjoint-groups, latin, or none.
    Rules {
        #[arg(value_name = "RULE|none ...", value_parser = values::rules)]
        rules: Option<Box<[Clue]>>,
    },
    /// Takes steps to the end, or stops after the first step of that strategy. `undo` takes them
    /// back one at a time, and `undo all` returns to the start.
    Run {
        #[arg(value_name = "until STRATEGY", value_parser = values::until)]
        until: Option<String>,
    },
    /// Writes the whole game: name, givens, rules, entries, notes, history, time and chain. The
    /// browser page reads the same file. Only a saved game is overwritten, and that of another puzzle
    /// only by `save --force FILE`.
    Save {
        #[arg(default_value = "")]
        file: String,
    },
    /// Draws the grid, and keeps to that view. `notes` adds your notes, and `marks` every candidate.
    /// `show 5` has only the 5s, and every place that is left for one.
    Show {
        #[arg(value_name = "digits|notes|marks|DIGIT")]
        look: Option<Look>,
    },
    /// Fills in the solution, which ends a game. The score becomes 0.
    Solution,
    /// Prints the solution and leaves the board alone. The score becomes 0.
    Solve,
    /// Shows the time, mistakes, hints and score. Each right digit of your own earns 10 points
    /// times the grade (easy 1 to extreme 5). A mistake costs 25, each degree of a hint 10, and
    /// every 10 seconds 1.
    #[command(aliases = ["score", "time"])]
    Status,
    /// Takes the easiest step and draws it, or takes N steps. In a game, a step costs as much as a
    /// full hint.
    Step {
        #[arg(value_name = "N|all", default_value = "1", value_parser = how_many("step 5"))]
        count: usize,
    },
    /// Lists the steps available here, numbered for `apply`. Chains and nets reach hundreds of
    /// conclusions, so they are listed only if nothing simpler is left, or if you name one or say
    /// `all`. In a game, the list costs as much as a full hint.
    Steps {
        #[arg(value_name = "STRATEGY|all")]
        only: Option<String>,
    },
    /// Lists or changes the chain that step, run and hint use. `enable`, `disable`, `move` and
    /// `reorder` also work without the first word.
    #[command(visible_aliases = ["enable", "disable", "move", "reorder"])]
    Strategies {
        #[command(subcommand)]
        edit: Option<ChainEdit>,
    },
    /// Takes back moves and steps, or else changes to the puzzle. Mistakes and hints stay counted. `undo mistake` goes back to the
    /// last board with no mistake on it.
    Undo {
        #[arg(value_name = "N|all|mistake", default_value = "1")]
        back: Back,
    },
    /// Says which given, move or step placed the digit there or removed each other.
    Why { cell: Cell },
}

#[derive(Clone, Debug, PartialEq, Subcommand)]
pub(crate) enum ChainEdit {
    /// Lists the chain.
    List,
    /// Leaves strategies out.
    Disable(Ids),
    /// Puts them back.
    Enable(Ids),
    /// Makes one the Nth to be tried.
    Move {
        strategy: String,
        #[arg(value_name = "N", value_parser = number("strategies move x-wing 4"))]
        place: usize,
    },
    /// Puts these first, in this order.
    #[command(alias = "order")]
    Reorder(Ids),
    /// Sets the whole chain: ids, classic, human or se.
    Use(Ids),
    /// Goes back to human.
    Reset,
}
