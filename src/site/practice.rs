//! A player's key moves, which come back until the player has found a good move three times.

use super::{Refusal, Result, Site};
use crate::game::{DAY, Game, GameId, MINUTE, PlayerId};
use crate::review::{self, Course, Review, Story, Verdict};
use crate::rules::Move;
use crate::store::{self, KeyMove, Mistake, Practice, ReviewNotes};
use crate::system_time::now;
use crate::think::{Job, Task};

/// A shorter game says nothing of a player's accuracy.
const FEWEST_MOVES: usize = 10;
/// How long a mistake rests after each good answer in a row. One more mends it.
const RESTS: [i64; 2] = [DAY, 7 * DAY];
/// For so long after a try, the next mistake has another answer.
const FRESH_IN_MIND: i64 = 10 * MINUTE;

/// What each player keeps from a review. Two at one screen keep nothing, since nobody knows whose
/// moves were whose.
pub(super) fn lessons_of(game: &Game, review: &Review) -> Vec<ReviewNotes> {
    let course = Course::new(game.play(), &review.moves);
    let key_move = |turn: usize| {
        let best = &review.moves[turn].best;
        KeyMove {
            turn,
            answer: format!("{}-{}", best[0], best[best.len() - 1]),
            habit: course.habit(turn),
        }
    };
    let notes = |player: &PlayerId| {
        let [seat] = game.seats_of(Some(player))[..] else {
            return None;
        };
        let story = Story::of(seat.index(), &course);
        Some(ReviewNotes {
            player: player.clone(),
            accuracy: (game.moves_of(seat) >= FEWEST_MOVES)
                .then_some(review.accuracy[seat.index()]),
            key_moves: story.key_moves.into_iter().map(key_move).collect(),
            habits: review::habits(seat.index(), &course).collect(),
        })
    };
    game.players().into_iter().filter_map(notes).collect()
}

impl Site {
    /// Gives the players of one review of an earlier release what they keep from it. Returns false
    /// if none is left.
    pub(super) async fn note_an_old_review(&self) -> store::Result<bool> {
        let Some(id) = self.store.unnoted_review().await? else {
            return Ok(false);
        };
        let notes = match self.lessons_from_store(&id).await {
            Err(error) if error.is_outage => return Err(error),
            // A damaged game must not hold up the rest.
            notes => notes.unwrap_or_default(),
        };
        self.store.note_review(&id, &notes).await?;
        Ok(true)
    }

    async fn lessons_from_store(&self, id: &GameId) -> store::Result<Vec<ReviewNotes>> {
        let both = self.store.game(id).await?.zip(self.store.review(id).await?);
        Ok(both.map_or_else(Vec::new, |(game, review)| lessons_of(&game, &review)))
    }

    pub async fn practice(&self, player: Option<&PlayerId>) -> store::Result<Practice> {
        match player {
            Some(player) => {
                self.store
                    .practice(player, now(), now() - FRESH_IN_MIND)
                    .await
            }
            None => Ok(Practice::default()),
        }
    }

    /// The verdict on a move, for someone who is waiting. The work counts as `owner`'s share.
    pub async fn weigh(&self, job: Job, made: &Move, owner: &str) -> Option<Verdict> {
        let position = job.position;
        let task = Task::Weigh([made.from(), made.to()]);
        let lines = self
            .thinkers
            .submit(owner, Job { task, ..job })
            .answer()
            .await?;
        Verdict::new(&position, made, &lines)
    }

    /// The position before one of the player's mistakes, as a job to weigh a move in.
    pub async fn mistake(&self, player: &PlayerId, mistake: &Mistake) -> Result<Job> {
        self.store
            .mistake(player, mistake)
            .await?
            .ok_or(Refusal::NoSuchMistake)?;
        let (id, turn) = mistake;
        let moments = review::moments(self.games.game(id).await?.play());
        let moment = moments.get(*turn as usize).ok_or(Refusal::NoSuchMistake)?;
        Ok(Job::about(moment, Task::Analyse))
    }

    /// A sound move sends the mistake to rest, unless it is resting already. Any other, or none,
    /// sends it to the back of the queue. Returns the days until it comes back, if it does.
    pub async fn note_practice(
        &self,
        player: &PlayerId,
        mistake: &Mistake,
        tried: Option<&Verdict>,
    ) -> Result<Option<i64>> {
        let standing = self.store.mistake(player, mistake).await?;
        let (successes, due_at) = standing.ok_or(Refusal::NoSuchMistake)?;
        let now = now();
        let (successes, due_at) = match tried.is_some_and(|verdict| !verdict.is_error()) {
            false => (0, Some(now)),
            true if due_at > now => (successes, Some(due_at)),
            true => (
                successes + 1,
                RESTS.get(successes as usize).map(|&rest| now + rest),
            ),
        };
        self.store
            .note_practice(player, mistake, successes, due_at, now)
            .await?;
        Ok(due_at.map(|at| (at.0 - now.0 + DAY - 1) / DAY))
    }
}
