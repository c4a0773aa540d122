//! The kinds of game that a player has a rating of their own in.

use super::Rating;

#[derive(Clone, Copy, PartialEq, Eq, Debug, serde::Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
        self.into()
    }
}
