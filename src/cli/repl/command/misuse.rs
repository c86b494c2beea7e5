use pencilmark_core::suggest::closest;

/// What is wrong with a line, and what to type instead.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Misuse(pub(super) String);

impl Misuse {
    pub(crate) fn unknown<'a>(
        what: &str,
        word: &str,
        choices: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let advice = match closest(word, choices) {
            Some(choice) => format!("did you mean `{choice}`?"),
            None => "try `help`".to_owned(),
        };
        Self(format!("unknown {what} {}: {advice}", quoted(word)))
    }

    pub(super) fn expected(example: &str) -> Self {
        Self(format!("expected something like `{example}`"))
    }
}

fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(30).collect::<String>())
}
