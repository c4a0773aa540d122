//! Quotas, set well above what a classroom behind one address would use. docs/hosting.md lists
//! them.

use super::Result;
use super::failure::Failure;
use crate::protocol::Cause;
use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;
use strum::IntoEnumIterator;

#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "too_many_")]
pub enum Use {
    GuestsByAddress,
    GamesByAddress,
    GamesByPlayer,
    Actions,
    Looks,
    Changes,
    Applause,
    Hints,
    Analyses,
    Reviews,
    PasswordsByAddress,
    /// For one account, from one address or from the browsers that it knows.
    PasswordsByName,
    /// For one account, from all the browsers that it does not know.
    #[strum(serialize = "passwords_by_name")]
    PasswordsByStrangers,
    AccountForms,
    /// A club's, from one address. Only wrong ones count.
    Codes,
    Sockets,
    Requests,
    Downloads,
}

impl Use {
    /// How many may come at once, and how many in an hour. The rest are counted while they last
    /// instead.
    fn quota(self) -> Option<(u32, u32)> {
        Some(match self {
            Self::GuestsByAddress => (200, 300),
            Self::GamesByAddress => (600, 3000),
            Self::GamesByPlayer => (100, 240),
            Self::Actions => (1000, 180_000),
            Self::Looks | Self::Changes => (100, 300),
            Self::Applause => (60, 300),
            Self::Hints => (100, 600),
            Self::Analyses => (1000, 6000),
            Self::Reviews => (100, 300),
            Self::PasswordsByAddress => (100, 300),
            Self::PasswordsByName => (10, 20),
            Self::PasswordsByStrangers => (1000, 1000),
            Self::AccountForms => (300, 1200),
            Self::Codes => (400, 400),
            Self::Sockets | Self::Requests | Self::Downloads => return None,
        })
    }

    /// The facts of a refusal for too many of these.
    pub fn excess(self, seconds: u64) -> Cause {
        #[derive(serde::Serialize)]
        struct Excess {
            cause: &'static str,
            seconds: u64,
        }
        Cause::of(&Excess {
            cause: self.into(),
            seconds,
        })
    }
}

pub const SOCKETS_BY_ADDRESS: usize = 1000;
pub const REQUESTS_BY_ADDRESS: usize = 500;
pub const DOWNLOADS_BY_ADDRESS: usize = 8;
pub const SOCKETS_BY_PLAYER: usize = 50;

type Limiter = DefaultKeyedRateLimiter<String, StateInformationMiddleware>;
type Counts = Arc<Mutex<HashMap<(Use, String), usize>>>;

pub struct Limits {
    /// Empty when the limits are off.
    quotas: HashMap<Use, Limiter>,
    /// Until when these have used up a quota that only failures count against.
    barred: Mutex<HashMap<(Use, String), Instant>>,
    held: Counts,
}

impl Limits {
    pub fn new(is_on: bool) -> Self {
        let positive = |number| NonZeroU32::new(number).expect("quotas are positive");
        let limiter = |what: Use| {
            let (burst, hourly) = what.quota().filter(|_| is_on)?;
            Some((
                what,
                RateLimiter::keyed(Quota::per_hour(positive(hourly)).allow_burst(positive(burst)))
                    .with_middleware(),
            ))
        };
        Self {
            quotas: Use::iter().filter_map(limiter).collect(),
            barred: Mutex::default(),
            held: Counts::default(),
        }
    }

    pub fn spend(&self, what: Use, who: &str) -> Result<()> {
        let Some(quota) = self.quotas.get(&what) else {
            return Ok(());
        };
        let wait = |refusal: governor::NotUntil<_>| {
            refusal.wait_time_from(quota.clock().now()).as_secs() + 1
        };
        quota
            .check_key(&who.to_owned())
            .map(drop)
            .map_err(|refusal| Failure::too_many(what, wait(refusal)))
    }

    /// Refuses if the failures of `who` have used up their quota. It counts nothing.
    pub fn check_failures(&self, what: Use, who: &str) -> Result<()> {
        match self
            .barred()
            .get(&(what, who.to_owned()))
            .and_then(|until| until.checked_duration_since(Instant::now()))
        {
            Some(wait) => Err(Failure::too_many(what, wait.as_secs() + 1)),
            None => Ok(()),
        }
    }

    pub fn count_failure(&self, what: Use, who: &str) {
        let Some(quota) = self.quotas.get(&what) else {
            return;
        };
        let wait = match quota.check_key(&who.to_owned()) {
            Ok(state) if state.remaining_burst_capacity() > 0 => return,
            Ok(state) => state.quota().replenish_interval(),
            Err(refusal) => refusal.wait_time_from(quota.clock().now()),
        };
        self.barred()
            .insert((what, who.to_owned()), Instant::now() + wait);
    }

    fn barred(&self) -> MutexGuard<'_, HashMap<(Use, String), Instant>> {
        self.barred.lock().expect("nothing panics under the lock")
    }

    /// Counts as many of `uses` as the quota still has room for, after the fact.
    pub fn charge(&self, what: Use, who: &str, uses: usize) {
        let _ = (0..uses).try_for_each(|_| self.spend(what, who));
    }

    /// Counts one against `who` for as long as the slot lives.
    pub fn hold(&self, what: Use, who: &str, most: usize) -> Result<Option<Slot>> {
        if self.quotas.is_empty() {
            return Ok(None);
        }
        let mut counts = self.held.lock().expect("nothing panics under the lock");
        let count = counts.entry((what, who.to_owned())).or_default();
        if *count >= most {
            return Err(Failure::too_many(what, 10));
        }
        *count += 1;
        Ok(Some(Slot {
            counts: Arc::clone(&self.held),
            key: (what, who.to_owned()),
        }))
    }

    pub fn forget_the_quiet(&self) {
        self.quotas.values().for_each(|quota| quota.retain_recent());
        self.barred().retain(|_, until| *until > Instant::now());
    }
}

pub struct Slot {
    counts: Counts,
    key: (Use, String),
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().expect("nothing panics under the lock");
        if let Some(count @ 2..) = counts.remove(&self.key) {
            counts.insert(self.key.clone(), count - 1);
        }
    }
}
