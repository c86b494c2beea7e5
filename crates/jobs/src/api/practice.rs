//! The routes for practising one technique. The client holds the position.

use pencilmark_core::{Candidate, DigitSet, Effects, Grade, Info, Position, Symbols};
use pencilmark_draw::render::{KeyEntry, Picture};
use pencilmark_engine::game::{NoPractice, Practice, Verdict};
use pencilmark_engine::{Hint, HintLevel};
use serde::{Deserialize, Serialize};

use super::about::About;
use super::grid::GridView;
use super::hint::{HintView, TechniqueView};
use super::{Call, Failure};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct PracticeRequest {
    strategy: String,
    #[serde(default, deserialize_with = "pencilmark_core::whole::optional")]
    seed: Option<u64>,
    /// Whether to set up the technique's worked example, in place of a new position.
    #[serde(default)]
    example: bool,
    /// From an earlier reply. Without it, there is a new one.
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Position>"))]
    position: Option<Position>,
    /// The candidate that the player would place or rule out.
    #[cfg_attr(test, schemars(with = "Option<crate::tests::Candidate>"))]
    attempt: Option<Candidate>,
    #[cfg_attr(test, schemars(with = "Option<crate::tests::HintLevel>"))]
    hint: Option<HintLevel>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct PracticeView {
    technique: TechniqueView,
    #[cfg_attr(test, schemars(with = "crate::tests::Position"))]
    position: Position,
    /// Whether the player is to place a digit, rather than rule one out.
    places: bool,
    #[serde(flatten)]
    grid: GridView,
    #[serde(flatten)]
    about: About,
    svg: String,
    verdict: Option<VerdictView>,
    hint: Option<HintView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct VerdictView {
    right: bool,
    text: String,
    /// What the marks in the picture mean.
    #[cfg_attr(test, schemars(with = "Vec<super::about::RuleView>"))]
    key: Vec<KeyEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Techniques {
    techniques: Vec<Listed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Listed {
    id: &'static str,
    name: &'static str,
    #[cfg_attr(test, schemars(with = "crate::tests::Grade"))]
    grade: Option<Grade>,
}

pub(super) fn techniques(_: &Call<'_>) -> Result<Techniques, Failure> {
    let listed = |info: &Info| Listed {
        id: info.id(),
        name: info.name(),
        grade: info.grade(),
    };
    let techniques = Practice::techniques().iter().map(listed).collect();
    Ok(Techniques { techniques })
}

pub(super) fn practise(request: PracticeRequest, call: &Call<'_>) -> Result<PracticeView, Failure> {
    let (id, budget) = (&request.strategy, call.budget());
    let practice = match request.position {
        Some(position) => Practice::at(id, position, &budget)?,
        None if request.example => Practice::example(id, &budget)?,
        None => Practice::new(id, call.seed(request.seed), &budget)?,
    };
    let judge = |Candidate { cell, digit }| match practice.asks_for_a_digit() {
        true => practice.judge(&Effects::new().place(cell, digit), &budget),
        false => practice.judge(&Effects::new().eliminate(digit, [cell]), &budget),
    };
    let verdict = request.attempt.map(judge).transpose()?;
    let hint = match (&verdict, request.hint) {
        (Some(Verdict::Right(step)), _) => Some((Hint::Step(*step.clone()), HintLevel::Full)),
        (_, level) => level.map(|level| (Hint::Step(practice.answer.clone()), level)),
    };

    let (position, symbols) = (&practice.position, &Symbols::default());
    let needs_candidates = practice.needs_candidates();
    let notes = |cell| match needs_candidates {
        true => position.candidates(cell),
        false => DigitSet::EMPTY,
    };
    let picture = Picture::new(position).notes(notes);
    let picture = match (&hint, &verdict) {
        (Some((hint, level)), _) => picture.hint(hint, *level),
        (_, Some(Verdict::Wrong(reason))) => picture
            .pattern(reason.pattern.clone())
            .faults([reason.tried.cell]),
        (_, Some(Verdict::Unfounded(reason))) => picture.pattern(reason.pattern.clone()),
        _ => picture,
    };
    Ok(PracticeView {
        technique: practice.technique.into(),
        position: position.clone(),
        places: practice.asks_for_a_digit(),
        grid: GridView::new(position, symbols, notes, &[]),
        about: About::new(position.puzzle(), symbols),
        svg: picture.to_string(),
        verdict: verdict.map(|verdict| VerdictView {
            right: matches!(verdict, Verdict::Right(_)),
            text: verdict.sentence().to_string(),
            key: picture.key(),
        }),
        hint: (hint.as_ref()).map(|(hint, level)| HintView::new(hint, *level, &picture, symbols)),
    })
}

impl From<NoPractice> for Failure {
    fn from(error: NoPractice) -> Self {
        match error {
            NoPractice::Engine(error) => error.into(),
            error => Self::bad_request(error),
        }
    }
}
