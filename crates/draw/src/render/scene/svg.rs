//! A scene as SVG elements. Attributes hold every style, since editors ignore much of CSS.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use super::{Align, Colour, Item, Palette, Pen, Scene, Type, short};
use crate::render::text::Escaped;

/// Writes the elements in the colours of one palette.
pub(crate) fn write(out: &mut impl Write, scene: &Scene, palette: Palette) -> fmt::Result {
    let mut items = scene.items().iter();
    items.try_for_each(|item| write_item(out, item, palette, None))
}

/// Writes them in a group, with a style sheet that follows a dark theme.
pub(crate) fn write_themed(out: &mut impl Write, scene: &Scene) -> fmt::Result {
    let paints: BTreeSet<_> = scene.items().iter().map(paint).collect();
    if paints.is_empty() {
        return Ok(());
    }
    out.write_str(r#"<g class="rules"><style>@media screen and (prefers-color-scheme: dark) {"#)?;
    for (property, colour) in paints {
        let dark = Palette::Dark.hex(colour);
        write!(out, " .{property}-{colour} {{ {property}: {dark}; }}")?;
    }
    out.write_str(" }</style>")?;
    for item in scene.items() {
        let (property, colour) = paint(item);
        let class = format!("{property}-{colour}");
        write_item(out, item, Palette::Light, Some(&class))?;
    }
    out.write_str("</g>")
}

/// The property that gives an item its colour, and that colour.
fn paint(item: &Item) -> (&'static str, Colour) {
    match item {
        Item::Area(_, colour) => ("fill", *colour),
        Item::Line(_, pen) => ("stroke", pen.colour),
        Item::Text(_, _, style) => ("fill", style.colour),
    }
}

fn write_item(
    out: &mut impl Write,
    item: &Item,
    palette: Palette,
    class: Option<&str>,
) -> fmt::Result {
    let (element, name) = match item {
        Item::Area(path, _) | Item::Line(path, _) => ("path", path.name),
        Item::Text(..) => ("text", None),
    };
    let (property, colour) = paint(item);
    write!(out, r#"<{element} {property}="{}""#, palette.hex(colour))?;
    let classes: Vec<&str> = name.into_iter().chain(class).collect();
    if !classes.is_empty() {
        write!(out, r#" class="{}""#, classes.join(" "))?;
    }
    match item {
        Item::Area(path, _) => write!(out, r#" d="{path}"/>"#),
        Item::Line(path, pen) => {
            write_pen(out, pen)?;
            write!(out, r#" d="{path}"/>"#)
        }
        Item::Text(text, baseline, style) => {
            write_type(out, style)?;
            write!(out, " {}>{}</text>", baseline.attributes(), Escaped(text))
        }
    }
}

fn write_pen(out: &mut impl Write, pen: &Pen) -> fmt::Result {
    // Rounded up, so that a printer's thinnest line stays thick enough.
    let width = (pen.width * 10.0).ceil() / 10.0;
    write!(out, r#" fill="none" stroke-width="{width}""#)?;
    if pen.is_round {
        out.write_str(r#" stroke-linecap="round" stroke-linejoin="round""#)?;
    }
    match pen.dashes.map(|dashes| dashes.map(short)) {
        Some([dash, gap]) => write!(out, r#" stroke-dasharray="{dash} {gap}""#),
        None => Ok(()),
    }
}

fn write_type(out: &mut impl Write, style: &Type) -> fmt::Result {
    write!(out, r#" font-size="{}""#, short(style.size))?;
    if style.is_bold {
        out.write_str(r#" font-weight="700""#)?;
    }
    match style.align {
        Align::Start => Ok(()),
        Align::Middle => out.write_str(r#" text-anchor="middle""#),
        #[cfg(feature = "pdf")]
        Align::End => out.write_str(r#" text-anchor="end""#),
    }
}
