//! The machine's time. Whatever decides or stores is told the time, and does not ask for it here.

use crate::game::Date;
use std::time::{SystemTime, UNIX_EPOCH};

pub fn now() -> Date {
    date_of(SystemTime::now())
}

pub fn date_of(time: SystemTime) -> Date {
    let since = time.duration_since(UNIX_EPOCH);
    Date(since.map_or(0, |since| since.as_millis() as i64))
}
