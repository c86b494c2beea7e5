//! Each rule's own deductions, in a setter's words: a file for a rule or a family, and a line in [`ALL`].

mod arrow;
mod between;
mod block;
mod cage;
mod circles;
mod cycle;
mod dot;
mod either;
mod equal_sums;
mod filling;
mod indexer;
mod inequality;
mod little_killer;
mod negative;
mod one_combination;
mod parity;
mod quadruple;
mod region;
mod run;
mod sandwich;
mod skyscraper;
mod suguru;
mod thermo;
mod twins;
mod unknowns;
mod whisper;
mod x_sum;

use super::view::Deductions;

/// Those that a solver would look at first come first.
pub(super) const ALL: &[Deductions] = &[
    one_combination::STRATEGY,
    cage::KILLER,
    cage::KAKURO,
    block::STRATEGY,
    suguru::REGION,
    suguru::TOUCH,
    parity::STRATEGY,
    thermo::BOUNDS,
    thermo::SQUEEZE,
    dot::KROPKI,
    dot::XV,
    inequality::STRATEGY,
    quadruple::STRATEGY,
    whisper::STRATEGY,
    twins::STRATEGY,
    negative::STRATEGY,
    arrow::STRATEGY,
    little_killer::STRATEGY,
    equal_sums::STRATEGY,
    run::RENBAN,
    run::RENBAN_SETS,
    run::NABNER,
    between::STRATEGY,
    cycle::STRATEGY,
    indexer::STRATEGY,
    region::STRATEGY,
    sandwich::CRUSTS,
    sandwich::FILLING,
    x_sum::STRATEGY,
    skyscraper::VIEW,
    skyscraper::COUNT,
    circles::STRATEGY,
    either::STRATEGY,
    unknowns::doublers::STRATEGY,
    unknowns::yin_yang::STRATEGY,
    unknowns::regions::STRATEGY,
    unknowns::area::STRATEGY,
];

/// What the file of a rule needs.
mod prelude {
    pub(super) use pencilmark_core::{Cell, Digit, DigitSet, Flow, Info, Sentence, Sink, sentence};

    pub(super) use crate::clues::grid::{Few, span, worth};
    pub(super) use crate::clues::reason::{Locks, Reason};
    pub(super) use crate::clues::view::{ClueView, Deductions};
    pub(super) use crate::words::{digit, number};
}
