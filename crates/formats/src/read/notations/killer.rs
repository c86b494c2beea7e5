//! The forums' killer code: `3x3::k:`, then for each cell its cage's sum times 256 plus the cage's number.

use pencilmark_core::{Clue, Size};

use super::{Found, Notation, maps};
use crate::read::puzzle::{Alphabet, Content, Draft, cells};

pub(super) struct KillerCode;

impl Notation for KillerCode {
    fn find(&self, text: &str, _: &Alphabet) -> Vec<Found> {
        let text_in_lower_case = text.to_ascii_lowercase();
        let head = ["3x3::k:", "3x3:d:k:"].into_iter();
        let mut heads = head.filter_map(|head| Some((text_in_lower_case.find(head)?, head)));
        Vec::from_iter(heads.next().map(|(start, head)| {
            let rest = &text[start + head.len()..];
            let end = rest.find(|c: char| !c.is_ascii_digit() && c != ':');
            let (codes, after) = rest.split_at(end.unwrap_or(rest.len()));
            Found::between(read(codes, head.contains('d')), [&text[..start], after])
        }))
    }
}

fn read(codes: &str, has_diagonals: bool) -> Result<Draft, String> {
    let number = |code: &str| {
        code.parse()
            .map_err(|_| format!("{code:?} is no cage's code"))
    };
    let codes = codes.split_terminator(':').map(number);
    let codes: Vec<u32> = codes.collect::<Result<_, _>>()?;
    let mut draft = cells::classic(vec![Content::Blank; codes.len()])?;
    let cages = maps::groups(Size::CLASSIC, codes).into_iter();
    let cages = cages.map(|(code, cells)| Clue::cage(code / 256, cells));
    draft.keys.cages = cages.filter(|cage| cage.cage_sum() > Some(0)).collect();
    (draft.keys.rules).extend("diagonal".parse().ok().filter(|_| has_diagonals));
    Ok(draft)
}
