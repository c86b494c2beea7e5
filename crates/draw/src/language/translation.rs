//! Every language but English: a Fluent file, checked against the English one.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use pencilmark_core::suggest;
use pencilmark_core::words::Term;

use super::{ENGLISH, Language};

const VERSION: &str = "1";
const SHIPPED: [(&str, &str); 3] = [
    ("de", include_str!("../../languages/de.ftl")),
    ("es", include_str!("../../languages/es.ftl")),
    ("fr", include_str!("../../languages/fr.ftl")),
];

/// Why a text can't serve as a [`Language`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LanguageError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Language {
    /// The tags of those that come with Pencilmark. All but English are model-translated.
    pub const TAGS: [&str; 4] = ["en", "de", "es", "fr"];

    /// The one of the [`TAGS`](Self::TAGS) that serves a tag such as `de` or `fr-CA`.
    pub fn named(tag: &str) -> Option<Self> {
        match shipped(tag) {
            Some(file) => Self::from_fluent(file).ok(),
            None => is_of(tag, "en").then(Self::default),
        }
    }

    /// The file of a [`named`](Self::named) language, to start one's own from.
    pub fn file_of(tag: &str) -> Option<String> {
        let english = || {
            let head = format!("version = {VERSION}\nlanguage = en\n");
            (ENGLISH.iter()).fold(head, |file, part| file + "\n" + part.text())
        };
        let own = shipped(tag).map(str::to_owned);
        own.or_else(|| is_of(tag, "en").then(english))
    }

    /// The language of a Fluent file. A message that it lacks comes from the
    /// [`named`](Self::named) one with its tag, or else is English.
    ///
    /// # Errors
    /// If the file is malformed, or has a message that can't be used.
    pub fn from_fluent(file: &str) -> Result<Self, LanguageError> {
        let translation = Translation::new(file)?;
        translation.check(file)?;
        Ok(Self {
            translation: Some(Arc::new(translation)),
        })
    }

    /// The ids of the messages that are English, though the language is not.
    pub fn untranslated(&self) -> Vec<&'static str> {
        let Some(Translation(bundle)) = self.translation.as_deref() else {
            return Vec::new();
        };
        let is_english = bundle.locales[0].language == "en";
        let ids = english_ids().filter(|id| !is_english && !bundle.has_message(id));
        ids.collect()
    }
}

fn is_of(tag: &str, language: &str) -> bool {
    let (own, region) = tag.split_once(['-', '_']).unwrap_or((tag, ""));
    own.eq_ignore_ascii_case(language) && region.chars().all(|it| it.is_ascii_alphanumeric())
}

fn shipped(tag: &str) -> Option<&'static str> {
    let found = SHIPPED.iter().find(|(own, _)| is_of(tag, own));
    found.map(|&(_, file)| file)
}

pub(super) struct Translation(FluentBundle<FluentResource>);

impl Translation {
    fn new(file: &str) -> Result<Self, LanguageError> {
        let stated = |id| heads(file).find(|head| head.id == id);
        if let Some(version) = stated("version").filter(|head| head.rest != VERSION) {
            return Err(version.error(format!(
                "the file has version {}, and this Pencilmark reads version {VERSION}",
                version.rest
            )));
        }
        let own = resource(file)?;
        let tag = stated("language").ok_or_else(|| LanguageError {
            line: 1,
            cause: "the file must name its language, as in: language = it".into(),
        })?;
        let no_tag = |_| tag.error("expected the tag of a language, such as it or pt-BR".into());
        let mut bundle = FluentBundle::new_concurrent(vec![tag.rest.parse().map_err(no_tag)?]);
        // Its marks of direction would end up in every text, and between the parts of a word.
        bundle.set_use_isolating(false);
        if let Some(base) = shipped(tag.rest).filter(|&base| base != file) {
            bundle.add_resource_overriding(resource(base)?);
        }
        bundle.add_resource_overriding(own);
        Ok(Self(bundle))
    }

