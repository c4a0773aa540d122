//! A game as it stands, and how an event changes it.

use super::MINUTE;
use super::clock::{Clocks, MOST_REFUND};
use super::decide::{FREE_MOVES, holes};
use super::meeting::Meeting;
use super::offers::Offers;
use super::reminders::Reminders;
use super::stand_in::StandIn;
use super::tournament::FIRST_MOVE;
use super::{
    BadSetup, DAY, Date, Departure, Event, GameId, GameResult, Holder, OfferKind, PlayerId, Rated,
    Table, Unheard, Uptime,
};
use crate::rating::{Level, Strength};
use crate::rules::{BySeat, Play, Reason, STALL_LIMIT, Seat, Seating};
use std::sync::Arc;

/// An untimed game that nobody touches for this long is abandoned by the seat to move.
const ABANDONED_AFTER: i64 = 7 * DAY;
/// The computer is more patient than a person.
const COMPUTER_WAITS_FOR: i64 = 30 * DAY;
const WAITS_FOR: i64 = DAY;
/// Those who take days over a move may take days to answer an invitation.
const SLOW_TABLE_WAITS_FOR: i64 = 7 * DAY;

#[derive(
    Clone, Copy, PartialEq, Eq, Debug, serde::Serialize, serde::Deserialize, strum::IntoStaticStr,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

/// The first undo or hint of a rated game.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Help {
    None,
    /// It made the game casual.
    Early,
    /// It was also rated as a loss.
    Late,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} can't happen in this game")]
pub struct Impossible(Event);

#[derive(Clone, PartialEq, Debug)]
pub struct Game {
    pub id: GameId,
    /// Shared, since a game is copied for every move.
    pub table: Arc<Table>,
    /// A date, for people to read.
    pub created_at: Date,
    pub opened_at: Uptime,
    /// What the game did to its players' ratings.
    pub rated: Rated,
    pub(super) play: Play,
    pub(super) clocks: Option<Clocks>,
    pub(super) seq: u64,
    /// The number of events in the log.
    logged: u32,
    pub(super) turn_began_at: Uptime,
    pub(super) help: Help,
    /// Rated or not, someone who plays alone has taken an undo or a hint.
    pub(super) has_had_help: bool,
    pub(super) is_unconfirmed: bool,
    pub(super) offers: Offers,
    /// The seats that have resigned, run out of time or gone away, as opposed to their partners.
    departed: BySeat<bool>,
    pub(super) meeting: Meeting,

    pub(super) rematch: Option<GameId>,
    pub(super) unheard: Vec<Unheard>,
    pub(super) reminders: Reminders,
    pub(super) stand_ins: BySeat<StandIn>,
}

impl Game {
    pub fn new(
        id: GameId,
        table: Table,
        created_at: Date,
        opened_at: Uptime,
    ) -> Result<Self, BadSetup> {
        let settings = &table.settings;
        let play = Play::new(settings.start)
            .map_err(|won| BadSetup::already_won(settings.start.seating(), won))?;
        Ok(Self {
            id,
            created_at,
            opened_at,
            rated: Rated::default(),
            play,
            clocks: settings
                .clock
                .filter(|_| !settings.is_import())
                .map(Clocks::new),
            seq: 0,
            logged: 0,
            turn_began_at: opened_at,
            help: Help::None,
            has_had_help: false,
            is_unconfirmed: false,
            offers: Offers::default(),
            departed: BySeat::default(),
            meeting: Meeting::at(opened_at),
            rematch: None,
            unheard: Vec::new(),
            reminders: Reminders::default(),
            stand_ins: BySeat::default(),
            table: Arc::new(table),
        })
    }

    pub fn table_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn seating(&self) -> Seating {
        self.table.seating()
    }

    pub fn holder(&self, seat: Seat) -> &Holder {
        self.table.holder(seat)
    }

    pub fn holders(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.table.holders()
    }

    /// The strength of the computer that makes this seat's moves, if one does.
    pub fn computer_at(&self, seat: Seat) -> Option<Strength> {
        self.holder(seat)
            .strength()
            .or(self.stand_ins[seat].level.map(Level::strength))
    }

    pub fn seats_of(&self, player: Option<&PlayerId>) -> Vec<Seat> {
        self.table.seats_of(player)
    }

    /// The people at the table, each once.
    pub fn players(&self) -> Vec<&PlayerId> {
        let mut players = Vec::new();
        for player in self.table.holders.iter().filter_map(Holder::player) {
            if !players.contains(&player) {
                players.push(player);
            }
        }
        players
    }

    pub fn status(&self) -> Status {
        match self.play.reason() {
            Some(_) => Status::Over,
            None if self.table.holders.contains(&Holder::Open) => Status::Waiting,
            None => Status::Playing,
        }
    }

    /// The seat that may move now.
    pub fn to_move(&self) -> Option<Seat> {
        self.play
            .to_move()
            .filter(|_| self.status() == Status::Playing && !self.table.settings.is_import())
    }

    /// Whether its moves are all that it will ever have.
    pub fn is_settled(&self) -> bool {
        self.status() == Status::Over || self.table.settings.is_import()
    }

