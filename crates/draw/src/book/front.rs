//! The pages that are words: the title, the contents, the rules and the heads of sections.

use std::collections::BTreeSet;

use pencilmark_core::Grade;

use super::Book;
use super::arrangement::Arranger;
use super::compositor::paginate;
use super::entry::Entry;
use crate::render::Note;
use crate::render::prose::{Block, Measure};
use crate::render::scene::{Align, Colour, Path, Pen, Point, Scene, Type};

pub(super) fn title(page: &Arranger<'_>) -> Scene {
    let (book, size) = (page.book, page.compositor.text_size);
    let title = Some(book.title.as_str()).filter(|title| !title.is_empty());
    let subtitle = book.subtitle.clone().unwrap_or_else(|| summary(book));
    let mut scene = display(
        page,
        title.unwrap_or("Sudoku"),
        &subtitle,
        page.body.x / 8.5,
    );

    let author = centred(page, &book.author, Type::new(size * 1.3), 2);
    let foot = Point::new(0.0, page.body.y * 0.92 - author.height);
    scene.add(author.scene.placed(foot, 1.0));
    scene
}

/// Such as "120 puzzles, from easy to hard".
fn summary(book: &Book) -> String {
    let grades = book.problems.iter().map(|problem| problem.grade);
    let count = book.problems.len();
    let noun = if count == 1 { "puzzle" } else { "puzzles" };
    match (grades.clone().min().flatten(), grades.max().flatten()) {
        (Some(least), Some(most)) if least == most => format!("{count} {least} {noun}"),
        (Some(least), Some(most)) => format!("{count} {noun}, from {least} to {most}"),
        _ => format!("{count} {noun}"),
    }
}

pub(super) fn divider(page: &Arranger<'_>, name: &str, entries: &[Entry<'_>]) -> Scene {
    let range = match entries {
        [first, .., last] => format!("Puzzles {} to {}", first.number, last.number),
        _ => String::new(),
    };
    display(page, name, &range, page.body.x / 11.0)
}

/// A large heading over a short line and a smaller text, above the middle of the page.
fn display(page: &Arranger<'_>, heading: &str, text: &str, size: f32) -> Scene {
    let text_size = page.compositor.text_size;
    let size = size.min(page.body.y / 12.0);
    let is_short = |size: &f32| {
        let style = Type::new(*size).bold();
        let fits = |word| page.compositor.width(word, style) <= page.body.x;
        let lines = page.compositor.lines(heading, style, page.body.x);
        lines.len() <= 3 && heading.split_whitespace().all(fits)
    };
    let size = [size, size * 0.75]
        .into_iter()
        .find(is_short)
        .unwrap_or(size * 0.55);

    let mut line = Block::gap(3.0 * text_size);
    let ends = [0.4, 0.6].map(|share| Point::new(share * page.body.x, 1.4 * text_size));
    line.scene
        .stroke(Path::line(ends), Pen::square(2.0, Colour::INK));
    let block = centred(page, heading, Type::new(size).bold(), 5)
        .then(line)
        .then(centred(page, text, Type::new(text_size * 1.3), 3));
    let top = (page.body.y - block.height) * 0.33;
    block.scene.placed(Point::new(0.0, top), 1.0)
}

fn centred(page: &Arranger<'_>, text: &str, style: Type, most_lines: usize) -> Block {
    let style = style.aligned(Align::Middle);
    page.compositor
        .excerpt(text, style, page.body.x, most_lines)
}

fn heading(page: &Arranger<'_>, text: &str) -> Block {
    let size = page.compositor.text_size;
    let style = Type::new((size * 1.8).min(26.0)).bold();
    Block::gap(page.body.y * 0.03)
        .then(page.compositor.paragraph(text, style, page.body.x))
        .then(Block::gap(size))
}

/// Each section, with its first page.
pub(super) fn contents<'a>(
    page: &Arranger<'_>,
    sections: impl Iterator<Item = (&'a str, usize)> + Clone,
) -> Scene {
    let style = Type::new(page.compositor.text_size);
    let Block { mut scene, height } = heading(page, "Contents");
    let pitch = (style.size * 2.0).min((page.body.y - height) / sections.clone().count() as f32);
    for ((name, number), line) in sections.zip(0..) {
        let (y, number) = (
            height + style.size + line as f32 * pitch,
            number.to_string(),
        );
        let room = |text| page.compositor.width(text, style) + style.size / 2.0;
        let ends = [page.body.x - room(&number), room(name)].map(|x| Point::new(x, y));
        let dots = Pen::round(1.0, Colour::INK).dashed(0.1, style.size * 0.4);
        scene.stroke(Path::line(ends), dots);
        scene.write(name, Point::new(0.0, y), style);
        scene.write(
            number,
            Point::new(page.body.x, y),
            style.aligned(Align::End),
        );
    }
    scene
}

/// Rules under a heading, on as many pages as they need.
pub(super) fn rules(page: &Arranger<'_>, title: &str, notes: &[Note]) -> Vec<Scene> {
    let size = page.compositor.text_size;
    let notes = page.compositor.notes(notes, size, page.body.x).into_iter();
    let notes = notes.map(|note| note.then(Block::gap(size * 0.4)));
    paginate([heading(page, title)].into_iter().chain(notes), page.body.y)
}

/// The rules that all the puzzles share, with the task before them and what else helps after.
pub(super) fn how_to_play(shared_rules: Vec<Note>, puzzles: &[Entry<'_>]) -> Vec<Note> {
    let sides = BTreeSet::from_iter(
        puzzles
            .iter()
            .map(|entry| entry.problem.puzzle.size().side()),
    );
    let task = match Vec::from_iter(sides)[..] {
        [side @ ..=9] => format!("Write a digit from 1 to {side} in each empty cell."),
        _ => "Write a digit in each empty cell. A grid has as many digits as rows.".into(),
    };
    let mut notes = vec![Note::plain(task)];
    notes.extend(shared_rules);

    if puzzles.iter().any(|entry| !entry.notes.is_empty()) {
        notes.push(Note::plain(
            "Some puzzles have rules of their own, which are printed with them.",
        ));
    }
    let grades = BTreeSet::from_iter(puzzles.iter().filter_map(|entry| entry.problem.grade));
    notes.extend(grades.into_iter().map(advice).map(Note::plain));
    if puzzles.iter().any(|entry| entry.problem.solution.is_some()) {
        notes.push(Note::plain(
            "The solutions are at the back. Each gives the page of its puzzle.",
        ));
    }
    notes
}

fn advice(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => {
            "In an easy puzzle there is always a cell with one digit left, or a digit with one \
             place left. Start with the digits that appear most."
        }
        Grade::Medium => {
            "In a medium puzzle it helps to pencil in what each cell may hold. Two cells of a row \
             that share the same two digits keep them from the rest of that row."
        }
        Grade::Hard => "A hard puzzle turns on a pattern that spans several rows or columns.",
        Grade::Expert => "An expert puzzle needs a chain of reasoning from cell to cell.",
        Grade::Extreme => "An extreme puzzle needs long or branching chains.",
        _ => "A puzzle marked “Search” may need trial and error.",
    }
}
