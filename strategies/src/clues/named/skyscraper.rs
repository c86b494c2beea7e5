//! Skyscrapers: a tall digit can't stand so near that too few are left to see.
//!
//! ```text
//! 4 | <=6 <=7 <=8 . . .      three more must rise above the first, so it is at most 6
//! ```

use super::filling::on_whole_line;
use super::prelude::*;

pub(super) const STRATEGY: Deductions = Deductions::new(
    Info::new("skyscraper-view", "Skyscraper view")
        .for_clues(&["skyscraper"])
        .described(
            "A skyscraper clue of 1 puts the tallest digit first. A larger one keeps tall digits \
             away from it, since each that is seen must leave enough taller ones still to come.",
        ),
    &[distance, last_seen],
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
    let kept = cells.zip(highest).map(|(cell, most)| (cell, span(1, most)));
    view.offer(sink, grid.keeping(kept), || {
        let words = sentence!(
            "{front}. To leave enough taller digits, {next} is at most {most}, and that limit \
             rises by one a cell at most",
            front = front.words(view),
            next = view.cells()[front.length],
            most = digit((view.clue.top() + 1 - front.wanted.max(1)).max(front.tallest)),
        );
        on_whole_line(view, words)
    })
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
