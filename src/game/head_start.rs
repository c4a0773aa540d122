//! A start at which one seat's pegs are already on their way.

use super::Game;
use crate::rules::{Hole, Holes, Position, Seat};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, PartialEq, Debug, strum::Display, strum::EnumIter, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum HeadStart {
    Small,
    Big,
}

impl HeadStart {
    /// The triangle of the bottom camp, two or four rows further up.
    fn holes(self) -> &'static str {
        match self {
            Self::Small => "c2 d2 d3 e6 e7 e8 f5 f6 f7 f8",
            Self::Big => "e7 f6 f7 g5 g6 g7 h4 h5 h6 h7",
        }
    }

    /// The usual `start`, with this head start for `seat`.
    pub fn given(self, start: Position, seat: Seat) -> Position {
        let (seating, mut pegs) = (start.seating(), [Holes::NONE; 6]);
        seating.seats().for_each(|seat| pegs[seat.index()] = start.pegs(seat));
        let holes = self.holes().split(' ').filter_map(|name| name.parse::<Hole>().ok());
        pegs[seat.index()] = holes.map(|hole| hole.turned(seating.home(seat).index())).collect();
        Position::from_pegs(seating, start.rules(), pegs, start.turn())
    }
}

impl Game {
    pub fn head_start(&self) -> Option<HeadStart> {
        let start = self.table.settings.start;
        let usual = Position::start(self.seating(), start.rules());
        HeadStart::iter().find(|head_start| self.seating().seats().any(|seat| head_start.given(usual, seat) == start))
    }
}
