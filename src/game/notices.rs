//! What someone who is not looking at a game should be told of.

use super::{Consequence, Game, PlayerId, Status};
use crate::rules::Seat;

#[derive(Clone, Copy, PartialEq, Debug, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Occasion {
    Turn,
    Full,
    Hurry,
    Nudge,
    StandIn,
    Over,
    /// To play again. It is the one that comes to someone who has no seat.
    Invitation,
}

impl Game {
    /// For the holders of `away`, now that these consequences have made this game of `before`.
    pub fn notices(&self, before: &Game, consequences: &[Consequence], away: &[Seat]) -> Vec<(PlayerId, Occasion)> {
        let notice = |&seat: &Seat| {
            let occasion = consequences.iter().rev().find_map(|one| self.occasion(seat, before, one))?;
            Some((self.holder(seat).player()?.clone(), occasion))
        };
        away.iter().filter_map(notice).collect()
    }

    fn occasion(&self, seat: Seat, before: &Game, consequence: &Consequence) -> Option<Occasion> {
        let is_to_move = self.to_move() == Some(seat) && !self.has_stand_in(seat);
        let is_slow_with_others = self.is_slow() && self.players().len() > 1;
        // Someone who has just moved for the seat before knows.
        let is_new_turn = is_to_move && before.to_move().is_some_and(|last| before.holder(last) != self.holder(seat));
        match *consequence {
            Consequence::Started if before.holder(seat) == self.holder(seat) => Some(Occasion::Full),
            Consequence::TurnPassed { .. } | Consequence::TakenBack | Consequence::SeatPlaced(_) => {
                (is_slow_with_others && is_new_turn).then_some(Occasion::Turn)
            }
            Consequence::Nudged if is_to_move => Some(Occasion::Nudge),
            Consequence::Warned if is_to_move => Some(Occasion::Hurry),
            Consequence::StandInChanged(changed) if changed == seat => Some(Occasion::StandIn),
            Consequence::Ended if is_slow_with_others => Some(Occasion::Over),
            _ => None,
        }
    }

    /// Whether a notice that has waited is still true for the holder of `seats`.
    pub fn is_still(&self, occasion: Occasion, seats: &[Seat]) -> bool {
        match occasion {
            Occasion::Turn | Occasion::Hurry | Occasion::Nudge => {
                self.to_move().is_some_and(|seat| seats.contains(&seat))
            }
            Occasion::Full => self.status() == Status::Playing,
            Occasion::StandIn => self.stand_ins().any(|seat| seats.contains(&seat)),
            Occasion::Over => self.status() == Status::Over,
            Occasion::Invitation => self.status() == Status::Waiting && seats.is_empty(),
        }
    }
}
