//! A game as text: tags as in chess's PGN, then numbered rounds of moves. docs/api.md has the format.

mod read;
mod refusal;
mod text;
mod write;

pub use read::{Imported, read};
pub use refusal::{BadMove, Unreadable};
pub use write::{date, opens_round, write};

#[cfg(test)]
mod tests;
