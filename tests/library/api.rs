//! Promises of the public API that a private change could break unnoticed.

use pencilmark::{Engine, bench, formats, game, generate, rating, verify};

#[test]
fn values_can_be_shared_between_threads() {
    fn shared<T: Send + Sync + 'static>() {}

    shared::<Engine>();
    shared::<pencilmark::setting::Review>();
    shared::<pencilmark::Hint>();
    shared::<pencilmark::Position>();
    shared::<pencilmark::Trace>();
    shared::<bench::Bench>();
    shared::<bench::Report>();
    shared::<formats::Collection>();
    shared::<formats::Entry>();
    shared::<formats::Reader<std::fs::File>>();
    shared::<game::Game>();
    shared::<generate::Generator>();
    shared::<rating::Grading>();
    shared::<verify::Checker>();
}

#[test]
fn errors_can_be_boxed_and_sent() {
    fn error<E: std::error::Error + Send + Sync + 'static>() {}

    error::<pencilmark::Error>();
    error::<pencilmark::Halt>();
    error::<pencilmark::ParseError>();
    error::<pencilmark::RulesError>();
    error::<pencilmark::SizeError>();
    error::<pencilmark::UnknownStrategy>();
    error::<pencilmark::UnknownSymmetry>();
    error::<bench::BenchError>();
    error::<formats::CollectionError>();
    error::<formats::ReadError>();
    error::<formats::UnknownFormat>();
    error::<game::Refusal>();
    error::<game::SaveError>();
    error::<generate::Refusal>();
    error::<generate::Stop>();
    error::<rating::se::Unrated>();
    error::<verify::Flaw>();
    error::<verify::Rejection>();
}
