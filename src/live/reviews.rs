//! The reviews that are being made: one engine job for each move, and the whole stored at the end.

use crate::game::{Game, GameId};
use crate::review::{self, Moment, Review};
use crate::store::{self, Store};
use crate::think::{Answer, Job, Task, Thinkers};
use futures_util::{StreamExt, stream};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

/// One review has so many jobs out at a time, so that it can use several threads.
const AT_ONCE: usize = 4;

#[derive(Clone)]
pub enum Stage {
    Running {
        done: usize,
        total: usize,
    },
    /// As JSON.
    Made(String),
}

#[derive(Clone)]
pub struct Reviews {
    store: Store,
    thinkers: Thinkers,
    running: Arc<Mutex<HashMap<GameId, Stage>>>,
}

impl Reviews {
    pub fn new(store: Store, thinkers: Thinkers) -> Self {
        Self { store, thinkers, running: Arc::default() }
    }

    /// `None` if nobody has asked for it.
    pub async fn stage(&self, id: &GameId) -> store::Result<Option<Stage>> {
        // A review is stored before it stops running, so looking in this order cannot miss it.
        let running = self.running().get(id).cloned();
        Ok(if running.is_some() { running } else { self.store.review(id).await?.map(Stage::Made) })
    }

    /// Starts on a game for two, unless that is under way. The work counts as `owner`'s share.
    pub fn start(&self, game: &Game, owner: String) -> Stage {
        let begin = || {
            let (reviews, id, moments) = (self.clone(), game.id.clone(), review::moments(game.play()));
            tokio::spawn(async move {
                if let Err(error) = reviews.make(&id, &moments, &owner).await {
                    tracing::error!(error, "a review failed");
                }
                reviews.running().remove(&id);
            });
            Stage::Running { done: 0, total: game.play().turns().len() }
        };
        self.running().entry(game.id.clone()).or_insert_with(begin).clone()
    }

    async fn make(&self, id: &GameId, moments: &[Moment], owner: &str) -> Result<(), String> {
        let mut answers =
            stream::iter(0..moments.len()).map(|turn| self.weigh(&moments[turn], owner)).buffered(AT_ONCE);
        let mut weighed = Vec::new();
        while let Some(answer) = answers.next().await {
            weighed.push(answer);
            self.running().insert(id.clone(), Stage::Running { done: weighed.len(), total: moments.len() });
        }
        let review = Review::new(moments, &weighed).ok_or("the engine could not weigh one of its moves")?;
        let json = serde_json::to_string(&review).map_err(|error| error.to_string())?;
        self.store.add_review(id, &json).await.map_err(|error| error.to_string())
    }

    /// A job that fails gets a second chance.
    async fn weigh(&self, Moment { position, progress, made }: &Moment, owner: &str) -> Answer {
        let Some(made) = made else { return Answer::new() };
        let job = Job { position: *position, progress: progress.clone(), task: Task::Review([made.from(), made.to()]) };
        match self.thinkers.submit(owner, job.clone()).answer().await {
            Some(answer) => answer,
            None => self.thinkers.submit(owner, job).answer().await.unwrap_or_default(),
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<GameId, Stage>> {
        self.running.lock().expect("nothing panics under the lock")
    }
}
