//! What goes on each page.

use std::collections::HashMap;
use std::mem;

use super::arrangement::{Arrangement, Arranger};
use super::compositor::Compositor;
use super::entry::{self, Entry};
use super::paper::{Margins, is_on_the_right};
use super::problem::name_of;
use super::{Book, front};
use crate::render::Note;
use crate::render::scene::Scene;

/// Sections get a page for their heading only if they have at least this many puzzles on average.
const WORTH_A_DIVIDER: usize = 10;

pub(super) struct Page<'a> {
    pub(super) body: Body<'a>,
    /// The section that it belongs to.
    pub(super) section: String,
    /// The section that begins here.
    pub(super) opens: Option<String>,
}

pub(super) enum Body<'a> {
    /// A page with no running head and no number: the title, a divider or a blank.
    Display(Scene),
    Contents,
    Text(Scene),
    Grids(Arrangement, Vec<Entry<'a>>),
}

pub(super) struct Plan<'a> {
    pub(super) arranger: Arranger<'a>,
    pub(super) margins: Margins,
    pub(super) pages: Vec<Page<'a>>,
    /// By a puzzle's number: its page, and then that of its solution.
    pub(super) places: HashMap<usize, Vec<usize>>,
    section: String,
    opens: Option<String>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(book: &'a Book, compositor: &'a Compositor<'a>) -> Self {
        let (puzzles, shared_rules) = entry::puzzles(book);
        let rules = front::how_to_play(shared_rules, &puzzles);
        let margins_for = |pages| Margins::new(book.paper, pages, compositor.small_size);
        // More pages need a wider gutter, which can make yet more pages.
        let mut assumed = 0;
        loop {
            let mut plan = Self::empty(book, compositor, margins_for(assumed));
            plan.fill(&puzzles, &rules);
            assumed = assumed.max(plan.pages.len());
            if margins_for(assumed) == plan.margins {
                return plan;
            }
        }
    }

    fn empty(book: &'a Book, compositor: &'a Compositor<'a>, margins: Margins) -> Self {
        Self {
            arranger: Arranger {
                book,
                compositor,
                body: margins.body(),
            },
            margins,
            pages: Vec::new(),
            places: HashMap::new(),
            section: String::new(),
            opens: None,
        }
    }

    fn fill(&mut self, puzzles: &[Entry<'a>], rules: &[Note]) {
        let has_front_matter = self.arranger.book.has_front_matter;
        if has_front_matter {
            self.push(Body::Display(front::title(&self.arranger)));
            self.push(Body::Contents);
            self.open("How to play".into());
            self.push_text(front::rules(&self.arranger, "How to play", rules));
        }

        let grades = puzzles.iter().map(|entry| entry.problem.grade);
        let is_graded =
            has_front_matter && grades.clone().is_sorted() && grades.min().flatten().is_some();
        let is_same_section = |one: &Entry<'_>, next: &Entry<'_>| {
            !is_graded || one.problem.grade == next.problem.grade
        };
        let sections = Vec::from_iter(puzzles.chunk_by(is_same_section));
        let has_dividers = sections.len() > 1 && puzzles.len() >= WORTH_A_DIVIDER * sections.len();
        for section in sections {
            let grade = section[0].problem.grade.filter(|_| is_graded);
            self.push_section(
                grade.map_or("Puzzles".into(), name_of),
                section,
                has_dividers,
            );
        }

        let solutions = Vec::from_iter(puzzles.iter().filter_map(Entry::solved));
        if !solutions.is_empty() {
            self.push_section("Solutions".into(), &solutions, has_dividers);
        }
    }

    fn open(&mut self, section: String) {
        self.opens = Some(section.clone());
        self.section = section;
    }

    fn push(&mut self, body: Body<'a>) {
        self.pages.push(Page {
            body,
            section: self.section.clone(),
            opens: self.opens.take(),
        });
    }

    fn push_text(&mut self, pages: Vec<Scene>) {
        for page in pages {
            self.push(Body::Text(page));
        }
    }

    fn push_section(&mut self, name: String, entries: &[Entry<'a>], has_divider: bool) {
        if has_divider && !is_on_the_right(self.pages.len() + 1) {
            self.push(Body::Display(Scene::default()));
        }
        self.open(name);
        if has_divider {
            let divider = front::divider(&self.arranger, &self.section, entries);
            self.push(Body::Display(divider));
        }
        let mut rest = entries;
        while !rest.is_empty() {
            rest = &rest[self.push_grids(rest)..];
        }
    }

    /// Fills a page with the first of `entries`, and says how many it took.
    fn push_grids(&mut self, entries: &[Entry<'a>]) -> usize {
        let Some(arrangement) = self.arranger.arrange(entries) else {
            // Rules that would crowd out their grid go before it, on pages of their own.
            let mut alone = entries[0].clone();
            let heading = format!("Rules of puzzle {}", alone.number);
            let rules = mem::take(&mut alone.notes);
            assert!(!rules.is_empty(), "a bare grid fits any page");
            self.push_text(front::rules(&self.arranger, &heading, &rules));
            return self.push_grids(&[alone]);
        };
        let shown = Vec::from_iter(entries.iter().take(arrangement.capacity()).cloned());
        for entry in &shown {
            let page = self.pages.len() + 1;
            self.places.entry(entry.number).or_default().push(page);
        }
        let count = shown.len();
        self.push(Body::Grids(arrangement, shown));
        count
    }
}
