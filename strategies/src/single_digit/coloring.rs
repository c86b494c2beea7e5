//! Simple and multi-colouring.
//!
//! ```text
//! A ===== a
//!         ‖         simple: x sees both A and a
//! x   a = A
//!
//! A === a --- B === b     multi: a sees B, so A or b is true
//! ```
//!
//! Where a house has two places for a digit, exactly one holds it. Give those opposite colours and
//! spread out: in each cluster, the digit is in all cells of one colour and none of the other.
//! A colour that sees itself, or both colours of another cluster, is the false one. Of two colours
//! that see each other one is false, so one of their opposites is true.

use pencilmark_core::{
    CellSet, Digit, Effects, Explanation, Flow, Grade, Grid, Info, Pattern, Role, Sentence, Sink,
    Strategy, View, sentence,
};

use super::ConjugatePair;
use crate::sieves::Suspects;

pub(crate) struct SimpleColoring;

impl<S: CellSet> Strategy<S> for SimpleColoring {
    fn info(&self) -> Info {
        Info::new("simple-coloring", "Simple colouring").graded(Grade::Hard).described(
            "Follow one digit through the houses that have two places for it, colouring the places \
             alternately. One colour is true and the other false. A cell that sees both colours \
             loses the digit, and so does a whole colour if two of its cells see each other.",
        )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        let grid = view.grid();
        for (digit, _) in Suspects::of(view).by_digit() {
            for cluster in Cluster::all(grid, digit) {
                for sides @ [own, _] in cluster.both_ways() {
                    if own.seen.intersects(own.cells) {
                        sink.offer(Effects::new().eliminate(digit, own.cells), |effects| {
                            let reason = sentence!(
                                "But {clash}, so it can't be in the first",
                                clash = sighting(grid, own, own)
                            );
                            explain(grid, digit, &[Cluster(sides)], reason, effects)
                        })?;
                    }
                }
                let trapped = (cluster.0[0].seen & cluster.0[1].seen) - cluster.cells();
                sink.offer(Effects::new().eliminate(digit, trapped), |effects| {
                    let reason = "A cell that sees both groups loses it either way".into();
                    explain(grid, digit, &[cluster], reason, effects)
                })?;
            }
        }
        Flow::Continue(())
    }
}

pub(crate) struct MultiColoring;

impl<S: CellSet> Strategy<S> for MultiColoring {
    fn info(&self) -> Info {
        Info::new("multi-coloring", "Multi-colouring").graded(Grade::Expert).described(
            "Colour two separate clusters of one digit. If a colour of one sees a colour of the \
             other, one of their opposites is true, and a cell that sees both opposites loses the \
             digit. A colour that sees both colours of the other cluster is false.",
        )
    }

    fn find(&self, view: &View<'_, S>, sink: &mut Sink<'_>) -> Flow {
        for (digit, _) in Suspects::of(view).by_digit() {
            let clusters = Cluster::all(view.grid(), digit);
            for first in &clusters {
                sink.spend(clusters.len() as u64)?;
                for second in clusters
                    .iter()
                    .filter(|other| other.cells() != first.cells())
                {
                    compare(view.grid(), digit, [*first, *second], sink)?;
                }
            }
        }
        Flow::Continue(())
    }
}

fn compare<S: CellSet>(
    grid: &Grid<'_, S>,
    digit: Digit,
    clusters: [Cluster<S>; 2],
    sink: &mut Sink<'_>,
) -> Flow {
    for first @ [own, opposite] in clusters[0].both_ways() {
        for second @ [other, other_opposite] in clusters[1].both_ways() {
            if !own.seen.intersects(other.cells) {
                continue;
            }
            let sees_both = own.seen.intersects(other_opposite.cells);
            let losers = if sees_both {
                own.cells
            } else {
                opposite.seen & other_opposite.seen
            };
            sink.offer(Effects::new().eliminate(digit, losers), |effects| {
                let mut reason = sentence!("But {clash}", clash = sighting(grid, own, other));
                reason.push(if sees_both {
                    let clash = sighting(grid, own, other_opposite);
                    sentence!(" and {clash}, so it can't be in the first", clash)
                } else {
                    ", so it is in the second or the fourth, and in no cell that sees both".into()
                });
                let clusters = [Cluster(first), Cluster(second)];
                explain(grid, digit, &clusters, reason, effects)
            })?;
        }
    }
    Flow::Continue(())
}

