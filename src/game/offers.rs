//! Draws, take-backs and rematches: what one person asks and the others answer.

use super::{Context, Event, Game, Holder, Offer, OfferKind, Presence, Refusal, Status, Uptime};
use crate::rules::{BySeat, Seat};

/// A seat that has made an offer waits this many rounds before its next.
const ROUNDS_BETWEEN_OFFERS: u64 = 5;

#[derive(Clone, Default, PartialEq, Debug)]
pub(super) struct Offers {
    /// The offer that waits for an answer.
    pub open: Option<Offer>,
    /// When an offer was last made or joined.
    pub made_at: Uptime,
    /// The last offer, if it was declined and nothing has happened since.
    pub declined: Option<Offer>,
    /// The `seq` from which each seat may offer another draw or take-back.
    allowed_from: BySeat<u64>,
    has_asked_rematch: BySeat<bool>,
}

impl Game {
    pub fn offer(&self) -> Option<&Offer> {
        self.offers.open.as_ref()
    }

    pub fn declined(&self) -> Option<&Offer> {
        self.offers.declined.as_ref()
    }

    pub(super) fn allows_undo(&self) -> bool {
        self.players().len() == 1 || self.pool().is_err()
    }

    pub(super) fn allows_draw(&self) -> bool {
        self.table.holders.len() == 2
            && self
                .table
                .holders
                .iter()
                .all(|holder| holder.player().is_some())
    }

    pub(super) fn ask_undo(&self, seats: &[Seat]) -> Result<Vec<Event>, Refusal> {
        let turns = self.before_last_move(seats)?;
        if self.others(seats).next().is_none() && self.players().len() == 1 {
            return Ok(self
                .price_of_help(seats[0])
                .into_iter()
                .chain([Event::Undone {
                    turns,
                    with_clocks: true,
                }])
                .collect());
        }
        if !self.allows_undo() {
            return Err(Refusal::RatedTakeback);
        }
        self.propose(
            seats,
            OfferKind::Takeback,
            Event::Undone {
                turns,
                with_clocks: true,
            },
        )
    }

    pub(super) fn ask_draw(&self, seats: &[Seat], accept: bool) -> Result<Vec<Event>, Refusal> {
        if !self.allows_draw() {
            return Err(Refusal::DrawNeedsTwo);
        }
        match self.pending(seats, OfferKind::Draw) {
            Ok(_) if accept => Ok(vec![Event::Drawn]),
            answerable if !accept => answerable.map(|_| vec![Event::Declined]),
            _ if !self.play.is_under_way() => Err(Refusal::DrawTooEarly),
            _ => self.propose(seats, OfferKind::Draw, Event::Drawn),
        }
    }

    pub(super) fn ask_rematch(
        &self,
        seats: &[Seat],
        accept: bool,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        let whole = self
            .table
            .holders
            .iter()
            .all(|holder| matches!(holder, Holder::Person(_) | Holder::Computer(_)));
        let settings = &self.table.settings;
        let stands_alone = !settings.is_import() && !settings.is_tournament();
        if self.status() != Status::Over || !whole || !stands_alone {
            Err(Refusal::NoRematch)
        } else if self.rematch.is_some() {
            Ok(Vec::new())
        } else if accept && !self.table.may_meet_again() {
            Err(if self.table.circumstances.suspended.is_empty() {
                Refusal::Blocked
            } else {
                Refusal::PlayerSuspended
            })
        } else if !accept || self.pending(seats, OfferKind::Rematch).is_ok() {
            self.answer(seats, OfferKind::Rematch, accept, context)
        } else {
            self.propose(
                seats,
                OfferKind::Rematch,
                Event::Rematched {
                    game: (context.new_id)(),
                },
            )
        }
    }

    pub(super) fn answer(
        &self,
        seats: &[Seat],
        kind: OfferKind,
        accept: bool,
        context: &Context,
    ) -> Result<Vec<Event>, Refusal> {
        let offer = self.pending(seats, kind)?;
        let seats_of = |index: usize| self.seats_of(self.table.holders[index].player());
        let agreed: Vec<Seat> = offer
            .seats
            .iter()
            .flat_map(|&index| seats_of(index))
            .chain(seats.iter().copied())
            .collect();
        Ok(vec![match kind {
            _ if !accept => Event::Declined,
            _ if self.others(&agreed).next().is_some() => Event::Offered {
                seat: seats[0].index(),
                kind,
            },
            OfferKind::Draw => Event::Drawn,
            OfferKind::Takeback => Event::Undone {
                turns: self.before_last_move(&seats_of(offer.seats[0]))?,
                with_clocks: true,
            },
            OfferKind::Rematch => Event::Rematched {
                game: (context.new_id)(),
            },
        }])
    }

