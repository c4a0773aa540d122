//! Ratings: how they are worked out, the pools that they are kept in, and the levels that anchor them.

mod glicko;
mod level;
mod pool;

pub use glicko::{ESTABLISHED, Rating};
pub use level::Level;
pub use pool::Pool;