    /// The message with this id on one line, or what it could not fill in.
    pub(super) fn get(&self, id: &str, terms: &[(&str, Term)]) -> Option<Result<String, String>> {
        let pattern = self.0.get_message(id)?.value()?;
        let terms = FluentArgs::from_iter(terms.iter().map(|(name, term)| match term {
            Term::Text(text) => (*name, FluentValue::from(text.as_str())),
            Term::Number(number) => (*name, FluentValue::from(*number)),
        }));
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&terms), &mut errors);
        Some(match errors.first() {
            Some(error) => Err(error.to_string()),
            None => Ok(text.replace('\n', " ")),
        })
    }

    /// Tries each message of `file` with the terms that English gets.
    fn check(&self, file: &str) -> Result<(), LanguageError> {
        for head in heads(file).filter(|head| !["version", "language"].contains(&head.id)) {
            let (id, trials) = (head.id, trials(head.id));
            if trials.is_empty() && !is_quoted(id, file) {
                let advice = suggest::closest(id, english_ids());
                let advice = advice.map(|near| format!(": did you mean {near}?"));
                let advice = advice.unwrap_or_default();
                return Err(head.error(format!("no message is called {id}{advice}")));
            }
            let mut results = trials.iter().filter_map(|terms| self.get(id, terms));
            if let Some(cause) = results.find_map(Result::err) {
                let cause = cause.trim_start_matches("Resolver error: ");
                return Err(head.error(format!("{id} can't be filled in: {cause}")));
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Translation({})", self.0.locales[0])
    }
}

fn resource(file: &str) -> Result<FluentResource, LanguageError> {
    FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| {
        let before = file.bytes().take(errors[0].pos.start);
        LanguageError {
            line: 1 + before.filter(|&byte| byte == b'\n').count(),
            cause: errors[0].to_string(),
        }
    })
}

/// Whether another message has this one in it.
fn is_quoted(id: &str, file: &str) -> bool {
    let mut placeables = file.split('{').skip(1);
    placeables.any(|rest| rest.split('}').next().map(str::trim) == Some(id))
}

/// The first line of a message. Fluent's own tree has no line numbers.
struct Head<'a> {
    line: usize,
    id: &'a str,
    rest: &'a str,
}

impl Head<'_> {
    fn error(&self, cause: String) -> LanguageError {
        let line = self.line;
        LanguageError { line, cause }
    }
}

fn heads(file: &str) -> impl Iterator<Item = Head<'_>> {
    file.lines().zip(1..).filter_map(|(text, line)| {
        let (id, rest) = text.split_once('=')?;
        let is_id = id.starts_with(|first: char| first.is_ascii_alphabetic());
        let (id, rest) = (id.trim(), rest.trim());
        is_id.then_some(Head { line, id, rest })
    })
}

pub(super) fn english_ids() -> impl Iterator<Item = &'static str> {
    let heads = ENGLISH.iter().flat_map(|part| heads(part.text()));
    heads.map(|head| head.id)
}

/// Sets of terms that reach every variant of an English message. There are none for any other id.
pub(super) fn trials(id: &str) -> Vec<Vec<(&'static str, Term)>> {
    let Some(lines) = ENGLISH.iter().find_map(|part| part.lines(id)) else {
        return Vec::new();
    };
    let (mut usual, mut choices, mut selector) = (Vec::new(), Vec::new(), "");
    for line in lines {
        let variant = line.trim_start_matches('*').strip_prefix('[');
        if let Some((key, _)) = variant.and_then(|variant| variant.split_once(']')) {
            choices.push((selector, key.parse().map_or(key.into(), Term::Number)));
        }
        let placeables = line.split("{ $").skip(1);
        for (name, rest) in placeables.filter_map(|it| it.split_once(' ')) {
            usual.push((name, Term::Number(7)));
            selector = if rest == "->" { name } else { selector };
        }
    }
    let with = |choice: (&'static str, Term)| {
        let others = usual.iter().filter(|term| term.0 != choice.0).cloned();
        Vec::from_iter(others.chain([choice.clone()]))
    };
    choices
        .into_iter()
        .map(with)
        .chain([usual.clone()])
        .collect()
}