    pub fn seq(&self) -> u64 {
        self.seq
    }

    pub fn logged(&self) -> u32 {
        self.logged
    }

    /// The seat that left, in the team of `seat`.
    pub fn leaver(&self, seat: Seat) -> Option<Seat> {
        self.table
            .team_of(seat)
            .into_iter()
            .find(|&member| self.departed[member])
    }

    /// How many turns had been taken when this seat's pegs were lifted, if the game went on without
    /// it.
    pub fn lifted_after(&self, seat: Seat) -> Option<usize> {
        let placed_after = self.play.standing(seat).map(|standing| standing.after);
        self.play
            .filled_after(seat)
            .or(placed_after)
            .filter(|_| self.play.position().pegs(seat).is_empty())
    }

    /// The turns that this seat has left in which to get nearer its target.
    pub fn stalls_in(&self, seat: Seat) -> u32 {
        STALL_LIMIT.saturating_sub(self.play.progress(seat).idle)
    }

    pub fn rematch(&self) -> Option<&GameId> {
        self.rematch.as_ref()
    }

    /// The seat whose clock is running. A computer's never does, so that a busy server cannot lose
    /// it a game.
    pub fn ticking(&self) -> Option<Seat> {
        let timed = self.table.settings.has_days()
            || self.clocks.is_some() && self.play.is_under_way() && !self.meeting.is_apart;
        self.to_move()
            .filter(|&seat| timed && self.computer_at(seat).is_none())
    }

    pub fn time_left(&self, seat: Seat, now: Uptime) -> Option<i64> {
        let running = if self.ticking() == Some(seat) {
            (now - self.turn_began_at).max(0)
        } else {
            0
        };
        Some((self.clocks.as_ref()?.left(seat) - running).max(0))
    }

    /// When `expire` will next have something to say.
    pub fn deadline(&self) -> Option<Uptime> {
        if self.status() == Status::Waiting {
            return Some(
                self.opened_at
                    + if self.table.settings.has_days() {
                        SLOW_TABLE_WAITS_FOR
                    } else {
                        WAITS_FOR
                    },
            );
        }
        let seat = self
            .to_move()
            .filter(|&seat| self.computer_at(seat).is_none())?;
        Some(match &self.clocks {
            None if self.is_alone_with_computers() => self.turn_began_at + COMPUTER_WAITS_FOR,
            None => self.turn_began_at + ABANDONED_AFTER,
            Some(clocks) if self.ticking().is_some() => {
                self.turn_began_at + clocks.left(seat) + MOST_REFUND
            }
            Some(_) if self.meeting.is_apart || self.meeting.awaits_first_move => {
                self.turn_began_at + WAITS_FOR
            }
            Some(_) if self.table.settings.is_tournament() => self.turn_began_at + FIRST_MOVE,
            Some(_) => self.turn_began_at + MINUTE,
        })
    }

