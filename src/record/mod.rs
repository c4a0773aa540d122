//! A game as text: tags as in chess's PGN, then numbered rounds of moves. docs/api.md has the
//! format.

mod asides;
mod grammar;
#[cfg(feature = "server")]
mod link;
mod mistyped;
mod moves;
mod read;
mod refusal;
mod replay;
mod seats;
mod study;
mod times;
mod write;

#[cfg(feature = "server")]
pub use link::linked_game;
pub use read::{Imported, read};
pub use refusal::{BadMove, Unreadable};
pub use study::{LONGEST_COMMENT, LONGEST_TAG, Study, StudyMove, read_study, write_study};
pub use write::{date, opens_round, write};

#[cfg(test)]
mod tests;
