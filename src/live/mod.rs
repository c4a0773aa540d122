//! The games that are in memory: one actor for each, woken on demand and dropped when idle.

mod actor;
mod audience;
pub mod connection;
pub mod feed;
mod games;
pub mod message;
mod request;
mod reviews;

pub use games::{Failed, Games};
pub use reviews::{Reviews, Stage};