    pub(super) fn add_to_offer(&mut self, seat: Seat, kind: OfferKind, at: Uptime) {
        self.offers.declined = None;
        self.offers.made_at = at;
        match &mut self.offers.open {
            Some(offer) => offer.seats.push(seat.index()),
            None => {
                self.offers.open = Some(Offer {
                    kind,
                    seats: vec![seat.index()],
                });
                self.reminders.tell_again_but(&self.table.held_with(seat));
                let wait = ROUNDS_BETWEEN_OFFERS * self.table.holders.len() as u64;
                self.offers.allowed_from[seat] = self.seq + wait;
                self.offers.has_asked_rematch[seat] = kind == OfferKind::Rematch;
            }
        }
    }

    /// Whoever took a rematch back, or left it standing, may ask again.
    pub(super) fn withdraw_offer(&mut self) {
        if let Some(Offer {
            kind: OfferKind::Rematch,
            seats,
        }) = self.offers.open.take()
            && let Some(asker) = self.seating().seat(seats[0])
        {
            self.offers.has_asked_rematch[asker] = false;
        }
    }

    /// Whether one of `seats` has made or joined the offer of this kind.
    pub(super) fn has_offered(&self, seats: &[Seat], kind: OfferKind) -> bool {
        let is_in = |offer: &Offer| seats.iter().any(|seat| offer.seats.contains(&seat.index()));
        self.offers
            .open
            .as_ref()
            .is_some_and(|offer| offer.kind == kind && is_in(offer))
    }

    /// A rematch would start without someone who has gone, so their offer of one lapses. So does
    /// one that can no longer be accepted.
    pub(super) fn lapses_at(&self, presence: &Presence) -> Option<Uptime> {
        let offerers = self
            .peoples_seats()
            .filter(|&seat| self.has_offered(&[seat], OfferKind::Rematch));
        let lapses_at = |seat| {
            if self.table.may_meet_again() {
                presence.gone_at(seat)
            } else {
                Some(self.offers.made_at)
            }
        };
        offerers.filter_map(lapses_at).min()
    }

    pub(super) fn lapse(&self, presence: &Presence, now: Uptime) -> Option<Event> {
        self.lapses_at(presence)
            .filter(|&at| at <= now)
            .map(|_| Event::Withdrawn)
    }

    /// Makes an offer, or carries it out at once if there is nobody to ask.
    fn propose(
        &self,
        seats: &[Seat],
        kind: OfferKind,
        effect: Event,
    ) -> Result<Vec<Event>, Refusal> {
        if self.others(seats).next().is_none() {
            Ok(vec![effect])
        } else if self.offers.open.is_some() {
            Err(Refusal::OfferPending)
        } else if self.offers.has_asked_rematch[seats[0]] {
            Err(Refusal::RematchAsked)
        } else if kind != OfferKind::Rematch && self.seq < self.offers.allowed_from[seats[0]] {
            Err(Refusal::OfferTooSoon)
        } else {
            Ok(vec![Event::Offered {
                seat: seats[0].index(),
                kind,
            }])
        }
    }

    /// The offer of this kind that `seats` have yet to answer.
    pub(super) fn pending(&self, seats: &[Seat], kind: OfferKind) -> Result<&Offer, Refusal> {
        let open = |offer: &&Offer| {
            offer.kind == kind
                && seats
                    .iter()
                    .all(|seat| !offer.seats.contains(&seat.index()))
        };
        let has_say = |_: &&Offer| self.others(&[]).any(|seat| seats.contains(&seat));
        self.offers
            .open
            .as_ref()
            .filter(open)
            .filter(has_say)
            .ok_or(Refusal::NoOffer)
    }

    /// The other seats whose holders have a say: those still playing, or everyone once the game is
    /// over.
    fn others(&self, seats: &[Seat]) -> impl Iterator<Item = Seat> {
        let is_playing =
            |seat: Seat| self.play.standing(seat).is_none() && !self.has_stand_in(seat);
        let has_say = move |seat: Seat| self.status() == Status::Over || is_playing(seat);
        let people = self
            .holders()
            .filter(|(_, holder)| holder.player().is_some())
            .map(|(seat, _)| seat);
        people.filter(move |&seat| has_say(seat) && !seats.contains(&seat))
    }

    /// How many turns came before the last move by one of `seats`.
    fn before_last_move(&self, seats: &[Seat]) -> Result<usize, Refusal> {
        let last = self
            .play
            .turns()
            .iter()
            .rposition(|turn| seats.contains(&turn.seat) && turn.made.is_some());
        let turns = last.ok_or(Refusal::NothingToUndo)?;
        if self.seating().seats().any(|seat| {
            self.play
                .standing(seat)
                .is_some_and(|standing| standing.after >= turns)
        }) {
            return Err(Refusal::MoveStands);
        }
        Ok(turns)
    }
}
