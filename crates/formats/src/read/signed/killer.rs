//! The forums' killer code: `3x3::k:`, then for each cell its cage's sum times 256 plus the cage's number.

use super::Word;
use crate::read::puzzle::{Alphabet, Content, Outcome, cells};

pub(crate) fn read(word: &mut Word<'_>, _: &Alphabet) -> Option<Outcome> {
    let text = word.text().to_ascii_lowercase();
    let (flag, codes) = text.split_once("3x3:")?.1.split_once(":k:")?;
    let codes = codes
        .split(|c: char| !c.is_ascii_digit() && c != ':')
        .next()?;
    matches!(flag, "" | "d").then(|| killer(codes, flag == "d"))
}

fn killer(codes: &str, has_diagonals: bool) -> Outcome {
    let mut numbers = Vec::<u32>::new();
    for code in codes.split_terminator(':') {
        numbers.push(
            code.parse()
                .map_err(|_| format!("{code:?} is no cage's code"))?,
        );
    }
    let mut draft = cells::classic(vec![Content::Blank; numbers.len()])?;
    for (number, cells) in cells::groups(draft.size, numbers) {
        draft.add_cage(number / 256, cells);
    }
    if has_diagonals {
        draft.add_rule("diagonal");
    }
    Ok(draft)
}
