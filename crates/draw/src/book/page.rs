//! Draws a planned page: its head and foot, and each grid under its heading.

use pencilmark_core::say;

use super::arrangement::Arrangement;
use super::entry::Entry;
use super::front;
use super::paper::{Margins, is_on_the_right};
use super::plan::{Body, Page, Plan};
use crate::render::grid::{CELL, Medium, THINNEST_IN_PRINT};
use crate::render::prose::Measure;
use crate::render::scene::{Align, CAPITAL_HEIGHT, Point, Scene, Type};

impl Plan<'_> {
    /// The page with this number, from 1.
    pub(super) fn draw(&self, number: usize) -> Scene {
        let page = &self.pages[number - 1];
        let mut scene = match &page.body {
            Body::Display(scene) | Body::Text(scene) => scene.clone(),
            Body::Contents(lines) => {
                let sections = self.sections().take(lines.end).skip(lines.start);
                front::contents(&self.arranger, sections)
            }
            Body::Grids(arrangement, entries) => self.grids(*arrangement, entries),
        };
        if !matches!(page.body, Body::Display(_)) {
            self.write_head_and_foot(&mut scene, page, number);
        }
        let corner = self.margins.corner(number);
        scene.placed(corner, 1.0).thickened(THINNEST_IN_PRINT)
    }

    fn sections(&self) -> impl Iterator<Item = (&str, usize)> {
        let numbered = self.pages.iter().zip(1..);
        numbered.filter_map(|(page, number)| Some((page.opens.as_deref()?, number)))
    }

    /// The section and the page's number go to the outer edge, where a thumb finds them.
    fn write_head_and_foot(&self, scene: &mut Scene, page: &Page<'_>, number: usize) {
        let (compositor, body) = (self.arranger.compositor, self.arranger.body);
        let style = Type::new(self.arranger.book.layout.small_size());
        let (left, right) = ((0.0, Align::Start), (body.x, Align::End));
        let (inner, outer) = if is_on_the_right(number) {
            (left, right)
        } else {
            (right, left)
        };
        let mut write = |text: String, (x, align), y, style: Type| {
            scene.write(text, Point::new(x, y), style.aligned(align));
        };
        let room = self.margins.corner(number).y - Margins::EDGE;
        write(number.to_string(), outer, body.y + room, style);
        if matches!(page.body, Body::Grids(..)) {
            let baseline = style.size * CAPITAL_HEIGHT - room;
            let section = compositor.fit(&page.section, style.bold(), body.x * 0.7);
            let taken = compositor.width(&section, style.bold()) + 2.0 * style.size;
            let title = compositor.fit(&self.arranger.book.title, style, body.x - taken);
            write(title, inner, baseline, style);
            write(section, outer, baseline, style.bold());
        }
    }

    fn grids(&self, arrangement: Arrangement, entries: &[Entry<'_>]) -> Scene {
        let mut scene = Scene::default();
        for (place, entry) in entries.iter().enumerate() {
            let corner = self.arranger.corner(arrangement, place);
            scene.add(self.entry(entry, arrangement.length).placed(corner, 1.0));
        }
        scene
    }

    fn entry(&self, entry: &Entry<'_>, length: f32) -> Scene {
        let compositor = self.arranger.compositor;
        let (above, scale) = (entry.above(), entry.cell(length) / CELL);
        let medium = Medium::print(THINNEST_IN_PRINT / scale);
        let puzzle = &entry.problem.puzzle;
        let grid = entry.grid.printed(puzzle, entry.solution, medium);
        let span = entry.grid.span() * scale;
        let notes = entry.below(compositor, length).scene;

        let mut scene = self.heading(entry, length);
        scene.add(grid.placed(Point::new((length - span.x) / 2.0, above), scale));
        scene.add(notes.placed(Point::new(0.0, above + span.y), 1.0));
        scene
    }

    /// The number and the label, and on the right as full a remark as there is room for.
    fn heading(&self, entry: &Entry<'_>, length: f32) -> Scene {
        let compositor = self.arranger.compositor;
        let style = Type::new(entry.heading_size());
        let (small, gap) = (Type::new(entry.layout.small_size()), style.size * 0.7);
        let number = entry.number.to_string();
        let kind = entry.is_named.then_some(entry.kind.text.as_str());
        let label =
            &Vec::from_iter(kind.into_iter().chain(entry.problem.label.as_deref())).join(" · ");
        let start = compositor.width(&number, style.bold()) + gap;

        let room_beside = |remark: &str| length - start - gap - compositor.width(remark, small);
        let remarks = self.remarks(entry);
        let is_roomy = |remark: &&String| room_beside(remark) >= compositor.width(label, style);
        let remark = remarks.iter().find(is_roomy).or(remarks.last());
        let remark = remark.cloned().unwrap_or_default();

        let at = |x| Point::new(x, style.size * 0.95);
        let mut scene = Scene::default();
        scene.write(number, at(0.0), style.bold());
        let label = compositor.fit(label, style, room_beside(&remark));
        scene.write(label, at(start), style);
        scene.write(remark, at(length), small.aligned(Align::End));
        scene
    }

    /// A puzzle's grade and the page of its solution, or a solution's way back: ever more briefly.
    fn remarks(&self, entry: &Entry<'_>) -> Vec<String> {
        let (book, grade) = (self.arranger.book, entry.problem.grade);
        let language = &book.language;
        let grade = grade
            .map(|grade| say!(language, "grade", grade = grade.id()))
            .unwrap_or_default();
        let (ids, page): (&[&str], _) = match self.places[&entry.number][..] {
            [page, _] if entry.solution.is_some() => {
                return Vec::from(["page", "page-short"].map(|id| say!(language, id, page)));
            }
            [_, page] if !book.is_handout() && grade.is_empty() => (&["solution-on-page"], page),
            [_, page] if !book.is_handout() => {
                (&["grade-and-solution", "grade-and-solution-short"], page)
            }
            _ => return vec![grade],
        };
        let told = ids
            .iter()
            .map(|id| say!(language, id, grade = grade.as_str(), page));
        told.chain([grade.clone()]).collect()
    }
}
