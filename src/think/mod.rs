//! The queues and threads that run engine jobs, at a lower priority than the rest of the server.

mod job;
mod judge;
mod order;
mod thinkers;

pub use job::{Answer, Job, Lane, Task};
pub use judge::judge;
pub use order::{Order, Ticket};
pub use thinkers::Thinkers;
