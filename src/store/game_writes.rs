//! A game's rows: written at its start, and kept in step with its events and its sleep.

use super::{Error, Result, Store, errands};
use crate::game::{Consequence, Game, GameId, Holder, Look, Status, Uptime};
use crate::rules::Seat;
use sqlx::SqliteConnection;

impl Store {
    /// The sleeping games that have to be woken by this time.
    pub async fn due_by(&self, time: Uptime) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar("SELECT id FROM games WHERE due_at <= ?");
        Ok(select
            .bind(time)
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }

    /// The games that are noted as being in memory.
    pub async fn left_awake(&self) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar("SELECT id FROM games WHERE is_awake");
        Ok(select
            .fetch_all(&self.readers)
            .await?
            .into_iter()
            .map(GameId)
            .collect())
    }
}

pub(super) async fn put_to_sleep(
    db: &mut SqliteConnection,
    game: &Game,
    now: Uptime,
) -> Result<()> {
    let update = sqlx::query_scalar(
        "UPDATE games SET is_awake = FALSE, due_at = ?1, outline = ?2, seen_at = iif(seen_at IS NULL, NULL, ?3)
         WHERE id = ?4 AND (is_awake OR due_at IS NOT ?1 OR outline IS NOT ?2 OR seen_at IS NOT NULL)
         RETURNING key",
    );
    let update = update
        .bind(game.due_at())
        .bind(outline(game))
        .bind(now)
        .bind(&game.id.0);
    match update.fetch_optional(&mut *db).await? {
        Some(key) => errands::note(db, game, key).await,
        None => Ok(()),
    }
}

fn outline(game: &Game) -> String {
    serde_json::json!(game.outline()).to_string()
}

/// Writes a new game, all but its events.
pub(super) async fn insert(db: &mut SqliteConnection, game: &Game) -> Result<()> {
    let settings = &game.table.settings;
    sqlx::query(
        "INSERT INTO games (id, created_at, opened_at, rules, start_cells, start_turn, clock, wants_rating, listed, public,
                            whole_teams, host, invite, origin, seen_at, status)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')",
    )
    .bind(&game.id.0)
    .bind(game.created_at)
    .bind(game.opened_at)
    .bind(settings.start.variant().code())
    .bind(settings.start.cells())
    .bind(settings.start.turn().index() as i64)
    .bind(settings.clock.map(|clock| clock.code()))
    .bind(settings.wants_rating)
    .bind(settings.listed)
    .bind(settings.public)
    .bind(settings.whole_teams)
    .bind(settings.host.index() as i64)
    .bind(&settings.invite)
    .bind(<&str>::from(settings.origin))
    .bind(settings.is_import().then_some(game.opened_at))
    .execute(&mut *db)
    .await?;
    for seat in game.seating().seats() {
        set_seat(db, game, seat).await?;
    }
    Ok(())
}

pub(super) async fn set_seat(db: &mut SqliteConnection, game: &Game, seat: Seat) -> Result<()> {
    let key = key(db, &game.id).await?;
    let holder = game.holder(seat);
    sqlx::query(
        "DELETE FROM histories WHERE (player, game) IN (SELECT player, game FROM seats WHERE game = ? AND seat = ?)",
    )
    .bind(key)
    .bind(seat.index() as i64)
    .execute(&mut *db)
    .await?;
    let computer = if let Holder::Computer(computer) = holder {
        Some(computer)
    } else {
        None
    };
    let player = holder.player().map(|player| &player.0);
    sqlx::query(
        "REPLACE INTO seats (game, seat, player, strength, engine_version, rating, name) VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(key)
    .bind(seat.index() as i64)
    .bind(player)
    .bind(holder.strength().map(u16::from))
    .bind(computer.map(|computer| computer.version))
    .bind(computer.map(|computer| computer.rating))
    .bind(if let Holder::Recorded(name) = holder { name.as_ref() } else { None })
    .execute(&mut *db)
    .await?;
    sqlx::query("UPDATE players SET has_played = TRUE WHERE id = ? AND NOT has_played")
        .bind(player)
        .execute(&mut *db)
        .await?;
    set_look(db, game, seat).await
}

pub(super) async fn set_look(db: &mut SqliteConnection, game: &Game, seat: Seat) -> Result<()> {
    let Look { colour, nickname } = game.table.look(seat);
    let update = sqlx::query(
        "UPDATE seats SET colour = ?, nickname = ? WHERE game = (SELECT key FROM games WHERE id = ?) AND seat = ?",
    );
    update
        .bind(u8::from(*colour))
        .bind(nickname)
        .bind(&game.id.0)
        .bind(seat.index() as i64)
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn key(db: &mut SqliteConnection, id: &GameId) -> Result<i64> {
    Ok(sqlx::query_scalar("SELECT key FROM games WHERE id = ?")
        .bind(&id.0)
        .fetch_one(db)
        .await?)
}

/// Fails if a seat has changed hands since the game was read, as by a sign-in or a deletion, or if
/// the game is gone.
pub(super) async fn check_seats(
    db: &mut SqliteConnection,
    game: &Game,
    consequences: &[Consequence],
) -> Result<()> {
    if consequences.contains(&Consequence::Opened) {
        return Ok(());
    }
    let select = sqlx::query_scalar(
        "SELECT player FROM games CROSS JOIN seats ON game = key WHERE id = ? ORDER BY seat",
    );
    let stored: Vec<Option<String>> = select.bind(&game.id.0).fetch_all(db).await?;
    let is_as_read = |(seat, holder): (Seat, &Holder)| {
        let held = holder.player().map(|player| &player.0);
        let is_changing = consequences.contains(&Consequence::SeatChanged(seat));
        stored
            .get(seat.index())
            .is_some_and(|stored| is_changing || stored.as_ref() == held)
    };
    if game.holders().all(is_as_read) {
        Ok(())
    } else {
        Err(Error::overtaken())
    }
}

/// Brings the columns that lists are searched by in step with the game, and marks it awake unless
/// it is over. Returns its key.
pub(super) async fn summarise(db: &mut SqliteConnection, game: &Game) -> Result<i64> {
    let is_over = game.status() == Status::Over;
    let key: i64 = sqlx::query_scalar(
        "UPDATE games SET status = ?, is_awake = ?, due_at = NULL, outline = ? WHERE id = ? RETURNING key",
    )
    .bind(<&str>::from(game.status()))
    .bind(!is_over)
    .bind(outline(game))
    .bind(&game.id.0)
    .fetch_one(&mut *db)
    .await?;

    for player in game.players() {
        let outcome = game
            .table
            .one_side(&game.seats_of(Some(player)))
            .and_then(|seat| game.outcome(seat));
        let replace = sqlx::query(
            "INSERT INTO histories (player, game, is_over, outcome, opponent, ordered_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET is_over = ?3, outcome = ?4, opponent = ?5, ordered_at = ?6",
        );
        replace
            .bind(&player.0)
            .bind(key)
            .bind(is_over)
            .bind(outcome.filter(|_| is_over).map(|outcome| outcome.code()))
            .bind(
                game.table
                    .strongest_animal()
                    .map(|animal| animal.to_string()),
            )
            .bind(game.ordered_at())
            .execute(&mut *db)
            .await?;
    }
    errands::note(db, game, key).await?;
    Ok(key)
}
