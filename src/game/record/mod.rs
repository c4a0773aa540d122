//! A game as text: tags as in chess's PGN, then numbered rounds of moves. docs/api.md has the format.

mod write;

pub use write::{date, write};
