//! ISS's state machines. A key is base64 of a run of bit fields, each with its highest bit first.
//!
//! | field | bits |
//! |---|---|
//! | whether each state has at most one move for a symbol | 2 |
//! | the bits of a state's number, less 1; the number of symbols, less 1 | 4; 4 |
//! | how many states start, and how many others accept: they come first, in that order | a state's each |
//! | whether each start accepts | 1 each |
//! | if there may be several moves: the bits of their count | 4 |
//! | each state: a bit for each symbol and then a state for each that is set, or a count and then symbols and states | |

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pencilmark_core::clues::Automaton;
use pencilmark_core::{Cell, Clue, RulesError, Size};

/// ISS refuses a machine with more.
const MOST_STATES: usize = 4096;

#[derive(Default)]
pub(super) struct Machine {
    pub(super) starts: Vec<u32>,
    pub(super) accepted: Vec<u32>,
    /// From a state, by any of some symbols, to a state. A symbol is a digit's place, or past those a break.
    pub(super) moves: Vec<[u32; 3]>,
}

struct Fields(std::vec::IntoIter<u32>);

impl Fields {
    fn take(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0_u32, |number, _| Some(number << 1 | self.0.next()?))
    }
}

fn bits_for(largest: usize) -> u32 {
    usize::BITS - largest.leading_zeros()
}

impl Machine {
    pub(super) fn from_key(key: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(key).ok()?;
        let bits = bytes
            .iter()
            .flat_map(|&byte| (0..8).rev().map(move |at| u32::from(byte >> at & 1)));
        let mut fields = Fields(Vec::from_iter(bits).into_iter());
        if key.is_empty() {
            return Some(Self::default());
        }
        let is_packed = fields.take(2).filter(|&form| form < 2)? == 1;
        let (state_bits, symbols) = (fields.take(4)? + 1, fields.take(4)? + 1);
        let (start_count, accept_count) = (fields.take(state_bits)?, fields.take(state_bits)?);
        let mut machine = Self {
            starts: (0..start_count).collect(),
            ..Self::default()
        };
        for start in (0..start_count).rev() {
            machine
                .accepted
                .extend((fields.take(1)? == 1).then_some(start));
        }
        machine
            .accepted
            .extend(start_count..start_count + accept_count);
        let count_bits = if is_packed { 0 } else { fields.take(4)? };
        let mut moves_from = |from: u32| -> Option<Vec<[u32; 3]>> {
            if is_packed {
                let mask = fields.take(symbols)?;
                let set = (0..symbols).filter(|at| mask >> at & 1 == 1);
                return set
                    .map(|at| Some([from, 1 << at, fields.take(state_bits)?]))
                    .collect();
            }
            let count = fields.take(count_bits).filter(|_| count_bits > 0)?;
            (0..count)
                .map(|_| {
                    Some([
                        from,
                        1 << fields.take(bits_for(symbols as usize - 1))?,
                        fields.take(state_bits)?,
                    ])
                })
                .collect()
        };
        machine.moves = (0..).map_while(&mut moves_from).flatten().collect();
        Some(machine)
    }

    /// The clue on `segments`. Its symbols are the digits of `stated`, of which `size` may use fewer.
    pub(super) fn on(
        &self,
        segments: &[Vec<Cell>],
        stated: Size,
        size: Size,
    ) -> Result<Clue, RulesError> {
        let skipped = size.numbers().start() - stated.numbers().start();
        let symbols = |own: u32| {
            own >> skipped & size.digits().bits() | (own >> stated.side() & 1) << size.side()
        };
        let mut joined = std::collections::BTreeMap::new();
        for &[from, own, to] in self.moves.iter().filter(|own| symbols(own[1]) != 0) {
            *joined.entry((from, to)).or_insert(0) |= symbols(own);
        }
        let ends = segments.iter().scan(0, |end, own| {
            Some(std::mem::replace(end, *end + own.len() as u32))
        });
        let breaks = Vec::from_iter(ends.skip(1));
        let lists = [&self.starts, &self.accepted, &breaks].into_iter();
        let lists =
            lists.flat_map(|list| [list.len() as u32].into_iter().chain(list.iter().copied()));
        let moves = joined
            .into_iter()
            .flat_map(|((from, to), symbols)| [from, symbols, to]);
        Clue::new("machine", segments.concat(), lists.chain(moves))
    }
}

/// The key of `automaton`, unless it has too many states.
pub(super) fn key(automaton: &Automaton, size: Size) -> Option<String> {
    let count = Some(automaton.state_count()).filter(|count| (2..=MOST_STATES).contains(count))?;
    // The one state that accepts must come second.
    let swapped = |state: usize| match state {
        1 => count - 1,
        _ if state == count - 1 => 1,
        _ => state,
    };
    let ways = |state: usize| automaton.ways_from(swapped(state) as u32).iter();
    let moves = |state| {
        Vec::from_iter(ways(state).flat_map(|way| {
            way.digits
                .iter()
                .map(|digit| (digit.index(), swapped(way.to as usize)))
        }))
    };
    let (state_bits, side) = (bits_for(count - 1), size.side());
    let count_bits = bits_for((0..count).map(|state| moves(state).len()).max()?);
    let mut fields = vec![
        (0, 2),
        (state_bits as usize - 1, 4),
        (side - 1, 4),
        (1, state_bits),
        (1, state_bits),
        (0, 1),
        (count_bits as usize, 4),
    ];
    for moves in (0..count).map(moves) {
        fields.push((moves.len(), count_bits));
        fields.extend(
            moves
                .into_iter()
                .flat_map(|(symbol, target)| [(symbol, bits_for(side - 1)), (target, state_bits)]),
        );
    }
    let bits = fields
        .into_iter()
        .flat_map(|(number, bits)| (0..bits).rev().map(move |at| (number >> at & 1) as u8));
    let byte = |bits: &[u8]| {
        bits.iter()
            .zip((0..8).rev())
            .map(|(bit, at)| bit << at)
            .sum()
    };
    Some(URL_SAFE_NO_PAD.encode(Vec::from_iter(Vec::from_iter(bits).chunks(8).map(byte))))
}
