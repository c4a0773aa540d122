//! A start at which one seat's pegs are already on their way.

use super::Game;
use crate::rules::{Holes, Position, Seat};
use strum::IntoEnumIterator;

#[derive(Clone, Copy, PartialEq, Debug, strum::Display, strum::EnumIter, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum HeadStart {
    Small,
    Big,
}

impl HeadStart {
    fn rows(self) -> i8 {
        match self {
            Self::Small => 2,
            Self::Big => 4,
        }
    }

    /// The usual `start`, with this head start for `seat`.
    pub fn given(self, start: Position, seat: Seat) -> Position {
        let (seating, mut pegs) = (start.seating(), [Holes::NONE; 6]);
        seating.seats().for_each(|seat| pegs[seat.index()] = start.pegs(seat));
        let holes = start.pegs(Seat::FIRST).iter().filter_map(|hole| hole.raised(self.rows()));
        pegs[seat.index()] = holes.map(|hole| hole.turned(seating.home(seat).index())).collect();
        Position::from_pegs(seating, start.variant(), pegs, start.turn())
    }
}

impl Game {
    pub fn head_start(&self) -> Option<HeadStart> {
        let start = self.table.settings.start;
        let usual = start.usual_start();
        HeadStart::iter().find(|head_start| self.seating().seats().any(|seat| head_start.given(usual, seat) == start))
    }
}