    /// What the passing of time has done by `now`.
    pub(super) fn expire(&self, now: Uptime) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        let seat = self.play.position().turn();
        let is_early = self.moves_of(seat) <= FREE_MOVES
            && self.play.playing().count() == self.seating().count();
        Some(match self.clocks {
            Some(_) => self.time_out(seat),
            None if is_early && self.is_alone_with_computers() => Event::CalledOff,
            None => self.departure(seat, Departure::Abandoned),
        })
    }

    fn is_alone_with_computers(&self) -> bool {
        let people: Vec<Seat> = self
            .seating()
            .seats()
            .filter(|&seat| self.holder(seat).strength().is_none())
            .collect();
        self.table
            .one_side(&people)
            .is_some_and(|first| self.table.held_with(first) == people)
    }

    /// The turns that a seat has had. Wherever moves are counted for a reader, they are one seat's.
    pub fn moves_of(&self, seat: Seat) -> usize {
        self.play
            .turns()
            .iter()
            .filter(|turn| turn.seat == seat)
            .count()
    }

    pub fn apply(&mut self, event: &Event, at: Uptime) -> Result<(), Impossible> {
        let impossible = || Impossible(event.clone());
        let seating = self.seating();
        let seat_at = |index: usize| seating.seat(index).ok_or_else(impossible);
        match *event {
            Event::Seated { seat, ref holder } => {
                let table = self.table_mut();
                table.holders[seat_at(seat)?.index()] = holder.clone();
                table.looks[seat]
                    .nickname
                    .take_if(|_| *holder == Holder::Open);
                return Ok(());
            }
            Event::LookChosen { seat, ref look } => {
                let table = self.table_mut();
                table.recolour(seat_at(seat)?, look.colour);
                table.looks[seat] = look.clone();
                return Ok(());
            }
            Event::Started => {
                // The wait for players is charged to nobody.
                self.turn_began_at = at;
                self.meeting = Meeting::at(at);
                self.next_turn(at, 0);
            }
            Event::Moved { ref path, refund } => {
                self.apply_move(path, refund, at).ok_or_else(impossible)?
            }
            Event::Undone { turns, with_clocks } => {
                self.next_turn(if with_clocks { self.turn_began_at } else { at }, 0);
                self.turn_began_at = at;
                self.reminders.tell_again_but(&[]);
                self.has_had_help |= self.is_alone_with_computers();
                self.play.rewind(turns);
                if let Some(clocks) = &mut self.clocks {
                    clocks.rewind(turns, with_clocks);
                }
            }
            Event::Left { seat, cause } => {
                self.next_turn(at, 0);
                self.reminders
                    .tell_again_but(&self.table.held_with(self.play.position().turn()));
                let leaver = seat_at(seat)?;
                self.departed[leaver] |= self.play.playing().any(|playing| playing == leaver);
                self.play.forfeit(leaver, cause.into());
            }
            Event::Forfeited { seat, cause } => {
                let leaver = seat_at(seat)?;
                self.next_turn(at, 0);
                self.departed[leaver] = true;
                self.play.conclude(Some(leaver), cause.into());
            }
            Event::Decided {
                result: GameResult::Neither,
            } => {
                self.next_turn(at, 0);
                self.play.abort();
            }
            Event::Decided { result } => {
                self.next_turn(at, 0);
                self.play.conclude(result.loser(), Reason::Decided);
            }
            Event::Drawn => {
                self.next_turn(at, 0);
                self.play.agree_draw();
            }
            Event::CalledOff => {
                self.next_turn(at, 0);
                self.play.abort();
            }
            Event::Helped { forfeits_rating } => {
                self.help = if forfeits_rating {
                    Help::Late
                } else {
                    Help::Early
                };
                self.has_had_help = true;
            }
            Event::Hinted => self.has_had_help = true,
            Event::Unconfirmed => self.is_unconfirmed = true,
            Event::Offered { seat, kind } => self.add_to_offer(seat_at(seat)?, kind, at),
            Event::Withdrawn => self.withdraw_offer(),
            Event::Parted => self.meet_or_part(Meeting::apart(), at),
            Event::Met => self.meet_or_part(Meeting::at(at), at),
            Event::Told { seat } => self.reminders.is_told[seat_at(seat)?] = true,
            Event::Awaited { .. } => self.meeting.awaits_first_move = true,
            Event::Arrived { seat } => self.arrive(seat_at(seat)?, at),
            Event::Declined => self.offers.declined = self.offers.open.take(),
            Event::Paused { length } => self.turn_began_at += length,
            Event::Rematched { ref game } => {
                self.rematch = Some(game.clone());
                self.offers.open = None;
            }
            Event::Said {
                seat,
                phrase,
                ref away,
            } => self.keep_phrase(seat, phrase, away.clone()),
            Event::Nudged { seat } => self.reminders.nudge(seat_at(seat)?, at),
            Event::Warned => self.reminders.is_warned = true,
            Event::StoodIn { seat, level } => self.set_stand_in(seat_at(seat)?, Some(level), at),
            Event::Returned { seat } => self.set_stand_in(seat_at(seat)?, None, at),
        }
        self.logged += 1;
        Ok(())
    }

    fn apply_move(&mut self, ids: &[usize], refund: i64, at: Uptime) -> Option<()> {
        let path = holes(ids).ok()?;
        let mover = self.play.position().turn();
        let ticking = self.ticking();
        let turns_before = self.play.turns().len();
        let had = self.clocks.as_ref().map_or(0, |clocks| clocks.left(mover));
        // A draw stays on offer until the other seat has moved instead of accepting.
        let own_draw = self
            .offers
            .open
            .take()
            .filter(|offer| offer.kind == OfferKind::Draw && offer.seats == [mover.index()]);
        self.next_turn(at, refund);
        self.play.make(&path).ok()?;
        if !self.has_stand_in(mover) {
            self.mark_heard(mover);
            self.meeting.note_move(&self.table.held_with(mover));
        }
        self.reminders.tell_again_but(&[]);
        let passes = self.play.turns().len() - turns_before - 1;
        self.seq += passes as u64;
        self.offers.open = own_draw.filter(|_| self.play.reason().is_none());
        if let Some(clocks) = &mut self.clocks {
            clocks.note_move(turns_before, mover, had);
            if ticking.is_some() {
                clocks.credit_move(mover);
            }
        }
        Some(())
    }

    fn arrive(&mut self, seat: Seat, at: Uptime) {
        if self.to_move() == Some(seat) && !self.play.is_under_way() {
            self.turn_began_at = at;
        }
    }

    /// Nobody is charged for the turn so far.
    fn meet_or_part(&mut self, meeting: Meeting, at: Uptime) {
        self.meeting = meeting;
        self.turn_began_at = at;
    }

    /// Closes the books on the current turn, ahead of a change to the board or the status.
    fn next_turn(&mut self, at: Uptime, refund: i64) {
        let ticking = self.ticking();
        if let Some((clocks, seat)) = self.clocks.as_mut().zip(ticking) {
            clocks.charge(seat, at - self.turn_began_at - refund);
        }
        self.offers.open = None;
        self.offers.declined = None;
        self.reminders.begin_turn();
        self.turn_began_at = at;
        self.seq += 1;
    }
}
