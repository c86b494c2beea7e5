//! The pages that are words: the title, the contents, the rules and the heads of sections.

use std::collections::BTreeSet;

use pencilmark_core::{Grade, say};

use super::Book;
use super::arrangement::Arranger;
use super::compositor::Galley;
use super::entry::Entry;
use super::kind::Kind;
use super::section::{Outline, Section};
use crate::render::Note;
use crate::render::prose::{Block, Measure};
use crate::render::scene::{Align, Colour, Path, Pen, Point, Scene, Type};

/// From one line of the contents to the next, as a share of the size of the type.
const PITCH: f32 = 2.0;

pub(super) fn title(page: &Arranger<'_>, kinds: &[Kind]) -> Scene {
    let book = page.book;
    let title = match kinds {
        _ if !book.title.is_empty() => book.title.clone(),
        [only] => only.name.clone(),
        _ => say!(&book.language, "untitled"),
    };
    let subtitle = book.subtitle.clone().unwrap_or_else(|| summary(book));
    let mut scene = above_the_middle(page, display(page, &title, &subtitle, page.body.x / 8.5));
    let author = centred(
        page,
        &book.author,
        Type::new(book.layout.text_size() * 1.3),
        2,
    );
    let foot = Point::new(0.0, page.body.y * 0.92 - author.height);
    scene.add(author.scene.placed(foot, 1.0));
    scene
}

/// Such as "120 puzzles, from easy to hard".
fn summary(book: &Book) -> String {
    let (language, count) = (&book.language, book.len());
    let grades = book.problems.iter().map(|problem| problem.grade);
    let word = |grade: Grade| say!(language, "grade-in-summary", grade = grade.id());
    match [grades.clone().min(), grades.max()].map(|end| end.flatten().map(word)) {
        [Some(grade), Some(most)] if grade == most => say!(language, "summary-grade", count, grade),
        [Some(least), Some(most)] => say!(language, "summary-grades", count, least, most),
        _ => say!(language, "summary", count),
    }
}

/// A page with nothing but the name of a section.
pub(super) fn divider(page: &Arranger<'_>, name: &str, entries: &[Entry<'_>]) -> Scene {
    above_the_middle(page, section_head(page, name, entries))
}

/// The same at the head of a page, for rules to follow.
pub(super) fn opening(page: &Arranger<'_>, section: &Section<'_>) -> Block {
    let (head, gap) = (
        section_head(page, &section.name, &section.entries),
        page.body.y * 0.06,
    );
    Block::stack([Block::gap(gap), head, Block::gap(gap)])
}

fn section_head(page: &Arranger<'_>, name: &str, entries: &[Entry<'_>]) -> Block {
    let range = match entries {
        [first, .., last] => say!(
            &page.book.language,
            "puzzle-range",
            first = first.number,
            last = last.number
        ),
        _ => String::new(),
    };
    display(page, name, &range, page.body.x / 11.0)
}

fn above_the_middle(page: &Arranger<'_>, block: Block) -> Scene {
    let top = (page.body.y - block.height) * 0.33;
    block.scene.placed(Point::new(0.0, top), 1.0)
}

/// A large heading over a short line and a smaller text.
fn display(page: &Arranger<'_>, heading: &str, text: &str, size: f32) -> Block {
    let text_size = page.book.layout.text_size();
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
    centred(page, heading, Type::new(size).bold(), 5)
        .then(line)
        .then(centred(page, text, Type::new(text_size * 1.3), 3))
}

fn centred(page: &Arranger<'_>, text: &str, style: Type, most_lines: usize) -> Block {
    let style = style.aligned(Align::Middle);
    page.compositor
        .excerpt(text, style, page.body.x, most_lines)
}

fn heading(page: &Arranger<'_>, text: &str) -> Block {
    let size = page.book.layout.text_size();
    let style = Type::new((size * 1.8).min(26.0)).bold();
    Block::gap(page.body.y * 0.03)
        .then(page.compositor.paragraph(text, style, page.body.x))
        .then(Block::gap(size))
}

fn contents_heading(page: &Arranger<'_>) -> Block {
    heading(page, &say!(&page.book.language, "contents"))
}

