//! The one way that games reach the disk: whatever is waiting goes into one transaction.
//!
//! If that fails while the database works, one change is to blame, so each is tried again alone.
//! What nobody is waiting for goes in a few at a time, so that a move is never behind much of it.

use super::{
    Error, Result, Store, circumstances, endings, game_writes, meetings, notices, pairings, results,
};
use crate::game::{Consequence, Date, Event, Game, Occasion, PlayerId, Status, Uptime};
use crate::metrics::METRICS;
use sqlx::{SqliteConnection, SqliteExecutor, SqlitePool};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};

const LARGEST_BATCH: usize = 512;
const MOST_IN_BACKGROUND: usize = 16;
/// Syncing costs the same for one move as for many, so a busy server lets this much time's worth
/// gather.
const GATHERING: Duration = Duration::from_millis(6);

/// Events, with the game that they lead to.
pub struct Change {
    pub game: Game,
    pub events: Vec<Event>,
    pub consequences: Vec<Consequence>,
    /// For those who are not looking.
    pub notices: Vec<(PlayerId, Occasion)>,
    /// The events' time, and the date for any ratings.
    pub at: Uptime,
    pub date: Date,
    pub memory: Memory,
}

/// Whether the game is in memory, against what the store has noted. A restart wakes those that are
/// noted as being there.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Stays,
    Enters,
    Leaves,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// Someone is waiting for it.
    Foreground,
    Background,
}

type Waiting = (Vec<Change>, oneshot::Sender<Result<Vec<Game>>>);

#[derive(Clone)]
pub(super) struct Queues {
    foreground: mpsc::UnboundedSender<Waiting>,
    background: mpsc::UnboundedSender<Waiting>,
}

impl Store {
    /// Writes all of the changes or none. Returns their games, with any new ratings, once they are
    /// on disk.
    pub async fn commit(&self, changes: Vec<Change>, priority: Priority) -> Result<Vec<Game>> {
        let (reply, done) = oneshot::channel();
        let queue = match priority {
            Priority::Foreground => &self.commits.foreground,
            Priority::Background => &self.commits.background,
        };
        queue.send((changes, reply)).map_err(Error::of)?;
        done.await.map_err(Error::of)?
    }
}

/// Waits until there is a batch. Returns false once the store is gone.
async fn gather(
    batch: &mut Vec<Waiting>,
    foreground: &mut mpsc::UnboundedReceiver<Waiting>,
    background: &mut mpsc::UnboundedReceiver<Waiting>,
) -> bool {
    tokio::select! {
        biased;
        _ = foreground.recv_many(batch, LARGEST_BATCH) => {}
        first = background.recv() => batch.extend(first),
    }
    batch.extend(std::iter::from_fn(|| background.try_recv().ok()).take(MOST_IN_BACKGROUND));
    !batch.is_empty()
}

pub(super) fn spawn(writer: SqlitePool) -> Queues {
    let (foreground, mut queue) = mpsc::unbounded_channel();
    let (background, mut background_queue) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut batch: Vec<Waiting> = Vec::new();
        while gather(&mut batch, &mut queue, &mut background_queue).await {
            let started = Instant::now();
            let is_busy = batch.len() > 1;
            let written = write(
                &writer,
                batch.iter_mut().flat_map(|(changes, _)| changes).collect(),
            )
            .await;
            METRICS
                .commit_seconds
                .observe(started.elapsed().as_secs_f64());
            for (mut changes, reply) in batch.drain(..) {
                let written = match &written {
                    Err(error) if is_busy && !error.is_outage => {
                        write(&writer, changes.iter_mut().collect()).await
                    }
                    written => written.clone(),
                };
                let _ = reply.send(
                    written.map(|()| changes.into_iter().map(|change| change.game).collect()),
                );
            }
            if is_busy && queue.len() < LARGEST_BATCH {
                tokio::time::sleep_until((started + GATHERING).into()).await;
            }
        }
    });
    Queues {
        foreground,
        background,
    }
}

impl Change {
    /// A new game, with any events that have made it what it is.
    pub fn opening(game: &Game, events: Vec<Event>) -> Self {
        let at = game.opened_at;
        let date = game.created_at;
        let game = game.after(&events, at);
        let mut consequences = vec![Consequence::Opened];
        // A device may have played all of it.
        if game.status() == Status::Over && !game.table.settings.is_import() {
            consequences.push(Consequence::Ended);
        }
        Self {
            game,
            events,
            consequences,
            notices: Vec::new(),
            at,
            date,
            memory: Memory::Enters,
        }
    }

