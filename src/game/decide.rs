//! Turns an action into events, or refuses it.

use super::clock::MOST_REFUND;
use super::{
    Action, Departure, Event, Game, GameId, Holder, OfferKind, Presence, Refusal, Status, Uptime,
};
use crate::rules::{Hole, Seat};

/// After this many of a player's own moves, taking help or leaving the computer waiting is rated as
/// a loss.
pub(super) const FREE_MOVES: usize = 10;

/// Only undos, phrases and the like could add to a log for ever. Past this many events they no
/// longer do.
pub(super) const MOST_EVENTS: u32 = 20_000;

/// What a game cannot know by itself.
pub struct Context<'a> {
    pub now: Uptime,
    /// The caller's measured round trip, in milliseconds.
    pub lag: i64,
    pub presence: &'a Presence,
    /// That of a computer which takes a seat now.
    pub engine_version: u32,
    /// Names a rematch.
    pub new_id: fn() -> GameId,
}

/// The holes of a path that a caller gave by ids.
pub fn holes(ids: &[usize]) -> Result<Vec<Hole>, Refusal> {
    ids.iter()
        .map(|&id| Hole::new(id).ok_or(Refusal::NoHoleId { id }))
        .collect()
}

impl Game {
    /// Decides an action by whoever holds `seats`. Asking for the state changes nothing.
    pub fn act(
        &self,
        seats: &[Seat],
        action: &Action,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.decide(seats, action, context)?;
        match (action.price(), self.price(&events)) {
            (Some(agreed), Some(price)) if agreed != price => Err(Refusal::PriceChanged),
            _ => Ok(events),
        }
    }

    fn decide(
        &self,
        seats: &[Seat],
        action: &Action,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        if seats.is_empty() && !matches!(action, Action::Sync { .. }) {
            return Err(Refusal::NotSeated);
        }
        match *action {
            Action::Sync { .. } => Ok(Vec::new()),
            Action::Say { phrase } => Ok(self
                .say(seats, phrase, context.presence)
                .into_iter()
                .collect()),
            _ if action
                .declines()
                .is_some_and(|kind| self.has_offered(seats, kind)) =>
            {
                Ok(vec![Event::Withdrawn])
            }
            Action::Undo { .. } | Action::Rematch { .. } if self.logged() >= MOST_EVENTS => {
                Err(Refusal::GameTooLong)
            }
            Action::Rematch { accept } => self.ask_rematch(seats, accept != Some(false), context),
            _ if self.status() == Status::Over => Err(Refusal::GameOver),
            Action::Move { seq, .. } | Action::Undo { seq, .. } if seq != self.seq => {
                Err(Refusal::Stale)
            }
            Action::Move { ref path, .. } => self.make_move(seats, path, context),
            Action::Fill {
                seat,
                rating,
                level,
            } => {
                let strength = rating.unwrap_or(level.unwrap_or_default().strength());
                self.fill(
                    seats,
                    seat,
                    &Holder::computer(strength, context.engine_version, self.table.variant()),
                )
            }
            Action::Vacate { seat } => self.vacate(seats, seat),
            Action::Sit { seat } => self.share_screen(seats, seat),
            Action::Resign { .. } if self.status() == Status::Waiting => {
                Ok(self.leave_table(seats))
            }
            _ if self.status() == Status::Waiting => Err(Refusal::NotStarted),
            Action::Resign { seat, .. } => self.resign(seats, seat),
            Action::Undo { .. } => self.ask_undo(seats),
            Action::Hint { .. } => self.ask_hint(seats),
            Action::Draw { accept } => self.ask_draw(seats, accept != Some(false)),
            Action::Takeback { accept } => {
                self.answer(seats, OfferKind::Takeback, accept != Some(false), context)
            }
            Action::Nudge => self.nudge(seats, context.now),
            Action::StandIn { seat } => self.call_stand_in(seats, seat, context),
            Action::Return => self.take_seats_back(seats),
            Action::Claim { seat } => self.claim(seats, seat, context),
        }
    }