#[derive(Clone, Copy, Default)]
struct Colour<S> {
    cells: S,
    /// The digit's places that see one of `cells`.
    seen: S,
}

/// Places that conjugate pairs connect, in their two colours.
#[derive(Clone, Copy)]
struct Cluster<S>([Colour<S>; 2]);

impl<S: CellSet> Cluster<S> {
    fn all(grid: &Grid<'_, S>, digit: Digit) -> Vec<Self> {
        let pairs = ConjugatePair::all(grid, digit);
        let mut clusters: Vec<Self> = Vec::new();
        for start in pairs.iter().map(|pair| pair.ends[0]) {
            if clusters.iter().any(|known| known.cells().contains(start)) {
                continue;
            }
            let mut colours = [Colour::<S>::default(); 2];
            let (mut frontier, mut turn) = (S::of(start), 0);
            while !frontier.is_empty() {
                colours[turn].cells |= frontier;
                for cell in frontier {
                    colours[turn].seen |= grid.geometry().peers(cell) & grid.places(digit);
                }
                let touching = pairs.iter().map(|pair| pair.cells::<S>());
                let touching = touching.filter(|cells| cells.intersects(frontier));
                frontier = touching.fold(S::EMPTY, S::bitor) - Self(colours).cells();
                turn = 1 - turn;
            }
            clusters.push(Self(colours));
        }
        clusters
    }

    fn cells(self) -> S {
        self.0[0].cells | self.0[1].cells
    }

    fn both_ways(self) -> [[Colour<S>; 2]; 2] {
        [self.0, [self.0[1], self.0[0]]]
    }
}

/// "r1c1 sees r1c5": a cell of one colour in sight of a cell of the other.
fn sighting<S: CellSet>(grid: &Grid<'_, S>, one: Colour<S>, other: Colour<S>) -> Sentence {
    let sighting_from = |seer| {
        let seen = (grid.geometry().peers(seer) & other.cells).first()?;
        Some(sentence!("{seer} sees {seen}", seer, seen))
    };
    one.cells.iter().find_map(sighting_from).unwrap_or_default()
}

fn explain<S: CellSet>(
    grid: &Grid<'_, S>,
    digit: Digit,
    clusters: &[Cluster<S>],
    reason: Sentence,
    effects: &Effects,
) -> Explanation {
    const CHOICES: [&str; 2] = [
        "it fills either a first group ({one}) or a second ({other})",
        "Likewise it fills either a third ({one}) or a fourth ({other})",
    ];
    let choices = clusters.iter().zip(CHOICES).map(|(cluster, template)| {
        let [one, other] = cluster
            .0
            .map(|colour| Sentence::join(", ", colour.cells.sorted()));
        sentence!(template, one, other)
    });
    let words = sentence!(
        "Follow the houses that have two places for {digit}: {choices}. {reason}: {conclusion}.",
        digit,
        choices = Sentence::join(". ", choices),
        reason,
        conclusion = effects.conclusion()
    );

    let mut pairs = ConjugatePair::all(grid, digit).into_vec();
    pairs.retain(|pair| {
        clusters
            .iter()
            .any(|cluster| cluster.cells().contains(pair.ends[0]))
    });
    pairs.sort_by_key(|pair| pair.ends);
    pairs.dedup_by_key(|pair| pair.ends);
    let mut pattern = Pattern::new().link(pairs.iter().map(|pair| pair.link(digit)));
    for (number, colour) in (0..).zip(clusters.iter().flat_map(|cluster| cluster.0)) {
        pattern = pattern.mark(Role::Set(number), digit, colour.cells);
    }
    let facts = pairs.iter().map(|pair| grid.house_fact(pair.house, digit));
    Explanation::new(words, facts.collect()).pattern(pattern)
}