/// How many lines of the contents fit on a page.
pub(super) fn lines_of_contents(page: &Arranger<'_>) -> usize {
    let room = page.body.y - contents_heading(page).height;
    ((room / (page.book.layout.text_size() * PITCH)) as usize).max(1)
}

/// Each section, with its first page.
pub(super) fn contents<'a>(
    page: &Arranger<'_>,
    sections: impl Iterator<Item = (&'a str, usize)>,
) -> Scene {
    let style = Type::new(page.book.layout.text_size());
    let Block { mut scene, height } = contents_heading(page);
    for ((name, number), line) in sections.zip(0..) {
        let y = height + style.size * (1.0 + line as f32 * PITCH);
        let room = |text: &str| page.compositor.width(text, style) + style.size / 2.0;
        let number = number.to_string();
        let end = page.body.x - room(&number);
        let name = page.compositor.fit(name, style, end - style.size);
        let dots = Pen::round(1.0, Colour::INK).dashed(0.1, style.size * 0.4);
        scene.stroke(
            Path::line([end, room(&name)].map(|x| Point::new(x, y))),
            dots,
        );
        scene.write(name, Point::new(0.0, y), style);
        scene.write(
            number,
            Point::new(page.body.x, y),
            style.aligned(Align::End),
        );
    }
    scene
}

/// A block for each rule. Any name is part of the first, so that no page ends with it.
pub(super) fn rules(
    page: &Arranger<'_>,
    name: Option<&str>,
    notes: &[Note],
    size: f32,
) -> Vec<Block> {
    let style = Type::new(size * 1.2).bold();
    let name = name.map(|name| page.compositor.paragraph(name, style, page.body.x));
    let mut name =
        name.map(|name| Block::stack([Block::gap(size * 0.5), name, Block::gap(size * 0.3)]));
    let notes = page.compositor.notes(notes, size, page.body.x).into_iter();
    let spaced = |note| {
        Block::stack([
            name.take().unwrap_or_default(),
            note,
            Block::gap(size * 0.4),
        ])
    };
    notes.map(spaced).collect()
}

/// The rules of one puzzle, on pages of their own.
pub(super) fn rules_of_puzzle(page: &Arranger<'_>, entry: &Entry<'_>, notes: &[Note]) -> Galley {
    let title = say!(
        &page.book.language,
        "rules-of-puzzle",
        number = entry.number
    );
    let mut galley = Galley::new(page.body.y);
    galley.add([heading(page, &title)]);
    galley.add(rules(page, None, notes, entry.layout.text_size()));
    galley
}

/// The rules of every kind, if they go here, and what else helps.
pub(super) fn how_to_play(page: &Arranger<'_>, outline: &Outline<'_>, has_rules: bool) -> Galley {
    let (language, size) = (&page.book.language, page.book.layout.text_size());
    let mut galley = Galley::new(page.body.y);
    galley.add([heading(page, &say!(language, "how-to-play"))]);
    for kind in outline.kinds.iter().filter(|_| has_rules) {
        galley.add(rules(page, Some(&kind.name), &kind.rules, size));
    }
    let mut help = Vec::from_iter((!has_rules).then(|| say!(language, "rules-follow")));
    if outline.entries().any(|entry| !entry.notes.is_empty()) {
        help.push(say!(language, "rules-of-their-own"));
    }
    // The advice is on plain Sudoku, and would mislead under other rules.
    let problems = page.book.problems.iter();
    let plain = problems.clone().filter(|it| it.puzzle.rules().is_plain());
    let grades = BTreeSet::from_iter(plain.filter_map(|problem| problem.grade));
    help.extend(
        grades
            .iter()
            .map(|grade| say!(language, "advice", grade = grade.id())),
    );
    if problems.clone().any(|problem| problem.solution.is_some()) {
        help.push(say!(language, "solutions-at-the-back"));
    }
    let help = Vec::from_iter(help.into_iter().map(Note::plain));
    let gap = (has_rules && !help.is_empty()).then(|| Block::gap(size));
    galley.add(gap.into_iter().chain(rules(page, None, &help, size)));
    galley
}
