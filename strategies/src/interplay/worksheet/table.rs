//! Every filling of a clue, with a bit for each, so that a few words answer any question about them.

use pencilmark_core::{Digit, DigitSet, Flow};
use smallvec::SmallVec;

use crate::clues::{Few, Part};

const MOST_FILLINGS: usize = 4096;
/// The choices on the way to one case estimate how many there are. Past this, listing is hopeless.
const MOST_CASES: usize = 12 * MOST_FILLINGS;

/// Some of a [`Table`]'s fillings, a bit for each.
pub(super) type Selection = SmallVec<[u64; 16]>;

pub(crate) struct Table {
    /// What each cell could hold when it was listed.
    options: Few<DigitSet>,
    /// One filling after another.
    digits: Vec<Digit>,
    /// For each cell and each digit below `stride`, the fillings that put it there.
    having: Vec<u64>,
    stride: usize,
    words: usize,
}

impl Table {
    /// The fillings of `part`, unless they are too many.
    pub(super) fn of(part: &Part, options: &[DigitSet], work: &mut u64) -> Option<Self> {
        let mut digits = Vec::new();
        let flow = list(part, options.into(), 1, &mut digits, work);
        flow.is_continue().then(|| Self::new(options, digits))
    }

    /// The fillings that `options` still allow.
    pub(super) fn narrowed(&self, options: &[DigitSet], work: &mut u64) -> Self {
        *work += self.digits.len() as u64 / 2;
        Self::new(options, self.within(options).flatten().copied().collect())
    }

    fn new(options: &[DigitSet], digits: Vec<Digit>) -> Self {
        let stride = digits.iter().max().map_or(0, |top| top.index() + 1);
        let words = (digits.len() / options.len()).div_ceil(64);
        let mut having = vec![0; options.len() * stride * words];
        let mut used = Few::from_elem(DigitSet::EMPTY, options.len());
        for (number, filling) in digits.chunks(options.len()).enumerate() {
            for (at, &digit) in filling.iter().enumerate() {
                having[(at * stride + digit.index()) * words + number / 64] |= 1 << (number % 64);
                used[at].insert(digit);
            }
        }
        Self {
            options: used,
            digits,
            having,
            stride,
            words,
        }
    }

    /// Each filling, with a digit for each cell.
    pub(crate) fn fillings(&self) -> impl ExactSizeIterator<Item = &[Digit]> + Clone {
        self.digits.chunks(self.options.len())
    }

    pub(crate) fn within(&self, options: &[DigitSet]) -> impl Iterator<Item = &[Digit]> {
        let fits = |(own, &digit): (&DigitSet, &Digit)| own.contains(digit);
        self.fillings()
            .filter(move |filling| options.iter().zip(*filling).all(fits))
    }

    /// The work of one question.
    pub(super) fn work(&self) -> u64 {
        (self.options.len() * (6 + self.words / 2)) as u64
    }

    #[inline]
    fn having(&self, at: usize, digit: Digit) -> &[u64] {
        &self.having[(at * self.stride + digit.index()) * self.words..][..self.words]
    }

    /// Selects the fillings that `options` allow, and takes out the digits that none of them uses.
    pub(super) fn select(&self, options: &mut [DigitSet]) -> Selection {
        let mut selection = Selection::from_elem(u64::MAX, self.words);
        if let Some(last) = selection.last_mut() {
            *last >>= 64 * self.words - self.fillings().len();
        }
        let chosen = &mut selection[..];
        for (at, (own, &listed)) in options.iter_mut().zip(&self.options).enumerate() {
            for digit in listed - *own {
                let pairs = chosen.iter_mut().zip(self.having(at, digit));
                pairs.for_each(|(word, gone)| *word &= !gone);
            }
            *own &= listed;
        }
        for (at, own) in options.iter_mut().enumerate() {
            for digit in *own {
                let mut pairs = chosen.iter().zip(self.having(at, digit));
                if pairs.all(|(word, having)| word & having == 0) {
                    own.remove(digit);
                }
            }
        }
        selection
    }

    /// Whether each selected filling has `digit` in one of the cells at `places`.
    pub(super) fn always_has(&self, selection: &[u64], digit: Digit, places: &[usize]) -> bool {
        selection.iter().enumerate().all(|(word, &chosen)| {
            let having = places.iter().map(|&at| self.having(at, digit)[word]);
            having.fold(chosen, |without, having| without & !having) == 0
        })
    }
}

/// Adds each filling to `digits`. Breaks if there are too many. `cases` counts those like this one.
fn list(
    part: &Part,
    mut options: Few<DigitSet>,
    cases: usize,
    digits: &mut Vec<Digit>,
    work: &mut u64,
) -> Flow {
    if cases > MOST_CASES || digits.len() > MOST_FILLINGS * options.len() {
        return Flow::Break(());
    }
    if !part.narrow(&mut options, work) {
        return Flow::Continue(());
    }
    let open = (0..options.len()).filter(|&at| options[at].len() > 1);
    let Some(at) = open.min_by_key(|&at| options[at].len()) else {
        digits.extend(options.iter().filter_map(|own| own.single()));
        return Flow::Continue(());
    };
    options[at].iter().try_for_each(|digit| {
        let mut case = options.clone();
        case[at] = DigitSet::of(digit);
        list(part, case, cases * options[at].len(), digits, work)
    })
}
