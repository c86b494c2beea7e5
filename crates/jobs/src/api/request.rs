//! Reads a request as the parts that its route takes.

use pencilmark_core::suggest;
use serde::de::{self, DeserializeOwned, Visitor};
use serde_json::{Map, Value};

use crate::Failure;

/// Some of a request's keys, as one value.
pub(crate) trait Part: Sized {
    fn keys() -> Vec<&'static str>;

    fn read(request: &Value) -> Result<Self, Failure>;
}

impl<T: DeserializeOwned> Part for T {
    fn keys() -> Vec<&'static str> {
        let mut keys = Vec::new();
        let _ = T::deserialize(Fields(&mut keys));
        keys
    }

    fn read(request: &Value) -> Result<Self, Failure> {
        serde_path_to_error::deserialize(request).map_err(Failure::bad_request)
    }
}

/// A key that is null is as good as left out.
pub(super) fn parse(text: &str) -> Result<Value, Failure> {
    let mut request: Map<_, _> = serde_json::from_str(text).map_err(Failure::bad_request)?;
    request.retain(|_, value| !value.is_null());
    Ok(request.into())
}

/// To pass over a key such as `cage` would be to answer for another puzzle.
pub(super) fn refuse_unknown_keys(request: &Value, parts: &[Vec<&str>]) -> Result<(), Failure> {
    let known = parts.concat();
    let mut keys = request.as_object().into_iter().flat_map(Map::keys);
    let Some(key) = keys.find(|key| !known.contains(&key.as_str())) else {
        return Ok(());
    };
    let advice = suggest::closest(key, known).map(|near| format!("; did you mean `{near}`?"));
    let error = format!("`{key}` is not a key of this route");
    Err(Failure::bad_request(error + &advice.unwrap_or_default()))
}

/// Notes the fields that a struct asks for, and gives it none.
struct Fields<'a>(&'a mut Vec<&'static str>);

impl<'de> de::Deserializer<'de> for Fields<'_> {
    type Error = de::value::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.0.extend(fields);
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there are no values here"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
