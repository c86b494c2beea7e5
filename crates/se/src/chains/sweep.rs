//! What all the simple chains up to a rating eliminate, without the chains themselves.

use pencilmark_core::Halt;

use super::graph::{Graph, Pass, StrongLinks};
use super::lanes::with_enough_lanes;
use super::reach::Wave;
use super::score::Score;
use crate::deduction::Tenths;
use crate::layout::Candidate;
use crate::meter::Meter;
use crate::sheet::Worksheet;

/// Candidates that a chain of at most `rating` shows to be false.
pub(crate) fn refutable(
    sheet: &Worksheet,
    rating: Tenths,
    meter: &Meter<'_>,
) -> Result<Vec<Candidate>, Halt> {
    // A mixed chain with fewer than three strong links is nearly always a pattern or an X-chain.
    let is_mixed_worthwhile = Score::at_best_from_on(Pass::Mixed, 3).rating <= rating;
    let pass = if is_mixed_worthwhile {
        Pass::Mixed
    } else {
        Pass::X
    };
    let graph = Graph::new(&StrongLinks::new(sheet), pass);
    with_enough_lanes!(graph.nodes.len(), |WORDS| {
        let mut wave = Wave::<WORDS>::new(&graph);
        while Score::at_best_from_on(pass, wave.rounds() + 1).rating <= rating && wave.advance() {}
        wave.harvest();
        meter.spend(wave.work())?;
        Ok(wave.victims())
    })
}
