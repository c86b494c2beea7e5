//! Skyscrapers: a tall digit can't stand so near that too few are left to see.
//!
//! ```text
//! 4 | <=6 <=7 <=8 . . .      three more must rise above the first, so it is at most 6
//! ```

use std::collections::BTreeMap;

use pencilmark_core::Effects;

use super::filling::on_whole_line;
use super::prelude::*;
use crate::words::any_of;

/// With more empty cells in a line, nobody would try its orders.
const MOST_OPEN: usize = 6;

pub(super) const VIEW: Deductions = Deductions::new(
    Info::new("skyscraper-view", "Skyscraper view")
        .for_clues(&["skyscraper"])
        .described(
            "A skyscraper clue of 1 puts the tallest digit first. A larger one keeps tall digits \
             away from it, since each that is seen must leave enough taller ones still to come.",
        ),
    &[distance, last_seen],
)
.plain();

pub(super) const COUNT: Deductions = Deductions::new(
    Info::new("skyscraper-count", "Skyscraper count")
        .for_clues(&["skyscraper"])
        .described(
            "Put a candidate in its cell, and count how many digits the clue could then see. If \
             that is always too many, or always too few, the candidate goes.",
        ),
    &[miscounts],
);

/// The digits in place at the start of the line.
struct Front {
    length: usize,
    tallest: u32,
    /// How many more must be seen.
    wanted: u32,
}

impl Front {
    fn of(view: ClueView<'_>) -> Self {
        let mut front = Self {
            length: 0,
            tallest: 0,
            wanted: view.clue.value(),
        };
        for &cell in view
            .cells()
            .iter()
            .take_while(|&&cell| !view.grid.is_open(cell))
        {
            let height = view.grid.least(cell);
            front.wanted = front.wanted.saturating_sub((height > front.tallest).into());
            front.tallest = front.tallest.max(height);
            front.length += 1;
        }
        front
    }

    fn words(&self, view: ClueView<'_>) -> Sentence {
        let template = match self.length {
            0 => "{name} must see {wanted}",
            _ => "Beyond the {tallest} in {cell}, {name} must see {wanted} more",
        };
        let mut front = view.cells()[..self.length].iter().copied();
        let cell = front.find(|&cell| view.grid.least(cell) == self.tallest);
        sentence!(
            template,
            name = view.name(),
            wanted = number(self.wanted as usize),
            tallest = digit(self.tallest),
            cell = Sentence::and(cell),
        )
    }
}

fn distance(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, front) = (view.grid, Front::of(view));
    let cells = view.cells()[front.length..].iter().copied();
    let highest = (view.clue.top() + 1 - front.wanted.max(1)..).map(|most| most.max(front.tallest));
    let kept = cells
        .zip(highest.clone())
        .map(|(cell, most)| (cell, span(1, most)));
    view.offer(sink, grid.keeping(kept), || {
        let limits = highest.take_while(|&most| most < view.clue.top());
        let limits = Vec::from_iter(limits.map(digit));
        let words = sentence!(
            match limits.len() {
                ..2 => "{front}. To leave enough taller digits, {next} is at most {limits}",
                _ => "{front}. To leave enough taller digits, those from {next} on are at most {limits}",
            },
            front = front.words(view),
            next = view.cells()[front.length],
            limits = Sentence::and(limits),
        );
        on_whole_line(view, words)
    })
}

/// For each place and digit of a line: the least and the most that are seen in the orders that have it.
type Views = BTreeMap<(usize, Digit), (u32, u32)>;

/// Completes `chosen` in every order of different digits.
fn count_views(options: &[DigitSet], chosen: &mut Few<Digit>, views: &mut Views) {
    if let Some(&own) = options.get(chosen.len()) {
        for digit in own - chosen.iter().copied().collect() {
            chosen.push(digit);
            count_views(options, chosen, views);
            chosen.pop();
        }
        return;
    }
    let is_seen = |&at: &usize| chosen[..at].iter().all(|&before| before < chosen[at]);
    let seen = (0..chosen.len()).filter(is_seen).count() as u32;
    for place in chosen.iter().copied().enumerate() {
        let (least, most) = views.entry(place).or_insert((seen, seen));
        (*least, *most) = (seen.min(*least), seen.max(*most));
    }
}

fn miscounts(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, cells, wanted) = (view.grid, view.cells(), view.clue.value());
    let open = cells.iter().filter(|&&cell| grid.is_open(cell)).count();
    if open > MOST_OPEN || cells.len() < view.digits().len() {
        return Flow::Continue(());
    }
    let mut views = Views::new();
    count_views(&grid.options_of(cells), &mut Few::new(), &mut views);
    sink.spend((open as u64).pow(4))?;
    for (fault, is_over) in [("many", true), ("few", false)] {
        let is_wrong = |&(least, most): &(u32, u32)| match is_over {
            true => least > wanted,
            false => most < wanted,
        };
        let wrong = views.iter().filter(|own| is_wrong(own.1));
        let effects = wrong.fold(Effects::new(), |all, (&(at, digit), _)| {
            all.eliminate(digit, [cells[at]])
        });
        view.offer(sink, effects.clone(), || {
            let words = sentence!(
                "Whatever the other cells hold, {name} sees too {fault} if {cases}",
                cases = any_of(effects.eliminations().iter().copied()),
                name = view.name(),
                fault,
            );
            on_whole_line(view, words)
        })?;
    }
    Flow::Continue(())
}

/// With one more to see, that is the tallest, and all before it are hidden.
fn last_seen(view: ClueView<'_>, sink: &mut Sink<'_>) -> Flow {
    let (grid, front, top) = (view.grid, Front::of(view), view.clue.top());
    let rest = &view.cells()[front.length..];
    let soonest = rest.iter().position(|&cell| grid.most(cell) == top);
    let (Some(soonest), 1) = (soonest, front.wanted) else {
        return Flow::Continue(());
    };
    let kept = span(1, front.tallest) | span(top, top);
    view.confine(sink, &rest[..=soonest], kept, || {
        let words = "{front}. That is the {top}, and nothing new shows before it";
        let words = sentence!(words, front = front.words(view), top = digit(top));
        on_whole_line(view, words)
    })
}
