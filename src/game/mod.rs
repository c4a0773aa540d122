//! One game as a pure state machine.
//!
//! `Game::act` and `Game::unasked` decide, and return events. `Game::apply` is the only way that a
//! game changes, but for the ratings that the store fills in. There is no I/O, clock or randomness
//! here, so the stored events rebuild it exactly.

mod action;
mod bests;
mod circumstances;
mod clock;
mod consequence;
mod decide;
mod deed;
mod event;
mod face;
mod head_start;
mod ids;
mod likeness;
mod look;
mod may;
mod meeting;
mod name;
mod need;
mod notices;
mod offers;
mod origin;
mod outline;
mod phrases;
mod portable;
mod presence;
mod refusal;
mod reminders;
mod request;
mod saved;
mod seating;
mod settlement;
pub mod setup;
mod stakes;
mod stand_in;
mod state;
mod step;
mod summary;
mod table;
mod teams;
mod time;
mod tournament;

pub use action::{Action, Phrase};
pub use bests::Achievement;
pub use circumstances::Circumstances;
pub use clock::{Clock, ClockRequest};
pub use consequence::Consequence;
pub use decide::{Context, holes};
pub use deed::Deed;
pub use event::{Departure, Event, Offer, OfferKind};
pub use face::Face;
pub use head_start::HeadStart;
pub use ids::{ClubId, GameId, MemberId, PlayerId, TournamentId};
pub use likeness::{Likeness, OPENING_ROUNDS};
pub use look::{Colour, Look};
pub use may::{Allowed, Price};
pub use name::{Label, Name};
pub use need::{Errand, Need};
pub use notices::Occasion;
pub use origin::Origin;
pub use outline::{GameBrief, Outline};
pub use phrases::Unheard;
pub use portable::Portable;
pub use presence::{Presence, Whereabouts};
pub use refusal::{Code, Refusal};
pub use request::{GameRequest, Placement, SeatRequest};
pub use saved::{Damage, Kinship, SavedGame};
pub use settlement::{Ledger, Rival};
pub use setup::BadSetup;
pub use stakes::{NewRating, Rated, Unrated};
use state::Help;
pub use state::{Game, Status};
pub use step::Step;
pub use summary::{Ending, Headline, RatingNews, Summary};
pub use table::{Computer, Holder, Newcomer, Person, Settings, Table, pool_of};
pub use time::{DAY, Date, MINUTE, SECOND, Uptime};
pub use tournament::GameResult;

#[cfg(test)]
pub mod tests;
