//! What makes figures one group, and what a person would call them.

use pencilmark_core::Rgba;

use super::{Body, Figure, Hue, Outline};

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Style {
    /// As in "green line".
    name: String,
    /// As in " with a number".
    label: &'static str,
    /// Two shades of blue may be two rules.
    colour: Option<Rgba>,
    /// So may two thicknesses of grey.
    weight: u32,
}

impl Style {
    pub(super) fn of(figure: &Figure) -> Self {
        let hue = figure.hue();
        let coloured = |noun: &str| format!("{hue} {noun}");
        let name = match &figure.body {
            Body::Stroke { has_head: true, .. } => coloured("arrow"),
            Body::Stroke { .. } => coloured("line"),
            Body::Diagonal { .. } => coloured("diagonal"),
            Body::Wall => coloured("wall"),
            Body::Token { cells, .. } if cells.len() > 1 => coloured("pill"),
            Body::Token { outline, .. } => coloured(&outline.to_string()),
            Body::Tint(_) => coloured("shading"),
            Body::Cage(_) if hue.is_bright() => coloured("cage"),
            Body::Cage(_) => "cage".into(),
            Body::Dot {
                outline: Outline::Circle,
                ..
            } => coloured("dot"),
            Body::Dot { outline, .. } => coloured(&format!("edge {outline}")),
            Body::Sign { .. } if ["X", "V"].contains(&&*figure.label.to_uppercase()) => {
                format!("{} mark", figure.label)
            }
            Body::Sign { .. } => "edge sign".into(),
            Body::Corner { outline, .. } => coloured(&format!("corner {outline}")),
            Body::Pointer(_) => "outside arrow".into(),
            Body::Outside => "outside clue".into(),
            Body::Doodle(_) if !figure.label.is_empty() => "text".into(),
            Body::Doodle(_) | Body::Other => coloured("shape"),
            Body::Stray => coloured("stray line"),
            Body::Blank => "white shape".into(),
        };
        let label = match figure.body {
            Body::Doodle(_) => "",
            Body::Sign { .. } if figure.number().is_none() => "",
            _ if figure.label.is_empty() => "",
            _ if figure.label.contains(|own: char| own.is_ascii_digit())
                && !figure.label.contains(['<', '>', '?']) =>
            {
                " with numbers"
            }
            _ => " with signs",
        };
        let is_stroke = matches!(figure.body, Body::Stroke { .. });
        let has_shades = is_stroke || hue != Hue::White && hue != Hue::Black;
        Self {
            name,
            label,
            colour: has_shades.then_some(figure.colour),
            weight: if is_stroke { figure.weight } else { 0 },
        }
    }

    /// Such as "5 green lines".
    pub(super) fn counted(&self, count: usize) -> String {
        match (count, self.label) {
            (1, " with numbers") => format!("1 {} with a number", self.name),
            (1, " with signs") => format!("1 {} with a sign", self.name),
            (1, _) => format!("1 {}", self.name),
            _ => format!("{count} {}s{}", self.name, self.label),
        }
    }
}
