//! A grid on a screen, with its rows and columns numbered.
//!
//! The grid's top left corner is the origin, so the numbers lie at negative coordinates.

use pencilmark_core::{Candidate, Cell, Position, Rules};

use super::grid::{CELL, Grid, Medium, centre_of};
use super::prose::Block;
use super::scene::{Hue, Palette, Point, Scene, Sheet, Type, short};

/// The type of a digit that fills its cell.
pub(super) fn digit(hue: Hue) -> Type {
    Type::new(35.0).coloured(hue.at(100)).named("digit")
}

impl Grid<'_> {
    /// How much to enlarge what should look the same at every size, such as a caption.
    pub(super) fn zoom(&self) -> f32 {
        self.extent() / (9.0 * CELL)
    }

    /// The room for outside clues before the grid and after it. It is the same across as down, so
    /// that the picture stays square.
    fn margins(&self) -> [f32; 2] {
        self.overhang().map(|reach| reach.x.max(reach.y))
    }

    pub(super) fn digit(&self, placed: Candidate, style: Type) -> Scene {
        let mut scene = Scene::default();
        scene.write_centred(
            self.symbols.symbol(placed.digit),
            centre_of(placed.cell),
            style,
        );
        scene
    }

    /// The givens and the entries, of which those in `faults` are wrong.
    pub(super) fn digits(&self, position: &Position, faults: &[Cell]) -> Scene {
        let filled = |cell| {
            let style = match position.puzzle().given(cell) {
                Some(_) => digit(Hue::TEXT).bold(),
                None if faults.contains(&cell) => digit(Hue::RUST),
                None => digit(Hue::COBALT),
            };
            Some(self.digit(Candidate::new(cell, position.digit(cell)?), style))
        };
        let digits = position.size().cells().filter_map(filled);
        [self.unknowns(|cell| position.digit(cell), Medium::SCREEN)]
            .into_iter()
            .chain(digits)
            .collect()
    }

    /// The entries alone.
    pub(super) fn entries(&self, position: &Position) -> Scene {
        let cells = position.size().cells();
        let written = cells.filter(|&cell| position.puzzle().given(cell).is_none());
        let entry = |cell| Some(Candidate::new(cell, position.digit(cell)?));
        let entries = written.filter_map(entry);
        entries
            .map(|it| self.digit(it, digit(Hue::COBALT)))
            .collect()
    }

    pub(super) fn faint_notes(&self, notes: impl IntoIterator<Item = Candidate>) -> Scene {
        let style = Type::new((self.keypad.room() * 0.88).min(14.0));
        self.notes(notes, style.coloured(Hue::TEXT.at(83)).named("note"))
    }

    pub(super) fn numbered_lines(&self) -> Scene {
        let mut scene = self.lines(Medium::SCREEN);
        let style = Type::new(11.5 * self.zoom()).coloured(Hue::SLATE.at(100));
        let away = -11.0 * self.zoom() - self.margins()[0];
        let size = self.rules.size();
        for number in 1..=size.rows().max(size.columns()) {
            let along = (number as f32 - 0.5) * CELL;
            let axes = [
                (size.columns(), Point::new(along, away)),
                (size.rows(), Point::new(away, along)),
            ];
            for (_, at) in axes.into_iter().filter(|own| number <= own.0) {
                scene.write_centred(number.to_string(), at, style.named("axis"));
            }
        }
        scene
    }

    /// Paper for `scene`, with `caption` below the grid.
    pub(super) fn sheet(&self, mut scene: Scene, caption: Block) -> Sheet {
        let [before, after] = self.margins();
        // With no caption it is square, whatever the board.
        let depth = if caption.height > 0.0 {
            self.area().y
        } else {
            self.extent()
        };
        let (margin, foot) = (before + 22.0 * self.zoom(), depth + after);
        let width = margin + self.extent() + after + 6.0 * self.zoom();
        scene.add(caption.scene.placed(Point::new(0.0, foot), 1.0));
        Sheet {
            scene,
            corner: Point::both(-margin),
            size: Point::new(width, width - (self.extent() - depth) + caption.height),
            palette: Palette::Screen,
        }
    }

    /// What the root of the sheet's SVG says. `data-grid` tells a script where the cells end.
    pub(super) fn attributes(&self, sheet: &Sheet) -> String {
        let (width, height, grid) = (short(sheet.size.x), short(sheet.size.y), self.extent());
        let font = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
        format!(
            r#"class="sudoku" width="{width}" height="{height}" data-grid="{grid}" font-family="{font}""#
        )
    }
}

/// The rules beyond rows, columns and boxes, once each.
pub fn rule_names(rules: &Rules) -> Vec<&'static str> {
    let keys = pencilmark_core::RuleKeys::from(rules);
    let is_telling =
        |kind: &&str| !["shape", "digits", "holes", "no-lines", "unknowns"].contains(kind);
    let variants = keys
        .rules
        .iter()
        .map(|variant| variant.kind())
        .filter(is_telling);
    let jigsaw = rules.board().jigsaw().map(|_| "jigsaw");
    let others = keys.cages.iter().chain(&keys.constraints);
    let mut kinds = Vec::from_iter(others.map(|clue| match clue.kind() {
        "cage" => "killer",
        "run" => "kakuro",
        "plus" | "minus" | "times" | "divide" => "calcudoku",
        "rule" | "machine" => "own rule",
        kind => kind,
    }));
    kinds.sort();
    kinds.dedup();
    variants.chain(jigsaw).chain(kinds).collect()
}
