//! Judging games against the computer while they are played, so that their reviews are ready when
//! they end. The verdicts stay in memory, and only a review of the finished game reads them.

use super::Site;
use crate::game::{Game, GameId, Status};
use crate::metrics::METRICS;
use crate::review::{self, Moment, Verdict};
use crate::rules::Seating;
use crate::think::{self, Answer, Job, Task};
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

/// With more games than this in memory the server is not idle, and forgets what it has judged.
const MOST_AWAKE: i64 = 200;
/// So many games in play are followed at a time.
const MOST_GAMES: usize = 32;
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);
/// A review that lacks no more verdicts than this is as good as made.
const FEW_MOVES: usize = 8;
/// All of this work together gets one share of the engine.
const OWNER: &str = "idle";

/// A game's verdicts by turn, each with what it was made for, as an undo may change that.
type Judged = HashMap<usize, (Moment, Verdict)>;

#[derive(Clone, Default)]
pub struct Prejudged(Arc<Mutex<HashMap<GameId, Judged>>>);

impl Prejudged {
    fn games(&self) -> MutexGuard<'_, HashMap<GameId, Judged>> {
        self.0.lock().expect("nothing panics under the lock")
    }

    pub fn verdict(&self, id: &GameId, turn: usize, moment: &Moment) -> Option<Verdict> {
        let games = self.games();
        let (judged, verdict) = games.get(id)?.get(&turn)?;
        (judged == moment).then(|| verdict.clone())
    }

    /// The moves that have no verdict yet, with their turns.
    fn lacking(&self, game: &Game) -> Vec<(usize, Moment)> {
        let moments = review::moments(game.play()).into_iter().enumerate();
        let games = self.games();
        let judged = |turn| Some(&games.get(&game.id)?.get(&turn)?.0);
        moments
            .filter(|(turn, moment)| moment.made.is_some() && judged(*turn) != Some(moment))
            .collect()
    }

    pub fn is_nearly_done(&self, game: &Game) -> bool {
        let is_followed = self.games().contains_key(&game.id);
        is_followed && self.lacking(game).len() <= FEW_MOVES
    }

    /// Forgets the games that have left memory, takes up new ones while there is room, and gives
    /// those that are in play.
    fn follow(&self, mut awake: Vec<Arc<Game>>) -> Vec<Arc<Game>> {
        let mut games = self.games();
        games.retain(|id, _| awake.iter().any(|game| game.id == *id));
        awake.retain(|game| is_worth_judging(game));
        awake.sort_by_key(|game| !games.contains_key(&game.id));
        awake.truncate(MOST_GAMES);
        for game in &awake {
            games.entry(game.id.clone()).or_default();
        }
        awake
    }
}

fn is_worth_judging(game: &Game) -> bool {
    game.status() == Status::Playing
        && !game.is_settled()
        && game.seating() == Seating::Two
        && game.table.people() == 1
        && review::is_short_enough(game.play())
}

fn is_engine_idle() -> bool {
    METRICS.engine_queue.get() == 0
}

impl Site {
    /// For as long as the server runs, one job at a time, and a move of each game in turn.
    pub async fn keep_prejudging(&self) {
        loop {
            let is_busy = METRICS.games.get() > MOST_AWAKE;
            let awake = if is_busy {
                Vec::new()
            } else {
                self.games.all_in_memory()
            };
            let mut has_judged = false;
            for game in self.reviews.prejudged.follow(awake) {
                has_judged |= is_engine_idle() && self.prejudge(&game).await.is_some();
            }
            if !has_judged {
                tokio::time::sleep(BETWEEN_LOOKS).await;
            }
        }
    }

    /// Judges a game's first move that lacks a verdict. It gives up as soon as the engine is wanted.
    async fn prejudge(&self, game: &Game) -> Option<()> {
        let prejudged = &self.reviews.prejudged;
        let (turn, moment) = prejudged.lacking(game).into_iter().next()?;
        let has_given_up = AtomicBool::new(false);
        let ask = |task| self.ask_if_idle(&moment, task, &has_given_up);
        let verdict = think::judge(&moment.position, moment.made.as_ref()?, ask).await;
        let verdict = verdict.filter(|_| !has_given_up.load(Ordering::Relaxed))?;
        prejudged
            .games()
            .get_mut(&game.id)?
            .insert(turn, (moment, verdict));
        METRICS.prejudged_moves.inc();
        Some(())
    }

    async fn ask_if_idle(&self, moment: &Moment, task: Task, has_given_up: &AtomicBool) -> Answer {
        // The job before this one may still be counted.
        let is_wanted = METRICS.engine_queue.get() > 1 || has_given_up.load(Ordering::Relaxed);
        let answer = match is_wanted {
            true => None,
            false => {
                self.thinkers
                    .submit(OWNER, Job::about(moment, task))
                    .answer()
                    .await
            }
        };
        has_given_up.fetch_or(answer.is_none(), Ordering::Relaxed);
        answer.unwrap_or_default()
    }
}
