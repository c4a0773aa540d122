//! The kinds of game that a player has a rating of their own in.

use super::Rating;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pool {
    Computer,
    People,
    Party,
    Puzzles,
}

impl Pool {
    pub const OF_GAMES: [Self; 3] = [Self::Computer, Self::People, Self::Party];

    /// A first puzzle should be one that a beginner can solve.
    pub fn start(self) -> Rating {
        if self == Self::Puzzles { Rating { rating: 900.0, ..Rating::NEW } } else { Rating::NEW }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Computer => "computer",
            Self::People => "people",
            Self::Party => "party",
            Self::Puzzles => "puzzles",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Computer => "Against the computer",
            Self::People => "Two people",
            Self::Party => "Three or more people",
            Self::Puzzles => "Puzzles",
        }
    }
}
