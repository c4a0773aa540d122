//! What is settled before the first move: who sits where, and on what terms.

use super::{Circumstances, Clock, Colour, Look, Name, Origin, PlayerId};
use crate::rating::{Animal, Pool, Rating, Strength};
use crate::rules::{Jumps, Position, Seat, Seating, Variant};

/// The pool for so many people. Fifteen pegs and a locked target count with their kind of jump.
pub fn pool_of(people: usize, variant: Variant) -> Pool {
    Pool::of(people, variant.jumps == Jumps::Long)
}

/// Someone who is about to sit down, with the look that they would like.
#[derive(Clone)]
pub struct Newcomer {
    pub person: Person,
    pub nickname: Option<String>,
    pub colour: Option<Colour>,
    /// At a table that plays a game again, the seats that were theirs, each with its nickname.
    pub own_seats: Vec<(Seat, Option<String>)>,
}

/// Someone who is no player yet, and so has an empty id.
impl Default for Newcomer {
    fn default() -> Self {
        Self {
            person: Person {
                id: PlayerId(String::new()),
                name: Name::generate(0),
            },
            nickname: None,
            colour: None,
            own_seats: Vec::new(),
        }
    }
}

impl Newcomer {
    /// For a table of strangers, which everyone can watch. A nickname was typed for friends.
    pub fn among_strangers(self) -> Self {
        Self {
            nickname: None,
            ..self
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Person {
    pub id: PlayerId,
    pub name: Name,
}

/// Retraining changes what a level means, so a game keeps the version and the rating that its
/// opponent had.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Computer {
    pub strength: Strength,
    pub version: u32,
    pub rating: f64,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Holder {
    Open,
    Person(Person),
    Computer(Computer),
    /// A player who has since deleted their account.
    Deleted {
        /// The first of the seats that they held.
        first_seat: usize,
        /// What they had when they left, for the others to be rated against.
        rating: Option<Rating>,
    },
    /// Someone in an imported record, with their name if it gives one.
    Recorded(Option<String>),
}

impl Holder {
    /// The computer at `strength`, as this `version` of the engine plays it, with its rating in
    /// that `variant`.
    pub fn computer(strength: impl Into<Strength>, version: u32, variant: Variant) -> Self {
        let strength = strength.into();
        Self::Computer(Computer {
            strength,
            version,
            rating: strength.rating_in(pool_of(1, variant)),
        })
    }

    pub fn player(&self) -> Option<&PlayerId> {
        if let Self::Person(person) = self {
            Some(&person.id)
        } else {
            None
        }
    }

    /// Whether it is, or was, one of this site's players.
    pub fn is_player(&self) -> bool {
        matches!(self, Self::Person(_) | Self::Deleted { .. })
    }

    pub fn strength(&self) -> Option<Strength> {
        if let Self::Computer(computer) = self {
            Some(computer.strength)
        } else {
            None
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Table {
    pub settings: Settings,
    pub holders: Vec<Holder>,
    pub looks: Vec<Look>,
    pub circumstances: Circumstances,
}

impl Table {
    /// With each seat in the colour of its home.
    pub fn new(settings: Settings, holders: Vec<Holder>) -> Self {
        let seating = settings.start.seating();
        let looks = seating.seats().map(|seat| Look {
            colour: Colour::of_home(seating, seat),
            nickname: None,
        });
        Self {
            settings,
            holders,
            looks: looks.collect(),
            circumstances: Circumstances::default(),
        }
    }

    pub fn seating(&self) -> Seating {
        self.settings.start.seating()
    }

    pub fn variant(&self) -> Variant {
        self.settings.start.variant()
    }

    /// The seats that no computer holds.
    pub fn people(&self) -> usize {
        self.holders
            .iter()
            .filter(|holder| holder.strength().is_none())
            .count()
    }

    /// The one that a game at this table is listed and scored under.
    pub fn strongest_animal(&self) -> Option<Animal> {
        self.holders
            .iter()
            .filter_map(Holder::strength)
            .max()
            .map(Animal::of)
    }

    /// The pool that a game at this table counts in, if it counts.
    pub fn pool(&self) -> Pool {
        pool_of(self.people(), self.variant())
    }

    pub fn holder(&self, seat: Seat) -> &Holder {
        &self.holders[seat.index()]
    }

    pub fn holders(&self) -> impl Iterator<Item = (Seat, &Holder)> {
        self.seating().seats().zip(&self.holders)
    }

    /// The same table with everyone moved up a seat, so that the next in turn starts. A head start
    /// moves with them.
    pub fn moved_up(&self) -> Self {
        let seats: Vec<Seat> = self.seating().seats().collect();
        let up = |seat: Seat| seats[(seat.index() + seats.len() - 1) % seats.len()];
        let mut table = self.clone();
        table.holders.rotate_left(1);
        table.looks.rotate_left(1);
        table.settings.host = up(self.settings.host);
        table.settings.listed = self.settings.is_listed_by_choice();
        table.settings.listed_unasked = false;
        table.settings.origin = if self.settings.origin.is_in_club() {
            Origin::Club
        } else {
            Origin::Table
        };
        if let Some((size, seat)) = self.head_start() {
            table.settings.start = size.given(self.settings.start.usual_start(), up(seat));
        }
        table
    }

    pub fn seats_of(&self, player: Option<&PlayerId>) -> Vec<Seat> {
        let held = self
            .holders()
            .filter(|(_, holder)| player.is_some() && holder.player() == player);
        held.map(|(seat, _)| seat).collect()
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Settings {
    pub start: Position,
    pub clock: Option<Clock>,
    /// What the host asked for. `Game::pool` tells whether the game counts.
    pub wants_rating: bool,
    /// Its host has let everyone find it. Otherwise it is seen only by those who have its link.
    pub listed: bool,
    /// It is from a version that listed every game unless its host said otherwise.
    pub listed_unasked: bool,
    /// Anyone may take an open seat, without the invitation.
    pub public: bool,
    /// Whoever takes an open seat takes its partners too, and so plays two or three colours.
    pub whole_teams: bool,
    pub host: Seat,
    pub invite: Option<String>,
    pub origin: Origin,
}

impl Settings {
    pub fn is_import(&self) -> bool {
        self.origin == Origin::Import
    }
    /// Whether its clock gives days for each move.
    pub fn has_days(&self) -> bool {
        self.clock.is_some_and(Clock::is_days)
    }

    pub fn is_tournament(&self) -> bool {
        self.origin == Origin::Tournament
    }

    /// Whether a game that follows this one is listed too.
    pub fn is_listed_by_choice(&self) -> bool {
        self.listed && !self.listed_unasked
    }

    /// No clock, no rating, and found only by its link.
    pub fn private(start: Position) -> Self {
        let host = Seat::FIRST;
        Self {
            start,
            clock: None,
            wants_rating: false,
            listed: false,
            listed_unasked: false,
            public: false,
            whole_teams: false,
            host,
            invite: None,
            origin: Origin::Table,
        }
    }
}
