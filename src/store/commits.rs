//! The one way that games reach the disk: whatever is waiting goes into one transaction.

use super::{Error, Result, Store, games, ratings};
use crate::game::{Event, Game, Status, Timestamp};
use crate::metrics::METRICS;
use sqlx::{SqliteConnection, SqlitePool};
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};

const LARGEST_BATCH: usize = 512;
/// Syncing costs the same for one move as for many, so a busy server lets this much time's worth gather.
const GATHERING: Duration = Duration::from_millis(6);

/// Events, with the game before and after them.
pub struct Change {
    /// `None` for a new game.
    pub before: Option<Arc<Game>>,
    pub after: Game,
    pub events: Vec<Event>,
    pub at: Timestamp,
    /// The game is stored as asleep, so a restart would not look at it.
    pub wakes: bool,
}

pub(super) type Waiting = (Change, oneshot::Sender<Result<Game>>);

impl Store {
    /// Returns the game, with any rating changes, once all of it is on disk.
    pub async fn commit(&self, change: Change) -> Result<Game> {
        let (reply, done) = oneshot::channel();
        self.commits.send((change, reply)).map_err(Error::of)?;
        done.await.map_err(Error::of)?
    }
}

pub(super) fn spawn(writer: SqlitePool) -> mpsc::UnboundedSender<Waiting> {
    let (sender, mut queue) = mpsc::unbounded_channel();
    tokio::spawn(async move {
        let mut batch: Vec<Waiting> = Vec::new();
        while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
            let (started, is_busy) = (Instant::now(), batch.len() > 1);
            let (mut changes, replies): (Vec<_>, Vec<_>) = batch.drain(..).unzip();
            let written = write(&writer, &mut changes).await;
            METRICS.commit_seconds.observe(started.elapsed().as_secs_f64());
            for (change, reply) in changes.into_iter().zip(replies) {
                let _ = reply.send(written.clone().map(|()| change.after));
            }
            if is_busy && queue.len() < LARGEST_BATCH {
                tokio::time::sleep_until((started + GATHERING).into()).await;
            }
        }
    });
    sender
}

impl Change {
    /// Whether appending to the log is all there is to do, as it is for nearly every move.
    fn is_plain(&self) -> bool {
        let plain = matches!(self.events[..], [Event::Moved { .. }]) && self.after.status() == Status::Playing;
        plain && self.before.is_some() && !self.wakes
    }

    fn log_rows(&self) -> impl Iterator<Item = (&str, u32, Timestamp, &Event)> {
        let first = self.before.as_ref().map_or(0, |before| before.logged());
        let logged = self.events.iter().filter(|event| !matches!(event, Event::Seated { .. }));
        (first..).zip(logged).map(|(number, event)| (self.after.id.0.as_str(), number, self.at, event))
    }
}

async fn write(writer: &SqlitePool, changes: &mut [Change]) -> Result<()> {
    let rows =
        serde_json::to_string(&changes.iter().flat_map(Change::log_rows).collect::<Vec<_>>()).map_err(Error::of)?;
    let append = sqlx::query(
        "INSERT INTO events SELECT games.key, value ->> 1, value ->> 2, value -> 3
         FROM json_each(?) CROSS JOIN games ON games.id = value ->> 0",
    )
    .bind(rows);
    if changes.iter().all(Change::is_plain) {
        append.execute(writer).await?;
        return Ok(());
    }
    let mut transaction = writer.begin_with("BEGIN IMMEDIATE").await?;
    for change in changes.iter_mut().filter(|change| !change.is_plain()) {
        write_consequences(&mut transaction, change).await?;
    }
    append.execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

async fn write_consequences(db: &mut SqliteConnection, change: &mut Change) -> Result<()> {
    let Change { before, after, events, at, .. } = change;
    let Some(before) = before else { return games::insert(db, after).await };
    for event in events {
        match event {
            Event::Seated { seat, holder } => {
                let key = games::key(db, &after.id).await?;
                games::set_seat(db, key, *seat, holder).await?;
            }
            Event::Rematched { game } => {
                games::insert(db, &after.rematch_as(game.clone(), crate::engine::VERSION, *at)).await?
            }
            _ => {}
        }
    }
    let key = games::summarise(db, after).await?;
    if let Some(pool) = after.due().filter(|_| before.status() != Status::Over && before.due().is_none()) {
        after.rated = ratings::rate(db, key, after, pool, *at).await?;
    }
    if before.status() != Status::Over && after.status() == Status::Over {
        ratings::score(db, after).await?;
    }
    Ok(())
}
