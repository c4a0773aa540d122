//! How far a player has come with the lessons, the puzzles and their own mistakes, and what they
//! should do next.

use super::{Drill, LocalTime, Site};
use crate::game::{GameId, PlayerId};
use crate::learn::lessons::{BASICS, NEXT_STEPS};
use crate::learn::puzzles::Kind;
use crate::learn::{Name, puzzles};
use crate::protocol::Daily;
use crate::rating::Outcome;
use crate::store::{Filter, Learner, Practice, Result};
use crate::system_time::now;
use std::hash::{DefaultHasher, Hash, Hasher};

pub struct Curriculum {
    pub learner: Learner,
    pub practice: Practice,
    pub drill: Option<Drill>,
    pub today: Daily,
    pub next: NextStep,
}

pub enum NextStep {
    Drill,
    /// A turn of one of the player's own games.
    Mistake(GameId, u32),
    Lesson(usize),
    DailyPuzzle,
    Puzzle(&'static puzzles::Puzzle),
}

impl Site {
    pub async fn curriculum(
        &self,
        player: Option<&PlayerId>,
        time: LocalTime,
    ) -> Result<Curriculum> {
        let learner = self.store.learner(player, now()).await?;
        let practice = self.practice(player).await?;
        let today = self.daily(player, time).await?;
        let drill = self.drill(player).await?;
        let next = if drill.as_ref().is_some_and(|drill| !drill.is_done) {
            NextStep::Drill
        } else if today.streak > 0 && today.tries == 0 {
            NextStep::DailyPuzzle
        } else if let Some((game, turn)) = practice.next.clone() {
            NextStep::Mistake(game, turn)
        } else if let Some(lesson) = self.next_lesson(player, &learner).await? {
            NextStep::Lesson(lesson)
        } else if today.tries == 0 {
            NextStep::DailyPuzzle
        } else {
            NextStep::Puzzle(self.suited_puzzle(player, &learner, None))
        };
        Ok(Curriculum {
            learner,
            practice,
            drill,
            today,
            next,
        })
    }

    pub async fn daily(&self, player: Option<&PlayerId>, time: LocalTime) -> Result<Daily> {
        self.store.daily(player, time.day()).await
    }

    /// Of any kind, unless one is given.
    pub async fn next_puzzle(
        &self,
        player: Option<&PlayerId>,
        kind: Option<Kind>,
    ) -> Result<&'static puzzles::Puzzle> {
        Ok(self.suited_puzzle(player, &self.store.learner(player, now()).await?, kind))
    }

    /// It stays the same until it has been tried.
    fn suited_puzzle(
        &self,
        player: Option<&PlayerId>,
        learner: &Learner,
        kind: Option<Kind>,
    ) -> &'static puzzles::Puzzle {
        let mut hasher = DefaultHasher::new();
        (player, learner.rating.games).hash(&mut hasher);
        let luck = self.seed.unwrap_or(hasher.finish()) as usize;
        puzzles::suited(
            learner.rating.rating.rating,
            kind,
            |puzzle| learner.has_tried(Name::Puzzle(puzzle.number)),
            luck,
        )
    }

    /// The basics are for those who have begun them, or have never won.
    async fn next_lesson(
        &self,
        player: Option<&PlayerId>,
        learner: &Learner,
    ) -> Result<Option<usize>> {
        let is_open = |&number: &usize| learner.best(Name::Lesson(number)).is_none();
        let is_beginner = !is_open(BASICS.start()) || !self.has_won(player).await?;
        Ok(BASICS
            .filter(|_| is_beginner)
            .chain(NEXT_STEPS)
            .find(is_open))
    }

    async fn has_won(&self, player: Option<&PlayerId>) -> Result<bool> {
        let Some(player) = player else {
            return Ok(false);
        };
        let wins = Filter {
            result: Some(Outcome::Win),
            with_unlisted: true,
            ..Filter::default()
        };
        Ok(!self.store.history(player, &wins).await?.entries.is_empty())
    }
}
