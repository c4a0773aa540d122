//! A game's rows: written at its start, kept in step with its events, and read back.

use super::{Error, Result, Store, names};
use crate::chores;
use crate::game::{
    Computer, Event, Game, GameId, Holder, NewRating, Person, PlayerId, Settings, Status, Table, Timestamp,
};
use crate::rating::ESTABLISHED;
use crate::rules::{Position, Seat, Seating};
use sqlx::{FromRow, SqliteConnection};

/// A log of more bytes than this takes over a millisecond to replay.
const LONG_LOG: usize = 16 * 1024;

#[derive(FromRow)]
struct GameRow {
    key: i64,
    created_at: Timestamp,
    opened_at: Option<Timestamp>,
    rules: String,
    start_cells: String,
    start_turn: u8,
    clock: Option<String>,
    wants_rating: bool,
    listed: bool,
    public: bool,
    host: u8,
    invite: Option<String>,
    imported: bool,
    waived: bool,
    /// JSON, so that one statement reads the whole game as of one moment.
    seats: String,
    events: String,
}

#[derive(serde::Deserialize)]
struct SeatRow {
    player: Option<PlayerId>,
    name: Option<String>,
    generated_name: Option<String>,
    is_deleted: u8,
    level: Option<crate::rating::Level>,
    version: Option<u32>,
    rating: Option<f64>,
    deviation: Option<f64>,
    change: Option<f64>,
}

impl SeatRow {
    fn new_rating(&self) -> Option<NewRating> {
        Some(NewRating { rating: self.rating?, change: self.change?, is_provisional: self.deviation? > ESTABLISHED })
    }

    fn holder(&self, is_imported: bool) -> Holder {
        match (self.player.clone(), self.name.clone(), self.level) {
            (Some(id), Some(name), _) => {
                Holder::Person(Person { id, name: names::from_columns(name, self.generated_name.clone()) })
            }
            (_, _, Some(level)) => Holder::Computer(Computer {
                level,
                version: self.version.unwrap_or(0),
                rating: self.rating.unwrap_or(0.0),
            }),
            (_, name, _) if is_imported => Holder::Recorded(name),
            _ if self.is_deleted != 0 => Holder::Deleted,
            _ => Holder::Open,
        }
    }
}

impl GameRow {
    fn replay(self, id: &GameId) -> std::result::Result<Game, Box<dyn std::error::Error>> {
        let seats: Vec<SeatRow> = serde_json::from_str(&self.seats)?;
        let seating = Seating::new(seats.len()).ok_or("it has a strange number of seats")?;
        let settings = Settings {
            start: Position::from_cells(seating, self.rules.parse()?, &self.start_cells, self.start_turn.into())?,
            clock: self.clock.map(|clock| clock.parse()).transpose().map_err(|_| "its clock is none")?,
            wants_rating: self.wants_rating,
            listed: self.listed,
            public: self.public,
            host: seating.seat(self.host.into()).unwrap_or(Seat::FIRST),
            invite: self.invite,
            imported: self.imported,
        };
        let holders = seats.iter().map(|seat| seat.holder(self.imported)).collect();
        let opened_at = self.opened_at.unwrap_or(self.created_at);
        let mut game = Game::new(id.clone(), Table { settings, holders }, self.created_at, opened_at)
            .map_err(|_| "its start is won")?;
        for (at, event) in serde_json::from_str::<Vec<(Timestamp, Event)>>(&self.events)? {
            game.apply(&event, at)?;
        }
        game.rated.waived = self.waived;
        game.rated.seats.iter_mut().zip(seats).for_each(|(rated, seat)| *rated = seat.new_rating());
        Ok(game)
    }
}

impl Store {
    pub async fn game(&self, id: &GameId) -> Result<Option<Game>> {
        let row: Option<GameRow> = sqlx::query_as(
            "SELECT *,
                 (SELECT json_group_array(json_object(
                      'player', player, 'name', coalesce(players.name, seats.name), 'level', level,
                      'generated_name', generated_name, 'is_deleted', is_deleted,
                      'version', engine_version, 'rating', rating, 'deviation', deviation, 'change', rating_change
                  ) ORDER BY seat) FROM seats LEFT JOIN players ON players.id = player WHERE game = key) AS seats,
                 (SELECT '[' || coalesce(group_concat('[' || at || ',' || body || ']', ',' ORDER BY number), '') || ']'
                  FROM events WHERE game = key) AS events
             FROM games WHERE id = ?",
        )
        .bind(&id.0)
        .fetch_optional(&self.readers)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let (key, id, is_long) = (row.key, id.clone(), row.events.len() > LONG_LOG);
        let replay = move || {
            row.replay(&id).map_err(|cause| Error::of(format_args!("the game in row {key} is damaged: {cause}")))
        };
        Ok(Some(if is_long { chores::run("replays", replay).await } else { replay() }?))
    }

