//! lz-string, in which every site packs its JSON: LZW over UTF-16, six bits to a character.
//!
//! A few kilobytes can unpack to gigabytes, and the crate that packs can't be told to stop. So the
//! unpacking is here.

use std::ops::Range;

use serde_json::Value;

/// The most characters that a link may unpack to.
const MOST_UNPACKED: usize = 2_000_000;

/// How many slashes are tried in turn as the one that used to be two.
const MOST_REPAIRS: usize = 100;

const DAMAGED: &str = "the link is cut short or damaged: copy the whole of it again";

pub(crate) fn pack(json: &Value) -> String {
    lz_str::compress_to_base64(json.to_string().as_str())
}

/// What `parse` makes of the text that is packed at the start of `payload`.
pub(crate) fn unpack(payload: &str, parse: fn(&str) -> Option<Value>) -> Result<Value, String> {
    // Whatever tidies the path of a link turns `//` into `/`.
    let slashes = payload.match_indices('/').take(MOST_REPAIRS);
    let repairs = slashes.map(|(at, _)| format!("{}/{}", &payload[..at], &payload[at..]));
    for attempt in std::iter::once(payload.to_owned()).chain(repairs) {
        let mut text = Vec::new();
        let is_whole = expand(&mut bits(&attempt), &mut text).is_some();
        if text.len() > MOST_UNPACKED {
            return Err(format!(
                "the link unpacks to more than {MOST_UNPACKED} characters, far more than any puzzle"
            ));
        }
        if is_whole && let Some(json) = parse(&String::from_utf16_lossy(&text)) {
            return Ok(json);
        }
    }
    Err(DAMAGED.into())
}

/// A space was once a plus, and SudokuMaker has a minus for the slash.
fn bits(payload: &str) -> impl Iterator<Item = usize> {
    let sextets = payload.bytes().map_while(|byte| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    });
    sextets.flat_map(|sextet| (0..6).rev().map(move |at| usize::from(sextet >> at & 1)))
}

/// Codes 0 and 1 bring a new character and 2 ends the text. Each later one repeats a phrase of it.
fn expand(bits: &mut impl Iterator<Item = usize>, text: &mut Vec<u16>) -> Option<()> {
    const FIRST_PHRASE: usize = 3;
    let mut number = |width: u32| (0..width).try_fold(0, |sum, at| Some(sum | bits.next()? << at));
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous = None;
    while text.len() <= MOST_UNPACKED {
        let start = text.len();
        // The last phrase and the first character of this one make a new phrase, which this one may be.
        let grown = previous.map(|previous| previous..start + 1);
        let codes = FIRST_PHRASE + phrases.len() + usize::from(grown.is_some());
        match number(codes.next_power_of_two().ilog2())? {
            code @ (0 | 1) => {
                text.push(number(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            2 => return Some(()),
            code if code < codes => {
                let phrase = phrases.get(code - FIRST_PHRASE).or(grown.as_ref())?;
                phrase.clone().for_each(|at| text.push(text[at]));
            }
            _ => return None,
        }
        phrases.extend(grown);
        previous = Some(start);
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    fn parse(text: &str) -> Option<Value> {
        serde_json::from_str(text).ok()
    }

    #[test]
    fn what_the_crate_packs_is_unpacked_however_the_link_was_mangled() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for length in 0..400 {
            let letter = |_| ['a', 'a', 'b', 'ÿ', '★', '🧩'][random.random_range(0..6)];
            let json = Value::String((0..length).map(letter).collect());
            let packed = pack(&json);
            for payload in [packed.replace('+', " "), packed.replace('/', "-"), packed] {
                assert_eq!(unpack(&payload, parse).as_ref(), Ok(&json));
            }
        }
    }

    #[test]
    fn a_pair_of_slashes_that_became_one_is_restored() {
        let texts = (0..).map(|number| Value::String(format!("{number}\u{ffff}")));
        let mut packed = texts.map(|json| (pack(&json), json));
        let (payload, json) = packed.find(|own| own.0.contains("//")).unwrap();
        assert_eq!(unpack(&payload.replacen("//", "/", 1), parse), Ok(json));
    }

    #[test]
    fn a_small_link_to_a_huge_text_is_refused() {
        let payload = pack(&Value::String("a".repeat(MOST_UNPACKED)));
        assert!(payload.len() < 5000);
        assert!(unpack(&payload, parse).unwrap_err().contains("more than"));
    }
}
