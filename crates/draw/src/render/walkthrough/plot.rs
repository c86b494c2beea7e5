//! The difficulty of each step as a bar. The script turns the plot into a slider.

use std::fmt::{self, Write};

use pencilmark_core::{Grade, Step};
use pencilmark_engine::catalogue;

use super::grade_of;

/// How hard a step is: its rating if it has one, or else its tier and its place in that tier.
pub(super) fn height(step: &Step) -> f64 {
    if let Some(rating) = step.rating() {
        return rating.into();
    }
    let Some(grade) = grade_of(step) else {
        return 1.0;
    };
    let tier = || catalogue().infos().filter(|it| it.grade() == Some(grade));
    let easier_tiers = Grade::ALL.iter().filter(|&&other| other < grade).count();
    let easier = tier().take_while(|it| it.id() != step.strategy()).count();
    0.4 + easier_tiers as f64 + 0.6 * easier as f64 / tier().count() as f64
}

pub(super) fn write(out: &mut impl Write, steps: &[Step]) -> fmt::Result {
    let heights: Vec<f64> = steps.iter().map(height).collect();
    let tallest = heights.iter().copied().fold(2.0, f64::max);
    // The last frame is the finished grid.
    let frames = steps.len() + 1;
    write!(
        out,
        r#"<svg class="plot" viewBox="0 0 {frames} 100" preserveAspectRatio="none" aria-label="Difficulty of each step">"#
    )?;
    write!(out, r#"<rect class="cursor" width="1" height="100"/>"#)?;
    for (at, (step, height)) in steps.iter().zip(heights).enumerate() {
        let grade = grade_of(step).map_or("", Grade::id);
        let top = 100.0 - 92.0 * height / tallest;
        write!(
            out,
            r#"<path class="{grade}" d="M{at}.1 100V{top:.0}h.8V100Z"/>"#
        )?;
    }
    writeln!(out, "</svg>")
}