    /// Whether an undo or a hint by `seat` would now settle its rating as a loss.
    fn help_forfeits_rating(&self, seat: Seat) -> bool {
        self.moves_of(seat) > FREE_MOVES
    }

    fn make_move(
        &self,
        seats: &[Seat],
        ids: &[usize],
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        let seat = self
            .to_move()
            .filter(|seat| seats.contains(seat))
            .ok_or(Refusal::NotYourTurn)?;
        let path = holes(ids)?;
        let legal = self.play.position().check(&path)?;

        let refund = self
            .ticking()
            .map_or(0, |_| context.lag.clamp(0, MOST_REFUND));
        Ok(vec![match self.time_left(seat, context.now - refund) {
            Some(0) if self.ticking().is_some() => self.time_out(seat),
            _ => Event::Moved {
                path: legal.ids(),
                refund,
            },
        }])
    }

    /// Those of `seats` that have no place yet.
    pub(super) fn still_playing(&self, seats: &[Seat]) -> Result<Vec<Seat>, Refusal> {
        let playing: Vec<Seat> = self
            .play
            .playing()
            .filter(|seat| seats.contains(seat))
            .collect();
        if playing.is_empty() {
            Err(Refusal::AlreadyPlaced)
        } else {
            Ok(playing)
        }
    }

    fn resign(&self, seats: &[Seat], named: Option<usize>) -> Result<Vec<Event>, Refusal> {
        if named.is_some_and(|named| seats.iter().all(|seat| seat.index() != named)) {
            return Err(Refusal::NotSeated);
        }
        let meant: Vec<Seat> = seats
            .iter()
            .copied()
            .filter(|seat| named.is_none_or(|named| named == seat.index()))
            .collect();
        let seat = self
            .table
            .one_side(&self.still_playing(&meant)?)
            .ok_or(Refusal::SeatNeeded)?;
        Ok(vec![self.departure(seat, Departure::Resigned)])
    }

    /// A seat whose player has been deleted resigns, or leaves a table that still waits.
    pub(super) fn departure_of_deleted(&self) -> Vec<Event> {
        let is_deleted = |&seat: &Seat| matches!(self.holder(seat), Holder::Deleted { .. });
        match self.play.playing().find(is_deleted) {
            Some(seat) if self.status() == Status::Waiting => {
                self.leave_table(&self.table.held_with(seat))
            }
            Some(seat) if self.status() == Status::Playing => {
                vec![self.departure(seat, Departure::Resigned)]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn allows_hints(&self) -> bool {
        self.players().len() == 1
    }

    fn ask_hint(&self, seats: &[Seat]) -> Result<Vec<Event>, Refusal> {
        let seat = self
            .to_move()
            .filter(|seat| seats.contains(seat))
            .ok_or(Refusal::NotYourTurn)?;
        if !self.allows_hints() {
            return Err(Refusal::HintBetweenPeople);
        }
        Ok(self
            .price_of_help(seat)
            .or((!self.has_had_help).then_some(Event::Hinted))
            .into_iter()
            .collect())
    }

    pub(super) fn price_of_help(&self, seat: Seat) -> Option<Event> {
        self.pool().is_ok().then(|| Event::Helped {
            forfeits_rating: self.help_forfeits_rating(seat),
        })
    }

    fn claim(
        &self,
        seats: &[Seat],
        named: Option<usize>,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        self.still_playing(seats)?;
        if self.waits_long() || !self.play.is_under_way() {
            return Err(Refusal::ClaimNeedsClock);
        }
        let meant = |seat: &Seat| {
            let is_rival =
                !seats.contains(seat) && self.table.one_side(&[seats, &[*seat]].concat()).is_none();
            let is_missed = self.play.standing(*seat).is_none()
                && !self.has_stand_in(*seat)
                && self.is_on_the_clock(*seat);
            is_missed && is_rival && named.is_none_or(|named| named == seat.index())
        };
        let seat = self
            .gone(context.presence, context.now)
            .find(meant)
            .ok_or(Refusal::NobodyGone)?;
        Ok(vec![Event::Left {
            seat: seat.index(),
            cause: Departure::Abandoned,
        }])
    }
}
