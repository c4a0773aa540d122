//! Facts to sentences, in a language. Each language has one Fluent file in `catalogues/`.

mod browser;
mod catalogue;
mod cause;
#[cfg(test)]
pub mod check;
mod facts;
mod language;
#[cfg(feature = "lab")]
mod pseudo;
mod sentence;

pub use cause::Cause;
pub use facts::Fact;
pub use language::Language;
pub use sentence::Sentence;
