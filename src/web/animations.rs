//! The GIFs that have been made, so that each is made once however many ask for it.

use super::picture;
use crate::chores;
use crate::game::{Game, GameId};
use crate::metrics::METRICS;
use actix_web::web::Bytes;
use quick_cache::{Weighter, sync::Cache};
use std::convert::Infallible;
use std::sync::Arc;

/// Room for about fifty games of the usual length.
const MOST_BYTES: u64 = 16 << 20;
/// The cache makes itself one part for each 32 items that it expects, and each part must have room
/// for the largest.
const EXPECTED_ITEMS: usize = 32;

/// A game, its `seq` and its colours, which between them settle what is drawn.
type Key = (GameId, u64, Vec<usize>);

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Bytes> for BySize {
    fn weight(&self, _: &Key, gif: &Bytes) -> u64 {
        gif.len() as u64
    }
}

pub struct Animations(Cache<Key, Bytes, BySize>);

impl Default for Animations {
    fn default() -> Self {
        Self(Cache::with_weighter(EXPECTED_ITEMS, MOST_BYTES, BySize))
    }
}

impl Animations {
    /// Any work counts as `owner`'s share.
    pub async fn of(&self, game: Arc<Game>, owner: &str) -> Bytes {
        let key = (game.id.clone(), game.seq(), game.table.colours());
        let make = async {
            let gif = chores::run(owner, move || picture::animation(&game)).await;
            METRICS.gifs.inc();
            Ok::<_, Infallible>(Bytes::from(gif.into_boxed_slice()))
        };
        let Ok(gif) = self.0.get_or_insert_async(&key, make).await;
        gif
    }
}
