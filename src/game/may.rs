//! What a caller may do now, and at what price. It is found by trying each action with `Game::act`.

use super::{Action, Context, Departure, Event, Game, GameId, Phrase, Presence, Status, Uptime};
use crate::rules::Seat;
use serde::{Deserialize, Serialize};

/// What an action costs the one who takes it.
#[derive(Clone, Copy, PartialEq, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(strum::EnumIter, ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Price {
    /// The game stops being rated.
    Casual,
    /// It does, and is first rated as a loss.
    RatedLoss,
    CalledOff,
    Loss,
    LastPlace,
}

/// An action as it would be sent, less the path, the phrase or the strength that the caller has to
/// choose.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Allowed {
    r#type: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    seq: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    seat: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    accept: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    price: Option<Price>,
}

impl Allowed {
    fn new(action: &Action, price: Option<Price>) -> Self {
        let bare = Self {
            r#type: action.into(),
            seq: None,
            seat: None,
            accept: None,
            price,
        };
        match *action {
            Action::Move { seq, .. } | Action::Undo { seq, .. } => Self {
                seq: Some(seq),
                ..bare
            },
            Action::Resign { seat, .. } | Action::Claim { seat } | Action::StandIn { seat } => {
                Self { seat, ..bare }
            }
            Action::Fill { seat, .. } | Action::Vacate { seat } | Action::Sit { seat } => Self {
                seat: Some(seat),
                ..bare
            },
            Action::Draw { accept } | Action::Takeback { accept } | Action::Rematch { accept } => {
                Self { accept, ..bare }
            }
            Action::Hint { .. } | Action::Say { .. } | Action::Sync { .. } => bare,
            Action::Nudge | Action::Return => bare,
        }
    }
}

impl Game {
    /// The actions that the holder of `seats` may send `now`.
    pub fn may(&self, seats: &[Seat], presence: &Presence, now: Uptime) -> Vec<Allowed> {
        if seats.is_empty() {
            return Vec::new();
        }
        let context = Context {
            now,
            lag: 0,
            presence,
            engine_version: 0,
            new_id: || GameId(String::new()),
        };
        let gone: Vec<Seat> = self.gone(presence, now).collect();
        let allowed = |action: Action| {
            let events = self.act(seats, &action, &context).ok()?;
            let does_something =
                !events.is_empty() || matches!(action, Action::Hint { .. } | Action::Say { .. });
            does_something.then(|| Allowed::new(&action, self.price(&events)))
        };
        let is_to_move = self.to_move().is_some_and(|seat| seats.contains(&seat));
        let moving = is_to_move.then(|| {
            Allowed::new(
                &Action::Move {
                    seq: self.seq,
                    path: Vec::new(),
                },
                None,
            )
        });
        moving
            .into_iter()
            .chain(
                self.candidates(seats, &gone)
                    .into_iter()
                    .filter_map(allowed),
            )
            .collect()
    }

    fn candidates(&self, seats: &[Seat], gone: &[Seat]) -> Vec<Action> {
        let mut all = vec![
            Action::Undo {
                seq: self.seq,
                price: None,
            },
            Action::Hint { price: None },
            Action::Say {
                phrase: Phrase::Hello,
            },
            Action::Nudge,
            Action::Return,
        ];
        if self.offers.open.is_some() {
            for accept in [Some(true), Some(false)] {
                all.extend([
                    Action::Draw { accept },
                    Action::Takeback { accept },
                    Action::Rematch { accept },
                ]);
            }
        } else {
            all.extend([
                Action::Draw { accept: None },
                Action::Rematch { accept: None },
            ]);
        }
        all.extend(seats.iter().map(|seat| Action::Resign {
            seat: Some(seat.index()),
            price: None,
        }));
        all.extend(gone.iter().map(|seat| Action::Claim {
            seat: Some(seat.index()),
        }));
        all.extend(gone.iter().map(|seat| Action::StandIn {
            seat: Some(seat.index()),
        }));
        for seat in (0..self.table.holders.len()).filter(|_| self.status() == Status::Waiting) {
            all.extend([
                Action::Fill {
                    seat,
                    rating: None,
                    level: None,
                },
                Action::Vacate { seat },
                Action::Sit { seat },
            ]);
        }
        all
    }

    /// What these events would cost whoever asked for them.
    pub(super) fn price(&self, events: &[Event]) -> Option<Price> {
        Some(match events.first()? {
            Event::Helped {
                forfeits_rating: true,
            } => Price::RatedLoss,
            Event::Helped {
                forfeits_rating: false,
            } => Price::Casual,
            Event::Forfeited {
                cause: Departure::Resigned,
                ..
            } => Price::Loss,
            Event::Left {
                cause: Departure::Resigned,
                ..
            } if !self.play.is_under_way() => Price::CalledOff,
            Event::Left {
                cause: Departure::Resigned,
                ..
            } if self.table.teams().len() == 2 => Price::Loss,
            Event::Left {
                cause: Departure::Resigned,
                ..
            } => Price::LastPlace,
            _ => return None,
        })
    }

    /// The actions that this table has for the holder of `seats`, whether or not they may be sent
    /// just now.
    pub fn tools(&self, seats: &[Seat]) -> Vec<&'static str> {
        let is_playing = self.status() == Status::Playing;
        let has_company = self
            .holders()
            .any(|(seat, holder)| holder.strength().is_none() && !seats.contains(&seat));
        let tools = [
            ("undo", is_playing && self.allows_undo()),
            ("hint", is_playing && self.allows_hints()),
            ("draw", is_playing && self.allows_draw()),
            ("say", has_company),
            ("resign", self.status() != Status::Over),
        ];
        tools
            .into_iter()
            .filter(|&(_, is_there)| is_there && !seats.is_empty())
            .map(|(tool, _)| tool)
            .collect()
    }
}
