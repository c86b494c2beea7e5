//! Difficulty along a solve, and its bottleneck.

use pencilmark_core::{Cell, Chain, DigitSet, Grade, Position, Step};

/// The plot is at most this many columns wide. On a large grid, a column shows the hardest of several digits.
const PLOT_WIDTH: usize = 66;

/// The bars of the plot, from empty to full.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// How hard each digit of a solve was to come by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// One point for each step that places digits, in order.
    pub points: Vec<Point>,
}

/// The way to one placement, from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The index of the hardest step on the way.
    pub step: usize,
    /// That step's tier. A strategy that has none takes that of the nearest one before it in the chain.
    pub grade: Grade,
    /// The place in the chain of that step's strategy.
    rank: usize,
    /// How many cells were empty.
    pub empty_cells: usize,
    /// How many of them were singles, before any step on the way.
    pub singles: usize,
}

impl Point {
    /// Its height in a plot: 2 for `medium`, 3 for `hard` and so on. An `easy` one
    /// rises from 0, when every empty cell is a single, to 1, when one in 32 is.
    pub fn difficulty(&self) -> f64 {
        match self.grade {
            Grade::Easy => (self.scarcity().log2() / 5.0).min(1.0),
            grade => f64::from(grade as u8 + 1),
        }
    }

    /// The empty cells for each single.
    fn scarcity(&self) -> f64 {
        self.empty_cells as f64 / self.singles.max(1) as f64
    }
}

impl Profile {
    /// The profile of the `steps` that `chain` takes from `start`.
    pub fn of(start: &Position, steps: &[Step], chain: &Chain) -> Self {
        let mut position = start.clone();
        let (mut points, mut done) = (Vec::new(), 0);
        let places_a_digit = |step: &Step| !step.placements().is_empty();
        for way in steps.split_inclusive(places_a_digit) {
            let ranks = way.iter().map(|step| chain.position(step.strategy()));
            let ranks = ranks.map(Option::unwrap_or_default).enumerate();
            let (offset, rank) = ranks
                .rev()
                .max_by_key(|&(_, rank)| rank)
                .unwrap_or_default();
            let mut tiers = chain.infos().take(rank + 1).filter_map(|info| info.grade());
            let cells = position.size().cells();
            points.push(Point {
                step: done + offset,
                grade: tiers.next_back().unwrap_or(Grade::Easy),
                rank,
                empty_cells: cells.filter(|&cell| position.digit(cell).is_none()).count(),
                singles: count_singles(&position),
            });
            way.iter().for_each(|step| position.apply(step.effects()));
            done += way.len();
        }
        Self { points }
    }

    /// The first use of the hardest strategy or, if singles suffice, the place where they are scarcest.
    pub fn bottleneck(&self) -> Option<&Point> {
        let key = |point: &Point| match point.grade {
            Grade::Easy => (point.grade, point.scarcity()),
            _ => (point.grade, point.rank as f64),
        };
        let harder = |best, point| if key(point) > key(best) { point } else { best };
        self.points.iter().reduce(harder)
    }

    /// A bar chart in text, with a line for each tier and a mark under the bottleneck.
    pub fn plot(&self) -> String {
        let Some(bottleneck) = self.bottleneck() else {
            return String::new();
        };
        let columns = self.points.chunks(self.points.len().div_ceil(PLOT_WIDTH));
        let height = |column: &[Point]| column.iter().map(Point::difficulty).fold(0.125, f64::max);
        let tiers = Grade::ALL.iter().filter(|&&tier| tier <= bottleneck.grade);

        let mut lines = Vec::new();
        for &tier in tiers.rev() {
            let bar = |column| {
                let part = (height(column) - f64::from(tier as u8)).clamp(0.0, 1.0);
                BARS[(part * 8.0).round() as usize]
            };
            let bars: String = columns.clone().map(bar).collect();
            lines.push(format!("{tier:>7} │{}", bars.trim_end()));
        }
        let mark = |column: &[Point]| {
            if column.contains(bottleneck) {
                '^'
            } else {
                '─'
            }
        };
        let axis: String = columns.map(mark).collect();
        lines.push(format!("{:>7} └{axis}", ""));
        lines.join("\n")
    }
}

/// The cells that are naked or hidden singles.
fn count_singles(position: &Position) -> usize {
    let cells = position.size().cells();
    let is_naked = |&cell: &Cell| position.candidates(cell).len() == 1;
    let mut singles: Vec<Cell> = cells.filter(is_naked).collect();
    for (_, cells) in position.rules().houses() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            twice |= once & position.candidates(cell);
            once |= position.candidates(cell);
        }
        let is_hidden = |&&cell: &&Cell| position.candidates(cell).intersects(once - twice);
        singles.extend(cells.iter().filter(is_hidden));
    }
    singles.sort();
    singles.dedup();
    singles.len()
}
