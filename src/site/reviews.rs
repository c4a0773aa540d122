//! The reviews that are being made: a few engine jobs for each move, and the whole stored at the
//! end.

use super::prejudging::Prejudged;
use super::{Error, Refusal, Site, practice};
use crate::engine;
use crate::game::{self, Game, GameId, PlayerId};
use crate::live::Failed;
use crate::protocol::ReviewProgress;
use crate::review::{self, Moment, Review, Verdict};
use crate::rules::Seating;
use crate::store::{self, Store};
use crate::think::{self, Answer, Job, Task, Thinkers};
use futures_util::{StreamExt, stream};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

/// One review has so many jobs out at a time, so that it can use several threads.
const AT_ONCE: usize = 4;

pub enum Stage {
    Running(ReviewProgress),
    Made(Review),
}

impl Site {
    /// A game that can have a review: one for two, to which no move will be added.
    pub async fn reviewable(&self, id: &GameId) -> super::Result<Arc<Game>> {
        match self.games.game(id).await? {
            game if !game.is_settled() => Err(Refusal::ReviewTooEarly.into()),
            game if game.seating() != Seating::Two => Err(Refusal::ReviewNeedsTwo.into()),
            game => Ok(game),
        }
    }

    /// `None` if nobody has asked for it.
    pub async fn review(&self, id: &GameId) -> store::Result<Option<Stage>> {
        // A review is stored before it stops running, so looking in this order cannot miss it.
        if let Some(progress) = self.reviews.running().get(id) {
            return Ok(Some(Stage::Running(*progress)));
        }
        Ok(self.store.review(id).await?.map(Stage::Made))
    }

    /// Whether a game's review would cost next to nothing, since it was judged as it was played.
    pub fn is_review_ready(&self, game: &Game) -> bool {
        self.reviews.prejudged.is_nearly_done(game)
    }

    /// Starts on a reviewable game, unless that is under way. The work counts as `owner`'s share.
    pub async fn start_review<E: From<Error>>(
        &self,
        game: &Arc<Game>,
        asker: Option<&PlayerId>,
        owner: String,
        may_start: impl FnOnce() -> Result<(), E>,
    ) -> Result<Stage, E> {
        if !review::is_short_enough(game.play()) {
            return Err(Error::from(Refusal::ReviewTooLong {
                moves: review::MOST_TURNS / 2,
            })
            .into());
        }
        may_start()?;
        self.check_not_copied(game, asker)
            .await
            .map_err(|refusal| Error::from(Failed::Refused(refusal)))?;
        Ok(Stage::Running(self.reviews.start(game, owner)))
    }

    /// Any game may pass through the opening of one of the asker's own, so only a copy's end is
    /// held against those.
    async fn check_not_copied(
        &self,
        game: &Game,
        asker: Option<&PlayerId>,
    ) -> Result<(), game::Refusal> {
        if game.may_be_a_copy() {
            let positions: Vec<_> = review::moments(game.play())
                .into_iter()
                .map(|moment| moment.position)
                .collect();
            self.games.check_not_in_play(&positions, None).await?;
            self.games
                .check_not_in_play(&[*game.play().position()], asker)
                .await?;
        }
        Ok(())
    }
}

#[derive(Clone)]
pub struct Reviews {
    store: Store,
    thinkers: Thinkers,
    running: Arc<Mutex<HashMap<GameId, ReviewProgress>>>,
    pub(super) prejudged: Prejudged,
}

impl Reviews {
    pub fn new(store: Store, thinkers: Thinkers) -> Self {
        Self {
            store,
            thinkers,
            running: Arc::default(),
            prejudged: Prejudged::default(),
        }
    }

    fn start(&self, game: &Arc<Game>, owner: String) -> ReviewProgress {
        let begin = || {
            let reviews = self.clone();
            let own = Arc::clone(game);
            tokio::spawn(async move {
                if let Err(error) = reviews.make(&own, &owner).await {
                    tracing::error!(error, "a review failed");
                }
                reviews.running().remove(&own.id);
            });
            ReviewProgress {
                done: 0,
                total: game.play().turns().len(),
            }
        };
        *self.running().entry(game.id.clone()).or_insert_with(begin)
    }

    async fn make(&self, game: &Game, owner: &str) -> Result<(), String> {
        let moments = review::moments(game.play());
        let mut answers = stream::iter(0..moments.len())
            .map(|turn| self.judge(&game.id, turn, &moments[turn], owner))
            .buffered(AT_ONCE);
        let mut verdicts = Vec::new();
        while let Some(verdict) = answers.next().await {
            verdicts.push(verdict?);
            self.running().insert(
                game.id.clone(),
                ReviewProgress {
                    done: verdicts.len(),
                    total: moments.len(),
                },
            );
        }
        let review = Review::new(game.play().start().turn(), verdicts);
        let lessons = practice::lessons_of(game, &review);
        self.store
            .add_review(&game.id, engine::VERSION, &review, &lessons)
            .await
            .map_err(|error| error.to_string())
    }

    /// `None` for a pass.
    async fn judge(
        &self,
        id: &GameId,
        turn: usize,
        moment: &Moment,
        owner: &str,
    ) -> Result<Option<Verdict>, String> {
        let Some(made) = &moment.made else {
            return Ok(None);
        };
        if let Some(verdict) = self.prejudged.verdict(id, turn, moment) {
            return Ok(Some(verdict));
        }
        let verdict =
            think::judge(&moment.position, made, |task| self.ask(moment, task, owner)).await;
        Ok(Some(verdict.ok_or("the engine could not weigh a move")?))
    }

    /// A job that fails gets a second chance.
    async fn ask(&self, moment: &Moment, task: Task, owner: &str) -> Answer {
        let job = Job::about(moment, task);
        match self.thinkers.submit(owner, job.clone()).answer().await {
            Some(answer) => answer,
            None => self
                .thinkers
                .submit(owner, job)
                .answer()
                .await
                .unwrap_or_default(),
        }
    }

    fn running(&self) -> MutexGuard<'_, HashMap<GameId, ReviewProgress>> {
        self.running.lock().expect("nothing panics under the lock")
    }
}
