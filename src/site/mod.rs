//! What the site decides: accounts, opening games, pairing, reviews and exercises. None of it needs
//! a request.

mod abuse;
mod accounts;
mod again;
mod agenda;
mod analysis;
mod applause;
mod backups;
mod blocks;
mod clubs;
mod curriculum;
mod devices;
mod download;
mod endings;
mod exercises;
mod featured;
mod habits;
mod history;
mod housekeeping;
mod joining;
mod lists;
mod looks;
mod name;
mod opening;
mod operator;
mod opponents;
mod owner;
mod pairing;
mod password;
mod people;
mod players;
mod practice;
mod prejudging;
mod ratings;
mod refusal;
mod reserved;
mod reviews;
mod sight;
mod studies;
mod subscriptions;
mod tournaments;
mod uploads;

pub use backups::BackupState;
pub use clubs::{ClubAction, Door};
pub use curriculum::{Curriculum, NextStep};
pub use exercises::LocalTime;
pub use habits::{DRILL_LENGTH, Drill};
pub use history::{Found, Search};
pub use operator::{NewCredentials, Operator, PlayerFile};
pub use opponents::Beaten;
pub use people::{Friend, Group, MOST_PEOPLE};
pub use players::{PrivateRecord, Relation, Scores};
pub use ratings::{RatingHistory, TREND_GAMES};
pub use refusal::{Error, Refusal};
pub use reviews::Stage;
pub use sight::Thing;
pub use tournaments::{Advice, Board, Tournament, TournamentAction};

// Plain data that the site passes on just as it is stored.
pub use crate::store::{
    ApiToken, Club, ClubEntry, Credentials, Entry, Invited, Kind, Leader, Learner, Member,
    Opponent, Player, Practice, Score, SiteSettings, StudyEntry, Subscription, TermLine,
    TournamentEntry, TournamentTerms,
};
pub use crate::store::{Error as StoreError, Tokens, Try};

use crate::game::{PlayerId, Uptime};
use crate::https::Https;
use crate::live::Games;
use crate::push::{Push, Services};
use crate::store::{Backups, Store};
use crate::think::Thinkers;
use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

type Result<T, E = Error> = std::result::Result<T, E>;

pub struct Site {
    store: Store,
    /// It keeps other servers out of the database for as long as it is open.
    _lock: File,
    pub games: Games,
    pub push: Push,
    pub thinkers: Thinkers,
    /// Makes the computer and the choice of puzzles repeat themselves.
    seed: Option<u64>,
    reviews: reviews::Reviews,
    backing: backups::Backing,
    /// The hashes of the tokens that have been used since the last sweep.
    used_tokens: std::sync::Mutex<std::collections::HashSet<Vec<u8>>>,
    /// When each player who is online last made a request.
    seen: std::sync::Mutex<HashMap<PlayerId, Uptime>>,
    settings: tokio::sync::watch::Sender<SiteSettings>,
    featured: tokio::sync::Mutex<featured::Featured>,
    /// Two people who ask at the same moment should meet, and not each open a table.
    pairing: tokio::sync::Mutex<()>,
    /// An import is written in one piece, so a move should never have to wait behind more than one.
    importing: tokio::sync::Mutex<()>,
    /// Held while a round is paired and opened, and for whatever changes who would be in it.
    rounds: tokio::sync::Mutex<()>,
}

impl Site {
    pub async fn open(
        database: &Path,
        thinkers: Thinkers,
        seed: Option<u64>,
        is_listing: bool,
        backs_up: bool,
        push_services: Services,
    ) -> Result<Self, Box<dyn std::error::Error>> {
        let opened = Store::open_to_serve(database, backs_up).await;
        let (store, _lock) = opened.map_err(|cause| cause.about(database))?;
        let games = Games::new(store.clone(), thinkers.clone(), seed, is_listing).await?;
        games.wake_those_left_awake().await?;
        let reviews = reviews::Reviews::new(store.clone(), thinkers.clone());
        Ok(Self {
            push: Push::start(&store, &games, push_services).await?,
            settings: tokio::sync::watch::Sender::new(store.site_settings().await?),
            seen: Default::default(),
            _lock,
            store,
            games,
            thinkers,
            seed,
            reviews,
            backing: backups::Backing::new(Backups::of(database), backs_up),
            used_tokens: Default::default(),
            featured: Default::default(),
            pairing: Default::default(),
            importing: Default::default(),
            rounds: Default::default(),
        })
    }

    pub async fn https(&self, domain: &str, directory: &str) -> Result<Https, StoreError> {
        Https::new(self.store.clone(), domain, directory).await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
