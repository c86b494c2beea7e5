//! Moves a guess onto the nearest two lines.

use std::array;

use crate::pixels::{Plane, Point, mean};

/// A corner of a cell, and the steps to the next corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) at: Point,
    pub(super) across: Point,
    pub(super) down: Point,
}

/// Where two lines meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub(super) at: Point,
    /// How much darker than the paper the lines are: to the left, to the right, above and below.
    pub(super) arms: [f32; 4],
}

/// The distance between two samples across a line, in cells.
const STEP: f32 = 0.02;
/// How many steps a line may be from the guess.
const REACH: usize = 10;
/// How many steps from its middle a line must have ended.
const FLANK: usize = 7;
/// The cuts across each arm.
const CUTS: usize = 6;

/// How dark a line would be at each step within reach.
type Depths = [f32; 2 * REACH + 1];
type Cut = [f32; 2 * (REACH + FLANK) + 1];

impl Crossing {
    pub(super) fn near(plane: &Plane, Frame { at, across, down }: Frame) -> Self {
        let (drop, [left, right]) = line(plane, at, across, down);
        let (shift, [above, below]) = line(plane, at + down * drop, down, across);
        Self {
            at: at + down * drop + across * shift,
            arms: [left, right, above, below],
        }
    }
}

/// How far `aside` the line that runs `along` is, and the strength of its two arms.
fn line(plane: &Plane, at: Point, along: Point, aside: Point) -> (f32, [f32; 2]) {
    let arms = [-1.0, 1.0].map(|way| {
        array::from_fn::<Cut, CUTS, _>(|cut| {
            let middle = at + along * (way * (0.12 + 0.08 * cut as f32));
            array::from_fn(|step| {
                plane.sample(middle + aside * ((step as f32 - (REACH + FLANK) as f32) * STEP))
            })
        })
    });
    let depths = arms.map(|arm| arm.map(|cut| depths(&cut)));
    // Being unbroken counts for more than being dark, or the dashes of a cage would win.
    let scores: Depths = array::from_fn(|step| {
        let worth = |depths: &Depths| depths[step] / (depths[step] + 5.0) + depths[step] / 1500.0;
        let cuts = depths.as_flattened().iter();
        let unbroken = mean(cuts.clone().map(|depths| f32::from(depths[step] > 2.0)));
        mean(cuts.map(worth)) * (0.6 + 0.4 * unbroken.powi(3)) - 0.005 * step.abs_diff(REACH) as f32
    });
    let best = (0..scores.len())
        .max_by(|&a, &b| scores[a].total_cmp(&scores[b]))
        .unwrap_or(REACH);

    // A thick line is a plateau, and its middle is wanted.
    let is_high = |step: &usize| scores[*step] > 0.85 * scores[best];
    let first = (0..best).rev().take_while(is_high).last().unwrap_or(best);
    let last = (best..scores.len())
        .take_while(is_high)
        .last()
        .unwrap_or(best);
    let offset = ((first + last) as f32 / 2.0 - REACH as f32) * STEP;

    let strength = |arm: usize| {
        // Grain has depths too, but they don't line up.
        let overall = self::depths(&array::from_fn(|step| {
            mean(arms[arm].iter().map(|cut| cut[step]))
        }));
        let around =
            |step: usize, reach: usize| step.saturating_sub(reach)..=(step + reach).min(2 * REACH);
        let at = |step: usize| {
            let mut cuts = depths[arm]
                .map(|depths| depths[around(step, 1)].iter().copied().fold(0.0, f32::max));
            cuts.sort_by(f32::total_cmp);
            overall[step].min(cuts[1])
        };
        around(best, 1).map(at).fold(0.0, f32::max)
    };
    (offset, [strength(0), strength(1)])
}

/// How far each step lies below the paper on its darker side.
fn depths(cut: &Cut) -> Depths {
    let brightest: [f32; 2 * REACH + FLANK + 1] = array::from_fn(|start| {
        let brighter = |most: f32, &value: &f32| if value > most { value } else { most };
        cut[start..=start + FLANK].iter().fold(0.0, brighter)
    });
    array::from_fn(|step| brightest[step].min(brightest[step + FLANK]) - cut[step + FLANK])
}
