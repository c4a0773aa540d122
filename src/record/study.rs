//! A study: a tree of moves for two, with comments and marks. Its record has `{comments}`,
//! `(variations)` and marks such as `!?`, as in chess's PGN.

mod pieces;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::read_study;
pub use write::write_study;

use crate::rules::{Move, Play, Position, Seat};

pub const MOST_MOVES: usize = 2000;
/// Of variations within variations.
pub const MOST_DEPTH: usize = 20;
/// In characters.
pub const LONGEST_COMMENT: usize = 2000;
pub const LONGEST_TAG: usize = 80;

/// The tags that a study keeps, besides those for its rules and its start.
const KEPT_TAGS: [&str; 5] = ["Event", "Seat0", "Seat1", "Date", "Result"];

pub struct Study {
    pub tags: Vec<(&'static str, String)>,
    pub start: Position,
    /// On the start.
    pub comment: String,
    /// Each comes after the one that it follows. Of those that follow the same, the first is the
    /// main line.
    pub moves: Vec<StudyMove>,
}

pub struct StudyMove {
    /// The index of the move before it, unless it is made at the start.
    pub follows: Option<usize>,
    pub seat: Seat,
    pub round: usize,
    pub made: Move,
    pub mark: &'static str,
    /// A comment that opens its variation.
    pub preface: String,
    pub comment: String,
}

impl Study {
    pub fn at(start: Position) -> Self {
        Self {
            tags: Vec::new(),
            start,
            comment: String::new(),
            moves: Vec::new(),
        }
    }

    /// The moves of a game for two.
    pub fn of_game(play: &Play) -> Self {
        let mut study = Self::at(*play.start());
        for turn in play.turns() {
            if let Some(made) = &turn.made {
                study.add(study.moves.len().checked_sub(1), turn.seat, made.clone());
            }
        }
        study
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        let event = self.tags.iter().find(|(name, _)| *name == "Event");
        event.map_or("", |(_, title)| title)
    }

    /// The round of a seat's move that follows another.
    fn round_after(&self, follows: Option<usize>, seat: Seat) -> usize {
        let before = follows.map(|index| &self.moves[index]);
        before.map_or(1, |before| before.round + usize::from(seat <= before.seat))
    }

    /// Returns the new move's index.
    fn add(&mut self, follows: Option<usize>, seat: Seat, made: Move) -> usize {
        self.moves.push(StudyMove {
            follows,
            seat,
            round: self.round_after(follows, seat),
            made,
            mark: "",
            preface: String::new(),
            comment: String::new(),
        });
        self.moves.len() - 1
    }
}
