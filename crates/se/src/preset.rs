//! The techniques of the scale as ordinary strategies.

use pencilmark_core::{CellSet, Chain, Effects, Flow, Info, Rating, Sink, Strategy, View};

use super::chains::{Context, Memo, Query, Subject, Wanted};
use super::changes::Changes;
use super::deduction::Effect;
use super::explain::Stage;
use super::meter::Meter;
use super::sheet::Worksheet;
use super::technique::{TECHNIQUES, Technique};

/// The techniques of Sudoku Explainer 1.2.1 in its order, for classic 9×9. Each step carries its rating.
///
/// Taken one step at a time, it walks the path behind the ratings of a [`Rater`](crate::Rater).
pub fn chain() -> Chain {
    let catalogue = pencilmark_strategies::human();
    TECHNIQUES.iter().fold(Chain::new(), |chain, technique| {
        let shared = catalogue
            .infos()
            .find(|info| info.id() == technique.info.id());
        chain.with(ScaleStrategy {
            technique,
            info: shared.map_or(technique.info, |info| info.classic_only()),
            memo: Memo::default(),
        })
    })
}

struct ScaleStrategy {
    technique: &'static Technique,
    info: Info,
    memo: Memo,
}

impl<S: CellSet> Strategy<S> for ScaleStrategy {
    fn info(&self) -> Info {
        self.info
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let Some(view) = view.classic() else {
            return Flow::Continue(());
        };
        let sheet = view.cached(|| Worksheet::of_grid(view.grid()));
        let wanted = if sink.wants_all() {
            Wanted::All
        } else {
            Wanted::Best
        };
        let query = Query {
            wanted,
            changes: Changes::EVERYTHING,
            solution: view.solution(),
        };
        let context = Context {
            meter: &Meter::new(sink.budget()),
            memo: &self.memo,
        };
        let mut flow = Flow::Continue(());
        let searched =
            self.technique
                .find(&Subject::new(&sheet), query, context, &mut |deduction| {
                    flow = sink.offer(effects(&deduction.effect), |effects| {
                        let stage = Stage {
                            sheet: &sheet,
                            grid: view.grid(),
                            effects,
                        };
                        stage
                            .explain(&deduction.pattern)
                            .rating(Rating::from_tenths(deduction.rating))
                    });
                    flow
                });
        if searched.is_ok() {
            flow
        } else {
            Flow::Break(())
        }
    }
}

fn effects(effect: &Effect) -> Effects {
    match effect {
        Effect::Place(placed) => {
            let placed = placed.public();
            Effects::new().place(placed.cell, placed.digit)
        }
        Effect::Eliminate(candidates) => {
            let candidates = candidates.iter().map(|gone| gone.public());
            candidates.fold(Effects::new(), |effects, gone| {
                effects.eliminate(gone.digit, [gone.cell])
            })
        }
    }
}