    /// A game's leaving memory, which notes how it stands and when it has to be woken.
    pub fn sleep(game: Game, at: Uptime) -> Self {
        let (events, consequences, notices) = Default::default();
        Self {
            game,
            events,
            consequences,
            notices,
            at,
            date: Date::default(),
            memory: Memory::Leaves,
        }
    }

    /// Whether appending to the log is all there is to do, as it is for nearly every move.
    fn is_plain(&self) -> bool {
        matches!(self.consequences[..], [Consequence::TurnPassed { .. }])
            && self.memory == Memory::Stays
            && self.notices.is_empty()
    }

    /// The events that go into the log, with their numbers there.
    fn logged(&self) -> impl Iterator<Item = (u32, &Event)> {
        let logged = || self.events.iter().filter(|event| event.is_logged());
        let first = self.game.logged() - logged().count() as u32;
        (first..).zip(logged())
    }
}

async fn write(writer: &SqlitePool, changes: Vec<&mut Change>) -> Result<()> {
    let (plain, others): (Vec<_>, Vec<_>) =
        changes.into_iter().partition(|change| change.is_plain());
    if others.is_empty() {
        return append_to_logs(writer, &plain).await;
    }
    let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
    for change in others {
        write_consequences(&mut transaction, change).await?;
        append_to_log(&mut transaction, change).await?;
    }
    append_to_logs(&mut *transaction, &plain).await?;
    Ok(transaction.commit().await?)
}

/// One statement for a few events of each of many games.
async fn append_to_logs(db: impl SqliteExecutor<'_>, changes: &[&mut Change]) -> Result<()> {
    let mut rows = Vec::new();
    for change in changes {
        rows.extend(
            change
                .logged()
                .map(|(number, event)| (&change.game.id.0, number, change.at, event)),
        );
    }
    let append = sqlx::query(
        "INSERT INTO events SELECT games.key, value ->> 1, value ->> 2, value -> 3
         FROM json_each(?) CROSS JOIN games ON games.id = value ->> 0",
    );
    append
        .bind(serde_json::to_string(&rows).map_err(Error::of)?)
        .execute(db)
        .await?;
    Ok(())
}

/// One statement for any number of one game's events. An import has thousands, and everyone's moves
/// wait behind them, so each is handed over as finished text, which SQLite does not have to parse.
async fn append_to_log(db: &mut SqliteConnection, change: &Change) -> Result<()> {
    let Some((first, _)) = change.logged().next() else {
        return Ok(());
    };
    let bodies: serde_json::Result<Vec<_>> = change
        .logged()
        .map(|(_, event)| serde_json::to_string(event))
        .collect();
    let bodies = bodies
        .and_then(|bodies| serde_json::to_string(&bodies))
        .map_err(Error::of)?;
    let append = sqlx::query(
        "INSERT INTO events SELECT games.key, ? + event.key, ?, event.value
         FROM games CROSS JOIN json_each(?) AS event WHERE games.id = ?",
    );
    append
        .bind(first)
        .bind(change.at)
        .bind(bodies)
        .bind(&change.game.id.0)
        .execute(db)
        .await?;
    Ok(())
}

async fn write_consequences(db: &mut SqliteConnection, change: &mut Change) -> Result<()> {
    let Change {
        game,
        events,
        consequences,
        notices,
        at,
        date,
        memory,
    } = change;
    if *memory == Memory::Leaves {
        return game_writes::put_to_sleep(db, game, *at).await;
    }
    game_writes::check_seats(db, game, consequences).await?;
    circumstances::renew(db, game, consequences).await?;
    for notice in notices {
        notices::queue(db, &game.id, notice, *at).await?;
    }
    for consequence in consequences.iter() {
        match *consequence {
            Consequence::Opened => game_writes::insert(db, game).await?,
            Consequence::SeatChanged(seat) => game_writes::set_seat(db, game, seat).await?,
            Consequence::LookChanged(seat) => game_writes::set_look(db, game, seat).await?,
            Consequence::RatingsDue(pool) => {
                game.rated = results::rate(db, game, pool, *date).await?
            }
            Consequence::Ended => {
                results::score(db, game).await?;
                endings::announce(db, game, *date).await?;
                if game.table.settings.is_tournament() {
                    pairings::note_result(db, game, events, *at).await?;
                }
            }
            _ => {}
        }
    }
    let key = game_writes::summarise(db, game).await?;
    let changes_meetings = |consequence: &Consequence| match consequence {
        Consequence::SeatChanged(_) => true,
        Consequence::Opened | Consequence::Ended => game.players().len() > 1,
        _ => false,
    };
    if consequences.iter().any(changes_meetings) {
        meetings::note(db, game, key).await?;
    }
    Ok(())
}