    /// Notes when a game that is leaving memory has to be woken.
    pub async fn set_due(&self, id: &GameId, due_at: Option<Timestamp>) -> Result<()> {
        let update = sqlx::query("UPDATE games SET due_at = ?1 WHERE id = ?2 AND due_at IS NOT ?1");
        update.bind(due_at).bind(&id.0).execute(&self.writer).await?;
        Ok(())
    }

    /// The sleeping games that have to be woken by this time.
    pub async fn due_by(&self, time: Timestamp) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar("SELECT id FROM games WHERE due_at > 0 AND due_at <= ?");
        Ok(select.bind(time).fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }

    /// The games that are noted as being in memory.
    pub async fn left_awake(&self) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar("SELECT id FROM games WHERE due_at = 0");
        Ok(select.fetch_all(&self.readers).await?.into_iter().map(GameId).collect())
    }
}

/// Writes a new game, all but its events.
pub(super) async fn insert(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let settings = &game.settings;
    sqlx::query(
        "INSERT INTO games (id, created_at, opened_at, rules, start_cells, start_turn, clock, wants_rating, listed, public,
                            host, invite, imported, status)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')",
    )
    .bind(&game.id.0)
    .bind(game.created_at)
    .bind(game.opened_at)
    .bind(settings.start.rules().to_string())
    .bind(settings.start.cells())
    .bind(settings.start.turn().index() as i64)
    .bind(settings.clock.map(|clock| clock.code()))
    .bind(settings.wants_rating)
    .bind(settings.listed)
    .bind(settings.public)
    .bind(settings.host.index() as i64)
    .bind(&settings.invite)
    .bind(settings.imported)
    .execute(&mut *db)
    .await?;
    for seat in game.seating().seats() {
        set_seat(db, game, seat).await?;
    }
    Ok(())
}

pub(super) async fn set_seat(db: &mut SqliteConnection, game: &Game, seat: Seat) -> Result<()> {
    let (key, holder) = (key(db, &game.id).await?, game.holder(seat));
    sqlx::query(
        "DELETE FROM histories WHERE (player, game) IN (SELECT player, game FROM seats WHERE game = ? AND seat = ?)",
    )
    .bind(key)
    .bind(seat.index() as i64)
    .execute(&mut *db)
    .await?;
    let computer = if let Holder::Computer(computer) = holder { Some(computer) } else { None };
    let player = holder.player().map(|player| &player.0);
    sqlx::query(
        "REPLACE INTO seats (game, seat, player, level, engine_version, rating, name) VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(key)
    .bind(seat.index() as i64)
    .bind(player)
    .bind(computer.map(|computer| computer.level.number()))
    .bind(computer.map(|computer| computer.version))
    .bind(computer.map(|computer| computer.rating))
    .bind(if let Holder::Recorded(name) = holder { name.as_ref() } else { None })
    .execute(&mut *db)
    .await?;
    sqlx::query("UPDATE players SET has_played = TRUE WHERE id = ? AND NOT has_played")
        .bind(player)
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn key(db: &mut SqliteConnection, id: &GameId) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT key FROM games WHERE id = ?").bind(&id.0).fetch_one(db).await?)
}

/// Brings the columns that lists are searched by in step with the game, and marks it awake unless it is over.
pub(super) async fn summarise(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let is_over = game.status() == Status::Over;
    let key: i64 = sqlx::query_scalar("UPDATE games SET status = ?, due_at = ? WHERE id = ? RETURNING key")
        .bind(<&str>::from(game.status()))
        .bind((!is_over).then_some(0))
        .bind(&game.id.0)
        .fetch_one(&mut *db)
        .await?;
    let level = game.holders().filter_map(|(_, holder)| holder.level()).max().map(|level| level.number());
    for player in game.players() {
        let outcome = if let [seat] = game.seats_of(Some(player))[..] { game.outcome(seat) } else { None };
        sqlx::query("REPLACE INTO histories VALUES (?, ?, ?, ?, ?)")
            .bind(&player.0)
            .bind(key)
            .bind(is_over)
            .bind(outcome.filter(|_| is_over).map(|outcome| outcome.code()))
            .bind(level)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
