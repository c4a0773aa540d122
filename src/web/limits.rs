//! Quotas, set well above what a classroom behind one address would use. docs/hosting.md lists them.

use super::Result;
use super::failure::Failure;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

#[derive(Clone, Copy)]
pub enum Use {
    GuestsByAddress,
    GamesByAddress,
    GamesByPlayer,
    Actions,
    Hints,
    Analyses,
    Reviews,
    PasswordsByAddress,
    PasswordsByName,
}

/// For each `Use` in order: what it is called, how many may come at once, and how many in an hour.
const QUOTAS: [(&str, u32, u32); 9] = [
    ("new players from your address", 200, 300),
    ("new games from your address", 600, 3000),
    ("new games", 100, 240),
    ("messages", 1000, 180_000),
    ("hints", 100, 600),
    ("positions to analyse", 1000, 6000),
    ("reviews", 100, 300),
    ("password attempts from your address", 100, 300),
    ("password attempts for this name", 10, 20),
];

pub const SOCKETS_BY_ADDRESS: usize = 1000;
pub const SOCKETS_BY_PLAYER: usize = 50;

type Counts = Arc<Mutex<HashMap<String, usize>>>;

pub struct Limits {
    /// Empty when the limits are off.
    quotas: Vec<DefaultKeyedRateLimiter<String>>,
    sockets: Counts,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let positive = |number| NonZeroU32::new(number).expect("quotas are positive");
        let limiter = |&(_, burst, hourly): &(_, _, _)| {
            RateLimiter::keyed(Quota::per_hour(positive(hourly)).allow_burst(positive(burst)))
        };
        Self { quotas: QUOTAS.iter().filter(|_| is_on).map(limiter).collect(), sockets: Counts::default() }
    }

    pub fn spend(&self, what: Use, who: &str) -> Result<()> {
        let Some(quota) = self.quotas.get(what as usize) else { return Ok(()) };
        let wait = |refusal: governor::NotUntil<_>| refusal.wait_time_from(quota.clock().now()).as_secs() + 1;
        quota.check_key(&who.to_owned()).map_err(|refusal| Failure::too_many(QUOTAS[what as usize].0, wait(refusal)))
    }

    /// Counts a socket against `who` for as long as the slot lives.
    pub fn open_socket(&self, who: &str, most: usize) -> Result<Option<Slot>> {
        if self.quotas.is_empty() {
            return Ok(None);
        }
        let mut counts = self.sockets.lock().expect("nothing panics under the lock");
        let count = counts.entry(who.to_owned()).or_default();
        if *count >= most {
            return Err(Failure::too_many("connections at once", 10));
        }
        *count += 1;
        Ok(Some(Slot { counts: Arc::clone(&self.sockets), who: who.to_owned() }))
    }

    pub fn forget_the_quiet(&self) {
        self.quotas.iter().for_each(|quota| quota.retain_recent());
    }
}

pub struct Slot {
    counts: Counts,
    who: String,
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().expect("nothing panics under the lock");
        if let Some(count @ 2..) = counts.remove(&self.who) {
            counts.insert(std::mem::take(&mut self.who), count - 1);
        }
    }
}
