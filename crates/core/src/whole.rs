//! Whole numbers in JSON, which other programs also write as `2.0` or `"2"`.
//!
//! Each function is for serde's `deserialize_with`.

use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, de::IntoDeserializer};

/// One number.
///
/// # Errors
/// If it is not whole, or does not fit its type.
pub fn one<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    let number = from.deserialize_any(AnySpelling)?;
    match u64::try_from(number) {
        Ok(number) => T::deserialize(number.into_deserializer()),
        Err(_) => T::deserialize((number as i64).into_deserializer()),
    }
}

/// A number or null.
///
/// # Errors
/// As for [`one`].
pub fn optional<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    Ok(Option::deserialize(from)?.map(|Whole(number)| number))
}

pub(crate) fn list<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u32>, D::Error> {
    let numbers = Vec::deserialize(from)?.into_iter();
    Ok(numbers.map(|Whole(number)| number).collect())
}

pub(crate) fn pair<'de, D: Deserializer<'de>>(from: D) -> Result<Option<(usize, usize)>, D::Error> {
    Ok(Option::deserialize(from)?.map(|(Whole(first), Whole(second))| (first, second)))
}

pub(crate) fn four<'de, D: Deserializer<'de>>(from: D) -> Result<[u8; 4], D::Error> {
    Ok(<[Whole<u8>; 4]>::deserialize(from)?.map(|Whole(number)| number))
}

struct Whole<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        one(from).map(Self)
    }
}

struct AnySpelling;

impl Visitor<'_> for AnySpelling {
    /// Any `u64` or `i64`.
    type Value = i128;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i128, E> {
        Ok(number.into())
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i128, E> {
        Ok(number.into())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<i128, E> {
        // Beyond this, a float no longer tells one whole number from the next.
        let is_exact = number.abs() <= 2_f64.powi(53) && number.fract() == 0.0;
        let wrong = || E::invalid_value(Unexpected::Float(number), &self);
        is_exact.then_some(number as i128).ok_or_else(wrong)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<i128, E> {
        match (text.trim().parse(), text.trim().parse()) {
            (Ok(number), _) => self.visit_u64(number),
            (_, Ok(number)) => self.visit_f64(number),
            _ => Err(E::invalid_value(Unexpected::Str(text), &self)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Digit, RuleKeys};

    #[test]
    fn a_whole_number_is_read_in_any_spelling() {
        let keys = |two: &str| {
            let json = r#"{"boxes":[N,N],"cages":[{"sum":N,"cells":["r1c1"]}],
                "constraints":[{"kind":"cage","cells":["r2c3"],"values":[N]}]}"#;
            serde_json::from_str::<RuleKeys>(&json.replace('N', two)).ok()
        };
        for two in ["2.0", "\"2\"", "\"2.0\"", "2e0"] {
            assert_eq!(keys(two), Some(keys("2").unwrap()));
            assert_eq!(serde_json::from_str(two).ok(), Digit::new(2));
        }
        for other in ["2.5", "-2", "\"two\"", "\"\"", "1e30", "true"] {
            assert_eq!(keys(other), None, "{other}");
        }
    }
}
