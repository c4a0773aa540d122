//! Players, and the tokens that they are known by.

use super::{Result, Store, names};
use crate::game::{Colour, Date, Face, Label, Name, Newcomer, Person, PlayerId, Uptime};
use crate::secret;
use sqlx::{FromRow, SqliteConnection};
use std::collections::HashMap;

/// What a query has to select from `players` to make a `Player`.
macro_rules! player_columns {
    () => {
        "id, name, generated_name, password IS NOT NULL AS is_account, has_played, is_newly_named, nickname,
         colour, face, players.created_at, id IN (SELECT player FROM suspensions) AS is_suspended"
    };
}
pub(super) use player_columns;

#[derive(Clone, FromRow)]
pub struct Player {
    #[sqlx(try_from = "String")]
    pub id: PlayerId,
    #[sqlx(flatten)]
    pub name: Name,
    pub is_account: bool,
    pub created_at: Date,
    /// They have sat at a table, tried an exercise, or blocked or reported someone.
    pub has_played: bool,
    pub is_suspended: bool,
    /// The operator has renamed them, and they have yet to say that they have seen it.
    pub is_newly_named: bool,
    pub nickname: Option<String>,
    colour: Option<u8>,
    face: Option<u8>,
}

impl Player {
    /// The one that they last picked.
    pub fn colour(&self) -> Option<Colour> {
        self.colour?.try_into().ok()
    }

    /// Whether there is anything to know them by when they come back.
    pub fn is_known(&self) -> bool {
        self.has_played || self.nickname.is_some()
    }

    /// The one that they have picked, or else one that goes with their id.
    pub fn face(&self) -> Face {
        self.face.map_or_else(|| Face::of(&self.id), Face::from)
    }

    /// The name that the operator has given a guest, which they cannot change.
    pub fn given_name(&self) -> Option<&str> {
        self.name.chosen().filter(|_| !self.is_account)
    }

    pub fn newcomer(&self) -> Newcomer {
        let person = Person {
            id: self.id.clone(),
            name: self.name.clone(),
        };
        Newcomer {
            person,
            nickname: self.nickname.clone(),
            colour: self.colour(),
            own_seats: Vec::new(),
        }
    }

    pub fn label(&self) -> Label {
        self.nickname
            .clone()
            .map_or_else(|| self.name.label(), |name| Label::Named { name })
    }
}

impl Store {
    /// Returns the new guest, who is `named` by their number, and their token.
    pub async fn add_guest(&self, named: fn(usize) -> Name, now: Date) -> Result<(Player, String)> {
        let mut transaction = self.begin().await?;
        let count =
            sqlx::query_scalar("UPDATE guest_count SET guests = guests + 1 RETURNING guests");
        let number: u32 = count.fetch_one(&mut *transaction).await?;
        let name = named(number as usize);
        let guest = Player {
            id: secret::id(),
            name,
            is_account: false,
            created_at: now,
            has_played: false,
            is_suspended: false,
            is_newly_named: false,
            colour: None,
            face: None,
            nickname: None,
        };
        let (name, generated_name) = names::to_columns(&guest.name);
        let insert = sqlx::query(
            "INSERT INTO players (id, name, generated_name, created_at) VALUES (?, ?, ?, ?)",
        );
        insert
            .bind(&guest.id.0)
            .bind(name)
            .bind(generated_name)
            .bind(now)
            .execute(&mut *transaction)
            .await?;
        let token = add_token(&mut transaction, &guest.id, None, now).await?;
        transaction.commit().await?;
        Ok((guest, token))
    }

    pub async fn player(&self, id: &PlayerId) -> Result<Option<Player>> {
        let select = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE id = ?"
        ));
        Ok(select.bind(&id.0).fetch_optional(&self.readers).await?)
    }

    /// Those of these players who still exist, each with their face.
    pub async fn faces(&self, ids: &[&PlayerId]) -> Result<HashMap<PlayerId, Face>> {
        let select = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM players WHERE id IN (SELECT value FROM json_each(?))"
        ));
        let select = select.bind(serde_json::json!(ids).to_string());
        let players: Vec<Player> = select.fetch_all(&self.readers).await?;
        Ok(players
            .iter()
            .map(|player| (player.id.clone(), player.face()))
            .collect())
    }

    /// Sets what is given. A `nickname` is only for someone who has no other name than a guest's,
    /// and an empty one is none.
    pub async fn set_liking(
        &self,
        id: &PlayerId,
        nickname: Option<&str>,
        colour: Option<Colour>,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE players SET nickname = iif(name = '', nullif(coalesce(?, nickname), ''), NULL),
                 colour = coalesce(?, colour)
             WHERE id = ?",
        );
        update
            .bind(nickname)
            .bind(colour.map(u8::from))
            .bind(&id.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Whoever has chosen one is kept, like someone who has played.
    pub async fn set_face(&self, id: &PlayerId, face: Face) -> Result<()> {
        let update = sqlx::query("UPDATE players SET face = ?, has_played = TRUE WHERE id = ?");
        update
            .bind(face.number())
            .bind(&id.0)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn bearer_of(&self, token: &str) -> Result<Option<Player>> {
        let select = sqlx::query_as(concat!(
            "SELECT ",
            player_columns!(),
            " FROM tokens JOIN players ON id = player WHERE hash = ?"
        ));
        Ok(select
            .bind(secret::hash(token))
            .fetch_optional(&self.readers)
            .await?)
    }

    /// Notes that the tokens with these hashes have been used, unless that was last noted after
    /// `stale_before`.
    pub async fn note_used(
        &self,
        hashes: &[Vec<u8>],
        now: Uptime,
        stale_before: Uptime,
    ) -> Result<()> {
        let update = sqlx::query(
            "UPDATE tokens SET used_at = ? WHERE used_at < ? AND hash IN (SELECT unhex(value) FROM json_each(?))",
        );
        let hashes =
            serde_json::json!(hashes.iter().map(hex::encode).collect::<Vec<_>>()).to_string();
        update
            .bind(now)
            .bind(stale_before)
            .bind(hashes)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Forgets some of the tokens without a label that have not been used since then.
    pub async fn forget_tokens(&self, used_before: Uptime) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE label IS NULL AND used_at < ? LIMIT 1000)",
        );
        delete.bind(used_before).execute(&self.writer).await?;
        Ok(())
    }

    /// Forgets old guests who have never played: a thousand at most, so that no move waits long for
    /// the writer.
    pub async fn forget_idle_guests(&self, made_before: Date) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM players WHERE id IN
                 (SELECT id FROM players WHERE NOT has_played AND password IS NULL AND created_at < ? LIMIT 1000)",
        );
        delete.bind(made_before).execute(&self.writer).await?;
        Ok(())
    }
}

pub(super) async fn add_token(
    db: &mut SqliteConnection,
    player: &PlayerId,
    label: Option<&str>,
    now: Date,
) -> Result<String> {
    let token = secret::token();
    let insert = sqlx::query("INSERT INTO tokens SELECT ?, ?, ?, ?, ended_at FROM uptimes");
    insert
        .bind(secret::hash(&token))
        .bind(&player.0)
        .bind(label)
        .bind(now)
        .execute(db)
        .await?;
    Ok(token)
}
