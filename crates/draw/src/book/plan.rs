//! What goes on each page.

use std::collections::HashMap;
use std::mem;
use std::ops::Range;

use pencilmark_core::say;

use super::arrangement::{Arrangement, Arranger};
use super::compositor::{Compositor, Galley};
use super::entry::Entry;
use super::paper::{Margins, is_on_the_right};
use super::section::{Outline, Section};
use super::{Book, front};
use crate::render::Note;
use crate::render::scene::Scene;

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
    /// The lines of the contents that are on it.
    Contents(Range<usize>),
    Text(Scene),
    Grids(Arrangement, Vec<Entry<'a>>),
}

pub(super) struct Plan<'a> {
    pub(super) arranger: Arranger<'a>,
    pub(super) margins: Margins,
    pub(super) pages: Vec<Page<'a>>,
    /// By a puzzle's number: its page, and then that of its solution.
    pub(super) places: HashMap<usize, Vec<usize>>,
    /// By the name of a kind: the page of its rules.
    rule_pages: HashMap<String, usize>,
    section: String,
    opens: Option<String>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(book: &'a Book, compositor: &'a Compositor<'a>) -> Self {
        let outline = Outline::of(book);
        let margins_for = |pages| Margins::new(book.paper, pages, book.layout.small_size());
        // More pages need a wider gutter, which can make yet more pages.
        let mut assumed = 0;
        loop {
            let mut plan = Self::empty(book, compositor, margins_for(assumed));
            plan.fill(&outline);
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
            rule_pages: HashMap::new(),
            section: String::new(),
            opens: None,
        }
    }

    fn fill(&mut self, outline: &Outline<'a>) {
        let book = self.arranger.book;
        let solutions = Vec::from_iter(outline.entries().filter_map(Entry::solved));
        // Where nothing else opens a kind, or there is but one, the rules are in front.
        let are_in_front =
            book.has_front_matter && (!outline.has_dividers || outline.kinds.len() == 1);
        if book.has_front_matter {
            self.push(Body::Display(front::title(&self.arranger, &outline.kinds)));
            let lines = 1 + outline.sections.len() + usize::from(!solutions.is_empty());
            let on_a_page = front::lines_of_contents(&self.arranger);
            for first in (0..lines).step_by(on_a_page) {
                self.push(Body::Contents(first..lines.min(first + on_a_page)));
            }
            self.open(say!(&book.language, "how-to-play"));
            self.push_text(front::how_to_play(&self.arranger, outline, are_in_front));
        }
        for section in &outline.sections {
            self.begin(section.name.clone(), outline.has_dividers);
            if outline.has_dividers && are_in_front {
                self.push_divider(&section.entries);
            } else if outline.has_dividers {
                self.push_opening(section, outline);
            }
            self.push_grids(&section.entries);
        }
        if !solutions.is_empty() {
            self.begin(say!(&book.language, "solutions"), outline.has_dividers);
            if outline.has_dividers {
                self.push_divider(&solutions);
            }
            for chapter in solutions.chunk_by(|one, next| one.chapter == next.chapter) {
                self.push_grids(chapter);
            }
        }
    }

    /// Opens a section, on a right-hand page if it has a divider.
    fn begin(&mut self, section: String, has_divider: bool) {
        if has_divider && !is_on_the_right(self.pages.len() + 1) {
            self.push(Body::Display(Scene::default()));
        }
        self.open(section);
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

    fn push_text(&mut self, galley: Galley) {
        for page in galley.into_pages() {
            self.push(Body::Text(page));
        }
    }

    fn push_divider(&mut self, entries: &[Entry<'a>]) {
        let divider = front::divider(&self.arranger, &self.section, entries);
        self.push(Body::Display(divider));
    }

    /// The title of a section, and each of its kinds: with its rules, or the page that had them.
    fn push_opening(&mut self, section: &Section<'a>, outline: &Outline<'a>) {
        let (page, size) = (&self.arranger, section.layout().text_size());
        let mut galley = Galley::new(page.body.y);
        galley.add([front::opening(page, section)]);
        for kind in outline.kinds.iter().filter(|kind| section.has(kind)) {
            let earlier = self.rule_pages.get(&kind.name);
            let earlier =
                earlier.map(|&number| say!(&page.book.language, "rules-on-page", page = number));
            let rules = earlier.map_or_else(|| kind.rules.clone(), |it| vec![Note::plain(it)]);
            let name = Some(kind.name.as_str()).filter(|&name| name != section.name);
            let first = self.pages.len() + 1 + galley.add(front::rules(page, name, &rules, size));
            self.rule_pages.entry(kind.name.clone()).or_insert(first);
        }
        self.push_text(galley);
    }

    fn push_grids(&mut self, mut entries: &[Entry<'a>]) {
        while !entries.is_empty() {
            entries = &entries[self.push_page_of(entries)..];
        }
    }

    /// Fills a page with the first of `entries`, and says how many it took.
    fn push_page_of(&mut self, entries: &[Entry<'a>]) -> usize {
        let Some(arrangement) = self.arranger.arrange(entries) else {
            // Rules that would crowd out their grid go before it, on pages of their own.
            let mut alone = entries[0].clone();
            let rules = mem::take(&mut alone.notes);
            assert!(!rules.is_empty(), "a bare grid fits any page");
            self.push_text(front::rules_of_puzzle(&self.arranger, &alone, &rules));
            return self.push_page_of(&[alone]);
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
