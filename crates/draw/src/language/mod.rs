//! The words of books and pictures, from the files in `languages/`.

#[cfg(all(test, feature = "languages"))]
mod tests;
#[cfg(feature = "languages")]
mod translation;

use pencilmark_core::words::{English, RULES, Term, Words};

#[cfg(feature = "languages")]
pub use translation::LanguageError;

/// The parts of the English file. A browser downloads no words for books.
static ENGLISH: &[&English] = &[
    &RULES,
    &English::new(include_str!("../../languages/en/pictures.ftl")),
    #[cfg(feature = "languages")]
    &English::new(include_str!("../../languages/en/books.ftl")),
];

/// What a book or a picture is written in. The default is English, and any other needs the
/// `languages` feature. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Language {
    #[cfg(feature = "languages")]
    translation: Option<std::sync::Arc<translation::Translation>>,
}

impl Words for Language {
    fn say(&self, id: &str, terms: &[(&str, Term)]) -> String {
        #[cfg(feature = "languages")]
        if let Some(Ok(text)) = self.translation.as_ref().and_then(|it| it.get(id, terms)) {
            return text;
        }
        let english = ENGLISH.iter().find_map(|part| part.get(id, terms));
        english.unwrap_or_else(|| id.to_owned())
    }
}
