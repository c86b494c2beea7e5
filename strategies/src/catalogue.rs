//! The named orders of strategies.

use pencilmark_core::{Chain, Grade};

use crate::als::{AlsPair, SueDeCoq};
use crate::backtracking::Backtracking;
use crate::chains::{AlternatingChain, ClueChain};
use crate::clues::{
    self, ClueFilling, CluePointing, CommonVictim, CrossingSums, HouseArithmetic, RuleOf45,
    SharedPartner,
};
use crate::exocet::JuniorExocet;
use crate::firework::Firework;
use crate::forcing::{ForcingChain, ForcingNet, NestedForcingNet, Trials};
use crate::impossible::{BivalueOddagon, Tridagon};
use crate::interplay::{
    DigitClasses, EqualCells, JointFilling, LawOfLeftovers, Remainders, WeightedTotals, WhatIf,
};
use crate::sectors::{MultiSectorLockedSet, SkLoop};
use crate::single_digit::{coloring, empty_rectangle, template, turbot};
use crate::uniqueness::{avoidable, bug, hidden, unique};
use crate::wings::{pivot, remote_pair, w_wing};
use crate::{fish, intersections, singles, subsets};

/// Naked single, hidden single, then backtracking: the shortest chain that solves everything.
pub fn classic() -> Chain {
    Chain::new()
        .with(singles::NakedSingle)
        .with(singles::HiddenSingle)
        .then(search())
}

/// The strategies that people use, easiest first, with backtracking last.
///
/// Pick from it to make an order of your own:
///
/// ```
/// let singles = pencilmark_strategies::human().filter(|info| info.is_single());
/// assert_eq!(singles.to_string(), "full-house,naked-single,hidden-single");
/// ```
pub fn human() -> Chain {
    let tiers = [easy(), medium(), hard(), expert(), extreme(), search()];
    tiers.into_iter().fold(Chain::new(), Chain::then)
}

/// Singles, and then trial and error at each depth from 1 to `deepest`.
pub fn trial_and_error(deepest: usize) -> Chain {
    (0..deepest).map(Trials).fold(singles(), Chain::with)
}

fn singles() -> Chain {
    Chain::new()
        .with(singles::FullHouse)
        .with(singles::NakedSingle)
        .with(singles::HiddenSingle)
}

fn single_clues(tier: Grade) -> Chain {
    clues::single_clues().filter(|info| info.grade() == Some(tier))
}

fn easy() -> Chain {
    singles().then(single_clues(Grade::Easy)).with(RuleOf45)
}

fn medium() -> Chain {
    single_clues(Grade::Medium)
        .with(intersections::Pointing)
        .with(intersections::Claiming)
        .with(subsets::NAKED_PAIR)
        .with(subsets::HIDDEN_PAIR)
        .with(SharedPartner)
        .with(HouseArithmetic::INNIES_OUTIES)
        .with(subsets::NAKED_TRIPLE)
        .with(subsets::HIDDEN_TRIPLE)
        .with(CluePointing)
        .with(HouseArithmetic::ANY)
        .with(ClueFilling)
}

fn hard() -> Chain {
    Chain::new()
        .with(HouseArithmetic::LONG)
        .with(subsets::NAKED_QUAD)
        .with(subsets::HIDDEN_QUAD)
        .with(LawOfLeftovers)
        .with(CrossingSums)
        .with(CommonVictim)
        .with(fish::X_WING)
        .with(fish::SWORDFISH)
        .with(fish::JELLYFISH)
        .with(turbot::SKYSCRAPER)
        .with(turbot::TWO_STRING_KITE)
        .with(turbot::TURBOT_FISH)
        .with(empty_rectangle::EmptyRectangle)
        .with(fish::FINNED_X_WING)
        .with(pivot::XY_WING)
        .with(pivot::XYZ_WING)
        .with(w_wing::WWing)
        .with(remote_pair::RemotePair)
        .with(coloring::SimpleColoring)
        .with(unique::UniqueRectangle)
        .with(hidden::HiddenRectangle)
        .with(avoidable::AvoidableRectangle)
        .with(bug::Bug)
}

fn expert() -> Chain {
    Chain::new()
        .with(Remainders)
        .with(JointFilling::OF_TWO)
        .with(DigitClasses)
        .with(WeightedTotals::ANY)
        .with(WeightedTotals::SET_EQUIVALENCE)
        .with(EqualCells)
        .with(JointFilling::OF_THREE)
        .with(fish::FINNED_SWORDFISH)
        .with(fish::FINNED_JELLYFISH)
        .with(coloring::MultiColoring)
        .with(AlsPair::WxyzWing)
        .with(AlternatingChain::X_CHAIN)
        .with(AlternatingChain::XY_CHAIN)
        .with(AlternatingChain::AIC)
        .with(AlternatingChain::GROUPED_AIC)
        .with(ClueChain)
        .with(WhatIf)
        .with(SueDeCoq)
        .with(AlsPair::AlsXz)
        .with(AlternatingChain::ALS_XY_WING)
        .with(AlternatingChain::ALS_CHAIN)
        .with(ForcingChain::DeathBlossom)
        .with(AlternatingChain::ALS_AIC)
}

fn extreme() -> Chain {
    Chain::new()
        .with(Firework)
        .with(BivalueOddagon)
        .with(SkLoop)
        .with(MultiSectorLockedSet)
        .with(JuniorExocet)
        .with(Tridagon)
        .with(ForcingChain::General)
        .with(template::Template)
        .with(fish::FRANKEN_FISH)
        .with(fish::MUTANT_FISH)
        .with(ForcingNet)
        .with(NestedForcingNet)
}

fn search() -> Chain {
    Chain::new().with(Backtracking)
}
