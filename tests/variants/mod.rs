//! Every combination of the house rules.

use sternhalma::rules::*;

/// The start of each variant that a table with these seats can play.
pub fn starts(seating: Seating) -> impl Iterator<Item = Position> {
    (0..48).filter_map(move |number: usize| {
        let mut variant = Variant::from([RuleSet::Classic, RuleSet::Open][number % 2]);
        variant.jumps = [Jumps::Short, Jumps::Long][number / 2 % 2];
        variant.pegs = [Pegs::Ten, Pegs::Fifteen][number / 4 % 2];
        variant.locked = number / 8 % 2 == 1;
        variant.teams = [None, Some(Teams::Two), Some(Teams::Three)][number / 16];
        Position::start_of(seating, variant).ok()
    })
}
