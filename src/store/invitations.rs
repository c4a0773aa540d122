//! Invitations to play again, and from one member of a club to another.

use super::game_writes::key;
use super::{Result, Store, notices};
use crate::game::{GameId, Name, Occasion, PlayerId, Uptime};
use sqlx::{FromRow, SqliteExecutor};

#[derive(FromRow)]
pub struct Invited {
    #[sqlx(try_from = "String")]
    pub id: PlayerId,
    #[sqlx(flatten)]
    pub name: Name,
    pub is_declined: bool,
}

/// Tells whether there was such an invitation.
pub(super) async fn decline(
    db: impl SqliteExecutor<'_>,
    table: &GameId,
    player: &PlayerId,
) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE invitations SET is_declined = TRUE WHERE game = (SELECT key FROM games WHERE id = ?) AND player = ?",
    );
    let done = update.bind(&table.0).bind(&player.0).execute(db).await?;
    Ok(done.rows_affected() > 0)
}

impl Store {
    /// Asks these players to a table that `follows` a finished game, and queues their notices.
    /// Whoever has said no is asked again, unless they and someone at the table are kept apart.
    pub async fn invite(
        &self,
        table: &GameId,
        follows: &GameId,
        players: &[PlayerId],
        now: Uptime,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let game = key(&mut transaction, table).await?;
        let follows = key(&mut transaction, follows).await?;
        for player in players {
            let insert = sqlx::query(
                "INSERT INTO invitations SELECT id, ?1, ?2, FALSE, NULL FROM players
                 WHERE id = ?3 AND NOT EXISTS (
                     SELECT * FROM seats CROSS JOIN blocks
                     WHERE game = ?1 AND (blocks.player, blocked) IN (VALUES (?3, seats.player), (seats.player, ?3))
                 )
                 ON CONFLICT DO UPDATE SET is_declined = FALSE WHERE is_declined",
            );
            if insert
                .bind(game)
                .bind(follows)
                .bind(&player.0)
                .execute(&mut *transaction)
                .await?
                .rows_affected()
                > 0
            {
                notices::queue(
                    &mut transaction,
                    table,
                    &(player.clone(), Occasion::Invitation),
                    now,
                )
                .await?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Asks a member, who goes by `name` in the club, unless they have yet to answer.
    pub async fn invite_member(
        &self,
        table: &GameId,
        player: &PlayerId,
        name: Option<&str>,
        now: Uptime,
    ) -> Result<()> {
        let mut transaction = self.begin().await?;
        let insert = sqlx::query(
            "INSERT INTO invitations (player, game, club_name) SELECT ?, key, ? FROM games WHERE id = ?
             ON CONFLICT DO UPDATE SET is_declined = FALSE WHERE is_declined",
        );
        let insert = insert.bind(player).bind(name).bind(table);
        if insert.execute(&mut *transaction).await?.rows_affected() > 0 {
            let notice = (player.clone(), Occasion::Invitation);
            notices::queue(&mut transaction, table, &notice, now).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The name in a club under which this player was asked to a table.
    pub async fn invited_as(&self, table: &GameId, player: &PlayerId) -> Result<Option<String>> {
        let select = sqlx::query_scalar(
            "SELECT club_name FROM invitations CROSS JOIN games ON key = game
             WHERE player = ? AND id = ? AND club_name IS NOT NULL",
        );
        Ok(select
            .bind(player)
            .bind(table)
            .fetch_optional(&self.readers)
            .await?)
    }

    /// The finished game after which this player was asked to a table.
    pub async fn invited_after(&self, table: &GameId, player: &PlayerId) -> Result<Option<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM invitations CROSS JOIN games ON key = follows
             WHERE player = ? AND game = (SELECT key FROM games WHERE id = ?)",
        );
        Ok(select
            .bind(&player.0)
            .bind(&table.0)
            .fetch_optional(&self.readers)
            .await?
            .map(GameId))
    }

    /// A waiting table of so many `seats` that follows this game, at which each of these players
    /// sits or is wanted.
    pub async fn table_after(
        &self,
        finished: &GameId,
        players: [&PlayerId; 2],
        seats: usize,
    ) -> Result<Option<GameId>> {
        let select = sqlx::query_scalar(
            "SELECT id FROM invitations CROSS JOIN games ON key = game
             WHERE follows = (SELECT key FROM games WHERE id = ?1) AND status = 'waiting'
                 AND ?4 = (SELECT count(*) FROM seats WHERE game = key)
                 AND ?2 IN (SELECT player FROM invitations WHERE game = key UNION SELECT player FROM seats WHERE game = key)
                 AND ?3 IN (SELECT player FROM invitations WHERE game = key UNION SELECT player FROM seats WHERE game = key)",
        );
        Ok(select
            .bind(&finished.0)
            .bind(&players[0].0)
            .bind(&players[1].0)
            .bind(seats as i64)
            .fetch_optional(&self.readers)
            .await?
            .map(GameId))
    }

    /// Those who were asked to this table, and have not sat down.
    pub async fn invited(&self, table: &GameId) -> Result<Vec<Invited>> {
        let select = sqlx::query_as(
            "SELECT players.id, coalesce(club_name, nickname, name) AS name, generated_name, is_declined
             FROM games CROSS JOIN invitations ON game = key CROSS JOIN players ON players.id = player
             WHERE games.id = ? AND NOT EXISTS (SELECT * FROM seats WHERE game = key AND player = players.id)",
        );
        Ok(select.bind(&table.0).fetch_all(&self.readers).await?)
    }

    /// Tells whether there was such an invitation.
    pub async fn decline(&self, table: &GameId, player: &PlayerId) -> Result<bool> {
        decline(&self.writer, table, player).await
    }

    /// The tables to which `player` is invited, of those at which `seated` sits.
    pub async fn invitations_with(
        &self,
        player: &PlayerId,
        seated: &PlayerId,
    ) -> Result<Vec<GameId>> {
        let select = sqlx::query_scalar(
        "SELECT id FROM invitations CROSS JOIN games ON key = game
             WHERE player = ? AND status = 'waiting' AND ? IN (SELECT player FROM seats WHERE game = key)",
    );
        let select = select.bind(&player.0).bind(&seated.0);
        let ids = select.fetch_all(&self.readers).await?;
        Ok(ids.into_iter().map(GameId).collect())
    }
}
