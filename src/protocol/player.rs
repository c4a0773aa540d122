//! Answers about a player, and about their browser's notices.

use super::hundredths;
use crate::game::PlayerId;
use crate::rating::PoolRating;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct NewGuest {
    pub id: PlayerId,
    pub name: String,
    pub token: String,
}

#[derive(Serialize)]
pub struct PlayerRatings {
    pub id: PlayerId,
    pub name: String,
    /// By the name of their pool.
    pub ratings: BTreeMap<&'static str, ShownRating>,
}

#[derive(Serialize)]
pub struct People {
    pub people: Vec<PersonEntry>,
}

/// Someone whom the caller has played by invitation, and the caller's score against them.
#[derive(Serialize)]
pub struct PersonEntry {
    pub id: PlayerId,
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Serialize)]
pub struct ShownRating {
    rating: f64,
    deviation: f64,
    games: u32,
    provisional: bool,
}

impl From<PoolRating> for ShownRating {
    fn from(rated: PoolRating) -> Self {
        Self {
            rating: hundredths(rated.rating.rating),
            deviation: hundredths(rated.rating.deviation),
            games: rated.games,
            provisional: rated.rating.is_provisional(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PushKey<'a> {
    pub key: &'a str,
}

#[derive(Serialize)]
pub struct Subscribed {
    pub subscribed: bool,
}
