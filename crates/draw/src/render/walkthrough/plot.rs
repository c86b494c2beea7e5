//! The difficulty of each step as a bar. The script turns the plot into a slider.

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

/// Each is one unit wide, in a plot that is 100 high.
pub(super) fn bars(steps: &[Step]) -> String {
    let tallest = steps.iter().map(height).fold(2.0, f64::max);
    let bar = |(at, step)| {
        let grade = grade_of(step).map_or("", Grade::id);
        let top = 100.0 - 92.0 * height(step) / tallest;
        format!(r#"<path class="{grade}" d="M{at}.1 100V{top:.0}h.8V100Z"/>"#)
    };
    steps.iter().enumerate().map(bar).collect()
}
