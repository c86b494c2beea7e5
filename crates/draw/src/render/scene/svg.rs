//! A scene as SVG. Attributes hold every style, since editors ignore much of CSS.

use super::{Colour, Item, Palette, Path, Pen, Point, Scene, Sheet, Type, short};
use crate::render::escaped::Escaped;

const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;
/// Switches to the dark colours that [`Palette::Screen`] writes beside the light ones.
const THEME: &str = r#"<style>@media screen and (prefers-color-scheme: dark) { g[style^="--fill"] { fill: var(--fill); stroke: var(--stroke); } }</style>"#;

impl Sheet {
    /// The whole file. The root gets `attributes`, and the markup `rest` follows the scene.
    pub(crate) fn to_svg(&self, title: &str, attributes: &str, rest: &str) -> String {
        let (corner, size, title) = (self.corner, self.size, Escaped(title));
        let paper = Path::rectangle(corner, corner + size).named("paper");
        let paper = Scene::shape(paper, Some(Colour::PAPER), None);
        let [paper, scene] = [&paper, &self.scene].map(|it| elements(it, self.palette));
        let theme = if self.palette == Palette::Screen {
            THEME
        } else {
            ""
        };
        format!(
            r#"<svg {NAMESPACE} role="img" {attributes} viewBox="{corner} {size}"><title>{title}</title>{theme}{paper}{scene}{rest}</svg>"#
        )
    }
}

/// A small picture with no paper, to stand beside a line of words.
pub(crate) fn sample(scene: &Scene, size: Point) -> String {
    let (width, scene) = (20.0 * size.x / size.y, elements(scene, Palette::Screen));
    format!(
        r#"<svg {NAMESPACE} class="sample" width="{width}" height="20" viewBox="0 0 {size}" aria-hidden="true">{THEME}{scene}</svg>"#
    )
}

/// Items in a row that look alike share a group, which states their looks once.
pub(crate) fn elements(scene: &Scene, palette: Palette) -> String {
    let styled = Vec::from_iter(scene.items.iter().map(|item| (looks(item, palette), item)));
    let groups = styled.chunk_by(|one, next| one.0 == next.0).map(|run| {
        let members = String::from_iter(run.iter().map(|(_, item)| element(item)));
        format!("<g{}>{members}</g>", run[0].0)
    });
    groups.collect()
}

fn element(item: &Item) -> String {
    let class = |name: Option<&str>| name.map_or(String::new(), |it| format!(r#" class="{it}""#));
    match item {
        Item::Shape(path, ..) => format!(r#"<path{} d="{path}"/>"#, class(path.name)),
        Item::Text(text, at, style) => {
            let (class, x, y) = (class(style.name), short(at.x), short(at.y));
            let turn = match style.angle {
                0.0 => String::new(),
                angle => format!(r#" transform="rotate({angle} {x} {y})""#),
            };
            format!(
                r#"<text{class} x="{x}" y="{y}"{turn}>{}</text>"#,
                Escaped(text)
            )
        }
    }
}

fn looks(item: &Item, palette: Palette) -> String {
    let (fill, pen, rest) = match *item {
        Item::Shape(_, fill, pen) => (fill, pen, pen.map(pen_looks).unwrap_or_default()),
        Item::Text(.., style) => (Some(style.colour), None, type_looks(style)),
    };
    let stroke = pen.map(|pen| pen.colour);
    let mut looks = String::new();
    for (property, colour) in [("fill", fill), ("stroke", stroke)] {
        looks += &format!(r#" {property}="{}""#, paint(colour, palette));
        if let Some(Colour {
            opacity: opacity @ ..100,
            ..
        }) = colour
        {
            looks += &format!(r#" {property}-opacity=".{opacity:02}""#);
        }
    }
    if palette == Palette::Screen {
        let [fill, stroke] = [fill, stroke].map(|colour| paint(colour, Palette::Dark));
        looks += &format!(r#" style="--fill:{fill};--stroke:{stroke}""#);
    }
    looks + &rest
}

fn paint(colour: Option<Colour>, palette: Palette) -> String {
    match colour.map(|colour| palette.rgb(colour)) {
        Some([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        None => "none".to_owned(),
    }
}

fn pen_looks(pen: Pen) -> String {
    // Rounded up, so that a printer's thinnest line stays thick enough.
    let mut looks = format!(r#" stroke-width="{}""#, (pen.width * 10.0).ceil() / 10.0);
    if pen.is_round {
        looks += r#" stroke-linecap="round" stroke-linejoin="round""#;
    }
    if let Some([dash, gap]) = pen.dashes {
        looks += &format!(r#" stroke-dasharray="{} {}""#, short(dash), short(gap));
    }
    looks
}

fn type_looks(style: Type) -> String {
    let (size, weight) = (short(style.size), if style.is_bold { 700 } else { 400 });
    let anchor = ["start", "middle", "end"][style.align as usize];
    format!(r#" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}""#)
}
